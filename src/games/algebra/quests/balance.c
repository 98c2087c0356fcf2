#include "games/algebra/quests/balance.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const struct event_type algebra_load_event = {.name = "load"};
const struct event_type algebra_launch_event = {.name = "launch"};

static const struct card_kind crate_kind = {"crate", "crates", TASK_LINEAR, CRATE_KINDS};

int algebra_crate_weight(const struct ballast *ballast, const struct cargo *cargo, int kind)
{
    return crate_is_wild(ballast, kind) ? cargo->fill
                                        : (int)ballast->hand.cards[kind].solutions.values[0].top;
}

int algebra_cargo_weight(const struct ballast *ballast, const struct cargo *cargo)
{
    int total = 0;
    for (int i = 0; i < cargo->count; i++)
        total += algebra_crate_weight(ballast, cargo, cargo->kinds[i]);
    return total;
}

struct phrase algebra_cargo_letters(const struct cargo *cargo)
{
    struct phrase letters = {""};
    for (int i = 0; i < cargo->count; i++)
        letters.text[i] = (char)('A' + cargo->kinds[i]);
    return cargo->count > 0 ? letters : phrase_of("none");
}

struct phrase algebra_cargo_sum(const struct ballast *ballast, const struct cargo *cargo)
{
    struct phrase sum = phrase_of("%d", algebra_crate_weight(ballast, cargo, cargo->kinds[0]));
    for (int i = 1; i < cargo->count; i++) {
        const int weight = algebra_crate_weight(ballast, cargo, cargo->kinds[i]);
        text_append(sum.text, sizeof sum.text, " %c %d", weight < 0 ? '-' : '+', abs(weight));
    }
    if (cargo->count > 1)
        text_append(sum.text, sizeof sum.text, " = %d", algebra_cargo_weight(ballast, cargo));
    return sum;
}

static unsigned kinds_in(const struct cargo *cargo)
{
    unsigned kinds = 0;
    for (int i = 0; i < cargo->count; i++)
        kinds |= 1U << cargo->kinds[i];
    return kinds;
}

static unsigned wild_kinds(const struct ballast *ballast)
{
    unsigned wild = 0;
    for (int i = 0; i < CRATE_KINDS; i++)
        wild |= (unsigned)crate_is_wild(ballast, i) << i;
    return wild;
}

bool algebra_ballast_has_wild(const struct ballast *ballast)
{
    return wild_kinds(ballast) & hand_all_solved(&ballast->hand);
}

/* The digits of `code` count each kind. False unless such a cargo can fly level. */
static bool try_cargo(const struct ballast *ballast, int code, struct cargo *cargo)
{
    *cargo = (struct cargo){0};
    for (int kind = 0; kind < CRATE_KINDS; kind++, code /= HOLD_CRATES + 1)
        for (int i = 0; i < code % (HOLD_CRATES + 1); i++) {
            if (cargo->count == HOLD_CRATES || crate_is_fake(ballast, kind))
                return false;
            cargo->kinds[cargo->count++] = kind;
        }
    cargo->is_filled = kinds_in(cargo) & wild_kinds(ballast);
    if (cargo->is_filled)
        cargo->fill = ballast->target - algebra_cargo_weight(ballast, cargo);
    return kinds_in(cargo) & ~wild_kinds(ballast) && abs(cargo->fill) <= WEIGHT_MAX &&
           algebra_cargo_weight(ballast, cargo) == ballast->target;
}

/* A right cargo with the fewest kinds still to be weighed; of equals, one with `liked`, and then
 * the smallest. It is empty if there is none. */
static struct cargo plan_after(const struct ballast *ballast, unsigned weighed, unsigned liked)
{
    enum { CODES = (HOLD_CRATES + 1) * (HOLD_CRATES + 1) * (HOLD_CRATES + 1) };
    struct cargo best = {0};
    int least = INT_MAX;
    for (int code = 1; code < CODES; code++) {
        struct cargo cargo;
        if (!try_cargo(ballast, code, &cargo))
            continue;
        const unsigned kinds = kinds_in(&cargo);
        const int cost =
            (2 * __builtin_popcount(kinds & ~weighed) + !(kinds & liked)) * HOLD_CRATES +
            cargo.count;
        if (cost < least) {
            best = cargo;
            least = cost;
        }
    }
    return best;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct ballast *ballast = board;
    if (!algebra_hand_open(&ballast->hand, &crate_kind, stage, puzzle, error) ||
        !json_read_int_at(puzzle, "target", 1, WEIGHT_MAX, &ballast->target, error))
        return false;
    for (int i = 0; i < CRATE_KINDS; i++) {
        const struct solutions *weight = &ballast->hand.cards[i].solutions;
        if (weight->extent == EXTENT_SOME &&
            (weight->values[0].bottom != 1 || llabs(weight->values[0].top) > WEIGHT_MAX))
            return fail(error, "a crate's weight must be whole, from -%d to %d", WEIGHT_MAX,
                        WEIGHT_MAX);
    }
    const struct cargo plan = plan_after(ballast, 0, 0);
    return __builtin_popcount(kinds_in(&plan)) == 2 ||
           fail(error, "the target must take two kinds of crate, no more and no fewer");
}

static void tell_weight(const struct ballast *ballast, struct verdict *verdict)
{
    const int kind = ballast->hand.chosen;
    const int weight = algebra_crate_weight(ballast, &ballast->cargo, kind);
    if (crate_is_fake(ballast, kind))
        verdict_give(verdict, VERDICT_STEP,
                     "Right: no weight can balance it, so %c is a fake. It cannot be loaded.",
                     'A' + kind);
    else if (crate_is_wild(ballast, kind))
        verdict_give(verdict, VERDICT_STEP,
                     "Right: %c weighs whatever you like. Type a weight for it, and load it with "
                     "another kind.",
                     'A' + kind);
    else
        verdict_give(verdict, VERDICT_STEP, "%c weighs %d%s. %s", 'A' + kind, weight,
                     weight < 0 ? ": it is a balloon" : "",
                     ballast->hand.solved_count == 1 ? "Now weigh another crate."
                     : ballast->hand.solved_count < CRATE_KINDS
                         ? "Load the hold, or weigh the last crate too."
                         : "Now load the hold.");
}

bool algebra_cargo_is_typed(const char *typed)
{
    const char *first = strpbrk(typed, "ABCabc");
    return typed[strspn(typed, "ABCabc ,")] == '\0' && first && strpbrk(first + 1, "ABCabc");
}

static bool load(struct ballast *ballast, const char *typed, struct events *events,
                 struct error *why)
{
    struct cargo cargo = ballast->cargo;
    cargo.count = 0;
    for (const char *at = strcasecmp(typed, "none") == 0 ? "" : typed; *at; at++) {
        const int kind = toupper((unsigned char)*at) - 'A';
        if (strchr(" ,", *at))
            continue;
        if (kind < 0 || kind >= CRATE_KINDS)
            return fail(why, "give a letter for each crate, such as AAB; or none");
        if (!(hand_all_solved(&ballast->hand) >> kind & 1))
            return fail(why, "%c must be weighed first: solve its equation", 'A' + kind);
        if (crate_is_fake(ballast, kind))
            return fail(why, "%c is a fake, and cannot be loaded", 'A' + kind);
        if (cargo.count == HOLD_CRATES)
            return fail(why, "the hold takes only %d crates", HOLD_CRATES);
        cargo.kinds[cargo.count++] = kind;
    }
    ballast->cargo = cargo;
    events_add(events, &algebra_load_event, "In the hold: %s.", algebra_cargo_letters(&cargo).text);
    return true;
}

static bool fill(struct ballast *ballast, int weight, struct events *events, struct error *why)
{
    if (!algebra_ballast_has_wild(ballast))
        return fail(why, "only a crate that every number solves can be given a weight");
    ballast->cargo.fill = weight;
    ballast->cargo.is_filled = true;
    events_add(events, &algebra_load_event, "%s now weighs %d.",
               algebra_choice_text(wild_kinds(ballast) & hand_all_solved(&ballast->hand)).text,
               weight);
    return true;
}

static bool launch(const struct ballast *ballast, struct events *events, struct verdict *verdict,
                   struct error *why)
{
    const struct cargo *cargo = &ballast->cargo;
    const unsigned wild = kinds_in(cargo) & wild_kinds(ballast);
    if (cargo->count == 0)
        return fail(why, "the hold is empty: weigh some crates, and load them");
    if (wild == kinds_in(cargo))
        return fail(why, "%s cannot fly alone: load another kind with it",
                    algebra_choice_text(wild).text);
    if (wild && !cargo->is_filled)
        return fail(why, "first type a weight for %s", algebra_choice_text(wild).text);
    const int excess = algebra_cargo_weight(ballast, cargo) - ballast->target;
    const struct phrase sum = algebra_cargo_sum(ballast, cargo);
    events_add(events, &algebra_launch_event, "The airship casts off.");
    if (excess == 0)
        verdict_give(verdict, VERDICT_RIGHT, "%s. It floats level!", sum.text);
    else
        verdict_give(verdict, VERDICT_WRONG, "It %s! The load is %s, which is %d too %s.",
                     excess > 0 ? "sinks" : "shoots up", sum.text, abs(excess),
                     excess > 0 ? "heavy" : "light");
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct ballast *ballast = board;
    struct hand *hand = &ballast->hand;
    const bool is_on_desk =
        move->verb == MOVE_CHOOSE || move->verb == MOVE_STEP || move->verb == MOVE_BOTH;
    if (!(is_on_desk ? algebra_hand_apply(hand, &crate_kind, move, events, verdict, why)
          : move->verb == MOVE_LOAD ? load(ballast, move->text, events, why)
          : move->verb == MOVE_FILL ? fill(ballast, move->ints[0], events, why)
                                    : launch(ballast, events, verdict, why)))
        return false;
    if (is_on_desk && desk_is_solved(&hand->desk))
        tell_weight(ballast, verdict);
    if (!is_on_desk && hand_is_working(hand))
        algebra_hand_clear_desk(hand);
    ballast->has_flown = move->verb == MOVE_LAUNCH;
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct ballast *ballast = board;
    /* Without a wild crate, no kind can make the target alone anyway. */
    text_add(
        out,
        "Load the airship with exactly %d kg, in up to %d crates%s. Solve a crate to learn its "
        "weight, x.",
        ballast->target, HOLD_CRATES,
        ballast->hand.desk.stage == BALANCE_NONE_OR_ALL ? ", not all alike" : "");
}

static void describe(const void *board, struct text *out)
{
    const struct ballast *ballast = board;
    const struct hand *hand = &ballast->hand;
    for (int i = 0; i < CRATE_KINDS; i++) {
        text_add(out, "Crate %c: %s", 'A' + i, hand->cards[i].problem);
        if (hand_all_solved(hand) >> i & 1)
            text_add(out, ", so %s", hand->cards[i].answer);
        if (hand_all_solved(hand) >> i & 1 && crate_is_wild(ballast, i) && ballast->cargo.is_filled)
            text_add(out, ", and you chose %d", ballast->cargo.fill);
        text_add(out, "\n");
    }
    text_add(out, "In the hold: %s.\n", algebra_cargo_letters(&ballast->cargo).text);
    if (hand_is_working(hand))
        algebra_desk_describe(&hand->desk, out);
    else if (!ballast->has_flown)
        text_add(out, "Type a crate's letter to weigh it, or a load such as AAB, or launch.\n");
}

static void hint_first_step(const struct ballast *ballast, struct text *out)
{
    const struct hand *hand = &ballast->hand;
    const struct cargo plan = plan_after(ballast, hand_all_solved(hand), hand_in_work(hand));
    const unsigned wanted = hand_in_work(hand) | (kinds_in(&plan) & ~hand_all_solved(hand));
    const int kind = crate_is_wild(ballast, plan.kinds[0]) ? plan.kinds[1] : plan.kinds[0];
    int count = 0;
    for (int i = 0; i < plan.count; i++)
        count += plan.kinds[i] == kind;
    if (wanted)
        algebra_hand_hint(hand, wanted, "is worth weighing", out);
    else
        text_add(out, "Try %d of crate %c. How much is left to make %d?", count, 'A' + kind,
                 ballast->target);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Undo what is done to x, on both sides. Subtracting undoes adding, and dividing undoes "
        "multiplying.",
        "Undo the last thing first: clear the loose weight, then share out what is left among the "
        "boxes.",
        "Take the same number of boxes off both pans, so that only one pan has any.",
        "The number before a bracket multiplies everything inside it. Expand first, or divide both "
        "sides by it.",
        "Multiply every term on both sides by a number that all the denominators go into.",
        "Solve as usual. If x cancels out, what is left is never true (\"no solution\") or always "
        "true (\"every number\").",
    };
    const struct ballast *ballast = board;
    const struct hand *hand = &ballast->hand;
    const struct cargo plan = plan_after(ballast, hand_all_solved(hand), 0);
    if (hint == HINT_FIRST_STEP)
        hint_first_step(ballast, out);
    else if (hint == HINT_WORKED)
        text_add(out, "Weigh %s, and load %s: %s.", algebra_choice_text(kinds_in(&plan)).text,
                 algebra_cargo_letters(&plan).text, algebra_cargo_sum(ballast, &plan).text);
    else if (hand_is_working(hand) || hand->solved_count < 2)
        text_add(out, "%s", ideas[hand->desk.stage]);
    else
        text_add(out, "Take one of the heaviest crate, then two, and so on. Can another kind make "
                      "up the rest? If it never can, weigh the third.");
}

static void solve(const void *board, struct text *moves)
{
    const struct cargo plan = plan_after(board, 0, 0);
    algebra_hand_solve(board, kinds_in(&plan), moves);
    if (plan.is_filled)
        text_add(moves, "fill %d\n", plan.fill);
    text_add(moves, "load %s\nlaunch\n", algebra_cargo_letters(&plan).text);
}

static json_t *to_json(const void *board)
{
    const struct cargo *cargo = &((const struct ballast *)board)->cargo;
    json_t *plan = algebra_hand_to_json(board, "weighed");
    json_object_set_new(plan, "hold",
                        json_string(cargo->count > 0 ? algebra_cargo_letters(cargo).text : ""));
    json_object_set_new(plan, "fill", cargo->is_filled ? json_integer(cargo->fill) : json_null());
    return plan;
}

struct misplan algebra_ballast_misplan(const struct ballast *ballast)
{
    const struct cargo plan = plan_after(ballast, hand_all_solved(&ballast->hand), 0);
    return (struct misplan){phrase_of("Ballast of %d kg", ballast->target),
                            algebra_cargo_sum(ballast, &ballast->cargo),
                            algebra_cargo_sum(ballast, &plan)};
}

const struct quest algebra_balance_quest = {
    .id = "balance",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_BOTH) | QUEST_VERB(MOVE_CHOOSE) |
             QUEST_VERB(MOVE_LOAD) | QUEST_VERB(MOVE_FILL) | QUEST_VERB(MOVE_LAUNCH),
    .replanning_verbs = QUEST_VERB(MOVE_CHOOSE) | QUEST_VERB(MOVE_LOAD) | QUEST_VERB(MOVE_FILL),
    .generate = algebra_balance_deal,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = algebra_hand_guess,
    .to_json = to_json,
};
