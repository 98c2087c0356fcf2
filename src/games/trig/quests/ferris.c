#include "games/trig/quests/ferris.h"

const int trig_ride_orders[RIDE_ORDERS][STOPS] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 2, 3, 1},
                                                  {2, 0, 1, 3}, {2, 0, 3, 1}, {2, 3, 0, 1}};

bool trig_ferris_has_floors(const struct ferris *ferris)
{
    return ferris->console.stage == WHEEL_BOTH || ferris->console.stage == WHEEL_TIMED;
}

bool trig_ferris_meets(const struct ferris *ferris, int platform, double degrees)
{
    const int angle = ferris->platforms[platform];
    return fmod(degrees - angle, FULL_TURN) == 0 ||
           (trig_ferris_has_floors(ferris) && fmod(degrees + angle - HALF_TURN, FULL_TURN) == 0);
}

double trig_ferris_angle(const struct ferris *ferris, int value)
{
    return ferris->period ? ferris->start + (double)value * FULL_TURN / ferris->period : value;
}

/* The wheel never turns back, so a place that it has passed is a whole turn further on. */
static double turned_by(const struct ferris *ferris, double so_far, double angle)
{
    double turned = angle - ferris->start;
    while (turned < so_far - 1e-9)
        turned += FULL_TURN;
    return turned;
}

struct ride trig_ferris_ride(const struct ferris *ferris)
{
    struct ride ride = {0};
    bool served[STOPS] = {0};
    double turned = 0;
    for (int stop = 0; stop < STOPS; stop++) {
        const double angle = trig_ferris_angle(ferris, ferris->console.knobs[stop].spun);
        struct halt *halt = &ride.halts[stop];
        turned = turned_by(ferris, turned, angle);
        *halt = (struct halt){turned, NO_PLATFORM, false};
        for (int i = 0; i < STOPS && !halt->serves; i++)
            if (trig_ferris_meets(ferris, i, angle)) {
                halt->platform = i;
                halt->serves = !served[i] && (i % 2 == 0 || served[i - 1]);
                served[i] |= halt->serves;
            }
        ride.made += turned <= ferris->power;
        ride.served += halt->serves;
    }
    return ride;
}

/* Stopping at the first chance is never worse than at a later one. */
static double first_chance(const struct ferris *ferris, int platform, enum sides sides,
                           double so_far)
{
    const int angle = ferris->platforms[platform];
    const double right = turned_by(ferris, so_far, angle);
    const double left = turned_by(ferris, so_far, wrap_int(HALF_TURN - angle, FULL_TURN));
    if (!trig_ferris_has_floors(ferris) || sides == SIDE_RIGHT)
        return right;
    return sides == SIDE_LEFT ? left : fmin(left, right);
}

struct ride trig_ferris_shortest(const struct ferris *ferris, enum sides sides)
{
    struct ride best = {0};
    for (int order = 0; order < RIDE_ORDERS; order++) {
        struct ride ride = {.served = STOPS};
        double turned = 0;
        for (int stop = 0; stop < STOPS; stop++) {
            const int platform = trig_ride_orders[order][stop];
            turned = first_chance(ferris, platform, sides, turned);
            ride.halts[stop] = (struct halt){turned, platform, true};
            ride.made += turned <= ferris->power;
        }
        if (order == 0 || turned < best.halts[STOPS - 1].turned)
            best = ride;
    }
    return best;
}

double trig_ferris_offset(const struct ferris *ferris, double degrees)
{
    const struct vec arm = vec_at_angle(degrees);
    return from_tenths(round_int(TENTHS * ferris->radius *
                                 (ferris->console.stage == WHEEL_COSINE ? arm.x : arm.y)));
}

struct phrase trig_ferris_place(const struct ferris *ferris, double degrees)
{
    const struct vec arm = vec_at_angle(degrees);
    const double metres = trig_ferris_offset(ferris, degrees);
    if (ferris->console.stage == WHEEL_COSINE)
        return phrase_of("%g m %s%s", fabs(metres),
                         metres == 0  ? "across"
                         : metres < 0 ? "left"
                                      : "right",
                         fabs(arm.y) < 1e-9 ? ""
                         : arm.y < 0        ? ", low half"
                                            : ", top half");
    return phrase_of("%g m up%s", ferris->hub + metres,
                     trig_ferris_has_floors(ferris) || fabs(arm.x) < 1e-9 ? ""
                     : arm.x > 0                                          ? ", rising"
                                                                          : ", falling");
}

struct phrase trig_ferris_turn_text(const struct ferris *ferris, double degrees)
{
    return trig_value_text(
        ferris->console.knobs->unit,
        round_int(ferris->period ? degrees * ferris->period / FULL_TURN : degrees));
}

const char *trig_rider_name(int platform)
{
    return platform < 2 ? "Mia" : "Sam";
}

struct givens trig_ferris_givens(const struct ferris *ferris)
{
    struct givens givens = {0};
    givens_add(&givens, "Hub", "%d m up", ferris->hub);
    givens_add(&givens, "Radius", "%d m", ferris->radius);
    givens_add(&givens, ferris->period ? "One turn" : "Car at", "%s",
               trig_ferris_turn_text(ferris, ferris->period ? FULL_TURN : ferris->start).text);
    givens_add(&givens, "Power for", "%s", trig_ferris_turn_text(ferris, ferris->power).text);
    return givens;
}

void trig_ferris_tell_riders(const struct ferris *ferris, struct text *out)
{
    for (int on = 0; on < STOPS; on += 2)
        text_add(out, "%s gets on at %s; and off at %s.\n", trig_rider_name(on),
                 trig_ferris_place(ferris, ferris->platforms[on]).text,
                 trig_ferris_place(ferris, ferris->platforms[on + 1]).text);
}

const char *trig_ferris_table(const struct ferris *ferris)
{
    const int stage = ferris->console.stage;
    return stage == WHEEL_QUARTERS  ? ""
           : stage == WHEEL_COSINE  ? "cos 30° ≈ 0.866,  cos 45° ≈ 0.707,  cos 60° = 0.5"
           : stage == WHEEL_RADIANS ? "sin π/6 = 0.5,  sin π/4 ≈ 0.707,  sin π/3 ≈ 0.866"
                                    : "sin 30° = 0.5,  sin 45° ≈ 0.707,  sin 60° ≈ 0.866";
}
