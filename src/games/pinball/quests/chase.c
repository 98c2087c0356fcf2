/* Chase's moves and verdicts. */
#include "games/pinball/quests/chase.h"

enum { BY_EYE_DEGREES = 6 };
/* What a verdict has room for, in the smallest window. */
enum { WORKING_BYTES = 125, MARKS_NAMED_MAX = 2 };

const struct event_type pinball_retreat_event = STEP_EVENT("retreat");

/* Such as "A, B or E". */
static struct phrase open_cups(const struct chase *chase)
{
    char letters[WEB_CUPS];
    int count = 0;
    struct phrase list = {""};
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_chase_may_kick(chase, &chase->play, cup, NULL))
            letters[count++] = web_letter(cup);
    for (int i = 0; i < count; i++)
        text_append(list.text, sizeof list.text, "%s%c", text_choice_separator(i, count),
                    letters[i]);
    return list;
}

static bool choose_cup(struct chase *chase, const char *word, struct events *events,
                       struct error *why)
{
    struct chase_play *play = &chase->play;
    const int cup = pinball_web_point(&chase->web, word[0]);
    if (cup == NO_POINT || word[1])
        return fail(why, "there is no cup %s: the ball can go to %s", word, open_cups(chase).text);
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
    if (!pinball_read_degrees(typed, 0, FULL_TURN, &chase->play.aim, why))
        return false;
    events_add(events, &pinball_plan_event, "The angle is set to %d°.", chase->play.aim);
    return true;
}

static void tell_new_marks(const struct chase *chase, int first, struct text *out)
{
    const int count = chase->play.mark_count - first;
    if (count > MARKS_NAMED_MAX) {
        text_add(out, " %d new marks.", count);
    } else if (count > 0) {
        text_add(out, " New mark%s: ", text_plural(count));
        for (int i = 0; i < count; i++)
            text_add(out, "%s%s", text_separator(i, count),
                     pinball_web_name(&chase->web, chase->marks[first + i]).text);
        text_add(out, ".");
    }
}

/* The kick is taken back, though its angle stays marked. A puzzle's first costs no try. */
static enum verdict_kind turn_back(struct chase *chase, struct chase_kick *kick, bool was_fixed,
                                   struct text *out)
{
    struct chase_play *play = &chase->play;
    const struct chase_play after = pinball_chase_after(chase, play, play->target);
    const bool is_first = !play->dead_ends[0] && !play->dead_ends[1];
    text_add(out, "%s, but %c is a dead end: %s. The ball rolls back to %c. %s",
             was_fixed ? "Well aimed" : "A lucky guess", web_letter(play->target),
             pinball_chase_can_win(chase, &after, EVERY_ANGLE)
                 ? "no marks fix a way on in the kicks left"
                 : "too few kicks are left to win from there",
             web_letter(trail_end(&play->trail)),
             is_first ? "The next dead end costs a try." : "That costs a try.");
    play->dead_ends[chase_sense(&play->trail, play->target)] |=
        angle_bit(chase_angle_to(chase, &play->trail, play->target));
    kick->rest = trail_end(&play->trail);
    return is_first ? VERDICT_STEP : VERDICT_WRONG;
}

static enum verdict_kind land(struct chase *chase, struct chase_kick *kick, bool was_fixed,
                              struct text *out)
{
    const struct chase_play *before = &kick->before;
    const struct chase_play after = pinball_chase_after(chase, &chase->play, before->target);
    const bool wins = before->target == chase->tube;
    if (!wins && !pinball_chase_can_win(
                     chase, &after, pinball_facts_fixed(&chase->web, pinball_chase_known(chase))))
        return turn_back(chase, kick, was_fixed, out);
    chase->play = after;
    if (wins)
        text_add(out, "Down the tube!");
    else
        text_add(out,
                 after.trail.has_gem == before->trail.has_gem ? "In %c!"
                                                              : "%c's gem opens the tube!",
                 web_letter(before->target));
    if (!was_fixed)
        text_add(out, " That was luck: no marks fixed %s.",
                 pinball_chase_asked(chase, before).text);
    pinball_working_tell(&chase->web, &kick->working, WORKING_BYTES, out);
    if (wins)
        return VERDICT_RIGHT;
    pinball_chase_uncover(chase, WORKING_MAX);
    tell_new_marks(chase, after.mark_count, out);
    return VERDICT_STEP;
}

static void tell_way_on(const struct chase *chase, const struct chase_play *before,
                        struct text *out)
{
    const struct chase_play *play = &chase->play;
    const int kicks = play->kicks_left;
    text_add(out, " The lane caves in");
    if (trail_end(&play->trail) != trail_end(&before->trail) ||
        trail_behind(&play->trail) != trail_behind(&before->trail))
        text_add(out, ", so you get a new start: %c→%c, with %d kick%s.",
                 web_letter(trail_behind(&play->trail)), web_letter(trail_end(&play->trail)), kicks,
                 text_plural(kicks));
    else if (kicks > before->kicks_left)
        text_add(out, ", so you get %d kicks for the way round.", kicks);
    else
        text_add(out, ". You still have %d kick%s.", kicks, text_plural(kicks));
}

/* The kinds of fact run from the plainest up, and a pupil has seldom missed those. */
static const struct deduction *hardest_step(const struct working *working)
{
    const struct deduction *hardest = working->steps;
    for (int i = 1; i < working->count; i++)
        if (working->steps[i].fact.kind > hardest->fact.kind)
            hardest = &working->steps[i];
    return hardest;
}

/* A lane that holds can be tried again, so its angle is not told. The last try leaves the table as
 * it is, for the worked solution to go on from. */
static void miss(struct chase *chase, struct chase_kick *kick, bool was_fixed,
                 struct verdict *verdict, struct text *out)
{
    const struct chase_play *before = &kick->before;
    const int angle = chase_angle_to(chase, &before->trail, before->target);
    const int degrees = chase->web.angles[angle].degrees;
    const bool was_marked = angle_is_in(pinball_chase_known(chase), angle);
    const bool is_last = before->faults + 1 == QUEST_TRIES;
    const struct phrase name = pinball_chase_asked(chase, before);
    kick->caves_in = !is_last && pinball_chase_cave_in(chase, &kick->working);
    kick->rest = trail_end(&chase->play.trail);
    if (!is_last && !kick->caves_in) {
        text_add(out, "%s is not %d°. The lane holds, and the ball rolls back to %c.", name.text,
                 before->aim, web_letter(kick->rest));
        if (kick->working.count > 0)
            text_add(out, " Clue: %s.",
                     pinball_deduction_reason(&chase->web, hardest_step(&kick->working)).text);
        else if (was_marked || !was_fixed)
            text_add(out, was_marked ? " That angle is marked." : " No marks fix that angle.");
        kick->working.count = 0;
        return;
    }
    pinball_chase_mark(chase, angle);
    text_add(out, "%d° too %s for %c: %s is %d°%s.", abs(before->aim - degrees),
             before->aim > degrees ? "wide" : "narrow", web_letter(before->target), name.text,
             degrees,
             !was_fixed   ? ", but no marks fixed it"
             : was_marked ? ", as marked"
                          : "");
    if (is_last)
        return;
    verdict_tell_slip_now(verdict, out);
    tell_way_on(chase, before, out);
    tell_new_marks(chase, before->mark_count + (!was_marked && degrees != HALF_TURN), out);
}

static int corner_of(int sides)
{
    return HALF_TURN - FULL_TURN / sides;
}

static void suspect_slips(const struct chase *chase, int angle, const struct working *working,
                          struct verdict *verdict)
{
    enum { PENTAGON = 5, HEXAGON = 6 };
    const int aim = chase->play.aim;
    const int sides = pinball_web_sketch(&chase->web)->sides;
    const int other_sides = sides == PENTAGON ? HEXAGON : PENTAGON;
    const bool is_supplement = aim == HALF_TURN - chase->web.angles[angle].degrees;
    const struct phrase name = pinball_web_name(&chase->web, angle);
    unsigned kinds = 0;
    for (int i = 0; i < working->count; i++)
        kinds |= working->steps[i].fact.kind;
    /* A whole corner is a thought of its own, even where it is the supplement too. */
    const bool is_whole_corner = (kinds & FACT_DIAGONAL) && aim == corner_of(sides);
    verdict_suspect(verdict, working->count > 0 && is_supplement, "supplement",
                    "Your %d° is 180° - %s.", aim, name.text);
    verdict_suspect(verdict,
                    is_whole_corner ||
                        (!is_supplement && pinball_working_passes(&chase->web, working, aim)),
                    "stopped_short", "Your %d° is only a step to %s.", aim, name.text);
    verdict_suspect(verdict, kinds == FACT_REGULAR && aim == corner_of(other_sides),
                    "other_polygon", "%d° is for %d sides, not %d.", aim, other_sides, sides);
}

static bool is_ready(const struct chase *chase, struct error *why)
{
    const struct chase_play *play = &chase->play;
    if (play->target == NO_POINT)
        return fail(why, "no cup is chosen yet: the ball can go to %s", open_cups(chase).text);
    if (play->aim > HALF_TURN)
        return fail(
            why, "%d° is over 180°: give the smaller angle between the two lanes. No try is lost",
            play->aim);
    return play->aim > 0 || fail(why, "set angle %s first", pinball_chase_asked(chase, play).text);
}

static void tell_run(const struct chase *chase, const struct chase_kick *kick,
                     struct events *events)
{
    const struct chase_play *play = &kick->before;
    events_add_step(events, &pinball_roll_event, chase->kick_count,
                    "%c kicks with %s at %d°, and %s %c.", web_letter(trail_end(&play->trail)),
                    pinball_chase_asked(chase, play).text, play->aim,
                    kick->lands ? "lands in" : "misses", web_letter(play->target));
    for (int i = 0; i < kick->working.count; i++)
        events_add_step(events, &pinball_reason_event, i, "%s.",
                        pinball_deduction_told(&chase->web, &kick->working.steps[i]).text);
    events_add(events, &pinball_halt_event, "%s",
               kick->lands ? "It drops in." : "It hits the lane's side.");
    if (kick->rest != NO_POINT)
        events_add_step(events, &pinball_retreat_event, chase->kick_count,
                        "It comes to rest in %c.", web_letter(kick->rest));
}

static void clear_plan(void *board)
{
    struct chase_play *play = &((struct chase *)board)->play;
    play->target = NO_POINT;
    play->aim = 0;
}

static bool launch(struct chase *chase, struct events *events, struct verdict *verdict,
                   struct error *why)
{
    struct chase_play *play = &chase->play;
    if (!is_ready(chase, why))
        return false;
    const int angle = chase_angle_to(chase, &play->trail, play->target);
    const bool was_fixed =
        angle_is_in(pinball_facts_fixed(&chase->web, pinball_chase_known(chase)), angle);
    struct chase_kick kick = {*play, play->aim == chase->web.angles[angle].degrees,
                              .working = pinball_chase_working(chase, angle), .rest = NO_POINT};
    struct text said = {0};
    enum verdict_kind kind = VERDICT_WRONG;
    if (kick.lands) {
        pinball_chase_mark(chase, angle);
        kind = land(chase, &kick, was_fixed, &said);
    } else {
        suspect_slips(chase, angle, &kick.working, verdict);
        miss(chase, &kick, was_fixed, verdict, &said);
    }
    tell_run(chase, &kick, events);
    chase->log[chase->kick_count++ % KICKS_MAX] = kick;
    verdict_give(verdict, kind, "%s", text_string(&said));
    text_free(&said);
    play->faults += kind == VERDICT_WRONG;
    clear_plan(chase);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    if (move->verb == MOVE_CUP)
        return choose_cup(board, move->word, events, why);
    return move->verb == MOVE_AIM ? set_aim(board, move->text, events, why)
                                  : launch(board, events, verdict, why);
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
    .clear_plan = clear_plan,
    .ask = pinball_chase_ask,
    .describe = pinball_chase_describe,
    .hint = pinball_chase_hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
