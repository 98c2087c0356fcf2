/* A class's marks for a spreadsheet. */
#pragma once

#include "base/json.h"

#include <stdio.h>

/* Writes a report of marks_report(): one row for each pupil, in UTF-8 with the byte-order mark and
 * line ends that Excel needs. */
void report_write_csv(const json_t *report, FILE *stream);
