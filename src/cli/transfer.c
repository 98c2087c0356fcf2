/* `export`, `import` and `backup`. */
#include "cli/data.h"
#include "cli/output.h"
#include "progress/export.h"
#include "progress/import.h"

static bool export(struct store *store, const struct arguments *arguments, struct error *error)
{
    char profile[STORE_ID_BYTES];
    if (!data_chosen_id(store, arguments, profile, error))
        return false;
    const char *path = arguments->operands[0];
    const struct export_options options = {.profile = *profile ? profile : NULL};
    int64_t records = 0;
    if (!export_to_file(store, path, &options, &records, error))
        return false;
    if (!text_equal(path, "-"))
        output_text(output_tier(arguments), "Exported %s record%s to %s.\n",
                    text_grouped(records).digits, text_plural(records), path);
    return true;
}

/* One bad file does not hold up the others. */
static bool import(struct store *store, const struct arguments *arguments, struct error *error)
{
    if (!store_verify(store, error))
        return false;
    int refused = 0;
    for (int i = 0; i < arguments->operand_count; i++) {
        struct import_counts counts;
        if (import_file(store, arguments->operands[i], NULL, &counts, error)) {
            output_text(output_tier(arguments),
                        "%s: %s new profile%s, %s new round%s, %s already here.\n",
                        arguments->operands[i], text_grouped(counts.new_profiles).digits,
                        text_plural(counts.new_profiles), text_grouped(counts.new_rounds).digits,
                        text_plural(counts.new_rounds), text_grouped(counts.known_rounds).digits);
            continue;
        }
        if (arguments->operand_count == 1)
            return false;
        output_warning("%s", error->text);
        refused++;
    }
    return !refused || fail(error, "%d of the %d files could not be imported", refused,
                            arguments->operand_count);
}

static bool back_up(struct store *store, const struct arguments *arguments, struct error *error)
{
    const char *path = arguments->operands[0];
    if (!store_backup(store, path, error))
        return false;
    if (!text_equal(path, "-"))
        output_text(output_tier(arguments), "Backed up to %s.\n", path);
    return true;
}

enum exit_status command_export(const struct arguments *arguments, struct error *error)
{
    return data_run(arguments, export, error);
}

enum exit_status command_import(const struct arguments *arguments, struct error *error)
{
    return data_run(arguments, import, error);
}

enum exit_status command_backup(const struct arguments *arguments, struct error *error)
{
    return data_run(arguments, back_up, error);
}
