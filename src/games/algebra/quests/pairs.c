#include "games/algebra/quests/pairs.h"

#include "base/numbers.h"

#include <string.h>

const struct event_type algebra_net_event = STEP_EVENT("net");
const struct event_type algebra_haul_event = {.name = "haul"};

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct pairs *pairs = board;
    pairs->spare = NO_CHOICE;
    if (!algebra_chart_read(puzzle, &pairs->chart, error))
        return false;
    for (int spare = 0; spare < LANES; spare++)
        if (!algebra_desk_set(&pairs->desk, stage, algebra_chart_pair(&pairs->chart, spare).text,
                              TASK_PAIR, error))
            return false;
    return true;
}

static struct phrase pair_name(int spare)
{
    return phrase_of("%c and %c", 'A' + paired_lane(spare, 0), 'A' + paired_lane(spare, 1));
}

static bool choose(struct pairs *pairs, const char *typed, struct events *events, struct error *why)
{
    const unsigned left_out = ALL_LANES ^ algebra_choice_read(typed);
    int spare = 0;
    while (spare < LANES && left_out != 1U << spare)
        spare++;
    if (spare == LANES)
        return fail(why, "choose two of the lanes A, B and C, such as AB");
    const struct phrase problem = algebra_chart_pair(&pairs->chart, spare);
    if (spare != pairs->spare)
        algebra_choice_set_out(&pairs->desk, problem.text);
    pairs->spare = spare;
    events_add(events, &algebra_choice_event, "Lanes %s: %s", pair_name(spare).text, problem.text);
    return true;
}

/* Returns which net lies there. Naming a net's own point only takes it in hand. */
static int lay_net(struct pairs *pairs, struct spot spot, struct events *events)
{
    int net = pairs->in_hand;
    for (int i = 0; i < pairs->net_count; i++)
        net = spots_equal(pairs->nets[i], spot) ? i : net;
    pairs->nets[net] = spot;
    pairs->net_count = max_int(pairs->net_count, net + 1);
    pairs->in_hand = pairs->net_count < NETS ? pairs->net_count : net;
    events_add_step(events, &algebra_net_event, net, "Net %d lies at %s.", net + 1,
                    spot_text(spot).text);
    return net;
}

/* Why no net can have this value for x (0) or y (1); or NULL. */
static const char *bar_on_value(struct rational value, int letter)
{
    return value.bottom != 1                                       ? "between whole points"
           : llabs(value.top) > (letter ? CHART_UP : CHART_ACROSS) ? "off the chart"
                                                                   : NULL;
}

/* Reads (3, -2), with or without its brackets. */
static bool read_spot(const struct pairs *pairs, const char *typed, struct spot *spot,
                      struct error *why)
{
    const size_t length = strlen(typed);
    const int margin = *typed == '(' && typed[length - 1] == ')';
    const char *comma = strchr(typed, ',');
    char text[2 * EQUATION_BYTES] = "";
    struct statement line;
    struct maths_fault fault;
    if (comma && !strchr(comma + 1, ','))
        text_format(text, sizeof text, "x = %.*s; y = %.*s", (int)(comma - typed) - margin,
                    typed + margin, (int)strlen(comma + 1) - margin, comma + 1);
    if (!algebra_task_parse(&pairs->desk.task, text, &line, &fault) || line.count != 2 ||
        line.clauses[0].sides[1]->has_letter || line.clauses[1].sides[1]->has_letter)
        return fail(why, "a point is two numbers, such as (3, -2)");
    for (int i = 0; i < 2; i++) {
        const struct rational value = line.clauses[i].sides[1]->value.constant;
        if (bar_on_value(value, i))
            return fail(why, "that is %s, where no net can lie", bar_on_value(value, i));
        *(i ? &spot->y : &spot->x) = (int)value.top;
    }
    return !algebra_chart_has_reef(&pairs->chart, *spot) ||
           fail(why, "%s is on a reef, which would tear the net", spot_text(*spot).text);
}

/* After a right line: what the working so far means on the chart. */
static void chart_working(struct pairs *pairs, struct events *events, struct verdict *verdict)
{
    const struct desk *desk = &pairs->desk;
    const struct solutions *answer = &desk->task.solutions;
    const struct phrase names = pair_name(pairs->spare);
    for (int i = 0; i < answer->count; i++)
        if (desk->reached & 1U << (STAGE_FOUND + i) && bar_on_value(answer->values[i], i)) {
            verdict_give(verdict, VERDICT_STEP,
                         "Right, but then %s cross %s, where no net can lie. Choose another pair.",
                         names.text, bar_on_value(answer->values[i], i));
            return;
        }
    struct spot crossing;
    if (!desk_is_solved(desk))
        return;
    if (!algebra_chart_crossing(&pairs->chart, pairs->spare, &crossing)) {
        verdict_give(verdict, VERDICT_STEP,
                     answer->extent == EXTENT_NONE
                         ? "Right: %s are parallel, so no net takes both. Choose another pair."
                         : "Right: %s are one lane, so a net anywhere on it takes both ships.",
                     names.text);
    } else if (algebra_chart_has_reef(&pairs->chart, crossing)) {
        verdict_give(verdict, VERDICT_STEP,
                     "Right, but %s cross at %s, on a reef. Choose another pair.", names.text,
                     spot_text(crossing).text);
    } else {
        pairs->in_hand = 1 - lay_net(pairs, crossing, events);
        verdict_give(verdict, VERDICT_STEP,
                     "A net waits for %s at %s. The other must be somewhere on lane %c.",
                     names.text, spot_text(crossing).text, 'A' + pairs->spare);
    }
}

static bool work(struct pairs *pairs, const struct move *move, struct events *events,
                 struct verdict *verdict, struct error *why)
{
    if (!pairs_is_working(pairs))
        return fail(why, "%s two lanes, such as AB, or lay a net at a point, such as (3, -2)",
                    pairs->spare == NO_CHOICE ? "first choose" : "that is done: choose another");
    if (!algebra_desk_apply(&pairs->desk, move, events, verdict, why))
        return false;
    if (verdict->kind == VERDICT_STEP || verdict->kind == VERDICT_RIGHT)
        chart_working(pairs, events, verdict);
    return true;
}

unsigned algebra_pairs_caught(const struct pairs *pairs)
{
    unsigned caught = 0;
    for (int i = 0; i < pairs->net_count; i++)
        caught |= algebra_chart_lanes_at(&pairs->chart, pairs->nets[i]);
    return caught;
}

struct sides_at algebra_pairs_sides_at(const struct pairs *pairs, int lane, int net)
{
    const struct spot spot = pairs->nets[net];
    return algebra_sides_at(
        &pairs->desk.task, pairs->chart.lanes[lane].text,
        (const struct rational[]){rational_whole(spot.x), rational_whole(spot.y)});
}

/* Whether the net belongs at `meant`: on two lanes, with the other net on the third. A point of one
 * lane would not do, as too many wrong points are a slip away from one. */
static bool was_meant(const struct pairs *pairs, int net, struct spot meant)
{
    const unsigned there = algebra_chart_lanes_at(&pairs->chart, meant);
    const unsigned other = algebra_chart_lanes_at(&pairs->chart, pairs->nets[1 - net]);
    for (int spare = 0; spare < LANES; spare++)
        if (there == (ALL_LANES ^ 1U << spare) && other >> spare & 1 &&
            algebra_chart_method(&pairs->chart, spare) != PAIR_PARALLEL)
            return algebra_chart_is_open(&pairs->chart, meant) &&
                   !algebra_chart_lanes_at(&pairs->chart, pairs->nets[net]);
    return false;
}

static void diagnose(const struct pairs *pairs, struct verdict *verdict)
{
    for (int net = 0; net < NETS; net++) {
        const struct spot at = pairs->nets[net];
        verdict_suspect(verdict, was_meant(pairs, net, (struct spot){at.y, at.x}),
                        algebra_slip_key(SLIP_SWAPPED), "Net %d has x and y swapped.", net + 1);
        verdict_suspect(verdict,
                        was_meant(pairs, net, (struct spot){-abs(at.x), at.y}) ||
                            was_meant(pairs, net, (struct spot){at.x, -abs(at.y)}),
                        algebra_slip_key(SLIP_LOST_MINUS), "Net %d has lost a minus.", net + 1);
    }
}

static void describe_misses(const struct pairs *pairs, struct text *out)
{
    for (int lane = 0; lane < LANES; lane++)
        for (int net = 0; net < NETS && !(algebra_pairs_caught(pairs) >> lane & 1); net++) {
            const struct sides_at sides = algebra_pairs_sides_at(pairs, lane, net);
            text_add(out, " At net %d, %c's sides are %s and %s.", net + 1, 'A' + lane,
                     algebra_rational_text(sides.left, false).text,
                     algebra_rational_text(sides.right, false).text);
        }
}

static bool haul(struct pairs *pairs, struct events *events, struct verdict *verdict,
                 struct error *why)
{
    if (pairs->net_count < NETS)
        return fail(why, "lay both nets first: type a point such as (3, -2), or click it");
    const unsigned missed = ALL_LANES ^ algebra_pairs_caught(pairs);
    struct text misses = {0};
    describe_misses(pairs, &misses);
    events_add(events, &algebra_haul_event, "The ships sail.%s", text_string(&misses));
    text_free(&misses);
    pairs->hauled = true;
    if (!missed) {
        verdict_give(verdict, VERDICT_RIGHT, "All three smugglers are caught!");
        return true;
    }
    verdict_give(verdict, VERDICT_WRONG, "%s slipped past: neither net is on %s.",
                 algebra_choice_text(missed).text,
                 missed & (missed - 1) ? "their lanes" : "its lane");
    diagnose(pairs, verdict);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct pairs *pairs = board;
    struct spot spot = {0};
    pairs->hauled = false;
    *pairs->desk.wrong = '\0';
    switch (move->verb) {
    case MOVE_CHOOSE:
        return choose(pairs, move->text, events, why);
    case MOVE_NET:
        if (!read_spot(pairs, move->text, &spot, why))
            return false;
        lay_net(pairs, spot, events);
        return true;
    case MOVE_HAUL:
        return haul(pairs, events, verdict, why);
    default:
        return work(pairs, move, events, verdict, why);
    }
}

static void ask(const void *board, struct text *out)
{
    text_add(out, "Catch three smugglers with two nets. %s",
             ((const struct pairs *)board)->desk.stage == PAIR_PARALLEL
                 ? "Beware: two of their lanes are parallel, or are one lane in disguise."
                 : "Each keeps to its lane, so one net must lie where two lanes cross.");
}

static void describe(const void *board, struct text *out)
{
    const struct pairs *pairs = board;
    const struct chart *chart = &pairs->chart;
    for (int i = 0; i < LANES; i++)
        text_add(out, "Lane %c: %s\n", 'A' + i, chart->lanes[i].text);
    text_add(out, "A net needs whole numbers, with x from %d to %d and y from %d to %d.\n",
             -CHART_ACROSS, CHART_ACROSS, -CHART_UP, CHART_UP);
    for (const struct reef *reef = chart->reefs; reef < chart->reefs + chart->reef_count; reef++)
        text_add(out, "No net on the reef with x from %d to %d and y from %d to %d.\n", reef->low.x,
                 reef->high.x, reef->low.y, reef->high.y);
    for (int i = 0; i < pairs->net_count; i++)
        text_add(out, "Net %d is at %s.%s\n", i + 1, spot_text(pairs->nets[i]).text,
                 i == pairs->in_hand ? " A new point moves this one." : "");
    if (pairs_is_working(pairs))
        algebra_desk_describe(&pairs->desk, out);
    if (!pairs->hauled || algebra_pairs_caught(pairs) != ALL_LANES)
        text_add(out, "Type two lanes to work on, such as AB; a point for a net, such as (3, -2); "
                      "or haul.\n");
}

static void hint_first_step(const struct pairs *pairs, struct ambush plan, struct text *out)
{
    const struct chart *chart = &pairs->chart;
    for (int net = 0; net < pairs->net_count; net++)
        for (int lane = 0; lane < LANES; lane++)
            if (algebra_chart_lanes_at(chart, pairs->nets[net]) == (ALL_LANES ^ 1U << lane)) {
                text_add(out,
                         "Net %d takes two ships. For %c, try %c = 0, 1, -1, 2... in %s, until "
                         "you get a whole point in open water.",
                         net + 1, 'A' + lane, chart->lanes[lane].has_subject ? 'x' : 'y',
                         chart->lanes[lane].text);
                return;
            }
    struct spot crossing;
    if (pairs_is_working(pairs) && algebra_chart_crossing(chart, pairs->spare, &crossing) &&
        algebra_chart_is_open(chart, crossing)) {
        algebra_desk_hint(&pairs->desk, HINT_FIRST_STEP, "", out);
    } else if (algebra_chart_method(chart, plan.spare) == PAIR_PARALLEL) {
        text_add(out,
                 "%s are one lane. Try y = 0, 1, -1, 2... in it until x is whole. Then do "
                 "the same for %c.",
                 pair_name(plan.spare).text, 'A' + plan.spare);
    } else {
        struct algebra_task task;
        algebra_task_read(algebra_chart_pair(chart, plan.spare).text, &task, NULL);
        text_add(out, "%s cross in open water. Choose them, and %s.", pair_name(plan.spare).text,
                 algebra_task_coach(&task, task.line, 0).how);
    }
}

static struct ambush plan_of(const struct pairs *pairs)
{
    struct ambush plan = {0};
    algebra_chart_ambush(&pairs->chart, &plan);
    return plan;
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Lanes cross where both equations hold. If one says what y is, put that, in brackets, in "
        "place of y in the other.",
        "Look for two lanes in which a letter has the same number, or opposite ones. Subtracting "
        "or adding them removes it.",
        "Look for two lanes where multiplying one whole equation makes a letter's numbers match. "
        "Then add or subtract.",
        "Choose two lanes with small numbers. Multiply each by the other's number for one letter. "
        "Then add or subtract.",
        "One left side is a multiple of another. If the right side is the same multiple, they are "
        "one lane. If not, they never meet.",
    };
    const struct pairs *pairs = board;
    const struct ambush plan = plan_of(pairs);
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[pairs->desk.stage]);
    else if (hint == HINT_FIRST_STEP)
        hint_first_step(pairs, plan, out);
    else
        text_add(out, "%s fits both %s, and %s fits %c.", spot_text(plan.nets[0]).text,
                 pair_name(plan.spare).text, spot_text(plan.nets[1]).text, 'A' + plan.spare);
}

static void add_choice(int spare, struct text *moves)
{
    text_add(moves, "choose %c%c\n", 'A' + paired_lane(spare, 0), 'A' + paired_lane(spare, 1));
}

static void solve(const void *board, struct text *moves)
{
    const struct pairs *pairs = board;
    const struct ambush plan = plan_of(pairs);
    struct algebra_task task;
    algebra_task_read(algebra_chart_pair(&pairs->chart, plan.spare).text, &task, NULL);
    add_choice(plan.spare, moves);
    algebra_task_work_out(&task, task.line, "step ", "\n", moves);
    for (int net = task.solutions.extent == EXTENT_SOME; net < NETS; net++)
        text_add(moves, "net %s\n", spot_text(plan.nets[net]).text);
    text_add(moves, "haul\n");
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct pairs *pairs = board;
    if (rng_below(rng, 2)) {
        add_choice(rng_below(rng, LANES), moves);
        algebra_desk_guess(&pairs->desk, rng, moves);
    }
    for (int net = 0; net < NETS;) {
        const struct spot spot = algebra_chart_roll_spot(rng);
        if (algebra_chart_is_open(&pairs->chart, spot)) {
            text_add(moves, "net %s\n", spot_text(spot).text);
            net++;
        }
    }
    text_add(moves, "haul\n");
}

static json_t *to_json(const void *board)
{
    const struct pairs *pairs = board;
    json_t *plan = algebra_choice_to_json(
        &pairs->desk, pairs->spare == NO_CHOICE ? 0 : ALL_LANES ^ 1U << pairs->spare);
    json_t *nets = json_array();
    for (int i = 0; i < pairs->net_count; i++)
        json_array_append_new(nets, json_pack("[ii]", pairs->nets[i].x, pairs->nets[i].y));
    json_object_set_new(plan, "nets", nets);
    return plan;
}

static struct phrase nets_text(const struct spot nets[NETS])
{
    return phrase_of("%s and %s", spot_text(nets[0]).text, spot_text(nets[1]).text);
}

struct misplan algebra_pairs_misplan(const struct pairs *pairs)
{
    const struct lane *lanes = pairs->chart.lanes;
    const struct ambush plan = plan_of(pairs);
    return (struct misplan){phrase_of("%s; %s; %s", lanes[0].text, lanes[1].text, lanes[2].text),
                            nets_text(pairs->nets), nets_text(plan.nets)};
}

const struct quest algebra_pairs_quest = {
    .id = "pairs",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_BOTH) | QUEST_VERB(MOVE_CHOOSE) |
             QUEST_VERB(MOVE_NET) | QUEST_VERB(MOVE_HAUL),
    .replanning_verbs = QUEST_VERB(MOVE_CHOOSE) | QUEST_VERB(MOVE_NET),
    .generate = algebra_chart_deal,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
