/* Plane geometry for rules. It uses only + - * / and sqrt, which IEEE 754 fixes to the last bit,
 * so a replay gives the same result with every compiler and libm. Angles are degrees. */
#pragma once

#include <math.h>

#define PI 3.14159265358979323846

struct vec {
    double x, y;
};

static inline struct vec vec_of(double x, double y)
{
    return (struct vec){x, y};
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return vec_of(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return vec_of(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec v, double factor)
{
    return vec_of(v.x * factor, v.y * factor);
}

static inline double vec_dot(struct vec a, struct vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(struct vec a, struct vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(struct vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(struct vec a, struct vec b)
{
    return vec_length(vec_sub(a, b));
}

static inline struct vec vec_lerp(struct vec from, struct vec to, double share)
{
    return vec_add(from, vec_scale(vec_sub(to, from), share));
}

/* The unit vector at an angle, anticlockwise from +x: its cosine and sine. */
struct vec vec_at_angle(double degrees);

/* The angle of a vector, above -180 and up to 180; 0 for the zero vector. */
double vec_angle(struct vec v);

/* The zero vector stays zero. */
struct vec vec_unit(struct vec v);

double distance_to_segment(struct vec point, struct vec from, struct vec to);
