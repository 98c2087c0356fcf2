#include "classroom/report_csv.h"

#include "base/alloc.h"
#include "base/text.h"

#include <csv.h>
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
    fputs("\r\n", stream);
}

static void write_pupil(const json_t *pupil, FILE *stream)
{
    write_text(json_text_at(pupil, "name"), stream);
    fputc(',', stream);
    write_text(json_text_at(pupil, "class"), stream);
    fputc(',', stream);
    write_text(json_text_at(pupil, "student_id"), stream);
    const json_t *marks = json_object_get(pupil, "assignments");
    for (size_t i = 0; i < json_array_size(marks); i++)
        for (size_t j = 0; j < COUNT_OF(figures); j++)
            write_figure(json_object_get(json_array_get(marks, i), figures[j].key), stream);
    fputs("\r\n", stream);
}

void report_write_csv(const json_t *report, FILE *stream)
{
    write_header(json_object_get(report, "assignments"), stream);
    const json_t *pupils = json_object_get(report, "pupils");
    for (size_t i = 0; i < json_array_size(pupils); i++)
        write_pupil(json_array_get(pupils, i), stream);
}
