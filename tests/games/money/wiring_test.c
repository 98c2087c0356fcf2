/* The quests' strands and wires, read from their characters alone. */
#include "games/money/view/wiring.h"

#include "support/arcade_driver.h"
#include "support/suite.h"

/* Follows a wire by its characters alone, from under its label to the column where it ends. */
static int follow_wire(struct canvas *canvas, int x, int y, int bottom)
{
    for (int way = 0; way != 0 || y <= bottom; x += way, y += way == 0) {
        const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
        ck_assert_uint_ne(glyph, ' ');
        if (glyph == U'└' || glyph == U'┘')
            way = glyph == U'└' ? 1 : -1;
        else if (glyph == U'┐' || glyph == U'┌')
            way = 0;
    }
    return x;
}

/* No wire runs across beside a head that points down, and no arrow stands where one goes down. */
static void check_arrows(struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 1; x + 1 < canvas->width; x++) {
            const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
            if (glyph == 'v')
                ck_assert(canvas_cell(canvas, x - 1, y)->glyph == ' ' &&
                          canvas_cell(canvas, x + 1, y)->glyph == ' ');
            if ((glyph == '<' || glyph == '>') && y > 0)
                ck_assert_uint_ne(canvas_cell(canvas, x, y - 1)->glyph, U'│');
        }
}

START_TEST(without_braille_every_wire_can_be_followed_to_its_place)
{
    struct rng rng = rng_from_seed("abc", "wires");
    struct canvas canvas = {.tier = GLYPHS_CONSOLE};
    int drawn = 0;
    for (int i = 0; i < 600; i++) {
        const int pitch = rng_between(&rng, 5, 10);
        const int rows = rng_between(&rng, 5, 9);
        const struct braid braid = {
            plot_cell_centre(2, 0), {0, rows * DOTS_DOWN}, {pitch * DOTS_ACROSS, 0}};
        const struct row sends = money_row_random(rng_between(&rng, 5, CUPS_MAX), &rng);
        const struct circuit circuit = money_circuit_route(&braid, sends);
        ck_assert(circuit.fits || rows < sends.cups);
        if (!circuit.fits)
            continue;
        drawn++;
        canvas_resize(&canvas, pitch * CUPS_MAX, rows);
        canvas_clear(&canvas, COLOUR_PAPER);
        for (int from = 0; from < sends.cups; from++)
            money_circuit_draw_wire(&circuit, &canvas, from, COLOUR_TEXT);
        for (int from = 0; from < sends.cups; from++)
            ck_assert_int_eq(follow_wire(&canvas, circuit.wires[from].from_x, 0, rows - 1) / pitch,
                             sends.prize[from]);
        check_arrows(&canvas);
    }
    ck_assert_int_gt(drawn, 450);
    canvas_free(&canvas);
}
END_TEST

static struct driver *play(const char *level, const char *seed, enum glyph_tier tier, int columns,
                           int rows, const char *keys)
{
    struct driver *driver = driver_play("money", level, seed);
    driver->arcade.options.glyphs_given = true;
    driver->arcade.options.glyphs = tier;
    driver_resize(driver, columns, rows);
    driver_keys(driver, keys);
    driver_settle(driver);
    return driver;
}

/* The capitals on the screen's rows from `top` to before `end`. */
static struct phrase prizes_between(struct driver *driver, int top, int end)
{
    struct phrase letters = {""};
    int y = 0;
    for (const char *at = driver_screen(driver); *at; y += *at++ == '\n')
        if (y >= top && y < end && *at >= 'A' && *at <= 'I')
            text_append(letters.text, sizeof letters.text, "%c", *at);
    return letters;
}

/* The cards are flip 1-5, flip 2-6 and 1-2, which leave FEABCD. */
START_TEST(slides_and_flips_are_labelled_and_a_miss_traces_one_prize)
{
    static const char *const slides[][3] = {
        {"< Space", "< all slide; 1 wraps round to 6 <", "EEEE"},
        {"> > Space", "> all slide; 5-6 wrap round to 1-2 >", "CCCC"}};
    for (int i = 0; i < 4; i++) {
        struct driver *driver =
            play("rewind-4", "cat", i / 2 ? GLYPHS_ASCII : GLYPHS_FULL, 80, 24, slides[i % 2][0]);
        assert_shows(driver, slides[i % 2][1]);
        assert_shows(driver, " order reversed ");
        const int top = driver_find(driver, "flip 1-5").y;
        ck_assert_str_eq(prizes_between(driver, top, top + 9).text, slides[i % 2][2]);
        driver_close(driver);
    }
}
END_TEST

/* The last card takes E from place 1 to 2, and A into the place that E left. */
START_TEST(in_one_row_a_slide_has_letters_and_no_wire)
{
    struct driver *driver = play("rewind-5", "cat", GLYPHS_ASCII, 60, 20, "1 2 Space");
    assert_shows(driver, "right 1       A      E");
    driver_close(driver);
}
END_TEST

/* The last card is 3-5. */
START_TEST(lifted_cups_leave_the_last_wire_whole)
{
    struct driver *driver = play("curtain-2", "cat", GLYPHS_ASCII, 80, 24, "c a e d b Space");
    assert_shows(driver, "Cup 4 hides B");
    assert_shows(driver, "3<>5          |         |         +<--------|---------+");
    driver_close(driver);
}
END_TEST

/* The row EBFACD needs eight swaps, and six rows are free for them. */
START_TEST(a_long_tidy_keeps_one_swap_to_a_row)
{
    struct driver *driver =
        play("tidy-2", "a", GLYPHS_ASCII, 60, 20, "8 Space 3 4 2 3 1 2 2 3 4 5 3 4 5 6");
    assert_shows(driver, "(2 earlier swaps)");
    const int top = driver_find(driver, "(2 earlier").y + 1;
    static const char *const swapped[] = {"AE", "BE", "CF", "CE", "DF"};
    for (int i = 0; i < (int)COUNT_OF(swapped); i++)
        ck_assert_str_eq(prizes_between(driver, top + i, top + i + 1).text, swapped[i]);
    driver_close(driver);
}
END_TEST

START_TEST(a_machine_too_tangled_for_its_rows_shows_no_wire)
{
    struct driver *driver = play("loops-5", "cat", GLYPHS_ASCII, 60, 20, "1 9 3 8 4 6");
    assert_shows(driver, "Too many wires");
    assert_hides(driver, "-|-");
    driver_resize(driver, 160, 48);
    assert_hides(driver, "Too many wires");
    assert_shows(driver, "-|-");
    driver_close(driver);
}
END_TEST

TEST_SUITE("money wiring", in_one_row_a_slide_has_letters_and_no_wire,
           without_braille_every_wire_can_be_followed_to_its_place,
           slides_and_flips_are_labelled_and_a_miss_traces_one_prize,
           lifted_cups_leave_the_last_wire_whole, a_long_tidy_keeps_one_swap_to_a_row,
           a_machine_too_tangled_for_its_rows_shows_no_wire)
