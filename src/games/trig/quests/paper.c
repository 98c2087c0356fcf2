/* The quests on paper. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "games/trig/quests/flowers.h"
#include "games/trig/quests/peel.h"
#include "games/trig/quests/waves.h"
#include "games/trig/quests/wheel.h"

enum { WHEEL_PX = 52, BED_PX = 70, UNIT_PX = 16, CURVE_STEPS = 2 * FULL_TURN };

static void ask_for(const struct knob *knob, const char *label, struct question *question)
{
    const char *unit = knob->unit == UNIT_DEGREES ? "°" : knob->unit == UNIT_SECONDS ? " s" : "";
    if (!knob->given)
        question_blank(question, label, unit, "%s",
                       trig_value_text(*unit ? UNIT_WHOLE : knob->unit, knob->value).text);
}

static void draw_wheel(const struct ferris *ferris, struct figure *figure)
{
    const struct vec hub = {0, 0};
    const struct vec ground = {0, -1.3};
    const struct vec car = vec_at_angle(ferris->start);
    figure->scale = vec_of(WHEEL_PX, WHEEL_PX);
    figure_circle(figure, stroke_bold, hub, WHEEL_PX);
    figure_line(figure, stroke_dashed, vec_of(-1, 0), vec_of(1, 0));
    figure_line(figure, stroke_dashed, ground, vec_of(0, 1));
    figure_line(figure, stroke_bold, vec_of(-1.9, ground.y), vec_of(1.5, ground.y));
    figure_arrow(figure, stroke_thin, vec_of(-1.8, ground.y), vec_of(-1.8, 0));
    figure_label(figure, vec_of(-1.8, ground.y / 2), vec_of(-4, 0), "hub %d m", ferris->hub);
    figure_arrow(figure, stroke_thin, vec_scale(vec_at_angle(35), 1.25),
                 vec_scale(vec_at_angle(58), 1.25));
    figure_line(figure, stroke_thin, hub, car);
    figure_circle(figure, stroke_black, car, 4);
    figure_label(figure, car, car.y < -0.9 ? vec_of(7, -4) : vec_scale(car, 7), "car");
}

/* Every angle of each platform, so that a teacher can mark a ride that is not the key's. */
static void work_wheel(const struct ferris *ferris, struct text *out)
{
    const struct ride ride = trig_ferris_shortest(ferris, SIDE_EITHER);
    for (int i = 0; i < STOPS; i++) {
        const int angle = ferris->platforms[i];
        const int mirror = wrap_int(HALF_TURN - angle, FULL_TURN);
        text_add(out, "%s %s: ", trig_rider_name(i), i % 2 ? "off" : "on");
        if (ferris->console.stage != WHEEL_QUARTERS && trig_ferris_is_measured(ferris, i))
            text_add(out, "%s, and ", trig_ferris_sum(ferris, i).text);
        text_add(out, "%s", trig_ferris_reason(ferris, i, angle).text);
        if (trig_ferris_has_floors(ferris) && mirror != angle)
            text_add(out, "; so is sin %d°", mirror);
        text_add(out, ".\n");
    }
    text_add(out, "From %s, the wheel has turned ",
             ferris->period ? "270°" : trig_ferris_turn_text(ferris, ferris->start).text);
    for (int stop = 0; stop < STOPS; stop++)
        text_add(out, "%s%s", text_separator(stop, STOPS),
                 trig_value_text(ferris->period ? UNIT_DEGREES : ferris->console.knobs->unit,
                                 (int)ride.halts[stop].turned)
                     .text);
    text_add(out, " at the stops.");
    if (ferris->period)
        text_add(out, " Multiply by %d ÷ 360 for seconds.", ferris->period);
    text_add(out, " Accept any order within %s in which each rider gets on before getting off.",
             trig_ferris_turn_text(ferris, ferris->power).text);
}

static void print_wheel(const void *solved, struct question *question)
{
    const struct ferris *ferris = solved;
    const struct console *console = &ferris->console;
    text_add(
        &question->rules,
        "A Ferris wheel turns only anticlockwise, and its angles count from 0 at three o'clock. "
        "Its one car has room for both riders, and a place that it has passed is a whole turn "
        "away. %s\n%s.",
        console->stage == WHEEL_COSINE ? "Platforms are measured across from the hub."
        : trig_ferris_has_floors(ferris)
            ? "Heights are from the ground, and riders can get on or off on either side."
            : "Heights are from the ground.",
        trig_ferris_table(ferris));
    text_add(&question->task, "The radius is %d m, and the hub is %d m up. ", ferris->radius,
             ferris->hub);
    if (ferris->period)
        text_add(&question->task,
                 "The car starts at the bottom, and a turn takes %d s. Time from the start. ",
                 ferris->period);
    else
        text_add(&question->task, "The car starts at %s. ",
                 trig_ferris_turn_text(ferris, ferris->start).text);
    text_add(
        &question->task,
        "Give the %s of four stops, in order, that carry both riders with at most %s of turning.",
        ferris->period                    ? "times"
        : console->stage == WHEEL_RADIANS ? "angles, in radians,"
                                          : "angles",
        trig_ferris_turn_text(ferris, ferris->power).text);
    trig_ferris_tell_riders(ferris, &question->given);
    for (int stop = 0; stop < STOPS; stop++)
        ask_for(&console->knobs[stop], phrase_of("Stop %d", stop + 1).text, question);
    question->has_other_answers = true;
    work_wheel(ferris, &question->working);
    draw_wheel(ferris, &question->figure);
}

static void draw_grid(struct figure *figure, double reach)
{
    figure->scale = vec_of(1.6, UNIT_PX);
    figure_grid(figure,
                &(struct squared_paper){
                    {0, -reach}, {FULL_TURN, reach}, {PHASE_STEP_DEGREES, 0.5}, {30, 1}, "°"});
}

static void draw_graph(struct figure *figure, const struct curve *curve, double reach)
{
    struct vec points[CURVE_STEPS + 1];
    draw_grid(figure, reach);
    for (int i = 0; i <= CURVE_STEPS; i++) {
        const double x = curve->end * i / CURVE_STEPS;
        points[i] = vec_of(x, curve->height(curve->owner, x));
    }
    figure_path(figure, stroke_bold, points, CURVE_STEPS + 1);
}

static void print_waves(const void *solved, struct question *question)
{
    const struct course *course = solved;
    text_add(&question->rules,
             "Each flyer follows a wave. Every ring (white) must be exactly on a wave, and no mine "
             "(black) may be. An amp is at least 1, and a freq is a whole number from 1 to %d.",
             FLYER_FREQ_MAX);
    text_add(&question->task, "Find numbers that collect every ring and touch no mine.");
    trig_course_describe(course, &question->given);
    draw_grid(&question->figure, COURSE_REACH + 1);
    for (int i = 0; i < course->ring_count; i++)
        figure_circle(&question->figure, stroke_white,
                      vec_of(course->rings[i].x, course->rings[i].y), 5);
    for (int i = 0; i < course->mine_count; i++)
        figure_circle(&question->figure, stroke_black,
                      vec_of(course->mines[i].x, course->mines[i].y), 4);
    for (int i = 0; i < course->console.count; i++) {
        const struct knob *knob = &course->console.knobs[i];
        ask_for(knob,
                phrase_of(knob->number ? "%s of flyer %c" : "%s", trig_quest_verbs[knob->verb].name,
                          flyer_letter(i / WAVE_KNOBS))
                    .text,
                question);
    }
    question->has_other_answers = true;
    question->room = 2;
}

static double whole_wave(const void *peel, double degrees)
{
    return trig_peel_left(peel, 0, degrees);
}

/* Paper cannot redraw what is left, so it gives the height where each wave first peaks. The quicker
 * ones are zero there, and the slower ones can be worked out. */
static void give_readings(const struct peel *peel, struct question *question)
{
    text_add(&question->rules, " An amp may be negative. Start with the slowest wave, and use a "
                               "calculator to take off each one that you have found.");
    for (int i = 0; i < peel->count; i++) {
        const struct layer *layer = &peel->layers[i];
        const double x = (double)QUARTER_TURN / layer->freq;
        text_add(&question->given, "Wave %d has freq %d. At x = %g°, the sum is %.2f.\n", i + 1,
                 layer->freq, x, whole_wave(peel, x) + 1e-9);
        text_add(&question->working, "At %g°, wave %d peaks and any quicker one is 0: %.2f", x,
                 i + 1, whole_wave(peel, x) + 1e-9);
        for (const struct layer *slower = peel->layers; slower < layer; slower++)
            text_add(&question->working, " %s %g sin %g°", slower->amp < 0 ? "+" : "-",
                     fabs(from_tenths(slower->amp)), slower->freq * x);
        text_add(&question->working, " gives %g.\n", from_tenths(layer->amp));
    }
}

static void print_peel(const void *solved, struct question *question)
{
    const struct peel *peel = solved;
    const int stage = peel->console.stage;
    const bool is_series = stage >= PEEL_SQUARE;
    const bool has_readings = !is_series && stage != PEEL_RIPPLE;
    text_add(&question->rules, "Each graph is a sum of waves of the form amp × sin(freq × x).");
    if (stage == PEEL_RIPPLE)
        text_add(&question->rules, " Wave 1 is slow, and wave 2 is a ripple on it. Each amp is a "
                                   "multiple of 0.5, and each freq a whole number.");
    else if (stage == PEEL_SQUARE)
        text_add(&question->rules, " Those of a square wave are 1, 3, 5… times as fast as the "
                                   "first, and 1, 1/3, 1/5… as big.");
    else if (stage == PEEL_SAWTOOTH)
        text_add(
            &question->rules,
            " Those of a sawtooth are 1, 2, 3… times as fast as the first, and 1, 1/2, 1/3… as "
            "big. Their signs alternate if it slopes through x = 0, and agree if it jumps there.");
    else
        give_readings(peel, question);
    if (is_series)
        text_add(&question->task, "Wave 1 has amp %g and freq %d. Find the next %d.",
                 from_tenths(peel->layers[0].amp), peel->layers[0].freq, peel->count - 1);
    else
        text_add(&question->task, "Find the amp%s of each wave.", has_readings ? "" : " and freq");
    double reach = 0;
    for (int x = 0; x < FULL_TURN; x++)
        reach = fmax(reach, fabs(whole_wave(peel, x)));
    draw_graph(&question->figure, &(struct curve){whole_wave, peel, FULL_TURN}, floor(reach) + 1);
    for (int i = is_series; i < peel->count; i++) {
        char label[24];
        text_format(label, sizeof label, "Wave %d: amp", i + 1);
        question_blank(question, label, "", "%g", from_tenths(peel->layers[i].amp));
        if (!has_readings)
            question_blank(question, "freq", "", "%d", peel->layers[i].freq);
    }
    question->room = has_readings ? 3 : 1;
}

static struct vec post_place(const struct garden *garden, int post)
{
    return vec_at_angle(QUARTER_TURN - (double)FULL_TURN * post / garden->posts);
}

static void mark_post(const struct garden *garden, int post, const char *name,
                      struct figure *figure)
{
    const struct vec at = post_place(garden, post);
    figure_circle(figure, stroke_black, at, 3);
    figure_label(figure, at, vec_scale(at, 6), "%s", name);
}

static void draw_bed(const struct garden *garden, struct figure *figure)
{
    figure->scale = vec_of(BED_PX, BED_PX);
    figure_circle(figure, stroke_thin, vec_of(0, 0), BED_PX);
    if (garden->pond) {
        figure_circle(figure, stroke_grey, vec_of(0, 0),
                      (double)BED_PX * garden->pond / garden->fence);
        figure_label(figure, vec_of(0, 0), vec_of(0, 0), "pond");
    }
    if (!garden->wasp)
        return;
    for (int post = 0; post < garden->posts; post++)
        figure_circle(figure, stroke_white, post_place(garden, post), 1.5);
    mark_post(garden, 0, "0", figure);
    mark_post(garden, garden->wasp, "W", figure);
    for (int i = 0; i < garden->bee_count; i++)
        mark_post(garden, garden->bees[i], "B", figure);
}

static void work_flowers(const struct garden *garden, struct text *out)
{
    const struct knob *last = &garden->console.knobs[garden->console.count - 1];
    trig_flowers_quest.hint(garden, HINT_WORKED, out);
    if (!garden->wasp)
        return;
    text_add(out, "\nAll the turns from %d to %d that fit:", last->low, last->high);
    const char *separator = " ";
    for (int turns = last->low; turns <= last->high; turns++)
        if (trig_flowers_turns_win(garden, turns)) {
            text_add(out, "%s%d", separator, turns);
            separator = ", ";
        }
    text_add(out, ".");
}

static void print_flowers(const void *solved, struct question *question)
{
    static const char *const petals[] = {
        [FLOWERS_PETALS] = "The number of petals is the difference of the circles' turns.",
        [FLOWERS_DIRECTION] =
            "The number of petals is the difference of the circles' turns. Loops point in if "
            "circle 2 turns forwards, and out if its turns are negative.",
        [FLOWERS_FACTOR] = "The number of petals is the difference of the circles' turns, divided "
                           "by their highest common factor.",
        [FLOWERS_THREE] =
            "Take circle 1's turns from each of the others': the number of petals is the highest "
            "common factor of what is left. Circle 3 must be the quickest.",
    };
    const struct garden *garden = solved;
    const struct console *console = &garden->console;
    const struct givens givens = trig_garden_givens(garden);
    text_add(
        &question->rules,
        "Each circle rides on the rim of the one before, and the last carries a pen that draws "
        "a flower. It must just touch the fence%s.",
        garden->pond ? " when the arms point the same way, and the pond when they point opposite "
                       "ways. Circle 1 is the bigger"
                     : " when the arms all point the same way");
    if (garden->wasp)
        text_add(&question->rules,
                 " The posts are evenly spaced, and numbered clockwise. The petals' tips go evenly "
                 "round from post 0, and must meet every bee (B) but "
                 "not the wasp (W). %s",
                 petals[console->stage]);
    text_add(&question->task, "Design a flower for this bed.");
    givens_describe(&givens, &question->given);
    for (const struct knob *knob = console->knobs; knob < console->knobs + console->count; knob++) {
        const struct phrase name = phrase_of(
            "%s of circle %d", knob->verb == MOVE_RADIUS ? "Radius" : "Turns", knob->number);
        if (knob->verb == MOVE_TURNS && console->stage == FLOWERS_RADII)
            continue;
        if (knob->given)
            text_add(&question->given, "%s: %d.\n", name.text, knob->value);
        ask_for(knob, name.text, question);
    }
    question->has_other_answers = console->stage != FLOWERS_RADII;
    work_flowers(garden, &question->working);
    draw_bed(garden, &question->figure);
    question->room = 2;
}

static const struct paper_form forms[] = {{&trig_wheel_quest, print_wheel},
                                          {&trig_waves_quest, print_waves},
                                          {&trig_peel_quest, print_peel},
                                          {&trig_flowers_quest, print_flowers}};

const struct paper trig_paper = {.forms = forms, .form_count = COUNT_OF(forms)};
