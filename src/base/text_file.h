/* Reads a text file however Notepad, Word, a spreadsheet or a Mac saved it. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Appends the bytes as UTF-8 with \n line ends and no byte-order mark. They may be UTF-8, UTF-16
 * or Windows-1252. Documents that are not text (.xlsx, .docx, PDF, RTF) are refused by name. */
bool text_file_decode(const char *bytes, size_t size, struct text *out, struct error *error);

/* The same for a file of at most LIST_MAX_BYTES; "-" is standard input. Errors name the file. */
bool text_file_read(const char *path, struct text *out, struct error *error);
