/* A class's marks for a spreadsheet. */
#pragma once

#include "base/json.h"

#include <stdio.h>

/* For Excel, an ID or class that looks like a number is written as ="0041", which other programs
 * would take literally. */
enum csv_reader { CSV_FOR_ANY, CSV_FOR_EXCEL };

/* Writes a report of marks_report(): one row for each pupil, in UTF-8 with the byte-order mark and
 * line ends that Excel needs. */
void report_write_csv(const json_t *report, enum csv_reader reader, FILE *stream);
