#include "term/painter.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "term/pairs.h"
#include "term/squeeze.h"
#include "term/terminfo.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

enum { SINK_KEPT_BYTES = 16384, READ_BYTES = 4096, DEFAULT_COLOUR = -1 };

struct painter {
    SCREEN *screen;
    FILE *sink; /* what ncurses takes for the terminal */
    off_t sink_offset;
    struct text written;
    bool is_ansi, takes_any_depth, hides_page;
    int page; /* the paper that ncurses takes for the default, or DEFAULT_COLOUR */
    struct squeeze squeeze;
    struct palette_rules rules;
    struct canvas last;
    bool *changed; /* for each cell of `last` */
    bool is_stale; /* `last` says nothing of what ncurses holds */
    struct pairs pairs;
    struct shades shades;
};

static FILE *open_sink(void)
{
#ifdef MFD_CLOEXEC
    const int memory = memfd_create("frame", MFD_CLOEXEC);
    if (memory >= 0)
        return fdopen(memory, "w+");
#endif
    return tmpfile();
}

/* What ncurses has written since the last call. */
static const char *read_sink(struct painter *painter)
{
    const int sink = fileno(painter->sink);
    char chunk[READ_BYTES];
    painter->written.length = 0;
    for (ssize_t count = READ_BYTES; count == READ_BYTES;) {
        count = pread(sink, chunk, sizeof chunk, painter->sink_offset);
        if (count <= 0)
            break;
        text_add_bytes(&painter->written, chunk, (size_t)count);
        painter->sink_offset += count;
    }
    if (painter->sink_offset > SINK_KEPT_BYTES && ftruncate(sink, 0) == 0)
        painter->sink_offset = lseek(sink, 0, SEEK_SET);
    return painter->written.length > 0 ? text_string(&painter->written) : "";
}

static bool start_curses(struct painter *painter, const char *name, struct abilities *abilities,
                         struct error *error)
{
    painter->sink = open_sink();
    if (!painter->sink)
        return fail(error, "cannot make a temporary file: %s", strerror(errno));
    use_env(FALSE);   /* exported LINES and COLUMNS go stale */
    use_tioctl(TRUE); /* or a description with no size, as linux is, fails to load */
    if (terminfo_choose(name, abilities))
        painter->screen = newterm(abilities->name, painter->sink, stdin);
    if (!painter->screen)
        return fail(error,
                    "no description of the terminal \"%s\" is installed. Install one (on Debian: "
                    "ncurses-base), or use \"play GAME --plain\"",
                    name);
    return tigetstr("cup") ||
           fail(error, "the terminal \"%s\" cannot move its cursor. Use \"play GAME --plain\"",
                name);
}

struct painter *painter_new(const char *terminal_name, struct abilities *abilities,
                            struct error *error)
{
    struct painter *painter = alloc_zeroed(1, sizeof *painter);
    *abilities = (struct abilities){0};
    if (!start_curses(painter, terminal_name, abilities, error)) {
        painter_free(painter);
        return NULL;
    }
    terminfo_describe(abilities);
    if (abilities->depth != DEPTH_NONE) {
        start_color();
        use_default_colors();
    }
    if (abilities->takes_any_depth)
        terminfo_simplify_256_colours();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    painter->is_ansi = abilities->is_ansi;
    painter->takes_any_depth = abilities->takes_any_depth;
    painter->hides_page = abilities->takes_any_depth && terminfo_treats_papers_alike();
    painter->page = DEFAULT_COLOUR;
    painter->pairs.limit = COLOR_PAIRS - 1;
    painter->rules.has_dim = terminfo_has_dim(false);
    painter_set_colours(painter, abilities->depth, false);
    /* Until it has been left once and resumed, ncurses makes a write for each move. */
    endwin();
    doupdate();
    painter_forget(painter);
    /* Its start-up sequences are dropped: entering and leaving are done in one place elsewhere. */
    read_sink(painter);
    return painter;
}

void painter_free(struct painter *painter)
{
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->sink)
        (void)fclose(painter->sink);
    text_free(&painter->written);
    canvas_free(&painter->last);
    free(painter->changed);
    free(painter);
}

/* What ncurses is to call one of the palette's colours. */
static int number_of(struct painter *painter, int shown)
{
    return painter->squeeze.sgr.shades && shown != DEFAULT_COLOUR
               ? shades_number(&painter->shades, shown)
               : shown;
}

static void forget_colours(struct painter *painter, int page)
{
    pairs_clear(&painter->pairs);
    painter->shades.count = 0;
    painter->page = page;
    sgr_set_page(&painter->squeeze.sgr, number_of(painter, page));
    painter_forget(painter);
}

void painter_set_colours(struct painter *painter, enum colour_depth depth, bool colour_blind)
{
    if (painter->rules.depth == depth && painter->rules.colour_blind == colour_blind)
        return;
    forget_colours(painter, DEFAULT_COLOUR);
    painter->squeeze.sgr.shades =
        depth == DEPTH_DIRECT && painter->takes_any_depth ? &painter->shades : NULL;
    painter->rules =
        (struct palette_rules){depth, colour_blind, terminfo_has_dim(depth != DEPTH_NONE)};
}

void painter_forget(struct painter *painter)
{
    painter->is_stale = true;
    clearok(curscr, TRUE);
}

static bool is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && !cell->marks[0] && !(cell->style.flags & ~(uint32_t)STYLE_BOLD);
}

/* A full block hides its paper. */
static bool is_solid(const struct cell *cell)
{
    return cell->glyph == U'█' && cell->style.flags == 0;
}

static attr_t attributes_of(uint32_t flags)
{
    return (flags & STYLE_BOLD ? A_BOLD : 0) | (flags & STYLE_DIM ? A_DIM : 0) |
           (flags & STYLE_REVERSE ? A_REVERSE : 0) | (flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

/* False if the pairs have run out, and *pair is only a substitute. */
static bool choose_pair(struct painter *painter, struct look look, int *pair)
{
    bool is_new = false;
    *pair = 0;
    if (painter->rules.depth == DEPTH_NONE)
        return true;
    if (!painter->squeeze.sgr.shades || shades_have_room(&painter->shades))
        *pair = pairs_find(&painter->pairs, look.ink, look.paper, &is_new);
    if (is_new)
        init_extended_pair(*pair, number_of(painter, look.ink),
                           look.paper == painter->page ? DEFAULT_COLOUR
                                                       : number_of(painter, look.paper));
    if (*pair != 0)
        return true;
    *pair = pairs_substitute(&painter->pairs, look.ink, look.paper);
    return false;
}

/* A cell as ncurses holds it, kept from one cell to the next because neighbours are often alike. */
struct brush {
    struct cell cell;
    struct style style; /* of the last cell that was no blank, or that changed the paper */
    attr_t attributes;
    int pair;
    cchar_t characters[2];
    int count;
    bool lacks_pairs;
};

static void dip_brush(struct painter *painter, struct brush *brush, const struct cell *cell)
{
    struct style style = palette_style_of(painter->rules, cell);
    /* A blank shows only its paper, so it takes the ink at hand: a change costs ncurses dearly. */
    if (is_blank(cell))
        style = style.paper == brush->style.paper &&
                        !(brush->style.flags & (STYLE_REVERSE | STYLE_UNDERLINE))
                    ? brush->style
                    : (struct style){COLOUR_TEXT, style.paper, 0};
    else if (is_solid(cell) && style.ink == brush->style.ink)
        style.paper = brush->style.paper;
    if (memcmp(&style, &brush->style, sizeof style) == 0)
        return;
    const struct look look = palette_look(painter->rules, style);
    if (!choose_pair(painter, look, &brush->pair))
        brush->lacks_pairs = true;
    brush->attributes = attributes_of(look.flags);
    brush->style = style;
}

static void load_brush(struct painter *painter, struct brush *brush, const struct cell *cell,
                       int width)
{
    dip_brush(painter, brush, cell);
    wchar_t text[] = {(wchar_t)cell->glyph, cell->marks[0], cell->marks[1], 0};
    brush->count = 1;
    /* What the C library would place differently, or cannot encode, must not shift the row. */
    if (cell->glyph > '~' && !glyph_is_drawing(cell->glyph) && wcwidth(text[0]) != width) {
        text[0] = '?';
        text[1] = 0;
        brush->count = width;
    }
    setcchar(&brush->characters[0], text, brush->attributes, 0, &brush->pair);
    brush->characters[1] = brush->characters[0];
    brush->cell = *cell;
}

static bool looks_same(const struct cell *a, const struct cell *b)
{
    if (is_solid(a) && is_solid(b))
        return a->style.ink == b->style.ink;
    return memcmp(a, b, sizeof *a) == 0 ||
           (is_blank(a) && is_blank(b) && a->style.paper == b->style.paper);
}

static bool put_row(struct painter *painter, struct brush *brush, const struct cell *row, int y)
{
    const int width = painter->last.width;
    struct cell *last = &painter->last.cells[(size_t)y * (size_t)width];
    bool *changed = &painter->changed[(size_t)y * (size_t)width];
    memset(changed, false, (size_t)width);
    if (!painter->is_stale && memcmp(row, last, (size_t)width * sizeof *row) == 0)
        return false;
    for (int x = 0; x < width; x++) {
        changed[x] =
            painter->is_stale || row[x].glyph == GLYPH_WIDE_TAIL || !looks_same(&row[x], &last[x]);
        if (!changed[x] || row[x].glyph == GLYPH_WIDE_TAIL)
            continue;
        if (memcmp(&row[x], &brush->cell, sizeof *row) != 0)
            load_brush(painter, brush, &row[x],
                       x + 1 < width && row[x + 1].glyph == GLYPH_WIDE_TAIL ? 2 : 1);
        mvwadd_wchnstr(stdscr, y, x, brush->characters, brush->count);
    }
    memcpy(last, row, (size_t)width * sizeof *row);
    return true;
}

/* Hands ncurses the cells that changed. False if none did. */
static bool put_cells(struct painter *painter, const struct canvas *canvas, bool *lacks_pairs)
{
    struct brush brush = {0};
    bool changed = false;
    for (int y = 0; y < canvas->height; y++)
        changed |= put_row(painter, &brush, &canvas->cells[(size_t)y * (size_t)canvas->width], y);
    painter->is_stale = false;
    *lacks_pairs = brush.lacks_pairs;
    return changed;
}

/* ncurses spells out both colours of a pair at each change, unless the paper is the default. */
static void follow_page(struct painter *painter, const struct canvas *canvas)
{
    if (!painter->hides_page)
        return;
    const struct style page = {COLOUR_TEXT, canvas->cells[0].style.paper, 0};
    const int paper = palette_look(painter->rules, page).paper;
    if (paper != painter->page)
        forget_colours(painter, paper);
}

void painter_paint(struct painter *painter, const struct canvas *canvas, struct text *out)
{
    if (canvas->width != painter->last.width || canvas->height != painter->last.height) {
        canvas_resize(&painter->last, canvas->width, canvas->height);
        free(painter->changed);
        painter->changed = alloc_zeroed((size_t)canvas->width * (size_t)canvas->height, 1);
        resize_term(canvas->height, canvas->width);
        painter_forget(painter);
    }
    follow_page(painter, canvas);
    bool lacks_pairs = false;
    if (!put_cells(painter, canvas, &lacks_pairs))
        return;
    if (lacks_pairs) { /* most belong to earlier frames, so number this frame's afresh */
        forget_colours(painter, painter->page);
        put_cells(painter, canvas, &lacks_pairs);
    }
    if (is_cleared(curscr) && painter->is_ansi) {
        text_add_bytes(out, "\033[m", 3);
        painter->squeeze.sgr.shown = (struct sgr_state){0};
    }
    wrefresh(stdscr);
    const char *bytes = read_sink(painter);
    if (painter->is_ansi)
        squeeze_frame(&painter->squeeze, bytes,
                      (struct changes){painter->changed, canvas->width, canvas->height}, out);
    else
        text_add_bytes(out, bytes, strlen(bytes));
}
