#include "games/algebra/quests/roots.h"

#include <string.h>

const struct event_type algebra_wake_event = STEP_EVENT("wake");

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct roots *roots = board;
    roots->chosen = NO_CHOICE;
    return algebra_river_read(puzzle, &roots->river, error) &&
           algebra_desk_set(&roots->desk, stage, roots->river.serpents[0].text, TASK_QUADRATIC,
                            error);
}

unsigned algebra_roots_awake(const struct roots *roots, int count)
{
    unsigned awake = 0;
    for (int i = 0; i < count; i++)
        awake |= 1U << roots->woken[i];
    return awake;
}

static unsigned awake_now(const struct roots *roots)
{
    return algebra_roots_awake(roots, roots->woken_count);
}

struct rational algebra_roots_frog(const struct roots *roots, int count)
{
    const struct stones stones =
        algebra_river_stones(&roots->river, algebra_roots_awake(roots, count));
    return count > 0 ? algebra_river_furthest(&roots->river, &stones)
                     : rational_whole(-roots->river.reach);
}

bool algebra_roots_is_stranded(const struct roots *roots)
{
    return roots->woken_count == AWAKE_MAX &&
           !algebra_river_is_bridged(&roots->river, awake_now(roots));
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

/* Choosing the one on the desk puts it back. */
static bool choose(struct roots *roots, const char *typed, struct events *events, struct error *why)
{
    const unsigned choice = algebra_choice_read(typed);
    if (__builtin_popcount(choice) != 1)
        return fail(why, "choose one serpent: A, B, C or D");
    const int serpent = __builtin_ctz(choice);
    const char *problem = roots->river.serpents[serpent].text;
    if (algebra_roots_is_stranded(roots)) {
        roots->woken_count = 0;
        roots->chosen = NO_CHOICE;
    }
    if (choice & awake_now(roots))
        return fail(why, "%c is awake already", 'A' + serpent);
    algebra_choice_set_out(&roots->desk, problem);
    roots->chosen = serpent == roots->chosen ? NO_CHOICE : serpent;
    events_add(events, &algebra_choice_event, "Serpent %c: %s", 'A' + serpent,
               roots->chosen == NO_CHOICE ? "left asleep" : problem);
    return true;
}

static void wake(struct roots *roots, struct events *events, struct verdict *verdict)
{
    const struct river *river = &roots->river;
    events_add_step(events, &algebra_wake_event, roots->woken_count,
                    "%c rises, and leaves stones at %s.", 'A' + roots->chosen,
                    list_roots(river, 1U << roots->chosen).text);
    roots->woken[roots->woken_count++] = roots->chosen;
    const struct stones stones = algebra_river_stones(river, awake_now(roots));
    const struct rational frog = algebra_roots_frog(roots, roots->woken_count);
    if (rational_is(frog, river->reach))
        verdict_give(verdict, VERDICT_RIGHT, "The frog is across!");
    else if (roots->woken_count < AWAKE_MAX)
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
    if (move->verb == MOVE_CHOOSE)
        return choose(roots, move->text, events, why);
    if (!roots_is_working(roots))
        return fail(why, "first choose a sleeping serpent by its letter");
    if (!algebra_desk_apply(&roots->desk, move, events, verdict, why))
        return false;
    if (desk_is_solved(&roots->desk))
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
             number(algebra_roots_frog(roots, roots->woken_count)).text);
    for (int i = 0; i < SERPENTS; i++) {
        text_add(out, "Serpent %c: %s", 'A' + i, river->serpents[i].text);
        if (awake_now(roots) >> i & 1)
            text_add(out, ", awake, with stones at %s", list_roots(river, 1U << i).text);
        text_add(out, "\n");
    }
    if (roots_is_working(roots))
        algebra_desk_describe(&roots->desk, out);
    else if (algebra_roots_is_stranded(roots))
        text_add(out, "Type any serpent's letter. These stones then sink, and you start again.\n");
    else if (roots->woken_count < AWAKE_MAX)
        text_add(out, "Type a serpent's letter to solve it.\n");
}

static void hint_first_step(const struct roots *roots, struct text *out)
{
    const unsigned awake = algebra_roots_is_stranded(roots) ? 0 : awake_now(roots);
    const unsigned chosen = roots_is_working(roots) ? 1U << roots->chosen : 0;
    const unsigned plan = algebra_river_plan(&roots->river, awake, chosen);
    const unsigned asleep = plan & ~awake;
    if (__builtin_popcount(plan) > AWAKE_MAX) {
        text_add(out,
                 "No serpent fills every gap that %s leaves. Solve any, and when the stones sink, "
                 "start with %c.",
                 algebra_choice_text(awake).text,
                 'A' + __builtin_ctz(algebra_river_plan(&roots->river, 0, 0)));
        return;
    }
    if (asleep & chosen) {
        algebra_desk_hint(&roots->desk, HINT_FIRST_STEP, "", out);
        return;
    }
    const int serpent = __builtin_ctz(asleep);
    struct algebra_task task;
    algebra_task_read(roots->river.serpents[serpent].text, &task, NULL);
    text_add(out, "%c has a root where the frog needs one. Choose it, and %s.", 'A' + serpent,
             algebra_task_coach(&task, task.line, 0).how);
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
        text_add(out, "%s", ideas[roots->desk.stage]);
    else if (hint == HINT_FIRST_STEP)
        hint_first_step(roots, out);
    else
        text_add(out, "%s leave stones at %s. Then no gap is over %d.",
                 algebra_choice_text(plan).text, list_roots(&roots->river, plan).text,
                 roots->river.hop);
}

void algebra_roots_work_out(const struct serpent *serpent, struct desk *desk)
{
    struct text lines = {0};
    struct events events = {0};
    algebra_choice_set_out(desk, serpent->text);
    algebra_task_work_out(&desk->task, desk->task.line, "", "\n", &lines);
    char *rest = lines.bytes;
    for (const char *line; (line = strsep(&rest, "\n")) && *line;) {
        struct move move = {.verb = MOVE_STEP};
        text_copy(move.text, sizeof move.text, line);
        algebra_desk_apply(desk, &move, &events, &(struct verdict){0}, NULL);
    }
    events_free(&events);
    text_free(&lines);
}

static void solve(const void *board, struct text *moves)
{
    const struct river *river = &((const struct roots *)board)->river;
    const unsigned plan = algebra_river_plan(river, 0, 0);
    for (int i = 0; i < SERPENTS; i++) {
        struct algebra_task task;
        if (!(plan >> i & 1) || !algebra_task_read(river->serpents[i].text, &task, NULL))
            continue;
        text_add(moves, "choose %c\n", 'A' + i);
        algebra_task_work_out(&task, task.line, "step ", "\n", moves);
    }
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const int first = rng_below(rng, SERPENTS);
    const int serpents[] = {first, (first + rng_between(rng, 1, SERPENTS - 1)) % SERPENTS};
    for (int i = 0; i < AWAKE_MAX; i++) {
        text_add(moves, "choose %c\n", 'A' + serpents[i]);
        algebra_desk_guess(board, rng, moves);
    }
}

static json_t *to_json(const void *board)
{
    const struct roots *roots = board;
    json_t *plan =
        algebra_choice_to_json(&roots->desk, roots->chosen == NO_CHOICE ? 0 : 1U << roots->chosen);
    json_t *awake = json_array();
    for (int i = 0; i < roots->woken_count; i++)
        json_array_append_new(awake, json_sprintf("%c", 'A' + roots->woken[i]));
    json_object_set_new(plan, "awake", awake);
    json_object_set_new(plan, "frog",
                        json_string(number(algebra_roots_frog(roots, roots->woken_count)).text));
    return plan;
}

struct misplan algebra_roots_misplan(const struct roots *roots)
{
    const struct river *river = &roots->river;
    return (struct misplan){
        phrase_of("Hops of %d, with %s", river->hop, list_rocks(river).text),
        phrase_of("stones at %s", list_roots(river, awake_now(roots)).text),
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
    .guess = guess,
    .to_json = to_json,
};
