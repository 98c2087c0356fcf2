#include "games/pinball/rules/pinball.h"

#include "base/alloc.h"
#include "base/numbers.h"

enum { AIM, MIRROR, LAUNCH, RESET, UNFOLD };

/* Precision is worth less than one bounce, so fewer bounces always score more. */
enum { TARGET_POINTS = 100, STAR_POINTS = 200, BOUNCE_BONUS = 1000, BOUNCE_COST = 50 };
enum { PRECISION_POINTS = 40 };

json_t *pinball_data(void);

static const struct verb verbs[] = {
    [AIM] = {"aim",
             "point the launcher: 0 is right, 90 is up",
             {{"DEGREES", ARG_NUMBER, -FULL_TURN, FULL_TURN}}},
    [MIRROR] = {"mirror",
                "turn a mirror: 0 lies flat, 90 stands upright",
                {{"N", ARG_INT, 1, MIRRORS_MAX}, {"DEGREES", ARG_NUMBER, -FULL_TURN, FULL_TURN}}},
    [LAUNCH] = {.name = "launch", .help = "fire the ball"},
    [RESET] = {.name = "reset",
               .help = "wipe the trail and put the aim and mirrors back; shots and hits stay"},
    [UNFOLD] = {"unfold",
                "mirror the room in those walls in turn, such as 3 1 M2; or none",
                {{"WALLS", .type = ARG_TEXT}}},
};

static int targets_hit(const struct pinball *pinball)
{
    int count = 0;
    for (int i = 0; i < pinball->room.target_count; i++)
        count += !target_is_in(pinball->standing, i);
    return count;
}

int pinball_stars(const struct pinball *pinball, int shots)
{
    return shots == 1 ? STARS_MAX : shots <= pinball->par ? 2 : 1;
}

static bool aim(struct pinball *pinball, double degrees, struct events *events, struct error *why)
{
    const struct room *room = &pinball->room;
    pinball->aim = pinball_degrees_wrapped(degrees, FULL_TURN);
    if (!pinball_room_allows_aim(room, pinball->aim))
        return fail(why, "in this room the aim must be from %g° to %g°", room->aim_low,
                    room->aim_high);
    struct text sentence = {0};
    text_add(&sentence, "Launch angle: %g°.", pinball->aim);
    if (pinball->prediction != NO_PREDICTION)
        text_add(&sentence, " It points at %s.",
                 pinball_place(
                     pinball_room_cast(room, room->launcher, vec_at_angle(pinball->aim), NULL).at)
                     .text);
    events_add(events, &pinball_aim_event, "%s", text_string(&sentence));
    text_free(&sentence);
    return true;
}

static bool turn_mirror(struct room *room, int number, double degrees, struct events *events,
                        struct error *why)
{
    if (number > room->mirror_count)
        return fail(why, "this room has %s", room->mirror_count ? "only one mirror" : "no mirrors");
    struct mirror *mirror = &room->mirrors[number - 1];
    pinball_mirror_turn(mirror, degrees);
    events_add(events, &pinball_mirror_event, "Mirror %d is at %g°.", number, mirror->degrees);
    return true;
}

/* Marks the newest event as the end of the stretch of flight that began with the one before it. */
static void end_stretch(struct events *events, double travelled, int index)
{
    struct event *event = &events->items[events->count - 1];
    const struct event *previous = event - 1;
    event_set(event, pinball_stretch_fields, .from = event_get(previous, pinball_stretch_fields).to,
              .to = travelled, .index = index, .rebounds = previous->type == &pinball_bounce_event);
}

static void tell_bounce(const struct shot *shot, int bounce, struct events *events)
{
    static const char *const names[] = {
        [SURFACE_WALL] = "wall", [SURFACE_ARC] = "curve", [SURFACE_MIRROR] = "mirror"};
    const struct contact *contact = &shot->bounces[bounce];
    events_add(events, &pinball_bounce_event, "Bounce %d, off the %s at %s: %.1f° in, %.1f° out.",
               bounce + 1, names[contact->surface], pinball_place(contact->at).text,
               pinball_shot_angle_in(shot, bounce), pinball_shot_angle_out(shot, bounce));
    end_stretch(events, shot->travelled[bounce + 1], bounce);
}

static void tell_flight(const struct shot *shot, struct events *events)
{
    const struct strike *strike = shot->strikes;
    for (int leg = 0; leg < shot->legs; leg++) {
        for (; strike < shot->strikes + shot->strike_count && strike->leg == leg; strike++) {
            events_add(events, &pinball_target_event, "Target %d bursts!", strike->target + 1);
            end_stretch(events, strike->travelled, strike->target);
        }
        if (leg < shot_bounces(shot))
            tell_bounce(shot, leg, events);
    }
    if (shot->ending == ENDING_CLEARED)
        return;
    const struct phrase end = pinball_place(shot->points[shot->legs]);
    if (shot->ending == ENDING_CORNER)
        events_add(events, &pinball_corner_event, "The ball stops in the corner at %s.", end.text);
    else
        events_add(events, &pinball_fizzle_event,
                   "With no bounce left, the ball fizzles out at %s.", end.text);
    end_stretch(events, shot->travelled[shot->legs], 0);
}

static void tell_miss(const struct pinball *pinball, struct events *events)
{
    struct text advice = {0};
    pinball_describe_miss(pinball, &advice);
    events_add(events, &pinball_miss_event, "%s. %s",
               pinball->shot.ending == ENDING_CORNER ? "Stuck in a corner" : "Out of bounces",
               text_string(&advice));
    text_free(&advice);
}

static void launch(struct pinball *pinball, struct events *events)
{
    struct shot *shot = &pinball->shot;
    pinball_room_shoot(&pinball->room, vec_at_angle(pinball->aim), pinball->standing, shot);
    pinball->shots++;
    pinball->bounces += shot_bounces(shot);
    for (int i = 0; i < shot->strike_count; i++) {
        pinball->standing &= ~(1U << shot->strikes[i].target);
        pinball->precision += 1 - shot->strikes[i].offset;
    }
    events_add(events, &pinball_launch_event, "Shot %d leaves at %g°.", pinball->shots,
               pinball->aim);
    tell_flight(shot, events);
    if (pinball->standing == 0)
        events_add(events, &pinball_won_event, "The room is cleared, in %d shot%s and %d bounce%s.",
                   pinball->shots, text_plural(pinball->shots), pinball->bounces,
                   text_plural(pinball->bounces));
    else
        tell_miss(pinball, events);
}

static void reset(struct pinball *pinball, struct events *events)
{
    pinball->aim = pinball->first_aim;
    pinball->shot = (struct shot){0};
    for (int i = 0; i < pinball->room.mirror_count; i++)
        pinball_mirror_turn(&pinball->room.mirrors[i], pinball->first_mirrors[i]);
    events_add(events, &pinball_reset_event,
               "The aim%s back at the start. Shots and hits still count.",
               pinball->room.mirror_count ? " and mirrors are" : " is");
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct pinball *pinball = state;
    switch (move->verb) {
    case AIM:
        return aim(pinball, move->numbers[0], events, why);
    case MIRROR:
        return turn_mirror(&pinball->room, move->ints[0], move->numbers[1], events, why);
    case LAUNCH:
        launch(pinball, events);
        return true;
    case UNFOLD:
        return pinball_unfold(pinball, move, events, why);
    default:
        reset(pinball, events);
        return true;
    }
}

static void status(const void *state, struct status *status)
{
    const struct pinball *pinball = state;
    const int targets = pinball->room.target_count;
    status_add_fact(status, "Targets", "%d of %d", targets_hit(pinball), targets);
    status_add_fact(status, "Shots", "%d (par %d)", pinball->shots, pinball->par);
    status_add_fact(status, "Bounces", "%d", pinball->bounces);
    status->measures.wrong_tries = pinball->shots - (pinball->standing == 0);
    if (pinball->standing != 0)
        return;
    status->outcome = OUTCOME_WON;
    status->stars = pinball_stars(pinball, pinball->shots);
    if (status->stars == 1 && pinball->par > 1)
        text_format(status->next_star, sizeof status->next_star, "a win in %d shots", pinball->par);
    else if (status->stars < STARS_MAX)
        text_copy(status->next_star, sizeof status->next_star, "a win in one shot");
    status_add_fact(status, "Precision", "%d%%", round_int(PERCENT * pinball->precision / targets));
    const int base = TARGET_POINTS * targets + STAR_POINTS * status->stars;
    const int thrift = max_int(0, BOUNCE_BONUS - BOUNCE_COST * pinball->bounces);
    const int precision = round_int(PRECISION_POINTS * pinball->precision / targets);
    status->score = base + thrift + precision;
    text_format(status->reason, sizeof status->reason,
                "hits and stars %d + few bounces %d + precision %d", base, thrift, precision);
}

static json_t *telemetry(const void *state)
{
    const struct pinball *pinball = state;
    return json_pack("{si si si}", "shots", pinball->shots, "bounces", pinball->bounces, "targets",
                     targets_hit(pinball));
}

static void count(const void *state, struct counts *counts)
{
    const struct pinball *pinball = state;
    counts_add(counts, "one_shot", pinball->shots == 1);
    counts_add(counts, "bounces", pinball->bounces);
}

static void spell_out(const void *state, const char *typed, struct text *move)
{
    (void)state;
    text_add(move, "%s%s", typed_is_bare(typed) ? "aim " : "", typed);
}

const struct rules pinball_rules = {
    .id = "pinball",
    .version = 1,
    .data = pinball_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct pinball),
    .quests = &pinball_quest_rules,
    .generate = pinball_generate,
    .start = pinball_start,
    .apply = apply,
    .status = status,
    .describe = pinball_describe,
    .to_json = pinball_to_json,
    .spell_out = spell_out,
    .solve = pinball_solve,
    .telemetry = telemetry,
    .count = count,
};
