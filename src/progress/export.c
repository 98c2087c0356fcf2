#include "progress/export.h"

#include "base/bounds.h"
#include "base/text.h"
#include "store/files.h"
#include "store/records.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct exporter {
    FILE *stream;
    struct export_seal seal;
    struct error *error;
};

/* Over each record's canonical text, so that line ends and spacing make no difference. */
void export_seal_add(struct export_seal *seal, const json_t *record)
{
    char checksum[CHECKSUM_BYTES];
    json_checksum(record, checksum);
    seal->sum += strtoull(checksum, NULL, 16);
    seal->records++;
}

json_t *export_seal_record(const struct export_seal *seal)
{
    return json_pack("{ss sI so}", "type", "end", "records", (json_int_t)seal->records, "checksum",
                     json_sprintf("%016" PRIx64, seal->sum));
}

static bool write_line(const struct exporter *exporter, const json_t *record)
{
    char *line = json_dumps(record, JSON_COMPACT | JSON_DIGITS);
    const bool fits = line && strlen(line) <= EXPORT_LINE_MAX_BYTES;
    const bool written = fits && fprintf(exporter->stream, "%s\n", line) > 0;
    if (!fits)
        error_set(exporter->error, "%s %s is past the 8 MiB that a line of an export may hold",
                  json_text_at(record, "type"), json_text_at(record, "id"));
    else if (!written)
        error_set(exporter->error, "cannot write the export: %s", strerror(errno));
    free(line);
    return written;
}

static bool write_and_free(const struct exporter *exporter, json_t *record)
{
    const bool written = write_line(exporter, record);
    json_decref(record);
    return written;
}

static bool write_record(const json_t *record, void *context)
{
    struct exporter *exporter = context;
    export_seal_add(&exporter->seal, record);
    return write_line(exporter, record);
}

static bool write_all(struct store *store, const struct export_options *options,
                      struct exporter *exporter)
{
    bool written = write_and_free(
        exporter, json_pack("{ss si}", "type", EXPORT_TYPE, "format", EXPORT_FORMAT));
    if (written && !options->without_players) {
        store_begin_reading(store);
        written = store_each_record(store, options->profile, write_record, exporter);
        written = store_commit(store, exporter->error) && written;
    }
    for (size_t i = 0; written && i < json_array_size(options->extra); i++)
        written = write_record(json_array_get(options->extra, i), exporter);
    return written && write_and_free(exporter, export_seal_record(&exporter->seal));
}

bool export_to_file(struct store *store, const char *path, const struct export_options *options,
                    int64_t *records, struct error *error)
{
    const bool to_stdout = text_equal(path, "-");
    struct new_file file = {0};
    if (store_is_at(store, path))
        return fail(error, "%s is the database itself; name another file", path);
    if (!to_stdout && !new_file_open(&file, path, error))
        return false;
    struct exporter exporter = {.stream = to_stdout ? stdout : file.stream, .error = error};
    if (!write_all(store, options, &exporter)) {
        new_file_discard(&file);
        return false;
    }
    if (records)
        *records = exporter.seal.records;
    return to_stdout || new_file_commit(&file, error);
}
