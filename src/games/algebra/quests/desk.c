#include "games/algebra/quests/desk.h"

#include <string.h>

const struct event_type algebra_test_event = {
    "test", {EVENT_FIELD(algebra_test_fields, line), EVENT_FIELD(algebra_test_fields, ends)}};
const struct event_type algebra_operation_event = {.name = "operation"};

/* Call it with each line that has all the solutions. A root that is found keeps its fork open. */
static void note_fork(struct desk *desk, const char *text)
{
    struct statement line;
    struct maths_fault fault;
    if (desk->task.kind == TASK_QUADRATIC && algebra_task_parse(&desk->task, text, &line, &fault) &&
        algebra_line_forks(&line))
        text_copy(desk->fork, sizeof desk->fork, text);
    else if (!desk->has_root)
        *desk->fork = '\0';
}

/* The latest line that has all the solutions, which one factor has not. */
static const char *whole_line(const struct desk *desk)
{
    return *desk->fork ? desk->fork : desk_last_line(desk);
}

bool algebra_desk_set(struct desk *desk, int stage, const char *problem, enum task_kind kind,
                      struct error *error)
{
    if (!algebra_task_read(problem, &desk->task, error))
        return false;
    desk->stage = stage;
    desk->line_count = 1;
    text_copy(desk->lines[0], EQUATION_BYTES, desk->task.line);
    note_fork(desk, desk->task.line);
    return desk->task.kind == kind || fail(error, "the problem is not of this quest's kind");
}

static void put_to_test(struct desk *desk, const char *line, struct events *events,
                        struct algebra_test_fields fields)
{
    event_set(events_add(events, &algebra_test_event, "Testing %s", line), algebra_test_fields,
              fields.line, fields.ends);
    text_copy(desk->before, sizeof desk->before,
              *desk->pending ? desk->pending : desk_last_line(desk));
}

void algebra_desk_reject(struct desk *desk, const char *line, struct events *events)
{
    put_to_test(desk, line, events, (struct algebra_test_fields){0});
    text_copy(desk->wrong, sizeof desk->wrong, line);
}

static bool has_lost_letter(const struct desk *desk)
{
    const struct algebra_task *task = &desk->task;
    return (task->kind == TASK_LINEAR ||
            (task->kind == TASK_PAIR && task->solutions.extent != EXTENT_SOME)) &&
           !strpbrk(desk_last_line(desk), task->letters);
}

static void praise(const struct desk *desk, struct verdict *verdict)
{
    static const char *const steps[] = {[TASK_LINEAR] = "That follows.",
                                        [TASK_INEQUALITY] =
                                            "Every number tested agrees with the problem.",
                                        [TASK_PAIR] = "That follows.",
                                        [TASK_QUADRATIC] = "It has the same solutions.",
                                        [TASK_FORMULA] = "It is the same formula."};
    const struct algebra_task *task = &desk->task;
    if (!desk_is_solved(desk) && has_lost_letter(desk) && task->kind == TASK_PAIR)
        verdict_give(verdict, VERDICT_STEP,
                     "Both letters have gone. If %s is always true, type \"infinitely many\"; if "
                     "never, \"no solution\".",
                     desk_last_line(desk));
    else if (!desk_is_solved(desk) && has_lost_letter(desk))
        verdict_give(verdict, VERDICT_STEP,
                     task->solutions.extent == EXTENT_NONE
                         ? "That follows, and %c has gone. Can %s ever be true?"
                         : "That follows, and %c has gone. For which numbers is %s true?",
                     task_letter(task), desk_last_line(desk));
    else if (!desk_is_solved(desk))
        verdict_give(verdict, VERDICT_STEP, "%s %s", steps[task->kind],
                     task->kind == TASK_PAIR && desk->reached & 3U << STAGE_FOUND
                         ? "One value is found: now the other."
                         : "Keep going.");
    else if (task->solutions.extent == EXTENT_SOME)
        verdict_give(verdict, VERDICT_RIGHT, "Solved: %s", desk_last_line(desk));
    else if (task->solutions.extent == EXTENT_NONE)
        verdict_give(verdict, VERDICT_RIGHT, "Right: no number can make the two sides equal.");
    else
        verdict_give(verdict, VERDICT_RIGHT, "Right: the sides are equal whatever the number.");
}

static void accept(struct desk *desk, const struct judgement *judgement, struct events *events)
{
    if (desk->line_count == DESK_LINES_MAX)
        memmove(desk->lines[1], desk->lines[2], (size_t)(--desk->line_count - 1) * EQUATION_BYTES);
    desk->reached |= judgement->stages;
    put_to_test(desk, judgement->line, events,
                (struct algebra_test_fields){desk->line_count, desk_is_solved(desk)});
    text_copy(desk->lines[desk->line_count++], EQUATION_BYTES, judgement->line);
    *desk->pending = *desk->wrong = '\0';
}

/* Takes a line that follows one part of the fork, unless it gives the last root. Then it writes the
 * whole answer instead, to be judged as if it had been typed. */
static bool follow_branch(struct desk *desk, char typed[EQUATION_BYTES], struct events *events,
                          struct verdict *verdict)
{
    struct statement line;
    struct maths_fault fault;
    struct rational root;
    if (!*desk->fork || !algebra_task_parse(&desk->task, typed, &line, &fault) ||
        !algebra_line_is_branch(&desk->task, &line, &root))
        return false;
    const char letter = algebra_clause_solved_for(line.clauses);
    if (letter && desk->has_root && !algebra_rational_equal(root, desk->root)) {
        text_format(typed, EQUATION_BYTES, "%c = %s or %c = %s", letter,
                    algebra_rational_text(desk->root, line.pool.has_decimal).text, letter,
                    algebra_rational_text(root, line.pool.has_decimal).text);
        return false;
    }
    struct judgement judgement = {RULING_RIGHT};
    text_copy(judgement.line, sizeof judgement.line, line.pool.text);
    accept(desk, &judgement, events);
    if (letter) {
        desk->has_root = true;
        desk->root = root;
        verdict_give(verdict, VERDICT_STEP, "That is one solution. Now the other, from %s.",
                     desk->fork);
    } else {
        verdict_give(verdict, VERDICT_STEP, "That follows. Solve it for %c.",
                     task_letter(&desk->task));
    }
    return true;
}

static bool step(struct desk *desk, const char *typed, struct events *events,
                 struct verdict *verdict, struct error *why)
{
    struct judgement judgement;
    char line[EQUATION_BYTES];
    if (strlen(typed) < sizeof line) {
        text_copy(line, sizeof line, typed);
        typed = line;
        if (follow_branch(desk, line, events, verdict))
            return true;
    }
    const bool is_pending = *desk->pending && !strchr(desk->pending, '?') && !*desk->fork;
    const char *above = is_pending ? desk->pending : whole_line(desk);
    if (!algebra_task_judge(&desk->task, above, desk->reached, typed, &judgement, why))
        return false;
    if (judgement.ruling == RULING_ROUNDED) {
        verdict_give(verdict, VERDICT_STEP, "%s", judgement.fact);
    } else if (judgement.ruling == RULING_RIGHT) {
        accept(desk, &judgement, events);
        note_fork(desk, judgement.line);
        praise(desk, verdict);
    } else {
        algebra_desk_reject(desk, judgement.line, events);
        verdict_give(verdict, VERDICT_WRONG, "%s", judgement.fact);
        verdict_suspect(verdict, judgement.diagnosis.slip != SLIP_OTHER,
                        algebra_slip_key(judgement.diagnosis.slip), "%s", judgement.diagnosis.text);
    }
    return true;
}

bool algebra_desk_apply(void *board, const struct move *move, struct events *events,
                        struct verdict *verdict, struct error *why)
{
    struct desk *desk = board;
    char sign = 0;
    if (move->verb == MOVE_STEP)
        return step(desk, move->text, events, verdict, why);
    const char *work_it_out = desk_work_it_out(desk);
    if (!algebra_operation_sign(move->word, &sign, why) ||
        !algebra_task_operate(&desk->task, desk_last_line(desk), sign, move->text, ARITHMETIC_LEFT,
                              desk->pending, why))
        return false;
    *desk->wrong = '\0';
    events_add(events, &algebra_operation_event, "%s, and type the result%s: %s", work_it_out,
               strchr(desk->pending, '?') ? " with its sign" : "", desk->pending);
    return true;
}

void algebra_desk_describe(const void *board, struct text *out)
{
    const struct desk *desk = board;
    if (desk->task.kind == TASK_FORMULA)
        text_add(out, "%s:\n", algebra_task_order(&desk->task).text);
    for (int i = 0; i < desk->line_count; i++)
        text_add(out, "  %s\n", desk->lines[i]);
    if (*desk->pending)
        text_add(out, "To work out: %s\n", desk->pending);
    if (!desk_is_solved(desk))
        text_add(out, "Type the next line, or what to do to both sides, such as -3 or /2.\n");
}

void algebra_desk_hint(const struct desk *desk, enum hint hint, const char *idea, struct text *out)
{
    if (hint == HINT_IDEA) {
        text_add(out, "%s", idea);
    } else if (hint == HINT_FIRST_STEP && desk->has_root) {
        text_add(out, "One solution is found. The other part of %s gives the other.", desk->fork);
    } else if (hint == HINT_FIRST_STEP) {
        const struct coaching coaching =
            algebra_task_coach(&desk->task, whole_line(desk), desk->reached);
        text_add(out, "Next, %s: %s.", coaching.goal, coaching.how);
    } else {
        /* The board plays the lines themselves, which would break anywhere in a sentence. */
        const struct coaching first =
            algebra_task_coach(&desk->task, whole_line(desk), desk->reached);
        text_add(out, "Follow the working line by line. To start, %s.", first.how);
    }
}

void algebra_desk_guess(const void *board, struct rng *rng, struct text *moves)
{
    static const char *const relations[] = {"<", ">", "<=", ">="};
    const struct algebra_task *task = &((const struct desk *)board)->task;
    const int first = rng_between(rng, -9, 12);
    const int second = rng_between(rng, -9, 9);
    const int pick = rng_below(rng, 4);
    const char letter = task_letter(task);
    if (task->kind == TASK_INEQUALITY)
        text_add(moves, "step %c %s %d\n", letter, relations[pick], first);
    else if (task->kind == TASK_PAIR)
        text_add(moves, "step %c = %d; %c = %d\n", letter, first, task->letters[1], second);
    else if (task->kind == TASK_QUADRATIC)
        text_add(moves, "step %c = %d or %c = %d\n", letter, first, letter, second);
    else
        text_add(moves, "step %c = %d\n", letter, first);
}

json_t *algebra_desk_to_json(const void *board)
{
    const struct desk *desk = board;
    json_t *lines = json_array();
    for (int i = 0; i < desk->line_count; i++)
        json_array_append_new(lines, json_string(desk->lines[i]));
    return json_pack("{so ss?}", "lines", lines, "pending", *desk->pending ? desk->pending : NULL);
}
