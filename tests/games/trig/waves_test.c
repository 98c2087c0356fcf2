/* The Waves quest. Its courses here were solved by plain arithmetic, and dealt ones are searched
 * with libm's sine. */
#include "base/numbers.h"
#include "engine/quest_round.h"
#include "games/trig/rules/trig.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

#define FLYER(amp, freq, phase, mid)                                                               \
    "{\"amp_tenths\": " #amp ", \"freq\": " #freq ", \"phase\": " #phase ", \"mid_tenths\": " #mid \
    "}"
#define AT(x, y) "{\"x\": " #x ", \"y\": " #y "}"
#define AND(x, y) ", " AT(x, y)
#define COURSE(flyers, rings, mines)                                                               \
    "{\"flyers\": [" flyers "], \"rings\": [" rings "], \"mines\": [" mines "]}"
#define WAVE(amp, freq, phase, mid) "amp " #amp "\nfreq " #freq "\nphase " #phase "\nmid " #mid

/* The midlines are 1 and -1. If flyer B took the ring at 4, it would dip to -6, and flyer A to the
 * mine. */
static const char trade[] =
    COURSE(FLYER(30, 2, 0, 10) "," FLYER(30, 2, 0, -10), AT(45, 4) AND(225, 2), AT(135, 0));
/* A peak at 180° suits frequencies 2, 4 and 6, but 2 and 6 dip at 90°. */
static const char periods[] = COURSE(FLYER(40, 4, 90, 0) "," FLYER(20, 3, 90, 10),
                                     AT(60, -1) AND(120, 3) AND(180, 4), AT(90, -4));
/* Either peak can be paired with either trough. */
static const char pairs[] = COURSE(FLYER(30, 1, 0, 10) "," FLYER(25, 1, 0, -15),
                                   AT(90, 4) AND(90, 1) AND(270, -2) AND(270, -4), AT(180, 2));
/* 3 sin(2x - 60°) - 1 rises through its midline at 30°, and peaks at 75°. */
static const char whole_wave[] =
    COURSE(FLYER(30, 2, 300, -10), AT(30, -1) AND(75, 2) AND(165, -4), AT(90, 4));
/* Frequencies 1, 3 and 5 fit, and 1 and 5 are at half height 60° after the peak. */
static const char marked[] = COURSE(FLYER(40, 3, 315, 0), AT(45, 4) AND(225, -4), AT(105, 2));

/* Every ring is a peak. The midlines are 0 and 1, and amps 4 and 2 meet the mine. */
static const char peaks[] = COURSE(FLYER(30, 2, 0, 0) "," FLYER(30, 2, 0, 10),
                                   AT(45, 4) AND(45, 3) AND(225, 4) AND(225, 3), AT(135, -4));
/* The midlines are 1 and 0, and amps 3 and 1 meet the mine. */
static const char dips[] = COURSE(FLYER(20, 2, 0, 10) "," FLYER(40, 2, 0, 0),
                                  AT(45, 4) AND(135, -1) AND(225, 4), AT(135, -2));
/* 2 sin(x) + 1 is halfway up at 30°, and sin(3x) - 3 dips at 90°. */
static const char halfway[] = COURSE(FLYER(20, 1, 0, 10) "," FLYER(10, 3, 0, -30),
                                     AT(30, 2) AND(90, -4) AND(210, -4), AT(270, 4));
/* Flyer A goes from -1 to 3, and so spans the height of flyer B's ring. */
static const char spans[] = COURSE(FLYER(20, 2, 0, 10) "," FLYER(40, 2, 0, 0),
                                   AT(45, 3) AND(135, -1) AND(225, 4), AT(90, 3));
/* Its trough is at 0, so its peak's height is also trough to peak. */
static const char grounded[] = COURSE(FLYER(20, 3, 180, 20), AT(90, 4) AND(270, 0), AT(30, 3));
/* Its peak is at 45°, so a cosine's phase is the sine's with the wrong sign. */
static const char sunken[] = COURSE(FLYER(25, 1, 45, -15), AT(45, 1) AND(225, -4), AT(105, -4));
/* 2 sin(2x + 30°) + 1, with two rings on its midline. */
static const char crossings[] =
    COURSE(FLYER(20, 2, 30, 10), AT(30, 3) AND(75, 1) AND(165, 1), AT(90, 4));

/* From 4 to -2 is amp 3 about 1, and from 1 to -1 is amp 1 about 0. Both meet the mine. */
static const char mined_pairs[] =
    COURSE(FLYER(15, 2, 0, -5) "," FLYER(25, 2, 0, 15),
           AT(45, 1) AND(225, 4) AND(315, -1) AND(315, -2), AT(180, 0));
/* Its rings are 180° apart, and 4 sin(2x + 180°) peaks at both and meets the mine. */
static const char half_turn[] = COURSE(FLYER(40, 3, 225, 0), AT(135, -4) AND(315, 4), AT(75, -2));

static const struct quest_example examples[] = {
    {"waves-3",
     mined_pairs,
     "amp a 1.5\nmid a -0.5\namp b 2.5\nmid b 1.5",
     {{"amp A 6\nmid A 1\namp B 2\nmid B 0", "peak_to_peak"},
      {"amp A 7\nmid A 1\namp B 2\nmid B 0", NULL}}},
    {"waves-6",
     half_turn,
     WAVE(4, 3, 225, 0),
     {{WAVE(4, 2, 180, 0), "half_period"},
      {WAVE(4, 2, 0, 0), "half_period"},
      {WAVE(4, 4, 270, 0), NULL}}},
    {"waves-2",
     periods,
     "amp A 4\nfreq A 4\namp B 2\nfreq B 3",
     {{"amp A 4\nfreq A 90\namp B 7\nfreq B 1", "period_for_frequency"}}},
    {"waves-1",
     trade,
     "amp A 3\namp B 3",
     {{"amp A 4\namp B 3", "peak_for_amplitude"},
      {"amp A 4\namp B 2", "peak_for_amplitude"},
      {"amp A 6\namp B 6", NULL},
      {"amp A 6\namp B 7", NULL},
      {"amp A 1\namp B 5", NULL}}},
    {"waves-1",
     peaks,
     "amp A 3\namp B 3",
     {{"amp A 4\namp B 4", NULL},
      {"amp A 4\namp B 3", "peak_for_amplitude"},
      {"amp A 3\namp B 4", "peak_for_amplitude"}}},
    {"waves-1",
     dips,
     "amp A 2\namp B 4",
     {{"amp A 4\namp B 1", "peak_for_amplitude"}, {"amp A 1\namp B 4", "peak_for_amplitude"}}},
    {"waves-1", spans, "amp A 2\namp B 4", {{"amp A 4\namp B 4", NULL}}},
    {"waves-1",
     halfway,
     "amp A 2\namp B 1",
     {{"amp A 1\namp B 1", "half_height"}, {"amp A 2\namp B 2", NULL}}},
    {"waves-5",
     crossings,
     WAVE(2, 2, 30, 1),
     {{WAVE(3, 2, 30, 1), "peak_for_amplitude"}, {WAVE(4, 2, 30, 1), NULL}}},
    {"waves-6",
     sunken,
     WAVE(2.5, 1, 45, -1.5),
     {{WAVE(2.5, 1, 45, 1.5), "wrong_sign"},
      {WAVE(5, 1, 45, -1.5), "peak_to_peak"},
      {WAVE(5, 3, -45, -1.5), "peak_to_peak"},
      {WAVE(2.5, 1, -45, -1.5), NULL}}},
    {"waves-6", grounded, WAVE(2, 3, 180, 2), {{WAVE(4, 3, 180, 2), NULL}}},
    {"waves-2",
     periods,
     "amp A 4\nfreq A 4\namp B 2\nfreq B 3",
     {{"amp A 4\nfreq A 90\namp B 2\nfreq B 120", "period_for_frequency"},
      {"amp A 4\nfreq A 4\namp B 2\nfreq B 6", "half_period"},
      {"amp A 4\nfreq A 2\namp B 2\nfreq B 3", NULL}}},
    {"waves-3", pairs, "amp A 3\nmid A 1\namp B 5/2\nmid B -1.5", {{NULL}}},
    {"waves-3", pairs, "amp A 1 1/2\nmid A -0.5\namp B 4\nmid B 0", {{NULL}}},
    {"waves-5",
     whole_wave,
     "amp 3\nfreq 2\nphase -pi/3\nmid -1",
     {{WAVE(3, 2, 60, -1), "phase_sign"},
      {WAVE(3, 2, 75, -1), "peak_for_phase"},
      {WAVE(3, 2, -150, -1), "sine_for_cosine"},
      {WAVE(3, 2, -30, -1), "shift_for_phase"},
      {WAVE(6, 2, 300, -1), "peak_to_peak"},
      {WAVE(2, 2, 60, -1), NULL}}},
    {"waves-5", whole_wave, WAVE(3, 6, 0, -1), {{NULL}}},
    {"waves-6", marked, WAVE(4, 3, -45, 0), {{WAVE(4, 1, 45, 0), NULL}}},
};

START_TEST(any_right_plan_wins_and_slips_are_named)
{
    assert_examples(&trig_rules, examples, COUNT_OF(examples), "spin");
}
END_TEST

START_TEST(a_loss_is_told_of_the_players_own_waves)
{
    static const struct {
        const char *level, *puzzle, *moves, *flight, *verdict;
    } losses[] = {
        {"waves-1", trade, "amp A 1\namp B 5",
         "Flyer A collects nothing. Flyer B collects (45°, 4).",
         "Flyer A hit the mine at (135°, 0). Your plan fits the rings. Find another that fits them "
         "and clears the mines."},
        {"waves-1", trade, "amp A 3\namp B 7",
         "Flyer A collects (45°, 4). Flyer B collects nothing.",
         "1 of 2 rings. At (225°, 2), the flyers were at heights 4 and 6."},
        {"waves-1", trade, "amp A 1\namp B 7",
         "Flyer A collects nothing. Flyer B collects nothing.",
         "Flyer A hit the mine at (135°, 0). Mines aside, both would miss (45°, 4), at heights 2 "
         "and 6."},
        {"waves-1", peaks, "amp A 4\namp B 5",
         "Flyer A collects (45°, 4). Flyer B collects nothing.",
         "Both flyers hit the mine at (135°, -4). Mines aside, both would miss (45°, 3), at "
         "heights 4 and 6."},
        {"waves-1", peaks, "amp A 3\namp B 6",
         "Flyer A collects (45°, 3) and (225°, 3). Flyer B collects nothing.",
         "2 of 4 rings. At (45°, 4), the flyers were at heights 3 and 7. Check amp: it goes from "
         "the midline to a peak."},
        {"waves-6", grounded, WAVE(4, 3, 180, 2), "The flyer collects nothing.",
         "0 of 2 rings. At (90°, 4), the flyer was at height 6. Check amp: it goes from the "
         "midline to a peak."},
        {"waves-6", sunken, WAVE(2.5, 1, -45, -1.5), "The flyer collects nothing.",
         "0 of 2 rings. At (45°, 1), the flyer was at height -1.5. Check phase: at a peak, freq × "
         "x + phase = 90°."},
        {"waves-3", mined_pairs, "amp A 6\nmid A 1\namp B 2\nmid B 0",
         "Flyer A collects nothing. Flyer B collects nothing.",
         "Flyer B hit the mine at (180°, 0). Flyer A: Amp is only half of trough to peak."},
        {"waves-5", whole_wave, WAVE(2.9, 2, 300, -1), "The flyer collects (30°, -1).",
         "1 of 3 rings. At (75°, 2), the flyer was at height 1.9."},
        /* At these points, frequency 180 would pass for a slow wave. */
        {"waves-5", whole_wave, WAVE(3, 180, 0, -1), "The flyer collects nothing.",
         "The flyer burnt out: freq 180 is far above 6."},
        {"waves-6", marked, WAVE(8, 1, -15, 0), "The flyer collects nothing.",
         "0 of 2 rings. At (45°, 4), the flyer was not at a peak."},
    };
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        struct round *round = open_quest_puzzle(&trig_rules, losses[i].level, losses[i].puzzle);
        struct events events = {0};
        play_moves(round, losses[i].moves);
        ck_assert(round_play(round, "spin", &events, NULL));
        ck_assert_str_eq(events.items[0].text, losses[i].flight);
        ck_assert_str_eq(events.items[events.count - 1].text, losses[i].verdict);
        events_free(&events);
        round_free(round);
    }
}
END_TEST

START_TEST(a_bad_value_is_refused_for_its_true_fault)
{
    struct round *round = open_quest_puzzle(&trig_rules, "waves-2", periods);
    assert_refused(round, "amp 2", "say which flyer");
    assert_refused(round, "amp 3 2", "say which flyer");
    assert_refused(round, "freq B 28", "from 1 to 6");
    assert_refused(round, "phase A 30", "set to 90° for you");
    assert_state(round, "plan",
                 "{\"amp A\":1.0,\"amp B\":1.0,\"freq A\":1,\"freq B\":1,"
                 "\"mid A\":0.0,\"mid B\":1.0,\"phase A\":90,\"phase B\":90}");
    round_free(round);
}
END_TEST

static const json_t *first_puzzle(const struct round *round)
{
    return json_array_get(json_object_get(round->puzzle, "puzzles"), 0);
}

enum { WAVES_MAX = 15 * 17 };

/* Sets of rings that a wave passes exactly, and within 0.45. */
struct wave_found {
    unsigned exact, close;
    bool mined;
};

static double miss_of(const double wave[4], const json_t *spot)
{
    const double angle = wave[1] * (double)json_int_at(spot, "x") + wave[2];
    return fabs(wave[0] * sin(angle * PI / 180) + wave[3] - (double)json_int_at(spot, "y"));
}

static struct wave_found fly(const json_t *puzzle, const double wave[4])
{
    const json_t *rings = json_object_get(puzzle, "rings");
    const json_t *mines = json_object_get(puzzle, "mines");
    struct wave_found found = {0};
    for (size_t i = 0; i < json_array_size(rings); i++) {
        const double miss = miss_of(wave, json_array_get(rings, i));
        found.exact |= (unsigned)(miss < 1e-6) << i;
        found.close |= (unsigned)(miss < 0.45) << i;
    }
    for (size_t i = 0; i < json_array_size(mines); i++)
        found.mined |= miss_of(wave, json_array_get(mines, i)) < 1e-6;
    return found;
}

/* Every wave that one of levels 1 to 4 lets this flyer's sliders make. */
static int search(const json_t *puzzle, int level, size_t who, struct wave_found *found)
{
    const json_t *given = json_array_get(json_object_get(puzzle, "flyers"), who);
    const int others[] = {1, 6, 17, 12};
    const int amps[] = {15, 8, 15, 1};
    int count = 0;
    for (int a = 0; a < amps[level - 1]; a++)
        for (int b = 0; b < others[level - 1]; b++) {
            const double wave[] = {level == 4 ? (double)json_int_at(given, "amp_tenths") / 10
                                              : 1 + a * (level == 2 ? 1 : 0.5),
                                   level == 2 ? b + 1 : (double)json_int_at(given, "freq"),
                                   level == 4 ? b * 30 : (double)json_int_at(given, "phase"),
                                   level == 3 ? b * 0.5 - 4
                                              : (double)json_int_at(given, "mid_tenths") / 10};
            found[count++] = fly(puzzle, wave);
        }
    return count;
}

START_TEST(a_course_needs_both_flyers_offers_a_choice_and_is_never_lost_by_a_hair)
{
    enum { SEEDS = 25, ALL = 15 };
    static struct wave_found first[WAVES_MAX];
    static struct wave_found second[WAVES_MAX];
    for (int i = 0; i < 4 * SEEDS; i++) {
        const int level = i % 4 + 1;
        struct round *round =
            open_round(&trig_rules, phrase_of("waves-%d", level).text, text_grouped(i).digits);
        const json_t *puzzle = first_puzzle(round);
        const int count = search(puzzle, level, 0, first);
        int fits = 0;
        int mined = 0;
        int faults = 0;
        search(puzzle, level, 1, second);
        for (const struct wave_found *a = first; a < first + count; a++)
            for (const struct wave_found *b = second; b < second + count; b++) {
                const bool fit = (a->exact | b->exact) == ALL;
                fits += fit;
                mined += fit && (a->mined || b->mined);
                faults += a->close == ALL || b->close == ALL ||
                          (!fit && (a->close | b->close) == ALL && !a->mined && !b->mined);
            }
        ck_assert_msg(faults == 0 && mined < fits && (mined > 0 || level == 1), "level %d, seed %d",
                      level, i);
        round_free(round);
    }
}
END_TEST

static int flyer_value(const json_t *puzzle, size_t who, const char *key)
{
    return (int)json_int_at(json_array_get(json_object_get(puzzle, "flyers"), who), key);
}

/* The height, without its sign, of a ring at which the answer's flyer turns. */
static int turning_height(const json_t *puzzle, size_t who)
{
    const int freq = flyer_value(puzzle, who, "freq");
    const double wave[] = {flyer_value(puzzle, who, "amp_tenths") / 10.0, freq, 0,
                           flyer_value(puzzle, who, "mid_tenths") / 10.0};
    const json_t *rings = json_object_get(puzzle, "rings");
    int height = 0;
    for (size_t i = 0; i < json_array_size(rings); i++) {
        const json_t *ring = json_array_get(rings, i);
        if (json_int_at(ring, "x") * freq % 180 == 90 && miss_of(wave, ring) < 1e-6)
            height = max_int(height, abs((int)json_int_at(ring, "y")));
    }
    return height;
}

START_TEST(copying_the_rings_heights_never_wins_and_is_never_taken_for_another_slip)
{
    enum { SEEDS = 200 };
    int tried = 0;
    int named = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&trig_rules, "waves-1", text_grouped(seed).digits);
        const int first = turning_height(first_puzzle(round), 0);
        const int second = turning_height(first_puzzle(round), 1);
        if (first > 0 && second > 0) {
            play_moves(round, phrase_of("amp A %d\namp B %d\nspin", first, second).text);
            ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
            if (round->slip_count > 0)
                ck_assert_str_eq(round->slips[0], "peak_for_amplitude");
            tried++;
            named += round->slip_count > 0;
        }
        round_free(round);
    }
    ck_assert_msg(tried > SEEDS / 2 && named > tried * 9 / 10, "%d of %d", named, tried);
}
END_TEST

START_TEST(the_first_level_varies_and_seldom_hangs_on_a_coin_toss)
{
    enum { SEEDS = 100, ALL = 15 };
    json_t *kinds = json_object();
    int tosses = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&trig_rules, "waves-1", text_grouped(seed).digits);
        const json_t *puzzle = first_puzzle(round);
        struct wave_found first[WAVES_MAX];
        struct wave_found second[WAVES_MAX];
        const int count = search(puzzle, 1, 0, first);
        search(puzzle, 1, 1, second);
        for (const struct wave_found *a = first; a < first + count; a++)
            for (const struct wave_found *b = second; b < second + count; b++)
                tosses += (a->exact | b->exact) == ALL && (a->mined || b->mined);
        json_object_set_new(kinds,
                            phrase_of("%d %d %d %d", flyer_value(puzzle, 0, "amp_tenths"),
                                      flyer_value(puzzle, 0, "mid_tenths"),
                                      flyer_value(puzzle, 1, "amp_tenths"),
                                      flyer_value(puzzle, 1, "mid_tenths"))
                                .text,
                            json_true());
        round_free(round);
    }
    ck_assert_uint_gt(json_object_size(kinds), SEEDS / 3);
    ck_assert(tosses > SEEDS / 10 && tosses < SEEDS * 2 / 5);
    json_decref(kinds);
}
END_TEST

START_TEST(the_phase_level_has_waves_of_three_sizes)
{
    unsigned amps = 0;
    for (int seed = 0; seed < 20; seed++) {
        struct round *round = open_round(&trig_rules, "waves-4", text_grouped(seed).digits);
        amps |= 1U << flyer_value(first_puzzle(round), 0, "amp_tenths") / 10;
        round_free(round);
    }
    ck_assert_uint_eq(amps, 1U << 2 | 1U << 3 | 1U << 4);
}
END_TEST

START_TEST(the_slowest_wave_through_a_peak_and_a_trough_is_often_mined)
{
    enum { SEEDS = 40 };
    int mined = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&trig_rules, "waves-6", text_grouped(seed).digits);
        const json_t *puzzle = first_puzzle(round);
        const json_t *from = json_array_get(json_object_get(puzzle, "rings"), 0);
        const json_t *to = json_array_get(json_object_get(puzzle, "rings"), 1);
        const double freq = json_int_at(to, "x") - json_int_at(from, "x") == 180 ? 1 : 2;
        const double swing = (double)(json_int_at(from, "y") - json_int_at(to, "y")) / 2;
        const struct wave_found found =
            fly(puzzle, (double[]){swing, freq, 90 - freq * (double)json_int_at(from, "x"),
                                   (double)json_int_at(to, "y") + swing});
        ck_assert_uint_eq(found.exact, 3);
        mined += found.mined;
        round_free(round);
    }
    ck_assert(mined > SEEDS / 4 && mined < SEEDS * 3 / 4);
}
END_TEST

START_TEST(every_ring_and_mine_can_be_read_in_the_smallest_window_and_the_line_mode)
{
    enum { ANGLES_ROW = 12, LISTS_ROW = 16 };
    for (int i = 0; i < 18; i++) {
        struct driver *driver =
            driver_play("trig", phrase_of("waves-%d", i % 6 + 1).text, text_grouped(i).digits);
        const struct round *round = driver_round(driver);
        const json_t *puzzle = first_puzzle(round);
        struct text told = {0};
        quest_round_describe(round->state, &told);
        driver_resize(driver, 60, 20);
        for (int kind = 0; kind < 2; kind++) {
            const json_t *spots = json_object_get(puzzle, kind ? "mines" : "rings");
            for (size_t k = 0; k < json_array_size(spots); k++) {
                const json_t *spot = json_array_get(spots, k);
                const struct phrase place = phrase_of("(%d°, %d)", (int)json_int_at(spot, "x"),
                                                      (int)json_int_at(spot, "y"));
                ck_assert_int_eq(driver_find(driver, place.text).y, LISTS_ROW + kind);
                assert_contains(text_string(&told), place.text);
            }
        }
        driver_keys(driver, "]");
        ck_assert_int_eq(driver_find(driver, "Ring (").y, ANGLES_ROW);
        driver_keys(driver, "[");
        ck_assert_int_eq(driver_find(driver, "Mine (").y, ANGLES_ROW);
        text_free(&told);
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_second_wave_is_dashed)
{
    enum { AXIS_ROW = 7 };
    struct driver *driver = driver_play("trig", "waves-3", "a");
    int dots[2] = {0};
    driver_resize(driver, 60, 20);
    driver_move(driver, "mid A 2.3");
    driver_move(driver, "mid B -2.3");
    driver_move(driver, "spin");
    driver_settle(driver);
    driver_screen(driver);
    for (int i = 0; i < 60 * 20; i++) {
        const uint32_t glyph = driver->arcade.canvas.cells[i].glyph;
        for (int bit = 0; glyph >> 8 == 0x28 && bit < 8; bit++)
            dots[i / 60 > AXIS_ROW] += (int)(glyph >> bit & 1);
    }
    ck_assert_msg(dots[1] > dots[0] / 3 && dots[1] < dots[0] * 2 / 3, "%d, %d", dots[0], dots[1]);
    driver_close(driver);
}
END_TEST

START_TEST(the_first_level_has_whole_lettered_lines_with_nothing_on_them)
{
    for (int seed = 0; seed < 30; seed++) {
        struct driver *driver = driver_play("trig", "waves-1", text_grouped(seed).digits);
        const json_t *puzzle = first_puzzle(driver_round(driver));
        for (size_t who = 0; who < 2; who++) {
            const int mid = flyer_value(puzzle, who, "mid_tenths");
            ck_assert_int_eq(mid % 10, 0);
            const int y = driver_find(driver, phrase_of(" %d %c╌", mid / 10, "AB"[who]).text).y;
            const struct canvas *canvas = &driver->arcade.canvas;
            int arrows = 0;
            for (int x = 0; x < canvas->width; x++) {
                const uint32_t glyph = canvas->cells[y * canvas->width + x].glyph;
                arrows += glyph == U'↑' || glyph == U'↓';
            }
            const int turns = 2 * flyer_value(puzzle, who, "freq");
            ck_assert_int_eq(arrows, turns);
        }
        driver_close(driver);
    }
}
END_TEST

START_TEST(no_ring_or_mine_hides_an_arrow)
{
    for (int seed = 0; seed < 30; seed++) {
        struct driver *driver = driver_play("trig", "waves-3", text_grouped(seed).digits);
        const int turns = 2 * flyer_value(first_puzzle(driver_round(driver)), 0, "freq");
        const int angles_row = driver_find(driver, "0° 30").y;
        const struct canvas *canvas = &driver->arcade.canvas;
        int arrows = 0;
        for (int i = 0; i < angles_row * canvas->width; i++)
            arrows += canvas->cells[i].glyph == U'↑' || canvas->cells[i].glyph == U'↓';
        ck_assert_int_eq(arrows, turns);
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_lists_come_back_once_the_plan_is_touched)
{
    struct driver *driver = driver_play("trig", "waves-1", "owl");
    driver_resize(driver, 60, 20);
    driver_keys(driver, "7 Enter 7 Space");
    driver_settle(driver);
    assert_hides(driver, "Rings ◎");
    driver_keys(driver, "6");
    assert_shows(driver, "Rings ◎");
    assert_shows(driver, "Mines ✗");
    driver_keys(driver, "Enter !");
    assert_shows(driver, "Amp is from");
    driver_keys(driver, "Left");
    assert_shows(driver, "Rings ◎");
    driver_move(driver, "spin");
    driver_settle(driver);
    assert_hides(driver, "Rings ◎");
    driver_close(driver);
}
END_TEST

START_TEST(the_hint_tells_of_half_heights_only_where_a_ring_is_at_one)
{
    const char *const puzzles[] = {peaks, halfway};
    for (int i = 0; i < 2; i++) {
        struct round *round = open_quest_puzzle(&trig_rules, "waves-1", puzzles[i]);
        play_moves(round, "hint");
        const char *remark = ((const struct quest_round *)round->state)->remark;
        ck_assert_int_eq(strstr(remark, "30° or 150°") != NULL, i);
        round_free(round);
    }
}
END_TEST

START_TEST(after_a_miss_the_focus_is_on_the_value_at_fault)
{
    struct driver *driver = driver_play("trig", "waves-6", "owl");
    /* It is 2 sin(3x + 180°) - 2, so only the sign of mid is wrong. */
    driver_keys(driver, "2 Enter 3 Enter 1 8 0 Enter 2 Enter Up Up Space");
    driver_settle(driver);
    assert_shows(driver, "Mid has the wrong");
    driver_keys(driver, "- 2 Space");
    driver_settle(driver);
    assert_shows(driver, "Every ring");
    driver_close(driver);
}
END_TEST

TEST_SUITE("trig waves", the_first_level_has_whole_lettered_lines_with_nothing_on_them,
           no_ring_or_mine_hides_an_arrow, the_lists_come_back_once_the_plan_is_touched,
           the_hint_tells_of_half_heights_only_where_a_ring_is_at_one,
           after_a_miss_the_focus_is_on_the_value_at_fault, any_right_plan_wins_and_slips_are_named,
           a_loss_is_told_of_the_players_own_waves, a_bad_value_is_refused_for_its_true_fault,
           a_course_needs_both_flyers_offers_a_choice_and_is_never_lost_by_a_hair,
           copying_the_rings_heights_never_wins_and_is_never_taken_for_another_slip,
           the_first_level_varies_and_seldom_hangs_on_a_coin_toss,
           the_phase_level_has_waves_of_three_sizes,
           the_slowest_wave_through_a_peak_and_a_trough_is_often_mined, the_second_wave_is_dashed,
           every_ring_and_mine_can_be_read_in_the_smallest_window_and_the_line_mode)
