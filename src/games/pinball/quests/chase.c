#include "games/pinball/quests/chase.h"

#include <ctype.h>
#include <stdlib.h>

enum { FORM_MAX = 8, BY_EYE_DEGREES = 6 };

const struct event_type pinball_serve_event = {.name = "serve"};

static const struct {
    const char *task, *idea;
} stages[] = {
    [ON_A_LINE] = {"The walls are straight.",
                   "Angles that sit side by side on a straight line add up to 180°."},
    [PARALLEL_WALLS] = {"Floor and ceiling are parallel.",
                        "Between parallel walls, the two angles of a Z are equal, and those of a C "
                        "add up to 180°. Find z before y."},
    [TRIANGLES] = {"Each kick cuts off a triangle.",
                   "The three angles inside a triangle add up to 180°. So do two angles on a "
                   "straight line."},
    [LINKED_TRIANGLES] = {"At P and Q, angle in = angle out.",
                          "Work back from the tube. Each triangle's angles add up to 180°, and the "
                          "two angles at a kicker are equal."},
    [QUADRILATERALS] = {"Each kick cuts off four sides.",
                        "The four angles inside a quadrilateral add up to 360°. Use ALPD for x, "
                        "QBCT for z, and then PQBC for y."},
    [REGULAR_POLYGON] = {"The room is a regular polygon.",
                         "Going once round, you turn 360°, shared among the corners. An inside "
                         "angle is 180° less that turn. Each kick cuts off a quadrilateral."},
};

static json_t *generate(int stage, struct rng *rng)
{
    const struct chase_design design = pinball_chase_design(stage, rng);
    return json_pack("{si si si si so}", "form", design.form, "lean", design.lean, "slope",
                     design.slope, "start", design.start, "angles",
                     json_of_ints(design.angles, KICKERS));
}

static void stand_kickers_up(struct chase *chase)
{
    for (int kicker = 0; kicker < KICKERS; kicker++)
        chase->aims[kicker] = kicker < chase->passed ? chase->design.angles[kicker] : QUARTER_TURN;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct chase *chase = board;
    struct chase_design *design = &chase->design;
    chase->table.stage = stage;
    stand_kickers_up(chase);
    return json_read_int_at(puzzle, "form", 0, FORM_MAX, &design->form, error) &&
           json_read_int_at(puzzle, "lean", 1, HALF_TURN - 1, &design->lean, error) &&
           json_read_int_at(puzzle, "slope", -QUARTER_TURN, QUARTER_TURN, &design->slope, error) &&
           json_read_int_at(puzzle, "start", 1, ROOM_REACH, &design->start, error) &&
           json_read_ints_at(puzzle, "angles", KICKERS, 1, HALF_TURN - 1, design->angles, error) &&
           (pinball_chase_construct(chase) ||
            fail(error, "those angles make no figure of this level that is clear to see"));
}

/* Those of one kicker, or all for -1. A miss goes right back to the marks. A hit does not, as that
 * could tell an answer that is still to come. */
static void tell_links(const struct chase *chase, int kicker, struct text *out)
{
    for (const struct chase_link *link = chase->chain; link < chase->chain + chase->chain_count;
         link++)
        if (kicker < 0 ||
            (chase->is_out ? pinball_chase_needs(chase, kicker, link) : link->kicker == kicker))
            text_add(out, "%s%s = %s%s%d° (%s).", out->length ? " " : "",
                     pinball_chase_name(chase, link).text, link->sum, *link->sum ? " = " : "",
                     link->angle.degrees, link->reason);
}

static const char *target_of(int kicker)
{
    return kicker == 0 ? "kicker P" : kicker == 1 ? "kicker Q" : "the tube";
}

static void kick(struct chase *chase, int kicker, struct events *events)
{
    const int aim = chase->aims[kicker];
    const bool hits = aim == chase->design.angles[kicker];
    struct text reason = {0};
    chase->is_out = !hits;
    pinball_table_roll_to(&chase->table, pinball_chase_kick(chase, kicker, aim).at);
    events_add_step(events, &pinball_roll_event, kicker, "%c kicks at %d°, and %s %s.",
                    CHASE_ROUTE[kicker], aim, hits ? "hits" : "misses", target_of(kicker));
    if (!hits || kicker == KICKERS - 1)
        events_add(events, &pinball_halt_event, "%s",
                   hits ? "It goes straight down." : "It stops dead.");
    tell_links(chase, kicker, &reason);
    events_add_step(events, &pinball_reason_event, kicker, "%s", text_string(&reason));
    text_free(&reason);
    chase->passed += hits;
}

/* The side is named by a corner of the target's wall, as left and right depend on who is looking.
 */
static void judge_miss(const struct chase *chase, struct verdict *verdict)
{
    const int kicker = chase->passed;
    const struct chase_link *goal = pinball_chase_goal(chase, kicker);
    const char unknown = CHASE_UNKNOWNS[kicker];
    const int aim = chase->aims[kicker];
    const int off = aim - goal->angle.degrees;
    const int corner = chase->walls[kicker + 1] + (off * pinball_chase_sense(chase, kicker) > 0);
    verdict_give(verdict, VERDICT_WRONG,
                 "It missed %s by %d°, on the side towards %c: %c needed to be %d°, not %d°.",
                 target_of(kicker), abs(off), 'A' + corner % chase_sides(chase), unknown,
                 goal->angle.degrees, aim);
    const bool is_supplement = aim == HALF_TURN - goal->angle.degrees;
    bool is_on_the_way = aim == goal->part_way;
    for (const struct chase_link *link = chase->chain; link < goal; link++)
        is_on_the_way |= link->kicker == kicker && aim == link->angle.degrees;
    verdict_suspect(verdict, is_supplement, "supplement",
                    "You gave the angle beside %c, which makes 180° with it.", unknown);
    verdict_suspect(verdict, is_on_the_way, "stopped_short",
                    "%d° is a step on the way to %c, but there is more to do.", aim, unknown);
}

static bool set_angle(struct chase *chase, const struct move *move, struct events *events,
                      struct error *why)
{
    const int kicker = tolower((unsigned char)move->word[0]) - CHASE_UNKNOWNS[0];
    if (kicker < 0 || kicker >= KICKERS || move->word[1])
        return fail(why, "the angles to set are x, y and z, as in: angle x 60");
    if (kicker < chase->passed)
        return fail(why, "%c has made its kick, and the ball is in %c", CHASE_ROUTE[kicker],
                    CHASE_ROUTE[chase->passed]);
    if (!pinball_read_degrees(move->text, 1, HALF_TURN - 1, &chase->aims[kicker], why))
        return false;
    events_add(events, &pinball_plan_event, "%c is set to %d°.", CHASE_UNKNOWNS[kicker],
               chase->aims[kicker]);
    return true;
}

/* The trail keeps the kicks that have landed. */
static void retrace(struct chase *chase)
{
    pinball_table_serve(&chase->table);
    for (int kicker = 1; kicker <= chase->passed; kicker++)
        pinball_table_roll_to(&chase->table, chase_point(chase, CHASE_ROUTE[kicker]));
}

static bool launch(struct chase *chase, struct events *events, struct verdict *verdict,
                   struct error *why)
{
    if (chase->aims[chase->passed] == QUARTER_TURN)
        return fail(why, "%c has the ball, and 90° only holds it: set %c",
                    CHASE_ROUTE[chase->passed], CHASE_UNKNOWNS[chase->passed]);
    retrace(chase);
    while (!chase->is_out && chase->passed < KICKERS && chase->aims[chase->passed] != QUARTER_TURN)
        kick(chase, chase->passed, events);
    chase->table.won = chase->passed == KICKERS;
    if (chase->is_out)
        judge_miss(chase, verdict);
    else if (chase->table.won)
        verdict_give(verdict, VERDICT_RIGHT,
                     "Three kicks and straight down the tube, with a reason for each!");
    else
        verdict_give(verdict, VERDICT_STEP, "%c catches it! Now set %c, to kick it on to %s.",
                     CHASE_ROUTE[chase->passed], CHASE_UNKNOWNS[chase->passed],
                     target_of(chase->passed));
    return true;
}

/* A miss has told its answer, so the figure changes before the next try. */
static void serve(struct chase *chase, struct events *events, struct verdict *verdict)
{
    static const char *const fled[KICKERS] = {"P, Q and the tube have", "Q and the tube have",
                                              "The tube has"};
    struct text marks = {0};
    const int missed = chase->passed;
    pinball_chase_flee(chase);
    stand_kickers_up(chase);
    retrace(chase);
    for (int i = 0; i < chase->marked_count; i++)
        text_add(&marks, "%s%s is %d°", text_separator(i, chase->marked_count),
                 chase->marked[i].name, chase->marked[i].degrees);
    events_add(events, &pinball_serve_event, "Now %s.", text_string(&marks));
    text_free(&marks);
    verdict_give(verdict, VERDICT_STEP, "%s run off! The ball %s %c: work %c out afresh.",
                 fled[chase->passed], chase->passed == missed ? "is in" : "goes back to",
                 CHASE_ROUTE[chase->passed], CHASE_UNKNOWNS[chase->passed]);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct chase *chase = board;
    if (chase->is_out != (move->verb == MOVE_SERVE))
        return fail(why, "%s",
                    chase->is_out ? "the ball is out: serve it first, and the angles will change"
                                  : "the ball is in play: serve only after a miss");
    if (move->verb == MOVE_ANGLE)
        return set_angle(chase, move, events, why);
    if (move->verb == MOVE_LAUNCH)
        return launch(chase, events, verdict, why);
    serve(chase, events, verdict);
    return true;
}

static void clear_plan(void *board)
{
    struct chase *chase = board;
    *chase = (struct chase){.table.stage = chase->table.stage, .design = chase->design};
    stand_kickers_up(chase);
    pinball_chase_construct(chase);
}

static void ask(const void *board, struct text *out)
{
    const struct chase *chase = board;
    text_add(out, "%s Set the angles x, y and z that kick the ball from L to P, Q and the tube T.",
             stages[chase->table.stage].task);
}

static void describe(const void *board, struct text *out)
{
    const struct chase *chase = board;
    const int sides = chase_sides(chase);
    text_add(out, "The room is %.*s, with %d sides.", sides, "ABCDEFGH", sides);
    for (int i = 0; i <= KICKERS; i++)
        text_add(out, " %c is on %c%c.", CHASE_ROUTE[i], 'A' + chase->walls[i],
                 'A' + (chase->walls[i] + 1) % sides);
    if (chase->walls[2] == 0)
        text_add(out, " Q is between L and B, and T between P and C.");
    text_add(out, "\n");
    for (int i = 0; i < chase->marked_count; i++)
        text_add(out, "Angle %s is %d°.\n", chase->marked[i].name, chase->marked[i].degrees);
    for (int kicker = 0; kicker < KICKERS; kicker++)
        text_add(out, "%c is angle %s, and is set to %d°.\n", CHASE_UNKNOWNS[kicker],
                 pinball_chase_goal(chase, kicker)->angle.name, chase->aims[kicker]);
    if (chase->is_out)
        text_add(out, "The ball is out. Type serve.\n");
    else if (!chase->table.won)
        text_add(out, "The ball is in %c. A kicker left at 90° catches it.\n",
                 CHASE_ROUTE[chase->passed]);
}

/* The first step is the first sum that no kick has borne out, in the figure that is to be played.
 */
static void hint(const void *board, enum hint hint, struct text *out)
{
    struct chase next = *(const struct chase *)board;
    const struct chase *chase = &next;
    const bool is_out = chase->is_out;
    if (is_out)
        pinball_chase_flee(&next);
    const struct chase_link *link = chase->chain;
    while (link->kicker < chase->passed && link < chase->chain + chase->chain_count - 1)
        link++;
    if (hint == HINT_IDEA)
        text_add(out, "%s", stages[chase->table.stage].idea);
    else if (hint == HINT_WORKED)
        tell_links(chase, -1, out);
    else
        text_add(out, "%s%s = %s (%s).", is_out ? "After the serve, " : "",
                 pinball_chase_name(chase, link).text,
                 *link->sum ? link->sum : phrase_of("%d°", link->angle.degrees).text, link->reason);
}

/* The figure is to scale, so a good eye gets near. With no `rng`, the angles are exact. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct chase *chase = board;
    for (int kicker = 0; kicker < KICKERS; kicker++)
        text_add(moves, "angle %c %d\n", CHASE_UNKNOWNS[kicker],
                 chase->design.angles[kicker] +
                     (rng ? rng_between(rng, -BY_EYE_DEGREES, BY_EYE_DEGREES) : 0));
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    return json_pack("{so}", "angles", json_of_ints(((const struct chase *)board)->aims, KICKERS));
}

const struct quest pinball_chase_quest = {
    .id = "chase",
    .verbs = QUEST_VERB(MOVE_ANGLE) | QUEST_VERB(MOVE_LAUNCH) | QUEST_VERB(MOVE_SERVE),
    .generate = generate,
    .open = open,
    .apply = apply,
    .clear_plan = clear_plan,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
