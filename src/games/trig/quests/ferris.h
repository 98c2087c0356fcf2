/* A Ferris wheel whose one car carries two riders between platforms. It turns only anticlockwise,
 * and its angles count from three o'clock. */
#pragma once

#include "engine/givens.h"
#include "games/trig/quests/console.h"

enum { WHEEL_QUARTERS, WHEEL_SINE, WHEEL_BOTH, WHEEL_COSINE, WHEEL_RADIANS, WHEEL_TIMED };
enum { RIDERS = 2, STOPS = 2 * RIDERS, RIDE_ORDERS = 6, NO_PLATFORM = -1 };
enum { MIDWAY = QUARTER_TURN / 2 };

/* It has a knob for each stop. */
struct ferris {
    struct console console;
    int hub, radius;      /* in metres */
    int start;            /* the car's angle before it turns */
    int period;           /* seconds a turn, or 0 if stops are angles */
    int power;            /* how many degrees it can turn in all */
    int platforms[STOPS]; /* where the first rider gets on, and off; then the second */
};

/* What a plan does, if the power lasts. */
struct ride {
    struct halt {
        double turned; /* degrees since the start */
        int platform;  /* that it is at, or NO_PLATFORM */
        bool serves;   /* a rider gets on or off */
    } halts[STOPS];
    int made; /* how many of them the power lasts for */
    int served;
};

/* Each order of the platforms in which the riders get on before they get off. */
extern const int trig_ride_orders[RIDE_ORDERS][STOPS];

/* Whether the platforms are whole floors, which the car meets on either side. */
bool trig_ferris_has_floors(const struct ferris *ferris);
bool trig_ferris_meets(const struct ferris *ferris, int platform, double degrees);

/* The car's angle at a knob's value. */
double trig_ferris_angle(const struct ferris *ferris, int value);

/* The ride of the last spin. */
struct ride trig_ferris_ride(const struct ferris *ferris);

/* The first stop, from 0, at which nobody gets on or off; STOPS if there is none. */
int trig_ride_first_fault(const struct ride *ride);

enum sides { SIDE_RIGHT = 1, SIDE_LEFT = 2, SIDE_EITHER = SIDE_RIGHT | SIDE_LEFT };

/* The shortest ride that serves everyone, meeting any floors only on those sides. */
struct ride trig_ferris_shortest(const struct ferris *ferris, enum sides sides);

/* From the hub, to a tenth of a metre: across on the level of cosines, and otherwise up. */
double trig_ferris_offset(const struct ferris *ferris, double degrees);

/* A measured platform's sine or cosine, such as "sin = (17 - 12) ÷ 10 = 0.5". */
struct phrase trig_ferris_sum(const struct ferris *ferris, int platform);

/* A place on the rim in the level's terms, such as "17 m up, rising". */
struct phrase trig_ferris_place(const struct ferris *ferris, double degrees);

/* Whether the platform is given in metres. */
bool trig_ferris_is_measured(const struct ferris *ferris, int platform);

/* On the level of radians, a rider gets off so many degrees after getting on. 0 for any platform
 * that is not given in that way. */
int trig_ferris_further(const struct ferris *ferris, int platform);

/* The platform as it is given: its place, or such as "2π/3 further round". */
struct phrase trig_ferris_clue(const struct ferris *ferris, int platform);

/* How the platform's angle follows from its clue, such as "π/6 + π/2 is at 2π/3". */
struct phrase trig_ferris_reason(const struct ferris *ferris, int platform, int angle);

/* So many degrees of turning, in the unit of the stops. */
struct phrase trig_ferris_turn_text(const struct ferris *ferris, double degrees);

const char *trig_rider_name(int platform);

/* The hub, the radius, the start or the period, and last the power. */
struct givens trig_ferris_givens(const struct ferris *ferris);

/* A line for each rider. */
void trig_ferris_tell_riders(const struct ferris *ferris, struct text *out);

/* What the level needs to hand: its sines or cosines, or the meaning of a word. */
const char *trig_ferris_table(const struct ferris *ferris);
