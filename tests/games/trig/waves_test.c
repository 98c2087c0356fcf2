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

/* The midlines are 1 and -1. If flyer 2 took the ring at 4, it would dip to -6, and flyer 1 to the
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

static const struct quest_example examples[] = {
    {"waves-1",
     trade,
     "amp 1 3\namp 2 3",
     {{"amp 1 4\namp 2 3", "peak_for_amplitude"},
      {"amp 1 4\namp 2 2", "peak_for_amplitude"},
      {"amp 1 6\namp 2 6", "peak_to_peak"},
      {"amp 1 6\namp 2 7", NULL},
      {"amp 1 1\namp 2 5", NULL}}},
    {"waves-2",
     periods,
     "amp 1 4\nfreq 1 4\namp 2 2\nfreq 2 3",
     {{"amp 1 4\nfreq 1 90\namp 2 2\nfreq 2 120", "period_for_frequency"},
      {"amp 1 4\nfreq 1 4\namp 2 2\nfreq 2 6", "half_period"},
      {"amp 1 4\nfreq 1 2\namp 2 2\nfreq 2 3", NULL}}},
    {"waves-3", pairs, "amp 1 3\nmid 1 1\namp 2 5/2\nmid 2 -1.5", {{NULL}}},
    {"waves-3", pairs, "amp 1 1 1/2\nmid 1 -0.5\namp 2 4\nmid 2 0", {{NULL}}},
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
        {"waves-1", trade, "amp 1 1\namp 2 5",
         "Flyer 1 collects nothing. Flyer 2 collects (45°, 4).",
         "Flyer 1 hit the mine at (135°, 0). Your plan fits the rings, but so does another."},
        {"waves-1", trade, "amp 1 3\namp 2 7",
         "Flyer 1 collects (45°, 4). Flyer 2 collects nothing.",
         "1 of 2 rings. At (225°, 2), the flyers were at heights 4 and 6."},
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
    assert_refused(round, "freq 2 28", "from 1 to 6");
    assert_refused(round, "phase 1 30", "set to 90° for you");
    assert_state(round, "plan",
                 "{\"amp 1\":1.0,\"amp 2\":1.0,\"freq 1\":1,\"freq 2\":1,"
                 "\"mid 1\":0.0,\"mid 2\":1.0,\"phase 1\":90,\"phase 2\":90}");
    round_free(round);
}
END_TEST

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
    const int amps[] = {8, 8, 15, 1};
    int count = 0;
    for (int a = 0; a < amps[level - 1]; a++)
        for (int b = 0; b < others[level - 1]; b++) {
            const double wave[] = {level == 4 ? 4 : 1 + a * (level == 3 ? 0.5 : 1),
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
        const json_t *puzzle = json_array_get(json_object_get(round->puzzle, "puzzles"), 0);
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
        ck_assert_msg(faults == 0 && fits > 1 && mined < fits && (mined > 0 || level == 1),
                      "level %d, seed %d", level, i);
        round_free(round);
    }
}
END_TEST

START_TEST(the_slowest_wave_through_a_peak_and_a_trough_is_often_mined)
{
    enum { SEEDS = 40 };
    int mined = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&trig_rules, "waves-6", text_grouped(seed).digits);
        const json_t *puzzle = json_array_get(json_object_get(round->puzzle, "puzzles"), 0);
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
    for (int i = 0; i < 18; i++) {
        struct driver *driver =
            driver_play("trig", phrase_of("waves-%d", i % 6 + 1).text, text_grouped(i).digits);
        const struct round *round = driver_round(driver);
        const json_t *puzzle = json_array_get(json_object_get(round->puzzle, "puzzles"), 0);
        struct text told = {0};
        quest_round_describe(round->state, &told);
        driver_resize(driver, 60, 20);
        for (int kind = 0; kind < 2; kind++) {
            const json_t *spots = json_object_get(puzzle, kind ? "mines" : "rings");
            for (size_t k = 0; k < json_array_size(spots); k++) {
                const json_t *spot = json_array_get(spots, k);
                const struct phrase place = phrase_of("(%d°, %d)", (int)json_int_at(spot, "x"),
                                                      (int)json_int_at(spot, "y"));
                assert_shows(driver, place.text);
                assert_contains(text_string(&told), place.text);
                driver_keys(driver, "]");
            }
        }
        text_free(&told);
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("trig waves", any_right_plan_wins_and_slips_are_named,
           a_loss_is_told_of_the_players_own_waves, a_bad_value_is_refused_for_its_true_fault,
           a_course_needs_both_flyers_offers_a_choice_and_is_never_lost_by_a_hair,
           the_slowest_wave_through_a_peak_and_a_trough_is_often_mined,
           every_ring_and_mine_can_be_read_in_the_smallest_window_and_the_line_mode)
