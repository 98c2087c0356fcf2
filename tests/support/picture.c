/* Makes the README's picture, by playing four quests on the real screens: `make picture`. */
#include "engine/quest_round.h"
#include "support/arcade_driver.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 80, ROWS = 24, CELL_W = 8, CELL_H = 16, GAP = 8, ACROSS = 2 };
enum { PANEL_W = COLUMNS * CELL_W + GAP, PANEL_H = ROWS * CELL_H + GAP, SHADES_MAX = 512 };

static const struct {
    const char *game, *level, *seed;
    int run_ms; /* into the first puzzle's right answer */
} shots[] = {{"vector", "thrust-3", "b", 1900},
             {"plinko", "paths-3", "a", 2600},
             {"pinball", "images-4", "a", 4200},
             {"trig", "waves-4", "d", 2500}};

/* All the rectangles of one colour make one path, which keeps the file small. */
struct shades {
    struct {
        colour ink;
        struct text path;
    } items[SHADES_MAX];
    int count;
};

static void add_box(struct shades *shades, colour value, struct rect box)
{
    int i = 0;
    while (i < shades->count && shades->items[i].ink != value)
        i++;
    ck_assert_int_lt(i, SHADES_MAX);
    shades->count += i == shades->count;
    shades->items[i].ink = value;
    text_add(&shades->items[i].path, "M%d %dh%dv%dh-%dz", box.x, box.y, box.w, box.h, box.w);
}

static void write_shades(FILE *out, struct shades *shades)
{
    for (int i = 0; i < shades->count; i++) {
        (void)fprintf(out, "<path fill=\"#%06x\" d=\"%s\"/>\n", shades->items[i].ink & 0xFFFFFF,
                      shades->items[i].path.bytes);
        text_free(&shades->items[i].path);
    }
    shades->count = 0;
}

/* Dots, blocks and straight lines are drawn, as fonts leave gaps in them. False for the rest. */
static bool add_glyph(struct shades *shades, uint32_t glyph, colour value, int x, int y)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    static const int dot_rows[] = {0, 1, 2, 0, 1, 2, 3, 3};
    for (int bit = 0; glyph >> 8 == 0x28 && bit < 8; bit++)
        if (glyph & 1U << bit)
            add_box(
                shades, value,
                rect_of(x + 4 * (bit == 7 || (bit >= 3 && bit < 6)), y + 4 * dot_rows[bit], 3, 3));
    for (unsigned mask = 0; mask < 16; mask++)
        if (quadrants[mask] == glyph) {
            for (int bit = 0; bit < 4; bit++)
                if (mask & 1U << bit)
                    add_box(shades, value, rect_of(x + bit % 2 * 4, y + bit / 2 * 8, 4, 8));
            return true;
        }
    if (glyph >= U'▁' && glyph <= U'▇')
        add_box(shades, value,
                rect_of(x, y + CELL_H - 2 * (int)(glyph - U'▀'), CELL_W, 2 * (int)(glyph - U'▀')));
    else if (glyph == U'─' || glyph == U'━')
        add_box(shades, value, rect_of(x, y + 8, CELL_W, 1 + (glyph == U'━')));
    else if (glyph == U'│' || glyph == U'┃')
        add_box(shades, value, rect_of(x + 4, y, 1 + (glyph == U'┃'), CELL_H));
    else
        return glyph >> 8 == 0x28;
    return true;
}

static void write_canvas(FILE *out, const struct canvas *canvas)
{
    static struct shades papers;
    static struct shades inks;
    const colour background = canvas->cells->style.paper;
    struct text letters = {0};
    add_box(&papers, background, rect_of(0, 0, COLUMNS * CELL_W, ROWS * CELL_H));
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const struct cell *cell = &canvas->cells[i];
        const bool swapped = cell->style.flags & STYLE_REVERSE;
        const colour paper = swapped ? cell->style.ink : cell->style.paper;
        const colour value = swapped ? cell->style.paper : cell->style.ink;
        const int x = i % COLUMNS * CELL_W;
        const int y = i / COLUMNS * CELL_H;
        if (paper != background)
            add_box(&papers, paper, rect_of(x, y, CELL_W, CELL_H));
        if (!add_glyph(&inks, cell->glyph, value, x, y))
            text_add(&letters, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\">&#%u;</text>", x, y + 12,
                     value & 0xFFFFFF, cell->glyph);
    }
    write_shades(out, &papers);
    write_shades(out, &inks);
    (void)fprintf(out, "%s\n", text_string(&letters));
    text_free(&letters);
}

static void run_the_answer(struct driver *driver, int run_ms)
{
    const struct quest_round *state = driver_round(driver)->state;
    struct text moves = {0};
    quest_round_quest(state)->solve(&state->board, &moves);
    char *rest = NULL;
    for (const char *line = strtok_r(moves.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        ck_assert(scene_move(&driver_play_screen(driver)->scene, "%s", line));
    text_free(&moves);
    driver_resize(driver, COLUMNS, ROWS); /* for a first frame */
    driver_wait(driver, run_ms);
}

START_TEST(four_quests_are_played_and_drawn)
{
    FILE *out = fopen(SOURCE_DIR "/docs/picture.svg", "we");
    ck_assert_ptr_nonnull(out);
    (void)fprintf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                  "font-size=\"13.3\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\">\n",
                  ACROSS * PANEL_W - GAP, (int)COUNT_OF(shots) / ACROSS * PANEL_H - GAP);
    for (int i = 0; i < (int)COUNT_OF(shots); i++) {
        struct driver *driver = driver_play(shots[i].game, shots[i].level, shots[i].seed);
        run_the_answer(driver, shots[i].run_ms);
        driver_screen(driver);
        (void)fprintf(out, "<g transform=\"translate(%d %d)\">\n", i % ACROSS * PANEL_W,
                      i / ACROSS * PANEL_H);
        write_canvas(out, &driver->arcade.canvas);
        (void)fputs("</g>\n", out);
        driver_close(driver);
    }
    (void)fputs("</svg>\n", out);
    ck_assert_int_eq(fclose(out), 0);
}
END_TEST

TEST_SUITE("picture", four_quests_are_played_and_drawn)
