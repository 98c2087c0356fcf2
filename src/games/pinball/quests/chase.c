/* Chase's moves and verdicts. */
#include "games/pinball/quests/chase.h"

enum { BY_EYE_DEGREES = 6 };
/* What a verdict has room for, in the smallest window. */
enum { WORKING_BYTES = 125 };

static bool choose_cup(struct chase *chase, const char *word, struct events *events,
                       struct error *why)
{
    struct chase_play *play = &chase->play;
    const int cup = pinball_web_point(&chase->web, word[0]);
    if (cup == NO_POINT || word[1])
        return fail(why, "there is no cup %s: give the letter of one next to %c", word,
                    web_letter(trail_end(&play->trail)));
    if (!pinball_chase_may_kick(chase, play, cup, why))
        return false;
    play->target = cup;
    events_add(events, &pinball_plan_event, "The kick to %c needs angle %s.", web_letter(cup),
               pinball_chase_asked(chase, play).text);
    return true;
}

static bool set_aim(struct chase *chase, const char *typed, struct events *events,
                    struct error *why)
{
    if (!pinball_read_degrees(typed, 0, HALF_TURN, &chase->play.aim, why))
        return false;
    events_add(events, &pinball_plan_event, "The angle is set to %d°.", chase->play.aim);
    return true;
}

static void uncover(struct chase *chase, int steps, struct text *out)
{
    const int first = chase->play.mark_count;
    pinball_chase_uncover(chase, steps);
    const int count = chase->play.mark_count - first;
    if (count == 1)
        text_add(out, " New mark: %s.", pinball_web_name(&chase->web, chase->marks[first]).text);
    else if (count > 1)
        text_add(out, " %d new marks.", count);
}

/* A kick that leaves no way on is taken back, though its angle stays marked. */
static enum verdict_kind land(struct chase *chase, const struct working *working, struct text *out)
{
    struct chase_play *play = &chase->play;
    const char cup = web_letter(play->target);
    const bool had_gem = pinball_chase_has_gem(chase, &play->trail);
    const angle_set clear = pinball_chase_clear(chase, play);
    const angle_set fixed = pinball_facts_fixed(&chase->web, pinball_chase_known(chase));
    play->trail.cups[play->trail.count++] = play->target;
    play->kicks_left--;
    if (play->target == chase->tube) {
        text_add(out, "Down the tube!");
        pinball_working_tell(&chase->web, working, WORKING_BYTES, out);
        return VERDICT_RIGHT;
    }
    if (pinball_chase_can_win(chase, clear & fixed)) {
        text_add(out,
                 had_gem || !pinball_chase_has_gem(chase, &play->trail) ? "In %c!" : "A gem in %c!",
                 cup);
        pinball_working_tell(&chase->web, working, WORKING_BYTES, out);
        uncover(chase, WORKING_MAX, out);
        return VERDICT_STEP;
    }
    text_add(out, "The angle was right, but %c is a dead end: %s. The ball rolls back to %c.", cup,
             pinball_chase_can_win(chase, clear)
                 ? "every way on that is short enough needs an angle that no marks fix"
                 : "too few kicks are left to reach the tube with a gem",
             web_letter(trail_behind(&play->trail)));
    play->trail.count--;
    play->kicks_left++;
    return VERDICT_WRONG;
}

/* It names the last reason only: the steps before it could be the next kick's answer. */
static void miss(struct chase *chase, const struct working *working, bool was_fixed,
                 struct text *out)
{
    struct chase_play *play = &chase->play;
    const struct trail before = play->trail;
    const int degrees =
        chase->web.angles[chase_angle_to(chase, &play->trail, play->target)].degrees;
    text_add(out, "%d° too %s for %c: %s is %d°", abs(play->aim - degrees),
             play->aim > degrees ? "wide" : "narrow", web_letter(play->target),
             pinball_chase_asked(chase, play).text, degrees);
    if (working->count > 0)
        text_add(out, " (%s)",
                 pinball_deduction_reason(&chase->web, &working->steps[working->count - 1]).text);
    else if (!was_fixed)
        text_add(out, ", but no marks fixed it");
    text_add(out, ". The lane caves in");
    play->caved[play->caved_count][0] = trail_end(&play->trail);
    play->caved[play->caved_count++][1] = play->target;
    const bool goes_on = play->faults + 1 < QUEST_TRIES;
    if (goes_on)
        pinball_chase_rescue(chase, degrees);
    if (trail_end(&play->trail) != trail_end(&before) ||
        trail_behind(&play->trail) != trail_behind(&before))
        text_add(out, ". Go on from %c%s", web_letter(trail_end(&play->trail)),
                 pinball_chase_has_gem(chase, &before) &&
                         !pinball_chase_has_gem(chase, &play->trail)
                     ? ", with no gem"
                     : "");
    text_add(out, ".");
    if (goes_on)
        uncover(chase, STEPS_MAX, out);
}

static void suspect_slips(const struct chase *chase, int angle, const struct working *working,
                          struct verdict *verdict)
{
    const int aim = chase->play.aim;
    verdict_suspect(verdict,
                    working->count > 0 && aim == HALF_TURN - chase->web.angles[angle].degrees,
                    "supplement", "You gave the angle that makes 180° with it.");
    verdict_suspect(verdict,
                    aim != HALF_TURN - chase->web.angles[angle].degrees &&
                        pinball_working_passes(&chase->web, working, aim),
                    "stopped_short", "%d° is only a step on the way.", aim);
}

static bool kick(struct chase *chase, struct events *events, struct verdict *verdict,
                 struct error *why)
{
    struct chase_play *play = &chase->play;
    if (play->target == NO_POINT)
        return fail(why, "choose a cup next to %c first, by its letter",
                    web_letter(trail_end(&play->trail)));
    if (play->aim == 0)
        return fail(why, "set angle %s first", pinball_chase_asked(chase, play).text);
    const int angle = chase_angle_to(chase, &play->trail, play->target);
    const struct working working = pinball_chase_working(chase, angle);
    const bool lands = play->aim == chase->web.angles[angle].degrees;
    const bool was_fixed =
        angle_is_in(pinball_facts_fixed(&chase->web, pinball_chase_known(chase)), angle);
    struct text said = {0};
    chase->log[chase->kick_count % KICKS_MAX] = (struct chase_kick){*play, lands, working};
    events_add_step(events, &pinball_roll_event, chase->kick_count++,
                    "%c kicks with %s at %d°, and %s %c.", web_letter(trail_end(&play->trail)),
                    pinball_chase_asked(chase, play).text, play->aim, lands ? "lands in" : "misses",
                    web_letter(play->target));
    for (int i = 0; lands && i < working.count; i++)
        events_add_step(events, &pinball_reason_event, i, "%s.",
                        pinball_deduction_told(&chase->web, &working.steps[i]).text);
    events_add(events, &pinball_halt_event, "%s",
               lands ? "The angle stays marked." : "It hits the lane's side.");
    pinball_chase_mark(chase, angle);
    enum verdict_kind kind = VERDICT_WRONG;
    if (lands) {
        kind = land(chase, &working, &said);
    } else {
        suspect_slips(chase, angle, &working, verdict);
        miss(chase, &working, was_fixed, &said);
    }
    verdict_give(verdict, kind, "%s", text_string(&said));
    text_free(&said);
    play->faults += kind == VERDICT_WRONG;
    play->target = NO_POINT;
    play->aim = 0;
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    if (move->verb == MOVE_CUP)
        return choose_cup(board, move->word, events, why);
    return move->verb == MOVE_AIM ? set_aim(board, move->text, events, why)
                                  : kick(board, events, verdict, why);
}

/* The web is to scale, so a good eye gets near. With no `rng`, the angles are exact. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct chase *chase = board;
    const struct route route = pinball_chase_best_route(chase);
    for (int kick = 0; kick < route.kicks; kick++)
        text_add(moves, "cup %c\naim %d\nlaunch\n", web_letter(route.cups[kick]),
                 min_int(chase->web.angles[route.angles[kick]].degrees +
                             (rng ? rng_between(rng, -BY_EYE_DEGREES, BY_EYE_DEGREES) : 0),
                         HALF_TURN));
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    const struct chase_play *play = &((const struct chase *)board)->play;
    return json_pack("{so so si si}", "route",
                     pinball_web_json_of_points(play->trail.cups, play->trail.count), "cup",
                     play->target == NO_POINT ? json_null()
                                              : pinball_web_json_of_points(&play->target, 1),
                     "aim", play->aim, "kicks", play->kicks_left);
}

const struct quest pinball_chase_quest = {
    .id = "chase",
    .verbs = QUEST_VERB(MOVE_CUP) | QUEST_VERB(MOVE_AIM) | QUEST_VERB(MOVE_LAUNCH),
    .generate = pinball_chase_generate,
    .open = pinball_chase_open,
    .apply = apply,
    .ask = pinball_chase_ask,
    .describe = pinball_chase_describe,
    .hint = pinball_chase_hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
