#include "games/trig/quests/waves.h"

#include "games/trig/quests/waves_slips.h"

#include <ctype.h>

/* The rings that this flyer collects. */
static int rings_of(const struct course *course, const struct flight *flight, int flyer,
                    struct spot rings[RINGS_MAX])
{
    int count = 0;
    for (int i = 0; i < course->ring_count; i++)
        if (flight->takers[i] == flyer)
            rings[count++] = (struct spot){course->rings[i].x, course->rings[i].y, 0};
    return count;
}

static void tell_flight(const struct course *course, const struct flight *flight,
                        struct events *events)
{
    struct text told = {0};
    for (int i = 0; i < course->flyer_count; i++) {
        struct spot rings[RINGS_MAX];
        const int count = rings_of(course, flight, i, rings);
        text_add(&told, "%s%s collects %s", i ? " " : "", trig_flyer_name(course, i).text,
                 count ? "" : "nothing");
        trig_spots_tell(rings, count, &told);
        text_add(&told, ".");
    }
    events_add(events, &trig_spin_event, "%s", text_string(&told));
    text_free(&told);
}

static struct spot first_missed(const struct course *course, const struct flight *flight)
{
    int missed = 0;
    while (flight->takers[missed] != NOBODY)
        missed++;
    return course->rings[missed];
}

/* Told of the player's own waves, so that a wild try shows nothing of the right ones. */
static void tell_heights(const struct course *course, const struct plan *plan, struct spot ring,
                         struct text *out)
{
    const double height = trig_rounded(trig_flyer_height(plan->flyers, ring.x));
    if (course->flyer_count > 1)
        text_add(out, "at heights %g and %g.", height,
                 trig_rounded(trig_flyer_height(&plan->flyers[1], ring.x)));
    else if (ring.turn && height == ring.y)
        text_add(out, "not at a %s.", ring.turn > 0 ? "peak" : "trough");
    else
        text_add(out, "at height %g.", height);
}

static void tell_missed_ring(const struct course *course, const struct plan *plan,
                             const struct flight *flight, struct text *out)
{
    const struct spot ring = first_missed(course, flight);
    text_add(out, "%d of %d rings. At %s, the %s ", flight->collected, course->ring_count,
             trig_spot_text(ring).text, course->flyer_count > 1 ? "flyers were" : "flyer was");
    tell_heights(course, plan, ring, out);
}

static void tell_crash(const struct course *course, const struct flight *flight, int first,
                       struct text *out)
{
    const int second = course->flyer_count > 1 ? flight->struck[!first] : NOBODY;
    if (second == NOBODY || second == flight->struck[first])
        text_add(out, "%s hit the mine at %s.",
                 second == NOBODY ? trig_flyer_name(course, first).text : "Both flyers",
                 trig_spot_text(course->mines[flight->struck[first]]).text);
    else
        text_add(out, "Both hit mines: %s and %s.",
                 trig_spot_text(course->mines[flight->struck[0]]).text,
                 trig_spot_text(course->mines[flight->struck[1]]).text);
}

/* A mine ends a flight, so the run cannot show whether the sums were right. */
static void tell_beyond_crash(const struct course *course, const struct plan *plan,
                              struct text *out)
{
    const struct flight unmined = trig_course_fly_unmined(course, plan);
    if (unmined.won) {
        text_add(out,
                 " Your plan fits the rings. Find another that fits them and clears the mines.");
        return;
    }
    const struct spot ring = first_missed(course, &unmined);
    text_add(out, " Mines aside, %s would miss %s, ", course->flyer_count > 1 ? "both" : "it",
             trig_spot_text(ring).text);
    tell_heights(course, plan, ring, out);
}

static void judge_loss(struct course *course, const struct plan *plan, const struct flight *flight,
                       struct verdict *verdict)
{
    const int first = course->flyer_count > 1 && flight->ends[1] < flight->ends[0];
    const bool has_crashed = flight->struck[first] != NOBODY;
    struct text loss = {0};
    course->console.faulty_knob = first * WAVE_KNOBS;
    const char *check = trig_waves_diagnose(course, verdict);
    if (has_crashed)
        tell_crash(course, flight, first, &loss);
    else if (flight->ends[first] == 0)
        text_add(&loss, "%s burnt out: freq %d is far above %d.",
                 trig_flyer_name(course, first).text, plan->flyers[first].knob[KNOB_FREQ],
                 FLYER_FREQ_MAX);
    else
        tell_missed_ring(course, plan, flight, &loss);
    if (has_crashed && verdict->suspects != 1)
        tell_beyond_crash(course, plan, &loss);
    verdict_give(verdict, VERDICT_WRONG, "%s%s", text_string(&loss), check);
    text_free(&loss);
}

static void spin(struct course *course, struct events *events, struct verdict *verdict)
{
    const struct plan plan = trig_course_plan(course, PLAN_SET);
    const struct flight flight = trig_course_fly(course, &plan);
    trig_console_spin(&course->console, flight.won);
    tell_flight(course, &flight, events);
    if (flight.won)
        verdict_give(verdict, VERDICT_RIGHT, "Every ring, and not a scratch!");
    else
        judge_loss(course, &plan, &flight, verdict);
}

/* With two flyers, a value comes after the letter of its flyer. */
static bool turn(struct course *course, const struct move *move, struct events *events,
                 struct error *why)
{
    struct move numbered = *move;
    if (course->flyer_count > 1) {
        const char *verb = trig_quest_verbs[move->verb].name;
        const int who = toupper((unsigned char)move->text[0]) - flyer_letter(0);
        if (who < 0 || who >= course->flyer_count || move->text[1] != ' ')
            return fail(why, "say which flyer: write \"%s A VALUE\" or \"%s B VALUE\"", verb, verb);
        numbered.ints[0] = who + 1;
        text_copy(numbered.text, sizeof numbered.text, move->text + 2);
    }
    if (!trig_console_turn(&course->console, &numbered, events, why))
        return false;
    /* A period is let through, so that the slip is played out and named. */
    const int freq =
        trig_course_plan(course, PLAN_SET).flyers[numbered.ints[0] == 2].knob[KNOB_FREQ];
    return freq <= FLYER_FREQ_MAX ||
           (FULL_TURN % freq == 0 && FULL_TURN / freq <= FLYER_FREQ_MAX) ||
           fail(why, "a flyer's freq goes from 1 to %d", FLYER_FREQ_MAX);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    if (move->verb != MOVE_SPIN)
        return turn(board, move, events, why);
    spin(board, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Share the rings between flyers A and B, and hit no mine. Each swings amp above and below "
        "its own line.",
        "Share the rings, and hit no mine. Each flyer starts at a peak, and makes freq waves in "
        "360°.",
        "Share the rings, and hit no mine. Each flyer swings amp above and below a height that you "
        "choose: mid.",
        "Share the rings, and hit no mine. Phase slides a wave: it peaks where the angle in sin( ) "
        "is 90°.",
        "One flyer, and all four are yours. More than one wave fits the rings: find one that hits "
        "no mine.",
        "Peak at the top ring, dip at the bottom one, and hit no mine. A quicker wave may do it "
        "too.",
    };
    text_add(out, "%s", tasks[((const struct console *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    trig_course_describe(board, out);
    trig_console_describe(board, out);
}

static void work_midline(const struct course *course, const struct flyer *flyer, struct text *out)
{
    const double amp = from_tenths(flyer->knob[KNOB_AMP]);
    const double mid = from_tenths(flyer->knob[KNOB_MID]);
    if (trig_course_ring_at(course, flyer, 0) || trig_course_ring_at(course, flyer, HALF_TURN))
        text_add(out, " A ring halfway up gives mid = %g.", mid);
    else
        text_add(out, " Mid = (%g %c %g) ÷ 2 = %g.", mid + amp, mid < amp ? '-' : '+',
                 fabs(mid - amp), mid);
}

/* Each value to be set, from the flyer's plainest ring. */
static void work_flyer(const struct course *course, int who, struct text *out)
{
    static const struct {
        int angle;
        const char *verb;
    } points[] = {{90, "peaks at"}, {270, "dips at"}, {0, "rises through"}, {180, "falls through"}};
    const struct plan answer = trig_course_plan(course, PLAN_ANSWER);
    const struct flyer *flyer = &answer.flyers[who];
    const struct knob *knobs = course->console.knobs;
    const struct spot *ring = NULL;
    size_t kind = 0;
    while (!(ring = trig_course_ring_at(course, flyer, points[kind].angle)))
        if (++kind == COUNT_OF(points))
            return;
    const int freq = flyer->knob[KNOB_FREQ];
    const double mid = from_tenths(flyer->knob[KNOB_MID]);
    text_add(out, "%s%s %s %s.", who ? " " : "", trig_flyer_name(course, who).text,
             points[kind].verb, trig_spot_text(*ring).text);
    if (!knobs[KNOB_MID].given)
        work_midline(course, flyer, out);
    if (!knobs[KNOB_AMP].given)
        text_add(out, " From %g to %d is amp %g.", mid, ring->y, fabs(ring->y - mid));
    if (!knobs[KNOB_FREQ].given)
        text_add(out, " Period %d° %s: freq = 360 ÷ %d = %d.", FULL_TURN / freq,
                 course->flyer_count > 1 ? "fits" : "fits the rings and clears the mines",
                 FULL_TURN / freq, freq);
    if (knobs[KNOB_PHASE].given)
        return;
    const int phase = trig_flyer_angle(flyer, ring->x) - freq * ring->x;
    text_add(out, " Phase = %d - %d×%d = %d°", trig_flyer_angle(flyer, ring->x), freq, ring->x,
             phase);
    text_add(out, phase < 0 ? ", or %d°." : ".", flyer->knob[KNOB_PHASE]);
}

static void tell_first_step(const struct course *course, struct text *out)
{
    const struct plan answer = trig_course_plan(course, PLAN_ANSWER);
    const struct flight flight = trig_course_fly(course, &answer);
    struct spot rings[RINGS_MAX];
    if (course->flyer_count == 1) {
        const int period = FULL_TURN / answer.flyers->knob[KNOB_FREQ];
        text_add(out, "Try a period of %d°: from each peak, the next trough is %d° on.", period,
                 period / 2);
        return;
    }
    text_add(out, "Let flyer A take ");
    trig_spots_tell(rings, rings_of(course, &flight, 0, rings), out);
    text_add(out, ", and leave the rest to flyer B.");
}

/* Whether a ring is halfway from a midline to a turn; or, where rings are only turns, a mine. */
static bool needs_half_heights(const struct course *course)
{
    const struct plan answer = trig_course_plan(course, PLAN_ANSWER);
    const int *knob = answer.flyers->knob;
    const int stage = course->console.stage;
    for (int i = 0; stage == WAVES_MARKED && i < course->mine_count; i++)
        if (2 * abs(course->mines[i].y * TENTHS - knob[KNOB_MID]) == knob[KNOB_AMP])
            return true;
    return (stage == WAVES_AMPLITUDE || stage == WAVES_PHASE) &&
           (trig_course_has_half_ring(course, &answer.flyers[0]) ||
            trig_course_has_half_ring(course, &answer.flyers[1]));
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Amp is from a flyer's line to its peak, and it dips just as far below: mind the mines "
        "there.",
        "Peaks come a period apart, from 0°, with troughs halfway between. Freq = 360 ÷ period. If "
        "one period meets a mine, another may fit the same rings.",
        "Pair a peak with a trough: mid is halfway between them, and amp is from mid to either. "
        "Between turns a flyer crosses its midline, so mind the mines there.",
        "The angle in sin( ) is 90° at a peak, 270° at a trough, and 0° or 180° at height 0. "
        "A phase below 0 is fine.",
        "Let a ring be a peak: there, freq × x + phase = 90°. After 1/6 of a period it is halfway "
        "to mid; after 1/4, at mid; after 1/2, at a trough.",
        "The heights give mid and amp. Peak to trough is 1, 3 or 5 half periods. At a peak, freq × "
        "x + phase = 90°.",
    };
    const struct course *course = board;
    if (hint == HINT_IDEA)
        text_add(out, "%s%s", ideas[course->console.stage],
                 needs_half_heights(course) ? " At 30° or 150° in sin( ), it is half as far up."
                                            : "");
    else if (hint == HINT_FIRST_STEP)
        tell_first_step(course, out);
    for (int i = 0; hint == HINT_WORKED && i < course->flyer_count; i++)
        work_flyer(course, i, out);
}

const struct quest trig_waves_quest = {
    .id = "waves",
    .verbs = QUEST_VERB(MOVE_AMP) | QUEST_VERB(MOVE_FREQ) | QUEST_VERB(MOVE_PHASE) |
             QUEST_VERB(MOVE_MID) | QUEST_VERB(MOVE_SPIN),
    .generate = trig_course_deal,
    .open = trig_course_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = trig_console_solve,
    .guess = trig_console_guess,
    .to_json = trig_console_to_json,
};
