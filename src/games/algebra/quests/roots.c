#include "games/algebra/quests/roots.h"

const struct event_type algebra_wake_event = STEP_EVENT("wake");

static const struct card_kind serpent_kind = {"serpent", "serpents", TASK_QUADRATIC, SERPENTS};

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct roots *roots = board;
    return algebra_river_read(puzzle, &roots->river, error) &&
           algebra_hand_open(&roots->hand, &serpent_kind, stage, puzzle, error);
}

struct rational algebra_roots_frog(const struct roots *roots, int count)
{
    const struct stones stones =
        algebra_river_stones(&roots->river, algebra_hand_solved(&roots->hand, count));
    return count > 0 ? algebra_river_furthest(&roots->river, &stones)
                     : rational_whole(-roots->river.reach);
}

bool algebra_roots_is_stranded(const struct roots *roots)
{
    return roots->hand.solved_count == AWAKE_MAX &&
           !algebra_river_is_bridged(&roots->river, hand_all_solved(&roots->hand));
}

static struct phrase number(struct rational value)
{
    return algebra_rational_text(value, false);
}

/* Such as "-3, 1/2 and 4": each once, from left to right. */
static struct phrase list_stones(const struct river *river, const struct stones *stones)
{
    struct stones sorted = {0};
    for (struct rational at = algebra_stones_next(stones, rational_whole(-river->reach));
         !rational_is(at, river->reach); at = algebra_stones_next(stones, at))
        sorted.at[sorted.count++] = at;
    struct phrase list = {""};
    for (int i = 0; i < sorted.count; i++)
        text_append(list.text, sizeof list.text, "%s%s", text_separator(i, sorted.count),
                    number(sorted.at[i]).text);
    return list;
}

static struct phrase list_rocks(const struct river *river)
{
    const struct stones rocks = algebra_river_stones(river, 0);
    return phrase_of("%s at %s", river->rock_count > 1 ? "rocks" : "a rock",
                     list_stones(river, &rocks).text);
}

static struct phrase list_roots(const struct river *river, unsigned serpents)
{
    struct river bare = *river;
    bare.rock_count = 0;
    const struct stones stones = algebra_river_stones(&bare, serpents);
    return list_stones(river, &stones);
}

static void wake(struct roots *roots, struct events *events, struct verdict *verdict)
{
    const struct river *river = &roots->river;
    events_add_step(events, &algebra_wake_event, roots->hand.solved_count - 1,
                    "%c rises, and leaves stones at %s.", 'A' + roots->hand.chosen,
                    list_roots(river, 1U << roots->hand.chosen).text);
    const struct stones stones = algebra_river_stones(river, hand_all_solved(&roots->hand));
    const struct rational frog = algebra_roots_frog(roots, roots->hand.solved_count);
    if (rational_is(frog, river->reach))
        verdict_give(verdict, VERDICT_RIGHT, "The frog is across!");
    else if (roots->hand.solved_count < AWAKE_MAX)
        verdict_give(verdict, VERDICT_STEP,
                     "The frog waits at %s. The second serpent must fill every gap that is left.",
                     number(frog).text);
    else
        verdict_give(verdict, VERDICT_WRONG,
                     "The roots are right, but the frog is stranded: from %s to %s is too far. "
                     "These stones will sink. Choose two again.",
                     number(frog).text, number(algebra_stones_next(&stones, frog)).text);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct roots *roots = board;
    struct hand hand = roots->hand;
    if (move->verb == MOVE_CHOOSE && algebra_roots_is_stranded(roots)) {
        hand.solved_count = 0;
        algebra_hand_clear_desk(&hand);
    }
    if (!algebra_hand_apply(&hand, &serpent_kind, move, events, verdict, why))
        return false;
    roots->hand = hand;
    if (desk_is_solved(&hand.desk))
        wake(roots, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    text_add(out,
             "Get the frog across, in hops of up to %d. Solving a serpent leaves a stone at each "
             "root. Wake only two!",
             ((const struct roots *)board)->river.hop);
}

static void describe(const void *board, struct text *out)
{
    const struct roots *roots = board;
    const struct river *river = &roots->river;
    text_add(out, "The river runs from %d to %d, with %s. The frog is at %s.\n", -river->reach,
             river->reach, list_rocks(river).text,
             number(algebra_roots_frog(roots, roots->hand.solved_count)).text);
    for (int i = 0; i < SERPENTS; i++) {
        text_add(out, "Serpent %c: %s", 'A' + i, river->serpents[i].text);
        if (hand_all_solved(&roots->hand) >> i & 1)
            text_add(out, ", awake, with stones at %s", list_roots(river, 1U << i).text);
        text_add(out, "\n");
    }
    if (hand_is_working(&roots->hand))
        algebra_desk_describe(&roots->hand.desk, out);
    else if (algebra_roots_is_stranded(roots))
        text_add(out, "Type any serpent's letter. These stones then sink, and you start again.\n");
    else if (roots->hand.solved_count < AWAKE_MAX)
        text_add(out, "Type a serpent's letter to solve it.\n");
}

static void hint_first_step(const struct roots *roots, struct text *out)
{
    const unsigned awake = algebra_roots_is_stranded(roots) ? 0 : hand_all_solved(&roots->hand);
    const unsigned plan = algebra_river_plan(&roots->river, awake, hand_in_work(&roots->hand));
    if (__builtin_popcount(plan) > AWAKE_MAX)
        text_add(out,
                 "No serpent fills every gap that %s leaves. Solve any, and when the stones sink, "
                 "start with %c.",
                 algebra_choice_text(awake).text,
                 'A' + __builtin_ctz(algebra_river_plan(&roots->river, 0, 0)));
    else
        algebra_hand_hint(&roots->hand, plan & ~awake, "has a root where the frog needs one", out);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Get x² alone. Its two square roots are the same distance from 0, one each side. Which "
        "distances do the gaps need?",
        "Never divide by x: take it out as a factor. One root is always 0, so choose by the other.",
        "In x² + bx + c = 0, the roots multiply to c and add to -b. So if c is negative, there is "
        "one on each side of 0.",
        "a² - b² is (a + b)(a - b), so the roots are the same distance from 0. A number before x² "
        "brings them nearer.",
        "The roots of ax² + bx + c multiply to c/a and add to -b/a. To factorise, split bx by two "
        "numbers that multiply to ac.",
        "First expand, and bring every term to one side. Then the roots of x² + bx + c multiply to "
        "c and add to -b.",
    };
    const struct roots *roots = board;
    const unsigned plan = algebra_river_plan(&roots->river, 0, 0);
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[roots->hand.desk.stage]);
    else if (hint == HINT_FIRST_STEP)
        hint_first_step(roots, out);
    else
        text_add(out, "%s leave stones at %s. Then no gap is over %d.",
                 algebra_choice_text(plan).text, list_roots(&roots->river, plan).text,
                 roots->river.hop);
}

static void solve(const void *board, struct text *moves)
{
    const struct roots *roots = board;
    algebra_hand_solve(&roots->hand, algebra_river_plan(&roots->river, 0, 0), moves);
}

static json_t *to_json(const void *board)
{
    const struct roots *roots = board;
    json_t *plan = algebra_hand_to_json(&roots->hand, "awake");
    json_object_set_new(
        plan, "frog",
        json_string(number(algebra_roots_frog(roots, roots->hand.solved_count)).text));
    return plan;
}

struct misplan algebra_roots_misplan(const struct roots *roots)
{
    const struct river *river = &roots->river;
    return (struct misplan){
        phrase_of("Hops of %d, with %s", river->hop, list_rocks(river).text),
        phrase_of("stones at %s", list_roots(river, hand_all_solved(&roots->hand)).text),
        phrase_of("stones at %s", list_roots(river, algebra_river_plan(river, 0, 0)).text)};
}

const struct quest algebra_roots_quest = {
    .id = "roots",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_BOTH) | QUEST_VERB(MOVE_CHOOSE),
    .replanning_verbs = QUEST_VERB(MOVE_CHOOSE),
    .generate = algebra_river_deal,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = algebra_hand_guess,
    .to_json = to_json,
};
