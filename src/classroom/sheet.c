#include "classroom/sheet.h"

#include "base/text.h"
#include "store/names.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

struct reading {
    json_t *rows, *cells;
    const char *text; /* of the line being read */
    size_t length;
    int line, row_line; /* row_line is 0 between rows */
};

static void add_cell(void *bytes, size_t size, void *context)
{
    struct reading *reading = context;
    struct text cell = {0};
    for (size_t i = 0; i < size; i++) {
        const char *byte = (const char *)bytes + i;
        text_add_bytes(&cell, *byte == '\n' || *byte == '\t' ? " " : byte, 1);
    }
    char *tidy = name_single_spaced(text_string(&cell));
    json_array_append_new(reading->cells, json_string(tidy));
    free(tidy);
    text_free(&cell);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    struct reading *reading = context;
    json_t *row = json_pack("{si ss% so}", "line", reading->row_line, "text", reading->text,
                            reading->length, "cells", reading->cells);
    while (sheet_width(row) > 0 && !*sheet_cell(row, (int)sheet_width(row) - 1))
        json_array_remove(reading->cells, sheet_width(row) - 1);
    if (sheet_width(row) > 0)
        json_array_append(reading->rows, row);
    json_decref(row);
    reading->cells = json_array();
    reading->row_line = 0;
}

/* libcsv would also trim tabs, and so lose the empty cells of a tab-separated file. */
static int is_space(unsigned char byte)
{
    return byte == ' ';
}

json_t *sheet_parse(const char *text, char delimiter, struct error *error)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, is_space);
    struct reading reading = {.rows = json_array(), .cells = json_array()};
    while (*text) {
        const size_t length = strcspn(text, "\n");
        reading.line++;
        reading.text = text;
        reading.length = length;
        /* A lone # heads a column of row numbers. */
        const bool is_comment = text[0] == '#' && !memchr(text, delimiter, length);
        if (reading.row_line || !is_comment) {
            reading.row_line = reading.row_line ? reading.row_line : reading.line;
            csv_parse(&parser, text, length, add_cell, end_row, &reading);
            csv_parse(&parser, "\n", 1, add_cell, end_row, &reading);
        }
        text += length + (text[length] == '\n');
    }
    csv_free(&parser);
    json_decref(reading.cells);
    if (!reading.row_line)
        return reading.rows;
    error_set(error, "line %d: a quotation mark is never closed", reading.row_line);
    json_decref(reading.rows);
    return NULL;
}

size_t sheet_width(const json_t *row)
{
    return json_array_size(json_object_get(row, "cells"));
}

const char *sheet_cell(const json_t *row, int column)
{
    const json_t *cells = json_object_get(row, "cells");
    const char *cell = column < 0 ? NULL : json_string_value(json_array_get(cells, (size_t)column));
    return cell ? cell : "";
}
