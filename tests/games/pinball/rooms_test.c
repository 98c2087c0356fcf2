/* What every room promises, over every tenth of a degree. */
#include "games/pinball/rules/pinball.h"

#include "base/alloc.h"
#include "support/rounds.h"
#include "support/suite.h"

enum { AUTHORED = 7, FIRST_CURVED = 10, LAST_TRIED = 22, SEEDS = 2 };

static struct round *open_level(int level, int seed)
{
    return open_round(&pinball_rules, text_grouped(level).digits, text_grouped(seed).digits);
}

static const struct room *room_of(const struct round *round)
{
    return &((const struct pinball *)round->state)->room;
}

struct survey {
    double share; /* of the allowed aims, those that win in one shot */
    double width; /* of the widest run of them, in degrees */
};

/* It plays every shot in full, and holds the generator's short cuts against that. */
static struct survey survey_of(const struct room *room)
{
    enum { AIMS = FULL_TURN * TENTHS };
    bool won[AIMS];
    int allowed = 0;
    int wins = 0;
    int widest = 0;
    for (int tenths = 0; tenths < AIMS; tenths++) {
        struct shot shot;
        const double aim = (double)tenths / TENTHS;
        pinball_room_shoot(room, vec_at_angle(aim), room_all_targets(room), &shot);
        allowed += pinball_room_allows_aim(room, aim);
        won[tenths] = pinball_room_allows_aim(room, aim) && shot.ending == ENDING_CLEARED;
        wins += won[tenths];
    }
    for (int tenths = 0, run = 0; tenths < 2 * AIMS; tenths++) {
        run = won[tenths % AIMS] ? run + 1 : 0;
        widest = max_int(widest, run - 1);
    }
    ck_assert(!pinball_room_has_more_wins(room, wins) && !pinball_room_has_a_run(room, widest + 1));
    ck_assert(wins == 0 ||
              (pinball_room_has_more_wins(room, wins - 1) && pinball_room_has_a_run(room, widest)));
    return (struct survey){(double)wins / allowed, (double)widest / TENTHS};
}

static bool crosses(struct vec from, struct vec to, const struct wall *wall)
{
    const double touch = 1e-7;
    const struct vec leg = vec_unit(vec_sub(to, from));
    const struct vec along = vec_unit(vec_sub(wall->to, wall->from));
    const double sides[] = {
        vec_cross(along, vec_sub(from, wall->from)), vec_cross(along, vec_sub(to, wall->from)),
        vec_cross(leg, vec_sub(wall->from, from)), vec_cross(leg, vec_sub(wall->to, from))};
    return fmin(sides[0], sides[1]) < -touch && fmax(sides[0], sides[1]) > touch &&
           fmin(sides[2], sides[3]) < -touch && fmax(sides[2], sides[3]) > touch;
}

static bool keeps_the_laws(const struct room *room, const struct shot *shot)
{
    bool kept = shot_bounces(shot) <= room->max_bounces;
    for (int leg = 0; leg < shot->legs; leg++) {
        const struct vec end = shot->points[leg + 1];
        kept &= end.x > -1e-6 && end.x < 140 + 1e-6 && end.y > -1e-6 && end.y < 82;
        for (int i = 0; i < room->wall_count; i++)
            kept &= !crosses(shot->points[leg], end, &room->walls[i]);
        for (int i = 0; i < room->mirror_count; i++)
            kept &= !crosses(shot->points[leg], end, &room->mirrors[i].face);
    }
    for (int i = 0; i < shot_bounces(shot); i++)
        kept &= fabs(pinball_shot_angle_in(shot, i) - pinball_shot_angle_out(shot, i)) < 1e-6;
    return kept;
}

static void check_every_aim(const struct room *room, int level)
{
    for (int tenths = 0; tenths < FULL_TURN * TENTHS; tenths++) {
        struct shot shot;
        const double aim = (double)tenths / TENTHS;
        pinball_room_shoot(room, vec_at_angle(aim), 0, &shot);
        if (pinball_room_allows_aim(room, aim) && !keeps_the_laws(room, &shot))
            ck_abort_msg("level %d breaks a law at %.1f°", level, aim);
        pinball_room_shoot(room, vec_at_angle(aim), room_all_targets(room), &shot);
        if (shot.ending == ENDING_CLEARED &&
            !pinball_room_may_be_cleared(room, vec_at_angle(aim), true))
            ck_abort_msg("the quick look misses a win in level %d at %.1f°", level, aim);
    }
}

START_TEST(every_room_holds_the_ball_and_is_neither_too_hard_nor_too_easy)
{
    for (int level = 1; level <= LAST_TRIED; level++)
        for (int seed = 0; seed < (level > AUTHORED ? SEEDS : 1); seed++) {
            struct round *round = open_level(level, seed);
            const struct room *room = room_of(round);
            ck_assert_int_eq(room->arc_count > 0, level >= FIRST_CURVED);
            ck_assert(!pinball_room_is_won_by(room, ((const struct pinball *)round->state)->aim));
            check_every_aim(room, level);
            ck_assert_double_le(survey_of(room).share, 0.12);
            play_solution(round);
            room = room_of(round);
            check_every_aim(room, level);
            const struct survey solved = survey_of(room);
            ck_assert_double_le(solved.share, 0.12);
            ck_assert_msg(solved.width >= 1, "level %d, seed %d", level, seed);
            round_free(round);
        }
}
END_TEST

START_TEST(each_level_has_its_own_cap)
{
    static const int caps[AUTHORED] = {0, 1, 1, 3, 3, 4, 6};
    for (int level = 1; level <= AUTHORED; level++) {
        struct round *round = open_level(level, 0);
        ck_assert_int_eq(json_int_at(round->puzzle, "max_bounces"), caps[level - 1]);
        ck_assert_int_eq(json_int_at(round->puzzle, "par"), 2);
        round_free(round);
    }
}
END_TEST

START_TEST(a_survey_agrees_with_trigonometry)
{
    /* The target of level 1 spans 2 asin(3 / 136) = 2.53°, which holds 25 tenths round 0. */
    struct round *round = open_level(1, 0);
    ck_assert_double_eq_tol(survey_of(room_of(round)).width, 2.4, 1e-9);
    ck_assert_double_eq_tol(survey_of(room_of(round)).share, 25.0 / 3600, 1e-9);
    round_free(round);
}
END_TEST

START_TEST(there_are_no_short_cuts)
{
    /* No aim wins these levels with this many bounces and the mirrors as they start. */
    static const int cases[][2] = {{2, 0}, {3, 0}, {4, 2}, {6, 4}, {7, 6}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct round *round = open_level(cases[i][0], 0);
        struct room room = *room_of(round);
        room.max_bounces = cases[i][1];
        for (int hundredths = 0; hundredths < FULL_TURN * 100; hundredths++)
            if (pinball_room_is_won_by(&room, hundredths / 100.0))
                ck_abort_msg("level %d falls to %.2f°", cases[i][0], hundredths / 100.0);
        round_free(round);
    }
}
END_TEST

START_TEST(a_curved_room_is_won_by_its_curves)
{
    for (int level = FIRST_CURVED; level < FIRST_CURVED + 3; level++)
        for (int seed = 0; seed < 4; seed++) {
            struct round *round = open_level(level, seed);
            play_solution(round);
            const struct shot *shot = &((const struct pinball *)round->state)->shot;
            int curves = 0;
            for (int i = 0; i < shot_bounces(shot); i++)
                curves += shot->bounces[i].surface == SURFACE_ARC;
            ck_assert_msg(curves > 0, "level %d, seed %d", level, seed);
            round_free(round);
        }
}
END_TEST

/* Each of these throws many rooms away first, so a changed verdict on any gives another room. */
START_TEST(a_seed_gives_the_room_that_it_always_gave)
{
    static const char *const rooms[][3] = {{"26", "s83", "(73, 49)"},
                                           {"20", "s31", "(80, 19)"},
                                           {"14", "s103", "(42, 55)"},
                                           {"23", "s39", "(43, 34)"}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        struct round *round = open_round(&pinball_rules, rooms[i][0], rooms[i][1]);
        ck_assert_str_eq(pinball_place(room_of(round)->targets[0].centre).text, rooms[i][2]);
        round_free(round);
    }
}
END_TEST

TEST_SUITE("pinball rooms", a_seed_gives_the_room_that_it_always_gave,
           every_room_holds_the_ball_and_is_neither_too_hard_nor_too_easy,
           each_level_has_its_own_cap, a_survey_agrees_with_trigonometry, there_are_no_short_cuts,
           a_curved_room_is_won_by_its_curves)
