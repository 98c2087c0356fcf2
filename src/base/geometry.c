#include "base/geometry.h"

#include "base/numbers.h"

enum { TAYLOR_TERMS = 9, ARCTAN_TERMS = 12, ARCTAN_HALVINGS = 2 };

/* The Taylor series of cos x (first_power 0) or sin x / x (1), exact to an ulp within 45°. */
static double alternating_series(double x, int first_power)
{
    double sum = 1;
    for (int term = TAYLOR_TERMS; term > 0; term--) {
        const int power = 2 * term + first_power;
        sum = 1 - sum * x * x / (power * (power - 1));
    }
    return sum;
}

struct vec vec_at_angle(double degrees)
{
    /* Reducing in degrees is exact, so right angles give exact zeros and ones. */
    const double turn = fmod(degrees, 360);
    const int quarters = round_int(turn / 90);
    const double x = (turn - 90.0 * quarters) * (PI / 180);
    struct vec unit = {alternating_series(x, 0), x * alternating_series(x, 1)};
    for (int i = wrap_int(quarters, 4); i > 0; i--)
        unit = vec_of(0 - unit.y, unit.x);
    return unit;
}

/* For slopes from 0 to 1. Halving the angle first makes the series converge quickly. */
static double arctan_degrees(double slope)
{
    for (int i = 0; i < ARCTAN_HALVINGS; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int term = ARCTAN_TERMS; term >= 0; term--)
        sum = 1.0 / (2 * term + 1) - sum * slope * slope;
    return sum * slope * (1 << ARCTAN_HALVINGS) * (180 / PI);
}

double vec_angle(struct vec v)
{
    const double run = fabs(v.x);
    const double rise = fabs(v.y);
    if (run == 0 && rise == 0)
        return 0;
    const double acute = rise <= run ? arctan_degrees(rise / run) : 90 - arctan_degrees(run / rise);
    const double upper = v.x < 0 ? 180 - acute : acute;
    return v.y < 0 ? -upper : upper;
}

struct vec vec_unit(struct vec v)
{
    const double length = vec_length(v);
    return length > 0 ? vec_of(v.x / length, v.y / length) : v;
}

double distance_to_segment(struct vec point, struct vec from, struct vec to)
{
    const struct vec along = vec_sub(to, from);
    const double squared = vec_dot(along, along);
    const double share = squared > 0 ? vec_dot(vec_sub(point, from), along) / squared : 0;
    return vec_distance(point, vec_lerp(from, to, clamp(share, 0, 1)));
}
