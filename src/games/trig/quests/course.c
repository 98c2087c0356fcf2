#include "games/trig/quests/course.h"

int trig_course_flyers(int stage)
{
    return stage >= WAVES_ALL ? 1 : FLYERS_MAX;
}

/* The sliders' steps are coarse, so that one step out is a miss that can be seen. */
struct knob trig_course_knob(int stage, int which)
{
    const int height_step = stage == WAVES_PERIOD || stage == WAVES_ALL ? TENTHS : TENTHS / 2;
    const int phase_step = stage == WAVES_MARKED ? 45 : 30;
    const int reach = COURSE_REACH * TENTHS;
    const struct knob knobs[WAVE_KNOBS] = {
        {MOVE_AMP, 0, UNIT_TENTHS, TENTHS, 2 * reach, height_step, .given = stage == WAVES_PHASE},
        {MOVE_FREQ, 0, UNIT_WHOLE, 1, FLYER_FREQ_MAX, 1, .given = stage != WAVES_PERIOD},
        {MOVE_PHASE, 0, UNIT_DEGREES, 0, FULL_TURN - phase_step, phase_step,
         .given = stage != WAVES_PHASE},
        {MOVE_MID, 0, UNIT_TENTHS, -reach, reach, height_step, .given = stage != WAVES_MIDLINE}};
    struct knob knob = knobs[which];
    knob.given &= stage < WAVES_ALL;
    return knob;
}

struct plan trig_course_plan(const struct course *course, enum which_plan which)
{
    struct plan plan = {0};
    for (int i = 0; i < course->console.count; i++) {
        const struct knob *knob = &course->console.knobs[i];
        plan.flyers[i / WAVE_KNOBS].knob[i % WAVE_KNOBS] = which == PLAN_SET    ? knob->value
                                                           : which == PLAN_SPUN ? knob->spun
                                                                                : knob->answer;
    }
    return plan;
}

int trig_flyer_angle(const struct flyer *flyer, int x)
{
    return wrap_int(flyer->knob[KNOB_FREQ] * x + flyer->knob[KNOB_PHASE], FULL_TURN);
}

/* Dealing asks this many thousands of times, and only of multiples of the course's step. */
struct vec trig_flyer_arm(const struct flyer *flyer, int x)
{
    static const double sines[] = {
        0, 0.25881904510252074, 0.5, 0.70710678118654752, 0.86602540378443865, 0.96592582628906829,
        1};
    const int angle = trig_flyer_angle(flyer, x);
    if (angle % COURSE_STEP != 0)
        return vec_at_angle(angle);
    const int steps = abs(QUARTER_TURN - angle % HALF_TURN) / COURSE_STEP;
    const double across = sines[steps];
    const double up = sines[QUARTER_TURN / COURSE_STEP - steps];
    return vec_of(angle > QUARTER_TURN && angle < 3 * QUARTER_TURN ? -across : across,
                  angle > HALF_TURN ? -up : up);
}

double trig_flyer_height(const void *flyer, double degrees)
{
    const int *knob = ((const struct flyer *)flyer)->knob;
    return from_tenths(knob[KNOB_MID]) +
           from_tenths(knob[KNOB_AMP]) * sine_of(knob[KNOB_FREQ] * degrees + knob[KNOB_PHASE]);
}

bool trig_flyer_meets(const struct flyer *flyer, struct spot spot)
{
    const double rise = flyer->knob[KNOB_AMP] * trig_flyer_arm(flyer, spot.x).y;
    return fabs(flyer->knob[KNOB_MID] + rise - spot.y * TENTHS) < 1e-6 &&
           (!spot.turn || trig_flyer_angle(flyer, spot.x) == HALF_TURN - spot.turn * QUARTER_TURN);
}

struct flight trig_course_fly(const struct course *course, const struct plan *plan)
{
    struct flight flight = {.won = true};
    for (int i = 0; i < course->flyer_count; i++) {
        const struct flyer *flyer = &plan->flyers[i];
        flight.ends[i] = flyer->knob[KNOB_FREQ] > FLYER_FREQ_MAX ? 0 : FULL_TURN;
        flight.struck[i] = NOBODY;
        for (int mine = 0; mine < course->mine_count; mine++)
            if (course->mines[mine].x < flight.ends[i] &&
                trig_flyer_meets(flyer, course->mines[mine])) {
                flight.ends[i] = course->mines[mine].x;
                flight.struck[i] = mine;
            }
        flight.won &= flight.ends[i] == FULL_TURN;
    }
    for (int ring = 0; ring < course->ring_count; ring++) {
        flight.takers[ring] = NOBODY;
        for (int i = course->flyer_count - 1; i >= 0; i--)
            if (course->rings[ring].x < flight.ends[i] &&
                trig_flyer_meets(&plan->flyers[i], course->rings[ring]))
                flight.takers[ring] = i;
        flight.collected += flight.takers[ring] != NOBODY;
    }
    flight.won &= flight.collected == course->ring_count;
    return flight;
}

struct flight trig_course_fly_unmined(const struct course *course, const struct plan *plan)
{
    struct course cleared = *course;
    cleared.mine_count = 0;
    return trig_course_fly(&cleared, plan);
}

const struct spot *trig_course_ring_at(const struct course *course, const struct flyer *flyer,
                                       int angle)
{
    for (const struct spot *ring = course->rings; ring < course->rings + course->ring_count; ring++)
        if (trig_flyer_angle(flyer, ring->x) == angle && trig_flyer_meets(flyer, *ring))
            return ring;
    return NULL;
}

bool trig_course_has_half_ring(const struct course *course, const struct flyer *flyer)
{
    return trig_course_ring_at(course, flyer, 30) || trig_course_ring_at(course, flyer, 150) ||
           trig_course_ring_at(course, flyer, 210) || trig_course_ring_at(course, flyer, 330);
}

void trig_flyer_equation(const struct course *course, int flyer, bool blanks, struct text *out)
{
    const int first = flyer * WAVE_KNOBS;
    const struct knob *knobs = &course->console.knobs[first];
    const struct knob *freq = &knobs[KNOB_FREQ];
    const struct knob *phase = &knobs[KNOB_PHASE];
    const struct knob *mid = &knobs[KNOB_MID];
    text_add(out, blanks && !knobs[KNOB_AMP].given ? "y = amp × sin(" : "y = %g sin(",
             from_tenths(knobs[KNOB_AMP].value));
    text_add(out,
             blanks && !freq->given ? "freq × x"
             : freq->value == 1     ? "x"
                                    : "%dx",
             freq->value);
    if (!phase->given || phase->value != 0)
        text_add(out, blanks && !phase->given ? " + phase" : " + %d°", phase->value);
    text_add(out, ")");
    if (!mid->given || mid->value != 0)
        text_add(out, blanks && !mid->given ? " + mid" : " %c %g", mid->value < 0 ? '-' : '+',
                 fabs(from_tenths(mid->value)));
}

struct phrase trig_spot_text(struct spot spot)
{
    return phrase_of("(%d°, %d)", spot.x, spot.y);
}

struct phrase trig_flyer_name(const struct course *course, int flyer)
{
    return phrase_of(course->flyer_count > 1 ? "Flyer %c" : "The flyer", flyer_letter(flyer));
}

void trig_spots_tell(const struct spot *spots, int count, struct text *out)
{
    for (int i = 0; i < count; i++)
        text_add(out, "%s%s%s", text_separator(i, count), trig_spot_text(spots[i]).text,
                 spots[i].turn > 0   ? " for a peak"
                 : spots[i].turn < 0 ? " for a trough"
                                     : "");
}

void trig_course_describe(const struct course *course, struct text *out)
{
    text_add(out, "Rings: ");
    trig_spots_tell(course->rings, course->ring_count, out);
    text_add(out, ".\nMines: ");
    trig_spots_tell(course->mines, course->mine_count, out);
    text_add(out, ".\n");
    for (int i = 0; i < course->flyer_count; i++) {
        const int first = i * WAVE_KNOBS;
        const struct knob *knobs = &course->console.knobs[first];
        const double quarter = (double)QUARTER_TURN / knobs[KNOB_FREQ].value;
        text_add(out, "%s follows ", trig_flyer_name(course, i).text);
        trig_flyer_equation(course, i, true, out);
        if (knobs[KNOB_FREQ].given && knobs[KNOB_PHASE].given)
            text_add(out, ", so it peaks at %g° and dips at %g°, and again every %g°", quarter,
                     3 * quarter, 4 * quarter);
        text_add(out, ".\n");
    }
}

static bool read_spots(const json_t *puzzle, const char *key, int most, struct spot *spots,
                       int *count, struct error *error)
{
    const json_t *list = json_object_get(puzzle, key);
    if (!json_read_list(list, key, 1, most, count, error))
        return false;
    for (int i = 0; i < *count; i++) {
        const json_t *spot = json_array_get(list, (size_t)i);
        if (!json_read_int_at(spot, "x", COURSE_STEP, FULL_TURN - COURSE_STEP, &spots[i].x,
                              error) ||
            !json_read_int_at(spot, "y", -COURSE_REACH, COURSE_REACH, &spots[i].y, error))
            return false;
    }
    return true;
}

static bool read_flyers(struct course *course, const json_t *list, struct error *error)
{
    static const char *const keys[WAVE_KNOBS] = {"amp_tenths", "freq", "phase", "mid_tenths"};
    const int count = trig_course_flyers(course->console.stage);
    if (!json_read_list(list, "flyers", count, count, &course->flyer_count, error))
        return false;
    for (int i = 0; i < count * WAVE_KNOBS; i++) {
        struct knob knob = trig_course_knob(course->console.stage, i % WAVE_KNOBS);
        knob.number = count > 1 ? i / WAVE_KNOBS + 1 : 0;
        if (!json_read_int_at(json_array_get(list, (size_t)i / WAVE_KNOBS), keys[i % WAVE_KNOBS],
                              knob.low, knob.high, &knob.answer, error))
            return false;
        if (knob.verb == MOVE_MID && knob.given && knob.answer % TENTHS != 0)
            return fail(error, "a midline that is given must be at a whole height");
        trig_console_add(&course->console, knob);
    }
    return true;
}

bool trig_course_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct course *course = board;
    course->console.stage = stage;
    if (!read_flyers(course, json_object_get(puzzle, "flyers"), error) ||
        !read_spots(puzzle, "rings", RINGS_MAX, course->rings, &course->ring_count, error) ||
        !read_spots(puzzle, "mines", MINES_MAX, course->mines, &course->mine_count, error))
        return false;
    const struct plan answer = trig_course_plan(course, PLAN_ANSWER);
    for (int i = 0; stage == WAVES_MARKED && i < course->ring_count; i++)
        course->rings[i].turn =
            course->rings[i].y * TENTHS > answer.flyers->knob[KNOB_MID] ? 1 : -1;
    return trig_course_fly(course, &answer).won ||
           fail(error, "the flyers must collect every ring and touch no mine");
}
