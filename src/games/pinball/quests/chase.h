/* Chase: kick the ball through a web of lanes, by way of a gem, to the tube. Each kick needs the
 * angle between the lane that the ball came by and the one that it takes. The marks fix only some
 * of those, so the player plans a route that can be worked out. */
#pragma once

#include "engine/quest_round.h"
#include "games/pinball/quests/table.h"
#include "games/pinball/quests/web_facts.h"

enum { ON_A_LINE, PARALLEL_RAILS, TRIANGLES, QUADRILATERALS, REGULAR_POLYGON, ALL_TOGETHER };
enum { GEMS = 2, IDEAS_MAX = 2, ROUTES_MAX = 96 };
/* A kick that takes more steps of working than this is hard. */
enum { STEPS_MAX = 3 };
/* The longest way on that is ever needed, and room for one after each miss. */
enum { KICKS_MAX = 6, TRAIL_MAX = 2 + QUEST_TRIES * KICKS_MAX };

/* The ball is in the last cup, and came from the one before. The first lane is not a kick. */
struct trail {
    int cups[TRAIL_MAX];
    int count;
    bool has_gem; /* which it keeps after a miss */
};

/* A way on from a trail to the tube. */
struct route {
    int cups[KICKS_MAX], angles[KICKS_MAX];
    int kicks;
    angle_set needs;
};

/* The shortest come first. */
struct routes {
    struct route items[ROUTES_MAX];
    int count;
};

/* All that play changes. */
struct chase_play {
    struct trail trail;
    int kicks_left;
    int target, aim; /* the plan; NO_POINT and 0 until they are set */
    int mark_count;  /* how many of the board's marks show */
    int caved[QUEST_TRIES][2], caved_count;
    angle_set dead_ends[2]; /* kicks that proved so, by chase_sense() */
    int faults;
};

struct chase_kick {
    struct chase_play before;
    bool lands, caves_in;
    struct working working;
    int rest; /* the cup that the ball goes to after a miss or a dead end; or NO_POINT */
};

struct chase {
    int stage;
    struct web web;
    int gems[GEMS], tube, kicks;
    int marks[WEB_ANGLES], given_count;
    struct chase_play play;
    struct chase_kick log[KICKS_MAX]; /* the latest kicks, by chase_logged() */
    int kick_count;
};

extern const struct quest pinball_chase_quest;
/* Its step is the number of the kick. */
extern const struct event_type pinball_retreat_event;

json_t *pinball_chase_generate(int stage, struct rng *rng);
bool pinball_chase_open(void *board, int stage, const json_t *puzzle, struct error *error);
void pinball_chase_ask(const void *board, struct text *out);
void pinball_chase_describe(const void *board, struct text *out);
void pinball_chase_hint(const void *board, enum hint hint, struct text *out);

/* The kinds of fact that the levels have brought in so far. */
unsigned pinball_chase_taught(int stage);

/* The kinds of fact of one of the level's IDEAS_MAX ideas, or 0. */
unsigned pinball_chase_idea(int stage, int idea);

angle_set pinball_chase_known(const struct chase *chase);

/* The angles of the lanes that have not caved in. */
angle_set pinball_chase_clear(const struct chase *chase, const struct chase_play *play);

/* As it would be if a kick to that cup landed. */
struct chase_play pinball_chase_after(const struct chase *chase, const struct chase_play *play,
                                      int to);

/* Whether a kick to that point has proved a dead end, and would again. */
bool pinball_chase_is_dead_end(const struct chase *chase, const struct chase_play *play, int to);

/* Whether the ball may be kicked to that point now. `why` may be NULL. */
bool pinball_chase_may_kick(const struct chase *chase, const struct chase_play *play, int to,
                            struct error *why);

/* Those of at most so many kicks that need only the allowed angles. */
void pinball_chase_routes(const struct chase *chase, const struct trail *trail, int kicks,
                          angle_set allowed, struct routes *routes);

/* Whether the kicks that are left could reach the tube by those angles. */
bool pinball_chase_can_win(const struct chase *chase, const struct chase_play *play,
                           angle_set allowed);

/* Whether three kicks running are one size. */
bool pinball_chase_is_monotonous(const struct chase *chase, const struct route *route);

/* The way on that takes least working. It has no kicks if there is none. */
struct route pinball_chase_best_route(const struct chase *chase);

/* From the marks as they stand, by the facts that have been taught if those will do. */
struct working pinball_chase_working(const struct chase *chase, int angle);

/* Marks an angle, unless it is marked or straight. */
void pinball_chase_mark(struct chase *chase, int angle);

/* Gives the ball the kicks for a way on from where it is, and marks if it needs them. False if
 * there is no way. */
bool pinball_chase_make_way(struct chase *chase);

/* After a miss with that working: caves the lane in, marks its angle, and leaves a way on that is
 * as hard as the old one. If there would be none, it changes nothing and returns false. */
bool pinball_chase_cave_in(struct chase *chase, const struct working *working);

/* Marks more angles, if no way on can be worked out in so many steps a kick. */
void pinball_chase_uncover(struct chase *chase, int steps);

/* The name of the angle that the kick in hand needs. */
struct phrase pinball_chase_asked(const struct chase *chase, const struct chase_play *play);

/* What is given besides the marks, as a sentence; or "". */
struct phrase pinball_chase_premise(const struct chase *chase);

/* The best route, with every step of its working or with a few words for each kick. */
void pinball_chase_tell_route(const struct chase *chase, bool in_full, struct text *out);

static inline int trail_end(const struct trail *trail)
{
    return trail->cups[trail->count - 1];
}

static inline int trail_behind(const struct trail *trail)
{
    return trail->cups[trail->count - 2];
}

static inline bool chase_is_won(const struct chase *chase)
{
    return trail_end(&chase->play.trail) == chase->tube;
}

/* The angle of a kick to that point, or NO_ANGLE. */
static inline int chase_angle_to(const struct chase *chase, const struct trail *trail, int to)
{
    return chase->web.angle_of[trail_behind(trail)][trail_end(trail)][to];
}

/* Which of the two ways through its angle a kick goes. */
static inline int chase_sense(const struct trail *trail, int to)
{
    return trail_behind(trail) < to;
}

static inline const struct chase_kick *chase_logged(const struct chase *chase, int kick)
{
    return &chase->log[kick % KICKS_MAX];
}
