/* Each puzzle here is solved, and each slip made, on paper. */
#include "engine/quest_round.h"
#include "games/money/quests/show.h"
#include "games/money/quests/tidy.h"
#include "games/money/rules/money.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

/* S is the swaps 1-2, 2-3, 4-5. */
#define S_CARDS "\"cups\": 5, \"cards\": [[\"swap\", 1, 2], [\"swap\", 2, 3], [\"swap\", 4, 5]]"
#define S_MACHINE "\"cups\": 5, \"machine\": \"BCAED\""
#define SLIDE_CARDS "\"cups\": 5, \"cards\": [[\"swap\", 1, 3], [\"left\", 1]]"
#define LONG_WAY "\"cups\": 6, \"cards\": [[\"flip\", 1, 4], [\"flip\", 3, 6], [\"swap\", 1, 2]]"
#define SIX_SWAPS "swap 1 2\nswap 4 5\nswap 3 4\nswap 2 3\nswap 4 5\nswap 3 4"

static const struct quest_example examples[] = {
    {"curtain-2",
     "{" S_CARDS "}",
     "row B C A E D\nrun",
     {{"row C A B E D\nrun", "place_for_cup"},
      {"row b,c,a,d,e\nrun", "card_skipped"},
      {"row EDCBA\nrun", NULL}}},
    {"curtain-3",
     "{" SLIDE_CARDS "}",
     "row BADEC\nrun",
     {{"row DCBEA\nrun", "cards_reversed"}, {"row ECBAD\nrun", "wrong_way"}}},
    {"curtain-4",
     "{\"cups\": 6, \"cards\": [[\"flip\", 2, 5], [\"right\", 2]]}",
     "row BFAEDC\nrun",
     {{"row BFADEC\nrun", NULL}}},
    {"curtain-5",
     "{\"cups\": 5, \"cards\": [[\"S\", \"BCAED\"], [\"T\", \"EABCD\"]]}",
     "row DBCAE\nrun",
     {{"row ABEDC\nrun", "cards_reversed"}}},
    {"rewind-2", "{" S_CARDS "}", "row C A B E D\nrun", {{"row B C A E D\nrun", "same_order"}}},
    {"rewind-3",
     "{" SLIDE_CARDS "}",
     "row BAECD\nrun",
     {{"row DCBEA\nrun", "wrong_way"}, {"row ECBAD\nrun", "same_order"}}},
    /* The dealer's cards give DCBAEF, DCFEAB and CDFEAB. */
    {"rewind-4",
     "{" LONG_WAY "}",
     "right 1\nright 1\nswap 6 5\nrun",
     {{"swap 5 6\nright 2\nrun", "place_for_cup"},
      {"left 2\nswap 5 6\nrun", "wrong_way"},
      {"left 2\nswap 3 4\nrun", "same_order"},
      {"swap 1 2\nleft 1\nrun", NULL}}},
    {"rewind-4", "{" LONG_WAY "}", "swap 3 4\nleft 4\nrun", {{"right 2\nrun", NULL}}},
    /* The missing card trades A and C, which start in places 1 and 3. */
    {"rewind-5",
     "{" S_CARDS ", \"face_down\": 2}",
     "swap 1 2\nswap 3 2\nrun",
     {{"swap 1 3\nrun", "place_for_cup"}, {"swap 1 5\nrun", NULL}}},
    {"loops-3",
     "{" S_MACHINE ", \"turns\": 100}",
     "row B C A D E\nrun",
     {{"row ABCED\nrun", "off_by_one"},
      {"row CABED\nrun", "off_by_one"},
      {"row CABDE\nrun", "place_for_cup"}}},
    {"loops-4",
     "{" S_MACHINE "}",
     "bid 6\nrun",
     {{"bid 5\nrun", "loops_added"}, {"bid 3\nrun", "longest_loop"}, {"bid 12\nrun", NULL}}},
    {"loops-4",
     "{\"cups\": 6, \"machine\": \"BADEFC\"}",
     "bid 4\nrun",
     {{"bid 8\nrun", "loops_multiplied"}}},
    {"loops-5",
     "{\"cups\": 8, \"turns\": 12, \"soldered\": [3, 5]}",
     "wire 8 1\nwire 1 4\nwire 5 7\nwire 7 2\nrun",
     {{"wire 1 2\nwire 5 4\nwire 4 6\nwire 6 7\nwire 7 8\nrun", "loops_multiplied"}}},
    {"tidy-1",
     "{\"cups\": 5, \"row\": \"DAECB\"}",
     "bid 6\nrun\n" SIX_SWAPS,
     {{"bid 3\nrun\nswap 1 2\nswap 4 5\nswap 3 4", "neighbours_only"},
      {"bid 5\nrun\nswap 1 2\nswap 4 5\nswap 3 4\nswap 2 3\nswap 4 5", "cups_counted"},
      {"bid 10\nrun", "distances_added"},
      {"bid 6\nrun\nswap 2 3\nswap 2 3\nswap 1 2\nswap 4 5\nswap 3 4\nswap 2 3", "swap_wasted"},
      {"bid 8\nrun", NULL}}},
    {"tidy-4",
     "{\"cups\": 5, \"row\": \"BCAED\"}",
     "bid 3\nrun\nswap 1 3\nswap 4 5\nswap 2 3",
     {{"bid 4\nrun", "one_loop"}}},
    /* The rows take 3, 2, 2 and 3 swaps, with 5, 3, 4 and 5 cups out of place. */
    {"tidy-5",
     "{\"cups\": 5, \"dealers\": [{\"row\": \"BCAED\", \"claim\": 8}, {\"row\": \"BCADE\", "
     "\"claim\": 10}, "
     "{\"row\": \"BADCE\", \"claim\": 7}, {\"row\": \"BCAED\", \"claim\": 9}]}",
     "accuse 1\naccuse 2\naccuse 3\naccuse 2\nrun",
     {{"accuse 1\naccuse 2\naccuse 3\naccuse 4\nrun", "spare_swaps"},
      {"accuse 1\naccuse 2\naccuse 3\nrun", "cups_counted"},
      {"accuse 1\nrun", NULL}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&money_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

START_TEST(a_dealt_slide_taken_the_wrong_way_is_always_named)
{
    for (int seed = 0; seed < 200; seed++) {
        struct round *round = open_round(&money_rules, seed % 2 ? "curtain-4" : "curtain-3",
                                         seed ? text_grouped(seed).digits : "fig");
        const struct show *show = quest_round_board(round->state);
        struct show board = *show;
        const struct deck mistaken = money_deck_opposite(show->dealt);
        struct verdict verdict = {0};
        struct events events = {0};
        board.bet = money_deck_gives(&mistaken, show->cups);
        ck_assert(money_curtain_quest.apply(&board, &(struct move){.verb = MOVE_RUN}, &events,
                                            &verdict, NULL));
        ck_assert_int_eq(verdict.suspects, 1);
        ck_assert_str_eq(verdict.slip, "wrong_way");
        events_free(&events);
        round_free(round);
    }
}
END_TEST

enum { SEARCHED_CUPS = 5, SEARCHED_ROWS = 120 };

/* Goes out from the home row, one swap at a time, so each row is first met by its fewest. */
static void check_fewest_by_search(bool any_two)
{
    struct row rows[SEARCHED_ROWS] = {money_row_home(SEARCHED_CUPS)};
    int swaps[SEARCHED_ROWS] = {0};
    int count = 1;
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(money_tidy_swaps(rows[i], any_two).count, swaps[i]);
        ck_assert(any_two || money_pairs_out_of_order(rows[i]) == swaps[i]);
        for (int a = 0; a < SEARCHED_CUPS; a++)
            for (int b = a + 1; b < SEARCHED_CUPS && (any_two || b == a + 1); b++) {
                struct row next = rows[i];
                next.prize[a] = rows[i].prize[b];
                next.prize[b] = rows[i].prize[a];
                int known = 0;
                while (known < count && !rows_equal(rows[known], next))
                    known++;
                if (known == count) {
                    rows[count] = next;
                    swaps[count++] = swaps[i] + 1;
                }
            }
    }
    ck_assert_int_eq(count, SEARCHED_ROWS);
}

START_TEST(the_fewest_swaps_are_those_that_a_search_finds)
{
    check_fewest_by_search(false);
    check_fewest_by_search(true);
}
END_TEST

START_TEST(bad_moves_say_what_is_wrong)
{
    struct round *round = open_quest_puzzle(&money_rules, "curtain-2", "{" S_CARDS "}");
    assert_refused(round, "row A B C", "5 places, not 3");
    assert_refused(round, "row A B C D D", "only one prize D");
    assert_refused(round, "row 1 2 3 4 5", "letters A to E");
    play_moves(round, "row A B _ D E");
    assert_refused(round, "run", "place 3 still needs a prize");
    round_free(round);
    round = open_quest_puzzle(&money_rules, "tidy-1", "{\"cups\": 5, \"row\": \"DAECB\"}");
    assert_refused(round, "swap 1 2", "bid first");
    play_moves(round, "bid 4\nrun");
    assert_refused(round, "bid 6", "sealed");
    assert_refused(round, "swap 1 3", "only neighbours");
    assert_refused(round, "swap 5 6", "only 5 places");
    round_free(round);
    round = open_quest_puzzle(&money_rules, "loops-5",
                              "{\"cups\": 7, \"turns\": 12, \"soldered\": [3, 5]}");
    assert_refused(round, "wire 3 1", "from 3 to 5 is soldered");
    assert_refused(round, "wire 1 5", "from 3 to 5 is soldered");
    round_free(round);
}
END_TEST

START_TEST(a_typed_answer_needs_no_verb)
{
    static const char *const lines[][3] = {{"curtain-1", "b a d c", "row b a d c"},
                                           {"rewind-5", "2-5", "swap 2 5"},
                                           {"loops-4", "12", "bid 12"},
                                           {"loops-5", "1,2", "wire 1 2"},
                                           {"tidy-5", "3", "accuse 3"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct round *round = open_round(&money_rules, lines[i][0], "abc");
        struct text move = {0};
        rules_spell_out(&money_quest_rules, round->state, lines[i][1], &move);
        ck_assert_str_eq(text_string(&move), lines[i][2]);
        text_free(&move);
        round_free(round);
    }
}
END_TEST

static const struct show *show_of(const struct driver *driver)
{
    return quest_round_board(driver_round(driver)->state);
}

START_TEST(the_mouse_places_prizes_and_lays_cards)
{
    struct driver *driver = driver_play("money", "curtain-2", "abc");
    const struct rect apple = driver_find(driver, "Apple");
    const struct rect drum = driver_find(driver, "Drum");
    driver_drag(driver, drum.x, drum.y, drum.x, drum.y);
    driver_drag(driver, apple.x, apple.y, drum.x, driver_find(driver, "Your bet").y);
    ck_assert_str_eq(ROW(show_of(driver)->bet), "D _ _ A _");
    driver_close(driver);

    driver = driver_play("money", "rewind-5", "abc");
    const struct rect bell = driver_find(driver, "Bell");
    driver_drag(driver, bell.x, bell.y, driver_find(driver, "Egg").x, bell.y);
    ck_assert_str_eq(money_card_words(show_of(driver)->laid.cards).text, "2↔5");
    driver_close(driver);
}
END_TEST

START_TEST(a_wrong_bet_lifts_no_cup_past_the_first_miss)
{
    struct round *round = open_quest_puzzle(&money_rules, "curtain-2", "{" S_CARDS "}");
    struct events events = {0};
    struct error why;
    play_moves(round, "row B E A C D");
    ck_assert(round_play(round, "run", &events, &why));
    int lifts = 0;
    for (size_t i = 0; i < events.count; i++)
        lifts += events.items[i].type == &money_lift_event;
    ck_assert_int_eq(lifts, 2);
    ck_assert_str_eq(events.items[events.count - 1].text, "Cup 2 hides C, not E.");
    events_free(&events);
    round_free(round);
}
END_TEST

static const char *remark_of(const struct round *round)
{
    return ((const struct quest_round *)round->state)->remark;
}

/* After 100 turns the row is B C A D E. */
START_TEST(a_wrong_bet_on_the_machine_shows_no_prize_that_it_missed)
{
    static const char *const bets[][2] = {
        {"row EDCBA", "Cup 1 does not hide E. No number of turns"},
        {"row ABCDE", "Cup 1 does not hide A. Your row comes up"}};
    for (size_t i = 0; i < COUNT_OF(bets); i++) {
        struct round *round =
            open_quest_puzzle(&money_rules, "loops-3", "{" S_MACHINE ", \"turns\": 100}");
        struct events events = {0};
        struct error why;
        play_moves(round, bets[i][0]);
        ck_assert(round_play(round, "run", &events, &why));
        for (size_t k = 0; k < events.count; k++)
            ck_assert_ptr_null(strstr(events.items[k].text, "hides"));
        ck_assert_msg(strstr(remark_of(round), bets[i][1]), "%s", remark_of(round));
        events_free(&events);
        round_free(round);
    }
}
END_TEST

START_TEST(a_high_bid_never_reaches_the_cups_and_a_swap_can_be_taken_back)
{
    struct round *round =
        open_quest_puzzle(&money_rules, "tidy-1", "{\"cups\": 5, \"row\": \"DAECB\"}");
    play_moves(round, "bid 15\nrun");
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
    assert_refused(round, "swap 1 2", "bid first");
    play_moves(round, "bid 6\nrun\nswap 2 3\nundo");
    assert_refused(round, "undo", "no swap to take back");
    assert_refused(round, "bid 5", "sealed");
    play_moves(round, SIX_SWAPS);
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
    round_free(round);
}
END_TEST

START_TEST(playing_the_cards_forwards_never_rewinds_them)
{
    struct rng rng = rng_from_seed("abc", "rewind");
    for (int i = 0; i < 300; i++) {
        struct show show = {0};
        json_t *puzzle = money_rewind_quest.generate(i % 3, &rng);
        ck_assert(money_rewind_quest.open(&show, i % 3, puzzle, NULL));
        ck_assert(!rows_equal(show.start, money_deck_gives(&show.dealt, show.cups)));
        json_decref(puzzle);
    }
}
END_TEST

/* Each pair of the dealer's cards is tried, in either order and with slides either way. */
START_TEST(no_cards_copied_from_the_dealer_make_the_short_cut)
{
    struct rng rng = rng_from_seed("abc", "short cut");
    for (int i = 0; i < 300; i++) {
        struct show show = {0};
        json_t *puzzle = money_rewind_quest.generate(3, &rng);
        ck_assert(money_rewind_quest.open(&show, 3, puzzle, NULL));
        const struct deck decks[] = {show.dealt, money_deck_opposite(show.dealt)};
        for (int pick = 0; pick < 36; pick++) {
            const struct card laid[] = {decks[pick % 2].cards[pick / 2 % 3],
                                        decks[pick / 6 % 2].cards[pick / 12]};
            if (laid[0].kind != CARD_FLIP && laid[1].kind != CARD_FLIP)
                ck_assert(!row_is_home(
                    money_row_after_cards(money_deck_gives(&show.dealt, show.cups), laid, 2)));
        }
        json_decref(puzzle);
    }
    struct round *round = open_quest_puzzle(&money_rules, "rewind-4", "{" LONG_WAY "}");
    play_moves(round, "swap 1 2\nswap 3 6");
    assert_refused(round, "swap 4 5", "only 2 cards");
    round_free(round);
}
END_TEST

/* The letters on the screen's row that lies `below` the one with this text. */
static struct phrase letters_below(struct driver *driver, const char *text, int below)
{
    const char *at = strstr(driver_screen(driver), text);
    struct phrase letters = {""};
    ck_assert_ptr_nonnull(at);
    for (size_t count = 0; *at && below >= 0; at++) {
        below -= *at == '\n';
        if (below == 0 && *at >= 'A' && *at <= 'I')
            letters.text[count++] = *at;
    }
    return letters;
}

START_TEST(notes_run_from_the_known_end_into_the_answer)
{
    struct driver *driver = driver_play("money", "curtain-3", "abc");
    driver_keys(driver, "n b a c d e e a Backspace d c b a c");
    ck_assert_str_eq(letters_below(driver, "Start", 2).text, "BACDE");
    ck_assert_str_eq(letters_below(driver, "Start", 4).text, "EDCBA");
    ck_assert_str_eq(ROW(show_of(driver)->bet), "C _ _ _ _");
    ck_assert_uint_eq(driver_round(driver)->move_count, 1);
    driver_close(driver);

    driver = driver_play("money", "rewind-2", "abc");
    driver_keys(driver, "n");
    driver_click_on(driver, "Drum");
    driver_keys(driver, "Enter b");
    ck_assert_str_eq(letters_below(driver, "Your start", 7).text, "D");
    ck_assert_str_eq(letters_below(driver, "Your start", 5).text, "B");
    driver_close(driver);

    driver = driver_play("money", "rewind-5", "abc");
    driver_keys(driver, "f e 2 5");
    ck_assert_str_eq(letters_below(driver, "Start", 2).text, "FE");
    ck_assert_str_eq(money_card_words(show_of(driver)->laid.cards).text, "2↔5");
    driver_close(driver);
}
END_TEST

/* The dealer leaves CDFEAB, which right 2 takes to ABCDFE. */
START_TEST(a_wrong_short_cut_is_told_which_card_is_at_fault)
{
    static const char *const tries[][2] = {
        {"right 2\nswap 1 2", "Cup 1 hides B, not A. Your slide is right, but your swap"},
        {"swap 1 2\nright 2", "Cup 3 hides D, not C. Your slide is right, but your swap"},
        {"right 2", "Cup 5 hides F, not E. Your slide is right, but it needs a swap"},
        {"left 1\nswap 1 2", "Cup 1 hides F, not A. No swap can mend that slide"},
        {"swap 1 5", "Cup 2 hides D, not B. You have laid no slide"},
        {"right 2\nswap 3 4", "right before the slide, but the slide has moved"},
        {"swap 5 6\nright 2", "right after the slide, but those two cups are not there yet"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct round *round = open_quest_puzzle(&money_rules, "rewind-4", "{" LONG_WAY "}");
        play_moves(round, tries[i][0]);
        play_moves(round, "run");
        assert_contains(remark_of(round), tries[i][1]);
        round_free(round);
    }
}
END_TEST

START_TEST(a_throwaway_card_is_told_no_row)
{
    static const char *const tries[][3] = {
        {"rewind-4", "{" LONG_WAY "}", "left 1"},
        {"rewind-5", "{" S_CARDS ", \"face_down\": 2}", "swap 1 5"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct round *round = open_quest_puzzle(&money_rules, tries[i][0], tries[i][1]);
        struct events events = {0};
        struct error why;
        play_moves(round, tries[i][2]);
        ck_assert(round_play(round, "run", &events, &why));
        for (size_t k = 0; k < events.count; k++) {
            const char *text = events.items[k].text;
            ck_assert_msg(strstr(text, "Cup 1 hides") || !strpbrk(text + 1, "ABCDEF"), "%s", text);
        }
        assert_contains(remark_of(round), "Cup 1 hides");
        events_free(&events);
        round_free(round);
    }
}
END_TEST

TEST_SUITE("money quests", a_dealt_slide_taken_the_wrong_way_is_always_named,
           a_wrong_short_cut_is_told_which_card_is_at_fault, a_throwaway_card_is_told_no_row,
           no_cards_copied_from_the_dealer_make_the_short_cut,
           a_wrong_bet_on_the_machine_shows_no_prize_that_it_missed,
           a_high_bid_never_reaches_the_cups_and_a_swap_can_be_taken_back,
           playing_the_cards_forwards_never_rewinds_them,
           notes_run_from_the_known_end_into_the_answer, right_answers_win_and_slips_are_named,
           the_fewest_swaps_are_those_that_a_search_finds, bad_moves_say_what_is_wrong,
           a_typed_answer_needs_no_verb, the_mouse_places_prizes_and_lays_cards,
           a_wrong_bet_lifts_no_cup_past_the_first_miss)
