/* Chase: three kickers pass the ball on to a tube. A few angles are marked, and a chain of reasons
 * leads from them to each kicker's angle. After a miss, the targets that are left run away. */
#pragma once

#include "games/pinball/quests/table.h"

enum { KICKERS = 3, MARKED_MAX = 7, CHAIN_MAX = 5, LETTERS = 26 };
enum { ON_A_LINE, PARALLEL_WALLS, TRIANGLES, LINKED_TRIANGLES, QUADRILATERALS, REGULAR_POLYGON };

/* The kickers, then the tube. Corners are lettered from A, and AB is the floor. */
#define CHASE_ROUTE "LPQT"
#define CHASE_UNKNOWNS "xyz"

struct chase_design {
    int form;        /* which angles are marked, or a polygon's sides */
    int lean, slope; /* the corner at B, and the ceiling's heading */
    int start;       /* from A to L */
    int angles[KICKERS];
};

struct chase_angle {
    char name[4]; /* three points, with the vertex in the middle */
    int degrees;
};

struct chase_link {
    struct chase_angle angle;
    int kicker;    /* that it leads to; a kicker's last link is its own angle */
    int basis;     /* the earlier link whose angle it uses, or -1 if the marks are enough */
    int part_way;  /* what the sum's first step gives, if it has more */
    char shape[8]; /* the points that outline its reason */
    char reason[16], sum[24];
};

struct chase {
    struct table table;
    struct chase_design design;
    struct vec points[LETTERS];
    int walls[KICKERS + 1]; /* that the route's points are on */
    struct chase_angle marked[MARKED_MAX];
    struct chase_link chain[CHAIN_MAX]; /* in the order of working */
    int marked_count, chain_count;
    int aims[KICKERS];           /* a kicker left at 90° catches the ball */
    int passed;                  /* the kicks that have landed, and so who has the ball */
    bool is_out;                 /* that kicker missed, and the ball is still to be served */
    struct vec was[KICKERS + 1]; /* the route before it last moved */
    bool is_told[HALF_TURN];     /* the answers that earlier figures gave away */
};

extern const struct quest pinball_chase_quest;
extern const struct event_type pinball_serve_event;

struct chase_design pinball_chase_design(int stage, struct rng *rng);

/* Moves the targets that are left along their walls, far enough to see, and so that no answer to
 * come is the same or has been told. If the kicks that have landed leave no such figure, the last
 * of them are taken back. */
void pinball_chase_flee(struct chase *chase);

/* Draws up a board that has only its stage and design. False if the figure is not clear to see. */
bool pinball_chase_construct(struct chase *chase);

/* Marks the angles of a figure, and chains them. False if that misses the design's answers. */
bool pinball_chase_reason(struct chase *chase);

/* The link that gives a kicker's own angle. */
const struct chase_link *pinball_chase_goal(const struct chase *chase, int kicker);

/* Whether the link is one of those that lead from the marks to that kicker's angle. */
bool pinball_chase_needs(const struct chase *chase, int kicker, const struct chase_link *link);

/* x, y or z for a kicker's own angle, and otherwise its three points. */
struct phrase pinball_chase_name(const struct chase *chase, const struct chase_link *link);

/* 0 if that corner is not marked. */
int pinball_chase_corner_degrees(const struct chase *chase, char letter);

/* 1 if the kicker's angle opens anticlockwise from its wall, or -1. */
int pinball_chase_sense(const struct chase *chase, int kicker);

/* Where the ball lands if that kicker is set to so many degrees. */
struct contact pinball_chase_kick(const struct chase *chase, int kicker, int degrees);

static inline struct vec chase_point(const struct chase *chase, char letter)
{
    return chase->points[letter - 'A'];
}

static inline int chase_sides(const struct chase *chase)
{
    return chase->table.room.wall_count;
}

static inline bool chase_is_corner(const struct chase *chase, char letter)
{
    return letter < 'A' + chase_sides(chase);
}

/* At right angles to one of the room's walls. */
static inline struct vec chase_outwards(const struct chase *chase, int wall)
{
    const struct wall *side = &chase->table.room.walls[wrap_int(wall, chase_sides(chase))];
    return vec_unit(vec_of(side->to.y - side->from.y, side->from.x - side->to.x));
}
