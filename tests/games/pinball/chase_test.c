/* Chase: its webs are true, hold a real choice, and can always be finished. */
#include "games/pinball/quests/chase.h"
#include "games/pinball/told.h"
#include "games/pinball/view/chase_picture.h"
#include "gfx/write.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"

#include <stdlib.h>

enum { LEVELS = 6, SEEDS = 40 };

/* The rails are PABCQ and RDEFGS, with lanes AD, AE, BF, CF and CG. The ball came from B to A.
 * It marks DAE 35°, DAP 78°, AED 71°, CFG 79° and CGS 116°. */
#define LINES_BUT(rest)                                                                            \
    "{\"form\": 4, \"upturned\": true, \"headings\": [4, 0, 106, 71, 61, 101, 64], " rest "}"
#define LINE_MARKS "\"marks\": [\"DAE\", \"DAP\", \"AED\", \"CFG\", \"CGS\"], "
#define LINE_COURSE "\"start\": \"BA\", \"gems\": \"EF\", \"tube\": \"C\", \"kicks\": 4"
#define LINES LINES_BUT(LINE_MARKS LINE_COURSE)
/* A zigzag DAEBFCG. It marks BAE 56°, ADE 72°, AEB 56° and BFE 65°. */
#define PARALLELS                                                                                  \
    "{\"form\": 0, \"headings\": [0, 0, 252, 304, 248, 295, 239, 281], \"marks\": [\"BAE\", "      \
    "\"ADE\", \"AEB\", \"BFE\"], \"start\": \"BE\", \"gems\": \"DF\", \"tube\": \"C\", "           \
    "\"kicks\": 4}"
/* The same zigzag. It marks DAE 44°, EBF 69°, AED 64°, BEF 57° and BFC 49°. */
#define THREE_SIDES                                                                                \
    "{\"form\": 0, \"headings\": [355, 0, 252, 296, 237, 306, 257, 300], \"marks\": [\"DAE\", "    \
    "\"EBF\", \"AED\", \"BEF\", \"BFC\"], \"start\": \"EF\", \"gems\": \"BC\", \"tube\": \"A\", "  \
    "\"kicks\": 4}"
/* It marks DAE 42°, and BAE 67°, ABF 118° and BFE 67° in the quadrilateral ABFE. */
#define FOUR_SIDES                                                                                 \
    "{\"form\": 2, \"upturned\": true, \"headings\": [5, 0, 114, 72, 67, 107, 58], \"marks\": "    \
    "[\"BAE\", \"DAE\", \"ABF\", \"BFE\"], \"start\": \"AE\", \"gems\": \"BG\", \"tube\": \"C\", " \
    "\"kicks\": 4}"

/* The ball came from A to E. AED is marked, and leads to a gem. */
#define MARKED_GEM                                                                                 \
    "{\"form\": 0, \"headings\": [4, 0, 257, 303, 236, 307, 253, 290], \"marks\": [\"BAE\", "      \
    "\"DAP\", \"CBF\", \"AED\", \"CFG\"], \"start\": \"AE\", \"gems\": \"CD\", \"tube\": \"F\", "  \
    "\"kicks\": 4}"
/* The ball came from F to B, and CBF is 91°. */
#define FIVE_SIDES                                                                                 \
    "{\"form\": 5, \"headings\": [216, 288, 0, 72, 144, 0, 197, 148, 31, 343], \"marks\": "        \
    "[\"CBF\", \"DGE\"], \"start\": \"FB\", \"gems\": \"DE\", \"tube\": \"C\", \"kicks\": 4}"
/* The ball came from H to F, and EFH is 44°. */
#define SIX_SIDES                                                                                  \
    "{\"form\": 6, \"upturned\": true, \"headings\": [120, 60, 0, 300, 240, 180, 0, 156, 205, "    \
    "344, 16], \"marks\": [\"CBG\", \"FEH\", \"EHF\"], \"start\": \"HF\", \"gems\": \"AE\", "      \
    "\"tube\": \"C\", \"kicks\": 4}"

#define KICK(cup, degrees) "cup " #cup "\naim " #degrees "\nlaunch\n"

static const struct quest_example examples[] = {
    {"chase-1",
     LINES,
     KICK(E, 67) KICK(F, 109) KICK(C, 101),
     {{KICK(E, 113), "supplement"},
      {KICK(E, 102), "stopped_short"},
      {KICK(E, 67) KICK(F, 71), "supplement"},
      {KICK(E, 68), NULL}}},
    {"chase-1",
     LINES,
     "cup e\naim 67°\nlaunch\n" KICK(F, 109) KICK(G, 180) KICK(C, 64),
     {{KICK(D, 78), "supplement"}}},
    {"chase-2", PARALLELS, KICK(F, 68) KICK(B, 65) KICK(C, 65), {{KICK(F, 112), "supplement"}}},
    {"chase-3",
     THREE_SIDES,
     KICK(B, 54) KICK(E, 69) KICK(A, 59),
     {{KICK(B, 111), "stopped_short"}}},
    {"chase-4", FOUR_SIDES, KICK(F, 108) KICK(B, 67) KICK(C, 62), {{KICK(D, 108), "supplement"}}},
    {"chase-5",
     SIX_SIDES,
     KICK(E, 44) KICK(B, 60) KICK(C, 60),
     {{KICK(E, 44) KICK(B, 120), NULL}, {KICK(E, 44) KICK(D, 108), "other_polygon"}}},
    {"chase-5",
     FIVE_SIDES,
     KICK(E, 163) KICK(D, 72) KICK(C, 108),
     {{KICK(E, 163) KICK(D, 72) KICK(C, 120), "other_polygon"}, {KICK(E, 163) KICK(D, 108), NULL}}},
};

START_TEST(any_right_route_wins_and_slips_are_named)
{
    assert_examples(&pinball_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

static struct round *open_chase(int i)
{
    return open_round(&pinball_rules, phrase_of("chase-%d", 1 + i % LEVELS).text,
                      text_grouped(i).digits);
}

static const struct quest_round *state_of(const struct round *round)
{
    return round->state;
}

static const struct chase *board_of(const struct round *round)
{
    return quest_round_board(round->state);
}

/* With a protractor, from where the points are drawn. */
static double measure(const struct web *web, int from, int vertex, int to)
{
    const struct vec a = vec_unit(vec_sub(web->points[from], web->points[vertex]));
    const struct vec b = vec_unit(vec_sub(web->points[to], web->points[vertex]));
    return fabs(atan2(vec_cross(a, b), vec_dot(a, b))) * 180 / PI;
}

static int measure_kick(const struct chase *chase, int cup)
{
    const struct trail *trail = &chase->play.trail;
    return round_int(measure(&chase->web, trail_behind(trail), trail_end(trail), cup));
}

static void kick(struct round *round, int cup, int degrees)
{
    play_moves(round, phrase_of("cup %c\naim %d\nlaunch", web_letter(cup), degrees).text);
}

/* Such as "360 - 70 - 45" or "30 + 40". */
static long total_of(const char *sum)
{
    char *rest = NULL;
    long total = strtol(sum, &rest, 10);
    while (*rest) {
        const int sign = rest[1] == '+' ? 1 : -1;
        total += sign * strtol(rest + 2, &rest, 10);
    }
    return total;
}

static void assert_true_fact(const struct web *web, const struct web_fact *fact)
{
    for (int term = 0; term < fact->count; term++) {
        const struct phrase sum =
            pinball_deduction_sum(web, &(struct deduction){fact->angles[term], *fact});
        const int degrees = web->angles[fact->angles[term]].degrees;
        const bool is_pentagon = web->form == WEB_PENTAGON;
        if (fact->kind == FACT_REGULAR)
            ck_assert_int_eq(degrees, is_pentagon ? 108 : 120);
        else if (fact->kind == FACT_DIAGONAL)
            ck_assert_int_eq(degrees, is_pentagon ? 36 : 60);
        else
            ck_assert_msg(total_of(sum.text) == degrees, "%s is not %d", sum.text, degrees);
    }
}

START_TEST(every_angle_is_to_scale_and_every_sum_comes_out)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct web *web = &board_of(round)->web;
        const angle_set known = pinball_chase_known(board_of(round));
        struct facts facts;
        struct reach reach;
        for (const struct web_angle *a = web->angles; a < web->angles + web->angle_count; a++)
            ck_assert_double_eq_tol(measure(web, a->from, a->vertex, a->to), a->degrees, 1e-3);
        pinball_facts_list(web, &facts);
        for (int k = 0; k < facts.count; k++)
            assert_true_fact(web, &facts.items[k]);
        /* Nothing that the facts lead to is ever called unfixed. */
        ck_assert(!(pinball_facts_reach(&facts, FACT_ANY, known, OUT_OF_REACH - 1, &reach) &
                    ~pinball_facts_fixed(web, known)));
        round_free(round);
    }
}
END_TEST

struct tally {
    int wins, wins_by_the_idea;
};

static bool last_kick_tells_the_idea(const struct chase *chase)
{
    static const char *const reasons[LEVELS][3] = {{"straight line"},
                                                   {"alternate", "co-interior"},
                                                   {"triangle"},
                                                   {"quadrilateral"},
                                                   {"regular", "isosceles", "half a corner"},
                                                   {"alternate", "co-interior"}};
    struct text told = {0};
    bool tells = false;
    pinball_working_tell(&chase->web, &chase_logged(chase, chase->kick_count - 1)->working,
                         SIZE_MAX, &told);
    for (int i = 0; i < 3 && reasons[chase->stage][i]; i++)
        tells |= strstr(text_string(&told), reasons[chase->stage][i]) != NULL;
    text_free(&told);
    return tells;
}

/* Plays every route that needs no luck, depth first, by rewinding the round. */
static struct tally play_every_route(const struct round *from)
{
    struct {
        struct round *round;
        bool by_the_idea;
    } stack[KICKS_MAX * WEB_CUPS] = {{round_rewound(from, from->move_count), false}};
    struct tally tally = {0};
    for (int count = 1; count > 0;) {
        struct round *round = stack[--count].round;
        const bool by_the_idea = stack[count].by_the_idea;
        const struct chase *chase = board_of(round);
        tally.wins += chase_is_won(chase);
        tally.wins_by_the_idea += chase_is_won(chase) && by_the_idea;
        for (int cup = 0; !chase_is_won(chase) && cup < WEB_CUPS; cup++) {
            if (!pinball_chase_may_kick(chase, &chase->play, cup, NULL) ||
                !angle_is_in(pinball_facts_fixed(&chase->web, pinball_chase_known(chase)),
                             chase_angle_to(chase, &chase->play.trail, cup)))
                continue;
            struct round *next = stack[count].round = round_rewound(round, round->move_count);
            kick(next, cup, measure_kick(chase, cup));
            if (board_of(next)->play.trail.count == chase->play.trail.count)
                round_free(next); /* a dead end */
            else
                stack[count++].by_the_idea =
                    by_the_idea || last_kick_tells_the_idea(board_of(next));
        }
        round_free(round);
    }
    return tally;
}

START_TEST(some_routes_win_but_not_all_and_each_uses_the_levels_idea)
{
    for (int i = 0; i < LEVELS * SEEDS / 2; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        const struct tally tally = play_every_route(round);
        struct routes routes;
        pinball_chase_routes(chase, &chase->play.trail, chase->kicks, EVERY_ANGLE, &routes);
        ck_assert_int_ge(tally.wins, 2);
        ck_assert_int_lt(tally.wins, routes.count);
        ck_assert_msg(tally.wins_by_the_idea == tally.wins, "seed %d", i);
        round_free(round);
    }
}
END_TEST

START_TEST(no_route_has_two_free_kicks_or_one_size_three_times_running)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        const angle_set known = pinball_chase_known(chase);
        struct routes routes;
        pinball_chase_routes(chase, &chase->play.trail, chase->kicks,
                             pinball_facts_fixed(&chase->web, known), &routes);
        for (const struct route *way = routes.items; way < routes.items + routes.count; way++) {
            int gifts = 0;
            for (int k = 0; k < way->kicks; k++)
                gifts += angle_is_in(known, way->angles[k]) ||
                         chase->web.angles[way->angles[k]].degrees == 180;
            ck_assert_int_le(gifts, 1);
            for (int k = 2; k < way->kicks; k++) {
                const int degrees = chase->web.angles[way->angles[k]].degrees;
                ck_assert(degrees != chase->web.angles[way->angles[k - 1]].degrees ||
                          degrees != chase->web.angles[way->angles[k - 2]].degrees);
            }
        }
        round_free(round);
    }
}
END_TEST

START_TEST(the_first_level_has_many_layouts_whatever_their_sizes)
{
    struct rng rng = rng_from_seed("layouts", "");
    json_t *layouts = json_object();
    for (int i = 0; i < 400; i++) {
        json_t *puzzle = pinball_chase_generate(ON_A_LINE, &rng);
        char checksum[CHECKSUM_BYTES];
        json_object_del(puzzle, "headings");
        json_object_del(puzzle, "upturned");
        json_checksum(puzzle, checksum);
        json_object_set_new(layouts, checksum, json_true());
        json_decref(puzzle);
    }
    ck_assert_uint_gt(json_object_size(layouts), 120);
    json_decref(layouts);
}
END_TEST

static int any_open_cup(const struct chase *chase, struct rng *rng)
{
    int cups[WEB_CUPS];
    int count = 0;
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_chase_may_kick(chase, &chase->play, cup, NULL))
            cups[count++] = cup;
    ck_assert_int_gt(count, 0);
    return cups[rng_below(rng, count)];
}

static void assert_fits_the_smallest_window(const struct round *round)
{
    const char *remark = state_of(round)->remark;
    ck_assert_msg(write_rows(&(struct canvas){.tier = GLYPHS_ASCII}, 56, remark) <= 3, "%s",
                  remark);
}

/* Returns the right angle if the kick missed, or 0. */
static int kick_at_random(struct round *round, struct rng *rng)
{
    const int cup = any_open_cup(board_of(round), rng);
    const int degrees = measure_kick(board_of(round), cup);
    const bool misses = rng_below(rng, 2);
    kick(round, cup, !misses ? degrees : degrees == 180 || degrees == 90 ? 45 : 180 - degrees);
    assert_fits_the_smallest_window(round);
    return misses ? degrees : 0;
}

START_TEST(after_any_two_faults_a_way_is_left_and_the_told_angle_is_no_help)
{
    struct rng rng = rng_from_seed("faults", "");
    int copies = 0;
    for (int i = 0; i < 8 * LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        while (state_of(round)->wrong_tries < 2 && !chase_is_won(chase)) {
            const int missed = kick_at_random(round, &rng);
            const int told = strstr(state_of(round)->remark, "° too ") ? missed : 0;
            for (int cup = 0; told && cup < WEB_CUPS; cup++)
                copies += pinball_chase_may_kick(chase, &chase->play, cup, NULL) &&
                          measure_kick(chase, cup) == told;
        }
        while (!chase_is_won(chase)) {
            const struct route route = pinball_chase_best_route(chase);
            ck_assert_msg(route.kicks > 0, "seed %d", i);
            kick(round, route.cups[0], measure_kick(chase, route.cups[0]));
            assert_fits_the_smallest_window(round);
        }
        ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
        round_free(round);
    }
    ck_assert_int_eq(copies, 0);
}
END_TEST

static void assert_way_on_is_told(const struct round *round, const struct chase_kick *miss)
{
    const struct chase_play *play = &board_of(round)->play;
    const char *remark = state_of(round)->remark;
    if (!miss->caves_in) {
        assert_contains(remark, "The lane holds");
        ck_assert_int_eq(play->kicks_left, miss->before.kicks_left);
        ck_assert_int_eq(play->trail.count, miss->before.trail.count);
        ck_assert_int_eq(play->mark_count, miss->before.mark_count);
        ck_assert_int_eq(miss->working.count, 0);
        return;
    }
    assert_contains(remark, phrase_of(" %d kick", play->kicks_left).text);
    if (trail_end(&play->trail) != trail_end(&miss->before.trail) ||
        trail_behind(&play->trail) != trail_behind(&miss->before.trail))
        assert_contains(remark,
                        phrase_of("new start: %c→%c", web_letter(trail_behind(&play->trail)),
                                  web_letter(trail_end(&play->trail)))
                            .text);
    else
        assert_contains(remark,
                        play->kicks_left == miss->before.kicks_left ? "still have" : "way round");
    ck_assert_int_eq(miss->rest, trail_end(&play->trail));
    ck_assert(play->trail.has_gem == miss->before.trail.has_gem);
}

static bool working_tells_a_next_kick(const struct chase *chase, const struct working *working)
{
    bool tells = false;
    for (int cup = 0; cup < WEB_CUPS; cup++)
        for (int i = 0;
             i < working->count && pinball_chase_may_kick(chase, &chase->play, cup, NULL); i++)
            tells |= measure_kick(chase, cup) == chase->web.angles[working->steps[i].angle].degrees;
    return tells;
}

START_TEST(after_a_miss_the_way_on_is_told_and_few_marks_are_added)
{
    struct rng rng = rng_from_seed("retreats", "");
    int crowded = 0;
    int giveaways = 0;
    for (int i = 0; i < 4 * LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        while (state_of(round)->wrong_tries < 2 && !chase_is_won(chase)) {
            if (!kick_at_random(round, &rng))
                continue;
            const struct chase_kick *miss = chase_logged(chase, chase->kick_count - 1);
            assert_way_on_is_told(round, miss);
            crowded += chase->play.mark_count - miss->before.mark_count > 3;
            giveaways += working_tells_a_next_kick(chase, &miss->working);
        }
        round_free(round);
    }
    ck_assert_int_eq(crowded, 0);
    ck_assert_int_eq(giveaways, 0);
}
END_TEST

START_TEST(a_throwaway_miss_leaves_the_levels_idea_needed)
{
    struct rng rng = rng_from_seed("throwaways", "");
    int short_cuts = 0;
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        const struct route route = pinball_chase_best_route(chase);
        if (pinball_chase_working(chase, route.angles[0]).count == 0)
            kick(round, route.cups[0], measure_kick(chase, route.cups[0]));
        kick(round, any_open_cup(chase, &rng), 1);
        const struct tally tally = play_every_route(round);
        ck_assert_int_gt(tally.wins, 0);
        short_cuts += tally.wins_by_the_idea < tally.wins;
        round_free(round);
    }
    ck_assert_int_eq(short_cuts, 0);
}
END_TEST

START_TEST(the_worked_solution_goes_on_from_the_table_as_it_stands)
{
    struct rng rng = rng_from_seed("worked", "");
    for (int i = 0; i < 2 * LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        const bool by_hints = i / LEVELS % 2;
        kick(round, any_open_cup(chase, &rng), 1);
        char next[2] = "";
        if (by_hints) {
            play_moves(round, "hint\nhint");
            *next = state_of(round)->remark[strlen("A good route goes to ")];
            play_moves(round, "hint");
        }
        while (state_of(round)->phase == QUEST_PLANNING)
            kick(round, any_open_cup(chase, &rng), 1);
        assert_contains(state_of(round)->remark, phrase_of("Kick to %s", next).text);
        ck_assert_int_le(
            write_rows(&(struct canvas){.tier = GLYPHS_ASCII}, 56, state_of(round)->remark), 4);
        ck_assert_int_le(chase->play.caved_count, by_hints ? 1 : 2);
        ck_assert(chase_is_won(chase));
        round_free(round);
    }
}
END_TEST

START_TEST(throwing_kicks_away_and_copying_the_marks_seldom_wins)
{
    int wins = 0;
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(i);
        const struct chase *chase = board_of(round);
        while (state_of(round)->phase == QUEST_PLANNING) {
            const struct route route = pinball_chase_best_route(chase);
            const int degrees = measure_kick(chase, route.cups[0]);
            const bool is_a_gift =
                degrees == 180 || angle_is_in(pinball_chase_known(chase), route.angles[0]);
            kick(round, route.cups[0], is_a_gift ? degrees : 1);
        }
        wins += state_of(round)->solved;
        round_free(round);
    }
    ck_assert_int_le(wins, LEVELS * SEEDS / 50);
}
END_TEST

START_TEST(every_kick_gives_its_working_and_a_miss_its_degrees_and_side)
{
    assert_told("chase-1", LINES, "cup E\naim 67", "BAE = 180 - 35 - 78 = 67° (straight line)",
                "caves");
    assert_told("chase-1", LINES, "cup E\naim 74",
                "7° too wide for E: BAE is 67°. The lane caves in", "luck");
    assert_told("chase-1", LINES, "cup E\naim 60", "7° too narrow for E", "luck");
    assert_told("chase-4", FOUR_SIDES, "cup D\naim 72",
                "AEF = 360 - 67 - 118 - 67 = 108° (quadrilateral ABFE).\nAED = 180 - 108 = 72°",
                "luck");
    assert_told("chase-5", FIVE_SIDES, "cup E\naim 163", "(side by side)", "round a point");
    assert_told("chase-1", LINES, "cup E\naim 113", "Your 113° is 180° - BAE. The lane caves in",
                "luck");
    assert_told("chase-1", LINES, KICK(E, 67) "cup D\naim 70", "AED is 71°, as marked", "luck");
    assert_told("chase-1", LINES, KICK(E, 67) KICK(F, 109) "cup B\naim 60",
                "BFE is 61°, but no marks fixed it", "straight");
}
END_TEST

START_TEST(a_lane_holds_and_keeps_its_angle_back_if_telling_would_spoil_the_puzzle)
{
    assert_told(
        "chase-4", FOUR_SIDES, "cup D\naim 60",
        "AED is not 60°. The lane holds, and the ball rolls back to E. Clue: quadrilateral ABFE.",
        "72");
    /* This angle's working begins with a straight line. */
    struct round *round = open_round(&pinball_rules, "chase-4", "fig");
    play_moves(round, KICK(B, 67));
    assert_contains(((const struct quest_round *)round->state)->remark, "Clue: quadrilateral");
    round_free(round);
    round = open_quest_puzzle(&pinball_rules, "chase-3", MARKED_GEM);
    play_moves(round, KICK(D, 57) KICK(A, 1));
    const struct tally tally = play_every_route(round);
    ck_assert_int_gt(tally.wins, 0);
    ck_assert_int_eq(tally.wins_by_the_idea, tally.wins);
    round_free(round);
}
END_TEST

/* ADF runs from rail to rail through the crossing D, and BAD is 39°. */
START_TEST(a_z_may_run_through_a_cup)
{
    assert_told("chase-6",
                "{\"form\": 1, \"headings\": [0, 0, 260, 321, 216, 305, 242], \"marks\": [\"BAD\", "
                "\"BCG\", \"ADB\", \"BGF\"], \"start\": \"DB\", \"gems\": \"CF\", \"tube\": \"A\", "
                "\"kicks\": 4}",
                KICK(G, 89) KICK(F, 55) "cup D\naim 141", "DFG = 180 - 39 = 141° (co-interior)",
                "triangle");
}
END_TEST

START_TEST(the_worked_solution_never_gives_one_reason_for_a_longer_chain)
{
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-4", FOUR_SIDES);
    play_moves(round, "hint\nhint\nhint");
    assert_contains(state_of(round)->remark, "AEF = 108° (quadrilateral ABFE)");
    round_free(round);
    round = open_quest_puzzle(&pinball_rules, "chase-2", PARALLELS);
    play_moves(round, "hint\nhint\nhint");
    assert_contains(state_of(round)->remark, "BEF = 68° (in 2 steps)");
    round_free(round);
}
END_TEST

START_TEST(a_guess_that_lands_is_called_luck)
{
    assert_told("chase-1", LINES, KICK(E, 67) KICK(F, 109) "cup B\naim 61",
                "That was luck: no marks fixed BFE", "caves");
    assert_told("chase-1", LINES, KICK(E, 67) "cup F\naim 109", "In F!", "luck");
}
END_TEST

static void assert_refuses(struct round *round, const char *move, const char *reason)
{
    struct error why;
    ck_assert(!round_play(round, move, NULL, &why));
    assert_contains(why.text, reason);
}

START_TEST(a_dead_end_is_taken_back_and_closed_and_only_the_first_is_free)
{
    assert_told("chase-2", PARALLELS, KICK(F, 68) "cup G\naim 180",
                "no marks fix a way on in the kicks left. The ball rolls back to F", "caves");
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-1", LINES);
    struct text told = {0};
    play_moves(round, KICK(E, 67) KICK(D, 71));
    assert_contains(state_of(round)->remark, "D is a dead end: too few kicks");
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
    assert_state(round, "plan", "{\"aim\":0,\"cup\":null,\"kicks\":3,\"route\":\"BAE\"}");
    assert_refuses(round, "cup D", "proved a dead end");
    quest_round_describe(round->state, &told);
    assert_contains(text_string(&told), "Cup D is a dead end");
    text_free(&told);
    round_free(round);
    round = open_quest_puzzle(&pinball_rules, "chase-2", PARALLELS);
    play_moves(round, KICK(F, 68) KICK(G, 180) KICK(B, 65) KICK(A, 115));
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
    round_free(round);
}
END_TEST

START_TEST(a_reflex_angle_is_kept_as_typed_and_refused_alike_whether_right_or_wrong)
{
    static const char *const typed[][2] = {{"3 0 6", "306° is over 180°"},
                                           {"1 9 5", "195° is over 180°"}};
    struct driver *driver = driver_play("pinball", "chase-3", "abc");
    driver_keys(driver, "b");
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        driver_keys(driver, typed[i][0]);
        driver_keys(driver, "Space Space");
        assert_shows(driver, typed[i][1]);
    }
    ck_assert_int_eq(board_of(driver_round(driver))->kick_count, 0);
    driver_keys(driver, "End Right");
    ck_assert_int_eq(board_of(driver_round(driver))->play.aim, 180);
    assert_shows(driver, "●▸ 180°");
    driver_keys(driver, "8 2 Space");
    driver_settle(driver);
    assert_shows(driver, "3 kicks left");
    driver_close(driver);
}
END_TEST

START_TEST(a_kick_that_cannot_be_made_says_why)
{
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-2", PARALLELS);
    assert_refuses(round, "launch", "the ball can go to A, D or F");
    assert_refuses(round, "cup Z", "no cup Z");
    assert_refuses(round, "cup E", "is in E now");
    assert_refuses(round, "cup G", "no lane runs from E");
    assert_refuses(round, "cup B", "straight back");
    assert_refuses(round, "aim 361", "to 360");
    play_moves(round, "cup D");
    assert_refuses(round, "launch", "set angle BED");
    round_free(round);
    round = open_quest_puzzle(&pinball_rules, "chase-1", LINES);
    play_moves(round, KICK(D, 100));
    assert_refuses(round, "cup D", "caved in");
    round_free(round);
    round = open_quest_puzzle(
        &pinball_rules, "chase-1",
        LINES_BUT(LINE_MARKS "\"start\": \"EF\", \"gems\": \"AG\", \"tube\": \"C\", \"kicks\": 4"));
    assert_refuses(round, "cup C", "shut until the ball has a gem");
    assert_refuses(round, "launch", "the ball can go to B or G");
    round_free(round);
}
END_TEST

START_TEST(a_bad_puzzle_is_refused_for_its_own_fault)
{
    static const char *const bad[][2] = {
        {PARALLELS, "no web of form 0"},
        {"{\"form\": 4, \"headings\": [4, 0, 0, 0, 0, 0, 0]}", "clear to see"},
        {LINES_BUT("\"marks\": [\"DAZ\"], " LINE_COURSE), "a mark must be 3"},
        {LINES_BUT("\"marks\": [\"BAD\"], " LINE_COURSE), "side by side"},
        {LINES_BUT("\"marks\": [\"DAE\"], " LINE_COURSE), "no route"},
        {LINES_BUT(LINE_MARKS "\"start\": \"GA\", \"gems\": \"EF\", \"tube\": \"C\", \"kicks\": 4"),
         "must be a lane"}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        json_t *puzzle = json_loads(bad[i][0], 0, NULL);
        struct chase chase = {0};
        struct error error;
        ck_assert(!pinball_chase_open(&chase, ON_A_LINE, puzzle, &error));
        assert_contains(error.text, bad[i][1]);
        json_decref(puzzle);
    }
}
END_TEST

START_TEST(the_line_mode_tells_the_whole_web)
{
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-2", PARALLELS);
    struct text told = {0};
    quest_round_describe(round->state, &told);
    round_free(round);
    round = open_quest_puzzle(&pinball_rules, "chase-1", LINES);
    play_moves(round, KICK(D, 100));
    quest_round_describe(round->state, &told);
    static const char *const parts[] = {"can be worked out. PABCQ and DEFG are parallel",
                                        "AD, AE, BE, BF, CF and CG",
                                        "E: FBAD.",
                                        "gems are in D and F",
                                        "Angle BFE is 65°",
                                        "4 kicks left",
                                        "Cup F needs angle BEF",
                                        "Angle BAD is 102°",
                                        "Lane AD has caved in"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text_string(&told), parts[i]);
    text_free(&told);
    round_free(round);
}
END_TEST

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(the_smallest_window_has_every_mark_in_the_picture_and_the_list)
{
    for (int i = 0; i < 2 * LEVELS * SEEDS; i++) {
        struct driver *driver = driver_play("pinball", phrase_of("chase-%d", 1 + i % LEVELS).text,
                                            text_grouped(i).digits);
        const bool is_ascii = i / LEVELS % 2;
        driver->arcade.options.glyphs_given = true;
        driver->arcade.options.glyphs = is_ascii ? GLYPHS_ASCII : GLYPHS_FULL;
        driver_resize(driver, 60, 20);
        driver_keys(driver, "Down");
        const struct chase *chase = board_of(driver_round(driver));
        const char *screen = driver_screen(driver);
        for (int k = 0; k < chase->given_count; k++) {
            const int degrees = chase->web.angles[chase->marks[k]].degrees;
            assert_contains(
                screen,
                phrase_of("%s %d", pinball_web_name(&chase->web, chase->marks[k]).text, degrees)
                    .text);
            ck_assert_msg(count_of(screen, phrase_of("%d", degrees).text) >= 2, "%s", screen);
        }
        assert_contains(screen, "shut");
        /* The slider and the help have one each, and the rest are the arc of the angle in hand. */
        ck_assert_msg(!is_ascii || count_of(screen, "?") > 2, "%s", screen);
        driver_close(driver);
    }
}
END_TEST

static struct chase_picture draw_web(const struct round *round, int width, int rows,
                                     struct canvas *canvas)
{
    const struct chase *chase = board_of(round);
    const struct chase_picture picture = {
        chase, pinball_chase_fit(chase, rect_of(0, 0, width, rows)), .play = &chase->play};
    canvas->tier = GLYPHS_FULL;
    canvas_resize(canvas, width, rows + 1);
    canvas_clear(canvas, PINBALL_PAPER);
    pinball_chase_draw(&picture, canvas);
    return picture;
}

static struct vec place_of(const struct chase_picture *picture, char cup)
{
    return viewport_to_dots(&picture->viewport, picture->chase->web.points[cup - 'A']);
}

START_TEST(a_lit_level_lane_keeps_to_the_row_of_its_cups)
{
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-3", THREE_SIDES);
    struct canvas canvas = {0};
    for (int rows = 9; rows < 30; rows++) {
        const struct chase_picture picture = draw_web(round, 156, rows, &canvas);
        int lit = 0;
        for (int y = 0; y <= rows; y++)
            for (int x = 0; x < 156; x++)
                if (canvas_cell(&canvas, x, y)->style.ink == PINBALL_TRAIL) {
                    ck_assert_int_eq(y, plot_row(place_of(&picture, 'F')));
                    lit++;
                }
        ck_assert_int_gt(lit, 5);
    }
    canvas_free(&canvas);
    round_free(round);
}
END_TEST

/* CBG is 94°, in the small triangle BCG. */
START_TEST(a_size_is_never_written_far_from_its_corner_for_lack_of_room)
{
    struct round *round =
        open_quest_puzzle(&pinball_rules, "chase-5",
                          "{\"form\": 6, \"headings\": [240, 300, 0, 60, 120, 180, 0, 206, 155, "
                          "20, 341], \"marks\": [\"BCG\", \"FEH\", \"BGC\"], \"start\": \"GB\", "
                          "\"gems\": \"DF\", \"tube\": \"E\", \"kicks\": 4}");
    struct canvas canvas = {0};
    play_moves(round, KICK(C, 94));
    const struct chase_picture picture = draw_web(round, 54, 10, &canvas);
    for (int y = 0; y < 10; y++)
        for (int x = 0; x < 53; x++)
            if (canvas_cell(&canvas, x, y)->glyph == '9')
                ck_assert_double_lt(vec_distance(plot_cell_centre(x, y), place_of(&picture, 'B')),
                                    2 * DOTS_DOWN);
    canvas_free(&canvas);
    round_free(round);
}
END_TEST

START_TEST(a_cup_is_chosen_by_click_or_letter_and_the_working_runs_with_the_kick)
{
    struct driver *driver = driver_play("pinball", "chase-3", "abc");
    driver_click_on(driver, "[G]");
    assert_shows(driver, "angle FCG");
    driver_click_on(driver, "B⠤");
    assert_shows(driver, "angle BCF");
    driver_move(driver, "g");
    assert_shows(driver, "angle FCG");
    driver_keys(driver, "b 8 2 Space");
    assert_hides(driver, "triangle");
    driver_wait(driver, 2700);
    assert_shows(driver, "BCF = 180 - 49 - 49 = 82° (triangle BCF)");
    assert_hides(driver, "In B!");
    driver_settle(driver);
    assert_shows(driver, "BCF 82°");
    assert_shows(driver, "shut");
    driver_keys(driver, "e 1 1 8 Space");
    driver_settle(driver);
    assert_hides(driver, "shut");
    assert_shows(driver, "2 kicks left ◆");
    driver_close(driver);
}
END_TEST

START_TEST(a_miss_leaves_its_working_on_show_until_the_first_key)
{
    struct driver *driver = driver_play("pinball", "chase-3", "abc");
    driver_keys(driver, "b 7 8 Space");
    driver_settle(driver);
    assert_shows(driver, "4° too narrow");
    assert_shows(driver, "BCF = 180 - 49 - 49 = 82°");
    driver_keys(driver, "Left");
    assert_hides(driver, "triangle BCF");
    assert_shows(driver, "BCF 82°");
    driver_close(driver);
}
END_TEST

TEST_SUITE("pinball chase", any_right_route_wins_and_slips_are_named,
           every_angle_is_to_scale_and_every_sum_comes_out,
           some_routes_win_but_not_all_and_each_uses_the_levels_idea,
           after_any_two_faults_a_way_is_left_and_the_told_angle_is_no_help,
           throwing_kicks_away_and_copying_the_marks_seldom_wins,
           every_kick_gives_its_working_and_a_miss_its_degrees_and_side, a_z_may_run_through_a_cup,
           a_dead_end_is_taken_back_and_closed_and_only_the_first_is_free,
           a_guess_that_lands_is_called_luck, a_lit_level_lane_keeps_to_the_row_of_its_cups,
           a_size_is_never_written_far_from_its_corner_for_lack_of_room,
           a_lane_holds_and_keeps_its_angle_back_if_telling_would_spoil_the_puzzle,
           a_throwaway_miss_leaves_the_levels_idea_needed,
           the_worked_solution_never_gives_one_reason_for_a_longer_chain,
           no_route_has_two_free_kicks_or_one_size_three_times_running,
           the_first_level_has_many_layouts_whatever_their_sizes,
           after_a_miss_the_way_on_is_told_and_few_marks_are_added,
           the_worked_solution_goes_on_from_the_table_as_it_stands,
           a_reflex_angle_is_kept_as_typed_and_refused_alike_whether_right_or_wrong,
           a_miss_leaves_its_working_on_show_until_the_first_key,
           a_kick_that_cannot_be_made_says_why, a_bad_puzzle_is_refused_for_its_own_fault,
           the_line_mode_tells_the_whole_web,
           the_smallest_window_has_every_mark_in_the_picture_and_the_list,
           a_cup_is_chosen_by_click_or_letter_and_the_working_runs_with_the_kick)
