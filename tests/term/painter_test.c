#include "base/alloc.h"
#include "base/rng.h"
#include "support/suite.h"
#include "term/terminfo.h"

#include <locale.h>
#include <vterm.h>

enum { WIDTH = 70, HEIGHT = 20 };

static void scribble(struct canvas *canvas, struct rng *rng, int count)
{
    static const uint32_t glyphs[] = {' ', ' ', 'a', 'b', U'⣿', U'─', U'漢'};
    for (int i = 0; i < count; i++) {
        const struct style style = {RGB(rng_next(rng) & 0xFFFFFF), RGB(rng_next(rng) & 0xFFFFFF),
                                    (uint32_t)rng_below(rng, 4)};
        const int x = rng_below(rng, WIDTH);
        const int y = rng_below(rng, HEIGHT - 1);
        const uint32_t glyph = glyphs[rng_below(rng, COUNT_OF(glyphs))];
        if (i % 20 == 0 && glyph != U'漢') /* a run, which ncurses may repeat or erase */
            canvas_fill(canvas, rect_of(x, y, WIDTH / 2, 1), glyph, style);
        else
            canvas_put(canvas, x, y, glyph, style);
    }
}

/* Invites ncurses to scroll. The last row is left alone. */
static void shift_rows(struct canvas *canvas, bool up)
{
    memmove(&canvas->cells[up ? 0 : WIDTH], &canvas->cells[up ? WIDTH : 0],
            sizeof *canvas->cells * WIDTH * (HEIGHT - 2));
}

static bool is_colour(const VTermColor *shown, int wanted)
{
    return VTERM_COLOR_IS_RGB(shown)
               ? (shown->rgb.red << 16 | shown->rgb.green << 8 | shown->rgb.blue) == wanted
               : shown->indexed.idx == wanted;
}

static bool shows(const VTermScreenCell *shown, const struct cell *cell, enum colour_depth depth)
{
    const struct palette_rules rules = {depth, false, terminfo_has_dim(true)};
    const struct look look = palette_look(rules, palette_style_of(rules, cell));
    const bool reverse = look.flags & STYLE_REVERSE;
    /* PuTTY's description has ncurses swap the colours itself. */
    if (reverse && !shown->attrs.reverse)
        return shown->chars[0] == cell->glyph && is_colour(&shown->bg, look.ink) &&
               (cell->glyph == ' ' || is_colour(&shown->fg, look.paper));
    if ((shown->chars[0] ? shown->chars[0] : ' ') != cell->glyph ||
        !is_colour(&shown->bg, look.paper) || (bool)shown->attrs.reverse != reverse)
        return false;
    return cell->glyph == ' ' ||
           (is_colour(&shown->fg, look.ink) && shown->attrs.bold == (look.flags & STYLE_BOLD));
}

static void assert_shown(VTerm *vterm, struct canvas *canvas, enum colour_depth depth, int frame)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            VTermScreenCell shown;
            vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){y, x}, &shown);
            if (cell->glyph != GLYPH_WIDE_TAIL && !shows(&shown, cell, depth))
                ck_abort_msg("frame %d at %d,%d: %x for %x", frame, x, y, shown.chars[0],
                             cell->glyph);
        }
}

/* Random colours use up the pairs several times over. */
static void check_frames(const char *terminal_name, enum colour_depth depth)
{
    struct rng rng = rng_from_seed(terminal_name, "");
    struct abilities abilities;
    struct canvas canvas = {0};
    struct text out = {0};
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    struct painter *painter = painter_new(terminal_name, &abilities, NULL);
    painter_set_colours(painter, depth, false);
    VTerm *vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    canvas_resize(&canvas, WIDTH, HEIGHT);
    for (int frame = 0; frame < 100; frame++) {
        if (frame % 10 == 0)
            canvas_clear(&canvas, frame % 30 ? COLOUR_PAPER : RGB(0x203050));
        if (frame % 10 > 7)
            shift_rows(&canvas, frame % 2);
        scribble(&canvas, &rng, frame % 10 > 7 ? 3 : depth == DEPTH_DIRECT ? 10 : 80);
        painter_paint(painter, &canvas, &out);
        vterm_input_write(vterm, out.bytes, out.length);
        assert_shown(vterm, &canvas, depth, frame);
        ck_assert(depth != DEPTH_8 || !strstr(text_string(&out), "8;5;"));
        text_free(&out);
    }
    canvas_put(&canvas, 0, HEIGHT - 1, ' ', ink(COLOUR_GOLD));
    painter_paint(painter, &canvas, &out);
    ck_assert_uint_eq(out.length, 0);
    vterm_free(vterm);
    canvas_free(&canvas);
    painter_free(painter);
}

START_TEST(the_screen_matches_the_canvas_in_256_colours)
{
    check_frames("xterm-256color", DEPTH_256);
    check_frames("xterm", DEPTH_256);
    check_frames("putty", DEPTH_256);
    check_frames("tmux-256color", DEPTH_256);
}
END_TEST

START_TEST(the_screen_matches_the_canvas_in_8_colours)
{
    check_frames("xterm", DEPTH_8);
    check_frames("screen", DEPTH_8);
    check_frames("linux", DEPTH_8);
}
END_TEST

START_TEST(the_screen_matches_the_canvas_in_24_bits)
{
    check_frames("xterm-256color", DEPTH_DIRECT);
    check_frames("tmux-256color", DEPTH_DIRECT);
}
END_TEST

TEST_SUITE("painter", the_screen_matches_the_canvas_in_24_bits,
           the_screen_matches_the_canvas_in_256_colours, the_screen_matches_the_canvas_in_8_colours)
