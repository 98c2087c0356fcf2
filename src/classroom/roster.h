/* Reads a class list as spreadsheets and people save it. docs/classroom.md has the forms. */
#pragma once

#include "base/json.h"

/* An array of {name, class, student_id, line}, from UTF-8 text with \n line ends. Unless
 * `class_name` is NULL, everyone is in that class. Where the list could be read in two ways, it is
 * NULL, and the error gives the line and the cause. */
json_t *roster_read(const char *text, const char *class_name, struct error *error);
