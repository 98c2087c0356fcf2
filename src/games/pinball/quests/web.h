/* Chase's table: straight lines with whole-degree headings, cups where they meet, and every angle
 * that they make. The piece of a line between two cups is a lane. */
#pragma once

#include "base/angles.h"
#include "base/geometry.h"
#include "base/json.h"
#include "base/rng.h"
#include "base/text.h"

/* Points are numbered in this order. P to S are not cups: they name the ends of rails. */
#define WEB_LETTERS "ABCDEFGHPQRS"

enum { WEB_CUPS = 8, WEB_POINTS = 12, WEB_LINES = 11, WEB_SHAPES = 8, WEB_ANGLES = 48 };
enum { NO_POINT = -1, NO_LINE = -1, NO_ANGLE = -1 };
enum web_form {
    WEB_ZIGZAG,
    WEB_CROSS,
    WEB_GAP,
    WEB_RAILS,
    WEB_LADDER,
    WEB_PENTAGON,
    WEB_HEXAGON,
    WEB_GATE,
    WEB_FORMS
};

/* One bit for each of a web's angles. */
typedef uint64_t angle_set;
#define EVERY_ANGLE UINT64_MAX

struct web_sketch {
    const char *order;              /* in which the points are placed */
    const char *lines[WEB_LINES];   /* first two rails, or a polygon's sides and its diagonal BE */
    const char *shapes[WEB_SHAPES]; /* by their corners; a regular polygon comes first */
    int sides;                      /* of the regular polygon, or 0 */
    struct vec points[WEB_POINTS];  /* roughly */
};

struct web_angle {
    int from, vertex, to;
    int degrees;
    bool is_single; /* no line runs through it, and it is not straight */
};

struct web {
    int form;
    bool is_upturned, has_parallels;
    int headings[WEB_LINES]; /* from each line's first point to its last */

    /* What follows from those. */
    struct vec points[WEB_POINTS];
    int16_t line_of[WEB_POINTS][WEB_POINTS]; /* between neighbours */
    int16_t angle_of[WEB_POINTS][WEB_POINTS][WEB_POINTS];
    struct web_angle angles[WEB_ANGLES];
    int angle_count;
};

const struct web_sketch *pinball_web_sketch(const struct web *web);
int pinball_web_line_count(const struct web *web);

/* Gives the lines random headings that make a clear figure, and builds it. */
void pinball_web_deal(struct web *web, struct rng *rng);

/* Draws the web to scale from its headings. False if they make no clear figure of its form. */
bool pinball_web_build(struct web *web);

/* Of the way from a point to its neighbour. */
int pinball_web_heading(const struct web *web, int from, int to);

/* NO_POINT unless the web has a point of that letter, in either case. */
int pinball_web_point(const struct web *web, char letter);

/* The angle inside a shape at one of its corners. */
int pinball_web_corner(const struct web *web, const char *shape, int corner);

/* The angles that have this lane as an arm. */
angle_set pinball_web_angles_on(const struct web *web, int a, int b);

/* Such as "ABC". */
struct phrase pinball_web_name(const struct web *web, int angle);

/* A string of their letters. */
json_t *pinball_web_json_of_points(const int *points, int count);

/* From an angle's first arm to its second; anticlockwise is positive. */
int pinball_web_turn(const struct web *web, int from, int vertex, int to);

static inline char web_letter(int point)
{
    return WEB_LETTERS[point];
}

static inline bool web_joins(const struct web *web, int a, int b)
{
    return web->line_of[a][b] != NO_LINE;
}

static inline bool web_has_lane(const struct web *web, int a, int b)
{
    return a < WEB_CUPS && b < WEB_CUPS && web_joins(web, a, b);
}

static inline angle_set angle_bit(int angle)
{
    return UINT64_C(1) << angle;
}

static inline bool angle_is_in(angle_set set, int angle)
{
    return (set >> angle & 1U) != 0;
}
