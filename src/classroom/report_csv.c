#include "classroom/report_csv.h"

#include "base/alloc.h"
#include "base/text.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

static const struct {
    const char *key, *heading;
} figures[] = {{"done", "done"},         {"stars", "stars"}, {"best_score", "best score"},
               {"attempts", "attempts"}, {"hints", "hints"}, {"minutes", "minutes"},
               {"late", "late"}};

/* Quotation marks alone would not stop a spreadsheet running a cell as a formula. */
static void write_text(const char *text, FILE *stream)
{
    struct text cell = {0};
    text_add(&cell, "%s%s", *text && strchr("=+-@", *text) ? "'" : "", text);
    if (strpbrk(text, ",;\""))
        csv_fwrite(stream, text_string(&cell), cell.length);
    else
        fputs(text_string(&cell), stream);
    text_free(&cell);
}

/* Excel makes 41 of 0041, a date of 7-1 and 90 of 9E1, however they are quoted, but shows a
 * formula of plain text as it is. These characters cannot break out of one. */
static void write_label(const char *text, enum csv_reader reader, FILE *stream)
{
    const bool like_number =
        isdigit((unsigned char)*text) && !text[strspn(text, "0123456789 .:/-eE")];
    if (reader == CSV_FOR_EXCEL && like_number)
        fprintf(stream, "\"=\"\"%s\"\"\"", text);
    else
        write_text(text, stream);
}

static void write_slips(const json_t *slips, FILE *stream)
{
    struct text cell = {0};
    for (size_t i = 0; i < json_array_size(slips); i++) {
        const json_t *slip = json_array_get(slips, i);
        text_add(&cell, "%s%s (%d)", i ? "; " : "", json_text_at(slip, "about"),
                 json_int_at(slip, "count"));
    }
    fputc(',', stream);
    write_text(text_string(&cell), stream);
    text_free(&cell);
}

static void write_figure(const json_t *value, FILE *stream)
{
    if (json_is_boolean(value))
        fputs(json_is_true(value) ? ",yes" : ",no", stream);
    else
        fprintf(stream, ",%.*f", json_is_real(value) ? 1 : 0, json_number_value(value));
}

static void write_header(const json_t *assignments, FILE *stream)
{
    fputs("\xEF\xBB\xBFName,Class,ID", stream);
    for (size_t i = 0; i < json_array_size(assignments); i++)
        for (size_t j = 0; j < COUNT_OF(figures); j++) {
            const json_t *assignment = json_array_get(assignments, i);
            struct text heading = {0};
            text_add(&heading, "%d. %s: %s", json_int_at(assignment, "number"),
                     json_text_at(assignment, "title"), figures[j].heading);
            fputc(',', stream);
            write_text(heading.bytes, stream);
            text_free(&heading);
        }
    fputs(",Algebra slips\r\n", stream);
}

static void write_pupil(const json_t *pupil, enum csv_reader reader, FILE *stream)
{
    write_text(json_text_at(pupil, "name"), stream);
    fputc(',', stream);
    write_label(json_text_at(pupil, "class"), reader, stream);
    fputc(',', stream);
    write_label(json_text_at(pupil, "student_id"), reader, stream);
    const json_t *marks = json_object_get(pupil, "assignments");
    for (size_t i = 0; i < json_array_size(marks); i++)
        for (size_t j = 0; j < COUNT_OF(figures); j++)
            write_figure(json_object_get(json_array_get(marks, i), figures[j].key), stream);
    write_slips(json_object_get(pupil, "slips"), stream);
    fputs("\r\n", stream);
}

void report_write_csv(const json_t *report, enum csv_reader reader, FILE *stream)
{
    write_header(json_object_get(report, "assignments"), stream);
    const json_t *pupils = json_object_get(report, "pupils");
    for (size_t i = 0; i < json_array_size(pupils); i++)
        write_pupil(json_array_get(pupils, i), reader, stream);
}
