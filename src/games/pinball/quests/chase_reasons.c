/* Which angles each level marks, and the chain of reasons from them to x, y and z. */
#include "games/pinball/quests/chase.h"

#include <stdlib.h>

enum { X, Y, Z };

/* Such as "180 - a - b". A term of 0 is left out. */
struct sum {
    const char *reason;
    int whole, less[3];
};

static int mark(struct chase *chase, const char *name)
{
    struct chase_angle *angle = &chase->marked[chase->marked_count++];
    const struct vec a = vec_sub(chase_point(chase, name[0]), chase_point(chase, name[1]));
    const struct vec b = vec_sub(chase_point(chase, name[2]), chase_point(chase, name[1]));
    text_copy(angle->name, sizeof angle->name, name);
    return angle->degrees = abs(round_int(vec_angle(vec_of(vec_dot(a, b), vec_cross(a, b)))));
}

static int deduce(struct chase *chase, int kicker, const char *name, const char *shape,
                  struct sum sum)
{
    struct chase_link *link = &chase->chain[chase->chain_count++];
    struct text words = {0};
    *link = (struct chase_link){.angle.degrees = sum.whole,
                                .kicker = kicker,
                                .basis = -1,
                                .part_way = sum.less[1] ? sum.whole - sum.less[0] : 0};
    for (size_t i = 0; i < COUNT_OF(sum.less) && sum.less[i]; i++) {
        text_add(&words, "%s - %d", i ? "" : text_grouped(sum.whole).digits, sum.less[i]);
        link->angle.degrees -= sum.less[i];
    }
    text_copy(link->angle.name, sizeof link->angle.name, name);
    text_copy(link->shape, sizeof link->shape, shape);
    text_copy(link->reason, sizeof link->reason, sum.reason);
    text_copy(link->sum, sizeof link->sum, text_string(&words));
    text_free(&words);
    return link->angle.degrees;
}

/* A deduction that uses the one before it. */
static int go_on(struct chase *chase, int kicker, const char *name, const char *shape,
                 struct sum sum)
{
    const int degrees = deduce(chase, kicker, name, shape, sum);
    chase->chain[chase->chain_count - 1].basis = chase->chain_count - 2;
    return degrees;
}

static struct sum line(int a, int b)
{
    return (struct sum){"straight line", HALF_TURN, {a, b}};
}

static struct sum triangle(int a, int b)
{
    return (struct sum){"triangle", HALF_TURN, {a, b}};
}

static struct sum quadrilateral(int a, int b, int c)
{
    return (struct sum){"quadrilateral", FULL_TURN, {a, b, c}};
}

static struct sum co_interior(int a)
{
    return (struct sum){"co-interior", HALF_TURN, {a}};
}

static struct sum equal_to(int a, const char *reason)
{
    return (struct sum){reason, .whole = a};
}

static void on_a_line(struct chase *chase)
{
    deduce(chase, X, "BLP", "ALB", line(mark(chase, "ALP"), 0));
    const int at_p = mark(chase, "DPL");
    deduce(chase, Y, "CPQ", "DPC", line(at_p, mark(chase, "LPQ")));
    const int at_q = mark(chase, "AQP");
    deduce(chase, Z, "BQT", "AQB", line(at_q, mark(chase, "PQT")));
}

static void parallel_walls(struct chase *chase)
{
    const int at_p = mark(chase, "DPL");
    const int at_q = mark(chase, "PQT");
    if (chase->design.form == 0)
        deduce(chase, X, "BLP", "DPLB", equal_to(at_p, "alternate"));
    else
        deduce(chase, X, "ALP", "DPLA", co_interior(at_p));
    const int z = deduce(chase, Z, "BQT", "CTQB", co_interior(mark(chase, "CTQ")));
    const int beside = go_on(chase, Y, "AQP", "", line(at_q, z));
    go_on(chase, Y, "CPQ", "CPQA", equal_to(beside, "alternate"));
}

static void triangles(struct chase *chase)
{
    const int b = mark(chase, "ABC");
    deduce(chase, X, "BLP", "LBPL", triangle(b, mark(chase, "BPL")));
    const int c = mark(chase, "BCD");
    deduce(chase, Y, "CPQ", "PCQP", triangle(c, mark(chase, "CQP")));
    const int d = mark(chase, "CDA");
    if (chase->design.form == 0) {
        deduce(chase, Z, "DQT", "QDTQ", triangle(d, mark(chase, "DTQ")));
        return;
    }
    const int t = deduce(chase, Z, "DTQ", "", line(mark(chase, "ATQ"), 0));
    go_on(chase, Z, "DQT", "QDTQ", triangle(d, t));
}

static void linked_triangles(struct chase *chase)
{
    const int b = mark(chase, "ABC");
    const int c = mark(chase, "BCD");
    const int d = mark(chase, "CDA");
    const int z = deduce(chase, Z, "DQT", "QDTQ", triangle(d, mark(chase, "DTQ")));
    const int at_q = go_on(chase, Y, "CQP", "", equal_to(z, "in = out"));
    const int y = go_on(chase, Y, "CPQ", "PCQP", triangle(c, at_q));
    const int at_p = go_on(chase, X, "BPL", "", equal_to(y, "in = out"));
    go_on(chase, X, "BLP", "LBPL", triangle(b, at_p));
}

static void quadrilaterals(struct chase *chase)
{
    const int a = mark(chase, "DAB");
    const int b = mark(chase, "ABC");
    const int c = mark(chase, "BCD");
    const int d = mark(chase, "CDA");
    deduce(chase, X, "ALP", "LPDAL", quadrilateral(a, d, mark(chase, "DPL")));
    const int z = deduce(chase, Z, "BQT", "QBCTQ", quadrilateral(b, c, mark(chase, "CTQ")));
    const int at_q = mark(chase, "PQT");
    const int both = go_on(chase, Y, "BQP", "", equal_to(at_q + z, "z + PQT"));
    go_on(chase, Y, "CPQ", "PQBCP", quadrilateral(b, c, both));
}

/* Each leg cuts off two corners. */
static void regular_polygon(struct chase *chase)
{
    const int sides = chase_sides(chase);
    const int corner =
        deduce(chase, X, "ABC", "", (struct sum){"each corner", HALF_TURN, {FULL_TURN / sides}});
    text_format(chase->chain->sum, sizeof chase->chain->sum, "180 - 360 ÷ %d", sides);
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const char from = CHASE_ROUTE[kicker];
        const char to = CHASE_ROUTE[kicker + 1];
        const char first = (char)('A' + (chase->walls[kicker] + 1) % sides);
        const char second = (char)('A' + chase->walls[kicker + 1]);
        deduce(chase, kicker, (char[]){first, from, to, '\0'},
               (char[]){from, first, second, to, from, '\0'},
               quadrilateral(corner, corner, mark(chase, (char[]){from, to, second, '\0'})));
        chase->chain[chase->chain_count - 1].basis = 0;
    }
}

const struct chase_link *pinball_chase_goal(const struct chase *chase, int kicker)
{
    const struct chase_link *link = &chase->chain[chase->chain_count - 1];
    while (link->kicker != kicker)
        link--;
    return link;
}

bool pinball_chase_needs(const struct chase *chase, int kicker, const struct chase_link *link)
{
    const struct chase_link *step = pinball_chase_goal(chase, kicker);
    while (step != link && step->basis >= 0)
        step = &chase->chain[step->basis];
    return step == link;
}

struct phrase pinball_chase_name(const struct chase *chase, const struct chase_link *link)
{
    return link == pinball_chase_goal(chase, link->kicker)
               ? phrase_of("%c", CHASE_UNKNOWNS[link->kicker])
               : phrase_of("%s", link->angle.name);
}

int pinball_chase_corner_degrees(const struct chase *chase, char letter)
{
    for (int i = 0; i < chase->marked_count; i++)
        if (chase->marked[i].name[1] == letter)
            return chase->marked[i].degrees;
    return 0;
}

bool pinball_chase_reason(struct chase *chase)
{
    static void (*const levels[])(struct chase *) = {
        on_a_line, parallel_walls, triangles, linked_triangles, quadrilaterals, regular_polygon};
    levels[chase->table.stage](chase);
    for (int kicker = 0; kicker < KICKERS; kicker++)
        if (pinball_chase_goal(chase, kicker)->angle.degrees != chase->design.angles[kicker])
            return false;
    return true;
}
