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

int trig_ride_first_fault(const struct ride *ride)
{
    int stop = 0;
    while (stop < STOPS && ride->halts[stop].serves)
        stop++;
    return stop;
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

static bool is_midway(const struct ferris *ferris, double degrees)
{
    return ferris->console.stage == WHEEL_QUARTERS && fmod(degrees, QUARTER_TURN) == MIDWAY;
}

struct phrase trig_ferris_place(const struct ferris *ferris, double degrees)
{
    const struct vec arm = vec_at_angle(degrees);
    const double metres = trig_ferris_offset(ferris, degrees);
    if (is_midway(ferris, degrees))
        return phrase_of("midway, %s %s", arm.y < 0 ? "bottom" : "top",
                         arm.x < 0 ? "left" : "right");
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

int trig_ferris_further(const struct ferris *ferris, int platform)
{
    if (ferris->console.stage != WHEEL_RADIANS || platform % 2 == 0)
        return 0;
    return wrap_int(ferris->platforms[platform] - ferris->platforms[platform - 1], FULL_TURN);
}

bool trig_ferris_is_measured(const struct ferris *ferris, int platform)
{
    return !is_midway(ferris, ferris->platforms[platform]) &&
           !trig_ferris_further(ferris, platform);
}

static struct phrase angle_text(const struct ferris *ferris, int degrees)
{
    return trig_value_text(ferris->console.stage == WHEEL_RADIANS ? UNIT_RADIANS : UNIT_DEGREES,
                           degrees);
}

struct phrase trig_ferris_clue(const struct ferris *ferris, int platform)
{
    const int further = trig_ferris_further(ferris, platform);
    return further ? phrase_of("%s further round", angle_text(ferris, further).text)
                   : trig_ferris_place(ferris, ferris->platforms[platform]);
}

/* Such as "= 0.5" or "≈ 0.707". */
static struct phrase ratio_text(const struct ferris *ferris, int angle)
{
    const struct vec arm = vec_at_angle(angle);
    const int thousandths =
        round_int(1000 * (ferris->console.stage == WHEEL_COSINE ? arm.x : arm.y));
    return phrase_of("%s %g", thousandths % 500 ? "≈" : "=", thousandths / 1000.0);
}

struct phrase trig_ferris_sum(const struct ferris *ferris, int platform)
{
    const int angle = ferris->platforms[platform];
    const double metres = trig_ferris_offset(ferris, angle);
    const double ratio = metres / ferris->radius;
    const char *sign = fabs(2 * ratio - round_int(2 * ratio)) < 1e-9 ? "=" : "≈";
    if (ferris->console.stage == WHEEL_COSINE)
        return phrase_of("cos = %g ÷ %d %s %.3g", metres, ferris->radius, sign, ratio);
    return phrase_of("sin = (%g - %d) ÷ %d %s %.3g", ferris->hub + metres, ferris->hub,
                     ferris->radius, sign, ratio);
}

struct phrase trig_ferris_reason(const struct ferris *ferris, int platform, int angle)
{
    const int further = trig_ferris_further(ferris, platform);
    const struct phrase at = angle_text(ferris, angle);
    if (further)
        return phrase_of("%s + %s is at %s",
                         angle_text(ferris, ferris->platforms[platform - 1]).text,
                         angle_text(ferris, further).text, at.text);
    if (ferris->console.stage == WHEEL_QUARTERS)
        return phrase_of("%s, is %s", trig_ferris_place(ferris, angle).text, at.text);
    return phrase_of("%s %s %s", ferris->console.stage == WHEEL_COSINE ? "cos" : "sin", at.text,
                     ratio_text(ferris, angle).text);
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
        text_add(out, "%s gets on at %s; and off %s%s.\n", trig_rider_name(on),
                 trig_ferris_clue(ferris, on).text,
                 trig_ferris_further(ferris, on + 1) ? "" : "at ",
                 trig_ferris_clue(ferris, on + 1).text);
}

const char *trig_ferris_table(const struct ferris *ferris)
{
    const int stage = ferris->console.stage;
    return stage == WHEEL_QUARTERS  ? "Midway is halfway round that quarter of the rim"
           : stage == WHEEL_COSINE  ? "cos 30° ≈ 0.866,  cos 45° ≈ 0.707,  cos 60° = 0.5"
           : stage == WHEEL_RADIANS ? "sin π/6 = 0.5,  sin π/4 ≈ 0.707,  sin π/3 ≈ 0.866"
                                    : "sin 30° = 0.5,  sin 45° ≈ 0.707,  sin 60° ≈ 0.866";
}
