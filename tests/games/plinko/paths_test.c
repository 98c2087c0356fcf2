/* Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "engine/quest_round.h"
#include "games/plinko/chance_of_bin.h"
#include "games/plinko/quests/paths.h"
#include "games/plinko/rules/plinko.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#define PUZZLE(pegs, given, hopper, low, high)                                                     \
    "{\"pegs\": " pegs ", \"given\": " given ", \"hopper\": " #hopper ", \"low\": " #low           \
    ", \"high\": " #high "}"

/* The bins get 27, 15 and 6. */
static const char one_path[] = PUZZLE("[[25], [25, 50]]", "[]", 48, 5, 20);
/* The outer bins get 1/20 and 3/20. */
static const char sacks[] = "{\"pegs\": [[75], [80, 20]], \"given\": [], \"hopper\": 200, "
                            "\"sacks\": [40, 120, 200], \"low\": 9, \"high\": 24}";
/* 5, 80 and 15. */
static const char hundred[] = PUZZLE("[[75], [80, 20]]", "[]", 100, 10, 25);
/* 30, 18 and 32. */
static const char even_top[] = PUZZLE("[[50], [25, 80]]", "[]", 80, 35, 50);
/* Of the gold balls, bin 2 gets 3/4 × 1/4 + 1/4 × 1/2 of 64, and bin 4 none. */
static const char gold[] = PUZZLE("[[50], [25, 50], [25, 50, 75]]", "[[2, 1]]", 64, 15, 30);
/* 24, 24 and 16. */
static const char two_paths[] = PUZZLE("[[50], [25, 50]]", "[]", 64, 35, 50);
/* 27, 27, 9 and 1 in every 64. */
static const char all_but_one[] = PUZZLE("[[25], [25, 25], [25, 25, 25]]", "[]", 64, 50, 64);
static const char same_lean[] = PUZZLE("[[25], [25, 25], [25, 25, 25]]", "[]", 200, 53, 56);

static const struct quest_example examples[] = {
    {"paths-1",
     one_path,
     "bucket a 3 12.5%",
     {{"bucket a 3 3/4", "added"},
      {"bucket a 3 18", "left_for_right"},
      {"bucket a 3 1/3", "equal_bins"},
      {"bucket a 3 .25", NULL}, /* even pegs, or the top peg alone */
      {"bucket a 3 42", "complement"},
      {"bucket a 1 27", NULL}}},
    {"paths-1",
     PUZZLE("[[20], [40, 80]]", "[]", 100, 40, 55),
     "bucket a 1 48",
     {{"bucket a 1 60", "one_peg"},
      {"bucket a 1 0.8", "one_peg"},
      {"bucket a 1 25", "leans_ignored"}}},
    {"paths-1",
     hundred,
     "bucket a 3 15",
     {{"bucket a 3 25", NULL}, /* even pegs, or the lift's number */
      {"bucket a 3 60", "left_for_right"},
      {"bucket a 3 75", "one_peg"},
      {"bucket a 1 15", "wrong_bin"}}},
    {"paths-1",
     sacks,
     "hopper 120\nbucket a 3 18",
     {{"bucket a 3 18", "wrong_sack"},
      {"hopper 120\nbucket a 3 40", NULL}}}, /* a third, or a sack */
    {"paths-1", sacks, "hopper 200\nbucket a 1 1/20", {{0}}},
    {"paths-2",
     even_top,
     "bucket a 1 30\nbucket b 2 18",
     {{"bucket a 1 40", "one_peg"},
      {"bucket a 1 40\nbucket b 3 32", "one_peg"},
      {"bucket a 1 18\nbucket b 2 30", "wrong_bin"},
      {"bucket a 3 8\nbucket b 1 30", "left_for_right"}}},
    {"paths-2",
     two_paths,
     "bucket a 2 3/8\nbucket b 3 16",
     {{"bucket a 2 8\nbucket b 1 24", "missed_path"},
      {"bucket a 2 8\nbucket b 1 23", NULL}, /* the slip does not account for B */
      {"bucket a 2 32\nbucket b 1 16", "leans_ignored"},
      {"bucket a 2 32\nbucket b 1 24", NULL},
      {"bucket a 2 40", NULL}}}, /* the complement, or left for right */
    {"paths-2", two_paths, "bucket b 2 24\nbucket a 1 24", {{"bucket b 2 24", NULL}}},
    {"paths-3", all_but_one, "bucket a 4 63", {{"bucket a 4 1", "complement"}}},
    {"paths-3", all_but_one, "bucket a 3 55/64", {{"bucket a 3 54", NULL}}},
    {"paths-3",
     PUZZLE("[[75], [25, 25], [75, 50, 25]]", "[]", 128, 60, 75),
     "bucket a 2 70",
     {{"bucket a 2 96", NULL}, /* equal bins, or the top peg alone */
      {"bucket a 2 32", "one_peg"}}},
    {"paths-4",
     PUZZLE("[[50], [50, 50], [50, 50, 50], [50, 50, 50, 50], [50, 50, 50, 50, 50]]", "[]", 240, 21,
            24),
     "hopper 64\nbucket a 1 2\nbucket b 4 20",
     {{"hopper 64\nbucket a 1 1\nbucket b 4 10", "not_scaled"}}},
    {"paths-5",
     PUZZLE("[[25], [25, 25], [25, 25, 25]]", "[]", 270, 144, 147),
     "hopper 256\nbucket a 1 108\nbucket b 3 36",
     {{"hopper 256\nbucket a 1 4\nbucket b 3 108", "left_for_right"},
      {"hopper 256\nbucket a 1 4", "left_for_right"},
      {"hopper 256\nbucket a 1 36", NULL}}}, /* bin 3's size, or one peg's wrong side */
    {"paths-4",
     PUZZLE("[[50], [50, 50], [50, 50, 50], [50, 50, 50, 50]]", "[]", 100, 48, 51),
     "hopper 80\nbucket a 2 20\nbucket b 3 6/16",
     {{"hopper 80\nbucket a 2 16\nbucket b 3 16", "equal_bins"}}},
    {"paths-5",
     same_lean,
     "hopper 128\nbucket a 2 54",
     {{"hopper 128\nbucket a 2 36", "missed_path"}}},
    {"paths-5", same_lean, "hopper 64\nbucket a 1 27\nbucket b 2 27", {{0}}},
    {"paths-6",
     gold,
     "bucket a 2 20",
     {{"bucket a 2 10", "not_given"},
      {"bucket a 4 7", "out_of_reach"},
      {"bucket a 2 19\nbucket b 4 30", "out_of_reach"},
      {"bucket a 4 12", "not_given"}}}, /* 1/2 × 1/2 × 3/4 of 64 */
};

START_TEST(right_rigs_win_and_slips_are_named)
{
    assert_examples(&plinko_rules, examples, COUNT_OF(examples), "drop");
}
END_TEST

START_TEST(a_miss_says_why_but_not_by_how_much_and_is_not_run_twice)
{
    static const struct {
        const char *level, *puzzle, *moves, *remark;
    } misses[] = {
        {"paths-1", one_path, "bucket a 3 7", "The bucket does not fill. Only a brim-full"},
        {"paths-1", one_path, "bucket a 3 5", "The bucket overflows, and tips. Only a brim-full"},
        {"paths-1", one_path, "bucket a 3 12",
         "Check that every peg takes a share; how each peg leans."},
        {"paths-1", one_path, "bucket a 1 27", "27 is too heavy: the lift bangs the roof."},
        {"paths-2", two_paths, "bucket b 3 16", "16 is too light: the lift stops short."},
        {"paths-2", two_paths, "bucket a 1 21\nbucket b 3 19",
         "Bin 1's bucket overflows, and tips. Bin 3's bucket does not fill."},
        /* A would do alone, but then B would be a free guess. */
        {"paths-5", same_lean, "hopper 128\nbucket a 2 54\nbucket b 4 1",
         "Bin 4's bucket overflows"},
        {"paths-5", same_lean, "hopper 130\nbucket a 2 55", "130 does not share out in whole"}};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        struct round *round = open_quest_puzzle(&plinko_rules, misses[i].level, misses[i].puzzle);
        play_moves(round, misses[i].moves);
        play_moves(round, "drop");
        assert_contains(((const struct quest_round *)round->state)->remark, misses[i].remark);
        play_moves(round, misses[i].moves);
        assert_refused(round, "drop", "just tried that");
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
        round_free(round);
    }
}
END_TEST

START_TEST(rigs_outside_the_rules_are_refused)
{
    struct round *round = open_quest_puzzle(&plinko_rules, "paths-1", one_path);
    assert_refused(round, "drop", "first say how many");
    assert_refused(round, "bucket a 2 15", "no hook");
    assert_refused(round, "bucket a 4 15", "bins are 1 to 3");
    assert_refused(round, "bucket b 1 15", "the bucket is A");
    assert_refused(round, "bucket a 1 49", "only 48 balls");
    assert_refused(round, "bucket a 1 7.5", "7.5 is not a whole number");
    assert_refused(round, "bucket a 1 1/5", "1/5 of 48 is not a whole number");
    assert_refused(round, "bucket a 1 pi/4", "a count of balls");
    assert_refused(round, "bucket a 1 1/0", "divided by 0");
    assert_refused(round, "hopper 16", "always 48");
    round_free(round);
    round = open_quest_puzzle(&plinko_rules, "paths-1", sacks);
    assert_refused(round, "hopper 100", "a sack holds 40, 120 or 200 balls");
    round_free(round);
    round = open_quest_puzzle(&plinko_rules, "paths-5", same_lean);
    assert_refused(round, "bucket a 2 27/64", "first choose how many");
    play_moves(round, "bucket a 2 27");
    assert_refused(round, "drop", "first choose how many");
    assert_refused(round, "hopper 201", "at most 200");
    assert_refused(round, "bucket b 2 27", "bucket A is under bin 2");
    round_free(round);
}
END_TEST

/* The share of a bucket at each bin, and how many bins would give it more. */
struct survey {
    int bins;
    double shares[BINS_MAX];
    int ranks[BINS_MAX];
};

static struct survey survey_of(const struct hoist *hoist, int level)
{
    struct survey survey = {.bins = hoist->machine.board.rows + 1};
    for (int bin = 0; bin < survey.bins; bin++) {
        const double share =
            chance_of_bin(&hoist->machine.board, hoist->given.row, hoist->given.column, bin);
        survey.shares[bin] = level == 3 ? 1 - share : share;
    }
    for (int bin = 0; bin < survey.bins; bin++)
        for (int other = 0; other < survey.bins; other++)
            survey.ranks[bin] +=
                survey.shares[other] - 1e-9 * other > survey.shares[bin] - 1e-9 * bin;
    return survey;
}

static bool is_a_count(double balls)
{
    return balls > 0.5 && fabs(balls - round(balls)) < 1e-6;
}

/* Tries every pour that the level allows. The same bin twice is one bucket. */
static bool can_win(const struct hoist *hoist, int level, const struct survey *survey, int a, int b)
{
    for (int balls = level == 4 || level == 5 ? 1 : hoist->hopper; balls <= hoist->hopper;
         balls++) {
        const double first = survey->shares[a] * balls;
        const double second = survey->shares[b] * balls;
        const int weight = round_int(a == b ? first : first + second);
        if (is_a_count(first) && is_a_count(second) && weight >= hoist->low &&
            weight <= hoist->high)
            return true;
    }
    return false;
}

/* A recipe names its bins by place, or by how full they get. */
struct tally {
    int by_place[BINS_MAX][BINS_MAX], by_rank[BINS_MAX][BINS_MAX];
    int with_a_choice;
};

static void tally_wins(const struct hoist *hoist, int level, struct tally *tally)
{
    const struct survey survey = survey_of(hoist, level);
    const int leftmost = hoist->given.column;
    const int rightmost = leftmost + survey.bins - 1 - hoist->given.row;
    int wins = 0;
    for (int a = 0; a < survey.bins; a++)
        for (int b = a; b < (level == 3 ? a + 1 : survey.bins); b++) {
            if (!can_win(hoist, level, &survey, a, b))
                continue;
            wins++;
            tally->by_place[a][b]++;
            tally->by_rank[min_int(survey.ranks[a], survey.ranks[b])]
                          [max_int(survey.ranks[a], survey.ranks[b])]++;
            ck_assert_msg(level == 3 || (a > leftmost && a < rightmost) ||
                              (b > leftmost && b < rightmost),
                          "paths-%d is won without adding paths", level);
        }
    ck_assert_int_gt(wins, 0);
    tally->with_a_choice += wins > 1;
}

START_TEST(every_win_needs_the_idea_and_no_recipe_picks_the_place)
{
    enum { SEEDS = 200 };
    for (int level = 2; level <= 6; level++) {
        struct tally tally = {0};
        for (int seed = 0; seed < SEEDS; seed++) {
            struct round *round = open_round(&plinko_rules, phrase_of("paths-%d", level).text,
                                             text_grouped(seed).digits);
            tally_wins(quest_round_board(round->state), level, &tally);
            round_free(round);
        }
        int best = 0;
        for (int a = 0; a < BINS_MAX; a++)
            for (int b = a; b < BINS_MAX; b++)
                best = max_int(best, max_int(tally.by_place[a][b], tally.by_rank[a][b]));
        ck_assert_msg(best < SEEDS * 2 / 3, "a recipe places %d in paths-%d", best, level);
        ck_assert(tally.with_a_choice > SEEDS / 2);
    }
}
END_TEST

START_TEST(each_outer_bin_wins_with_a_sack_of_its_own)
{
    enum { SEEDS = 200 };
    int by_recipe[2][SACKS_MAX] = {0}; /* the emptier or the fuller bin, and a sack */
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&plinko_rules, "paths-1", text_grouped(seed).digits);
        const struct hoist *hoist = quest_round_board(round->state);
        const struct survey survey = survey_of(hoist, 1);
        unsigned winners[2] = {0};
        for (int i = 0; i < 2 * SACKS_MAX; i++) {
            const int bin = i % 2 * 2;
            const int sack = i / 2;
            const double balls = survey.shares[bin] * hoist->sacks[sack];
            ck_assert(is_a_count(balls));
            if (round_int(balls) < hoist->low || round_int(balls) > hoist->high)
                continue;
            winners[i % 2] |= 1U << sack;
            by_recipe[survey.shares[bin] > survey.shares[2 - bin]][sack]++;
        }
        ck_assert(__builtin_popcount(winners[0]) == 1 && __builtin_popcount(winners[1]) == 1);
        ck_assert_uint_ne(winners[0], winners[1]);
        round_free(round);
    }
    for (int i = 0; i < 2 * SACKS_MAX; i++)
        ck_assert_int_lt(by_recipe[i % 2][i / 2], SEEDS * 2 / 3);
}
END_TEST

START_TEST(a_number_copied_from_the_task_is_never_called_a_slip)
{
    for (int i = 0; i < 5 * 3 * 20; i++) {
        const int level = i % 5 + 1;
        struct round *round =
            open_round(&plinko_rules, phrase_of("paths-%d", level).text, text_grouped(i).digits);
        const struct hoist *hoist = quest_round_board(round->state);
        const int numbers[] = {hoist->low, hoist->high, hoist->hopper};
        if (level == 1 || level > 3)
            play_moves(round, phrase_of("hopper %d", hoist->hopper).text);
        play_moves(round, phrase_of("bucket a %d %d\ndrop", i % 2 ? 1 : 3, numbers[i % 3]).text);
        ck_assert_msg(round->slip_count == 0, "seed %d", i);
        round_free(round);
    }
}
END_TEST

/* Level 1's is to stop at the top peg, and level 6's to start above the gold one. */
START_TEST(a_levels_likeliest_slip_is_dealt_so_that_it_can_be_named)
{
    for (int seed = 0; seed < 100; seed++) {
        const bool is_given = seed % 2;
        struct round *round =
            open_round(&plinko_rules, is_given ? "paths-6" : "paths-1", text_grouped(seed).digits);
        const struct hoist *hoist = quest_round_board(round->state);
        struct board above = hoist->machine.board;
        struct rig wins[PLACINGS_MAX];
        const int count = plinko_hoist_wins(hoist, wins);
        const struct rig win = wins[seed / 2 % count];
        const int bin = win.buckets->bin;
        above.rows = is_given ? hoist->given.row : 1;
        const double size =
            is_given ? win.buckets->size * chance_of_bin(&above, 0, 0, hoist->given.column)
                     : win.balls * chance_of_bin(&above, 0, 0, bin > 0);
        if (!is_given)
            play_moves(round, phrase_of("hopper %d", win.balls).text);
        play_moves(round, phrase_of("bucket a %d %d", bin + 1, round_int(size)).text);
        assert_slip(round, "drop", is_given ? "not_given" : "one_peg");
        round_free(round);
    }
}
END_TEST

TEST_SUITE("plinko paths", a_levels_likeliest_slip_is_dealt_so_that_it_can_be_named,
           each_outer_bin_wins_with_a_sack_of_its_own,
           a_number_copied_from_the_task_is_never_called_a_slip, right_rigs_win_and_slips_are_named,
           a_miss_says_why_but_not_by_how_much_and_is_not_run_twice,
           rigs_outside_the_rules_are_refused,
           every_win_needs_the_idea_and_no_recipe_picks_the_place)
