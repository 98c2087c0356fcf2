/* Delimited text as rows of cells. A row has line (the number of its first), text (its last line as
 * it stands) and cells (an array of strings without their surrounding space). */
#pragma once

#include "base/json.h"

/* Leaves out empty rows, # comments and the empty cells that end a row. NULL, with the line, if a
 * quotation mark is never closed. */
json_t *sheet_parse(const char *text, char delimiter, struct error *error);

size_t sheet_width(const json_t *row);

/* "" for a column that the row does not have. */
const char *sheet_cell(const json_t *row, int column);
