#include "cli/play/line_drawings.h"

#include "app/play/drawing_storage.h"
#include "cli/play/narration.h"
#include "cli/shared/output.h"
#include "progress/drawings.h"

#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\r", word_ends[] = "! \t\r";

static bool has_drawing(const struct round *round)
{
    return round->setup.rules->drawing && round_status(round).unscored;
}

void line_drawings_help(const struct line_talk *talk, const struct round *round)
{
    if (has_drawing(round))
        output_text(
            talk->tier,
            "  save NAME: keep the drawing in your profile; save! replaces one\n"
            "  open NAME: put a saved drawing in place of this one; open alone lists them\n");
    if (has_drawing(round) && !talk->in_kiosk)
        output_text(talk->tier, "  export FILE: write it as an SVG picture; export! overwrites\n");
}

static bool begins_with(const char *line, const char *word)
{
    const size_t length = strcspn(line, word_ends);
    return length == strlen(word) && strncasecmp(line, word, length) == 0;
}

bool line_drawings_takes(const struct round *round, const char *line)
{
    return has_drawing(round) &&
           (begins_with(line, "save") || begins_with(line, "open") || begins_with(line, "export"));
}

static bool save(const struct drawing_storage *storage, const json_t *drawing, const char *name,
                 bool replaces, struct error *why)
{
    if (!replaces && storage->has(storage, name))
        return fail(why, "you have a drawing called \"%.64s\"; save! replaces it", name);
    return storage->keep(storage, name, drawing, why);
}

static bool export(const struct drawing_storage *storage, const struct rules *rules,
                   const json_t *drawing, const char *path, bool replaces, struct error *why)
{
    if (!replaces && storage->file_exists(path))
        return fail(why, "%.100s exists; export! overwrites it", path);
    struct text svg = {0};
    const bool written = rules->drawing_svg(drawing, "Untitled", &svg, why) &&
                         storage->write_file(storage, path, text_string(&svg), why);
    text_free(&svg);
    return written;
}

static bool list_drawings(const struct drawing_storage *storage, enum glyph_tier tier,
                          struct error *why)
{
    struct drawings drawings;
    const bool listed = player_drawings(storage->player, storage->game, &drawings, why);
    if (listed)
        output_text(tier, drawings.count ? "Write \"open NAME\" for one of these:\n"
                                         : "You have no saved drawings.\n");
    for (int i = 0; i < drawings.count; i++)
        output_text(tier, "  %s\n", drawings.items[i].name);
    drawings_free(&drawings);
    return listed;
}

static bool redraw(struct round *round, const json_t *drawing, int64_t at_ms, struct error *why)
{
    struct text moves = {0};
    bool played = round->setup.rules->drawing_moves(round->state, drawing, &moves, why);
    char *rest = moves.bytes;
    for (const char *line; played && (line = strsep(&rest, "\n")) && *line;)
        played = round_play_at(round, line, at_ms, NULL, why);
    text_free(&moves);
    return played;
}

static bool open_drawing(const struct drawing_storage *storage, struct round *round,
                         const char *name, int64_t at_ms, enum glyph_tier tier, struct error *why)
{
    json_t *drawing = player_drawing(storage->player, storage->game, name, why);
    const bool opened = drawing && redraw(round, drawing, at_ms, why);
    if (opened) {
        output_text(tier, "Opened \"%s\".\n", name);
        narrate_position(tier, round);
    }
    json_decref(drawing);
    return opened;
}

static bool keep(const struct drawing_storage *storage, const struct round *round, const char *line,
                 const char *name, enum glyph_tier tier, struct error *why)
{
    const struct rules *rules = round->setup.rules;
    const bool saves = begins_with(line, "save");
    const bool replaces = line[strcspn(line, word_ends)] == '!';
    if (!saves && !storage->write_file)
        return fail(why, "this login writes no files; \"save NAME\" keeps the drawing");
    if (!*name)
        return fail(why, saves ? "give the drawing a name: write \"save NAME\""
                               : "give the name of a file, such as \"export drawing.svg\"");
    json_t *drawing = rules->drawing(round->state, why);
    const bool done = drawing && (saves ? save(storage, drawing, name, replaces, why)
                                        : export(storage, rules, drawing, name, replaces, why));
    if (done)
        output_text(tier, saves ? "Saved as \"%s\".\n" : "Exported to %s.\n", name);
    json_decref(drawing);
    return done;
}

/* What follows the command, without the blanks around it. */
static struct text name_in(const char *line)
{
    line += strcspn(line, word_ends);
    line += *line == '!';
    line += strspn(line, blanks);
    size_t length = strlen(line);
    while (length > 0 && strchr(blanks, line[length - 1]))
        length--;
    struct text name = {0};
    text_add_bytes(&name, line, length);
    return name;
}

bool line_drawings_obey(struct player *player, struct round *round, const char *line, int64_t at_ms,
                        const struct line_talk *talk, struct error *why)
{
    const struct drawing_storage storage =
        drawing_storage(player, round->setup.rules->id, !talk->in_kiosk);
    struct text name = name_in(line);
    const bool done = !begins_with(line, "open")
                          ? keep(&storage, round, line, text_string(&name), talk->tier, why)
                      : name.length > 0
                          ? open_drawing(&storage, round, name.bytes, at_ms, talk->tier, why)
                          : list_drawings(&storage, talk->tier, why);
    text_free(&name);
    return done;
}
