/* Subject: choose the dial that can hit every ship, and rearrange the cannon's formula for it. */
#include "games/algebra/quests/subject.h"

#include "base/numbers.h"

#include <string.h>

static const char *const ideas[] = {
    "Put a ship's range and the other dials' numbers into the formula. Is the chosen dial then on "
    "a notch? Undo what is done to it.",
    "Try each ship's range in the formula to find the dial. Then unwrap it from the outside in: "
    "undo the last thing first.",
    "Try each ship's range in the formula to find the dial. Multiply both sides by what is under "
    "the line, then go on unwrapping.",
    "Try the ships to find the dial. Bring its terms to one side, take it out as a factor, and "
    "divide by the bracket.",
};

/* The first that hits every ship, or NO_CHOICE. */
static int good_dial(const struct cannon *cannon)
{
    for (int i = 0; i < cannon->dial_count; i++)
        if (algebra_cannon_hits(cannon, i) == SHIPS)
            return i;
    return NO_CHOICE;
}

static struct phrase problem_for(const char *law, char letter)
{
    return phrase_of("%.64s for %c", law, letter);
}

bool algebra_cannon_set_law(struct cannon *cannon, int stage, const char *law, struct error *error)
{
    cannon->chosen = NO_CHOICE;
    if (!algebra_desk_set(&cannon->desk, stage, problem_for(law, 'r').text, TASK_FORMULA, error))
        return false;
    cannon->range = cannon->desk.task.formula;
    cannon->dial_count = (int)strlen(cannon->desk.task.letters) - 1;
    for (int i = 0; i < cannon->dial_count; i++) {
        struct algebra_task task;
        if (i == DIALS_MAX ||
            !algebra_task_read(problem_for(law, dial_letter(i)).text, &task, NULL) ||
            !text_equal(task.letters, cannon->desk.task.letters))
            return fail(error, "the formula must give each of r, a, b and perhaps c");
    }
    return true;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct cannon *cannon = board;
    char law[48];
    if (!json_read_string(json_object_get(puzzle, "formula"), "formula", law, sizeof law, error) ||
        !algebra_cannon_set_law(cannon, stage, law, error) ||
        !json_read_ints_at(puzzle, "dials", cannon->dial_count, 1, NOTCH_MAX, cannon->settings,
                           error) ||
        !json_read_ints_at(puzzle, "ships", SHIPS, 1, SHIP_REACH, cannon->ships, error))
        return false;
    return (cannon->ships[0] < cannon->ships[1] && cannon->ships[1] < cannon->ships[2] &&
            good_dial(cannon) != NO_CHOICE) ||
           fail(error, "the ships must be in order, and one dial must hit them all");
}

static bool choose(struct cannon *cannon, const char *typed, struct events *events,
                   struct error *why)
{
    const unsigned choice = algebra_choice_read(typed);
    if (__builtin_popcount(choice) != 1 || choice >> cannon->dial_count)
        return fail(why, "choose one dial: %s",
                    cannon->dial_count == DIALS_MAX ? "a, b or c" : "a or b");
    const int dial = __builtin_ctz(choice);
    if (dial == cannon->chosen)
        return fail(why, "dial %c is chosen already", dial_letter(dial));
    cannon->chosen = dial;
    algebra_choice_set_out(&cannon->desk,
                           problem_for(cannon->desk.task.line, dial_letter(dial)).text);
    events_add(events, &algebra_choice_event, "Make %c the subject.", dial_letter(dial));
    return true;
}

/* Says what the picture shows, so that there is only one set of numbers on screen. */
static void tell_miss(const struct cannon *cannon, const struct volley *volley,
                      struct verdict *verdict)
{
    const struct shot *shot = &volley->shots[volley->count - 1];
    const struct phrase landing =
        rational_is_valid(shot->range)
            ? phrase_of("the shot lands at %.32s", algebra_rational_text(shot->range, false).text)
            : phrase_of("the cannon cannot divide by 0");
    if (rational_is_valid(shot->setting))
        text_format(verdict->text, sizeof verdict->text,
                    "For the ship at %d, your formula sets %c to %s, and %s.",
                    cannon->ships[volley->count - 1], dial_letter(cannon->chosen),
                    algebra_rational_text(shot->setting, false).text, landing.text);
    else
        text_format(verdict->text, sizeof verdict->text,
                    "For the ship at %d, your formula cannot be worked out.",
                    cannon->ships[volley->count - 1]);
}

/* Rewords the desk's verdict in the cannon's own numbers, and keeps its slip. */
static void show_up(const struct cannon *cannon, struct verdict *verdict)
{
    const struct desk *desk = &cannon->desk;
    struct volley volley;
    struct sample sample;
    if (algebra_cannon_volley(cannon, desk->wrong, false, &volley)) {
        tell_miss(cannon, &volley, verdict);
    } else if (algebra_cannon_counterexample(cannon, desk->wrong, &sample)) {
        const struct sides_at sides = algebra_sides_at(&desk->task, desk->wrong, sample.values);
        text_format(verdict->text, sizeof verdict->text,
                    "%s fit the formula, but your sides come to %s and %s.",
                    algebra_sample_text(&desk->task, &sample, true).text,
                    algebra_rational_text(sides.left, false).text,
                    algebra_rational_text(sides.right, false).text);
    } else {
        text_copy(verdict->text, sizeof verdict->text, "That is not the same formula.");
    }
}

static void fire(const struct cannon *cannon, struct verdict *verdict)
{
    const char letter = dial_letter(cannon->chosen);
    struct volley volley = {0};
    algebra_cannon_volley(cannon, desk_last_line(&cannon->desk), true, &volley);
    if (volley_sinks_all(&volley))
        verdict_give(verdict, VERDICT_RIGHT, "All three sunk, with %c at %d, %d and %d.", letter,
                     (int)volley.shots[0].setting.top, (int)volley.shots[1].setting.top,
                     (int)volley.shots[2].setting.top);
    else
        verdict_give(verdict, VERDICT_WRONG,
                     "The formula is right, but dial %c has no notch for the ship at %d. Choose "
                     "another dial.",
                     letter, cannon->ships[max_int(0, volley.count - 1)]);
}

/* A wrong line that would hit all the same, as one does that has a dial's number in its place. */
static bool fits_only_now(const struct cannon *cannon, const char *line)
{
    const struct algebra_task *task = &cannon->desk.task;
    struct judgement judgement;
    if (!algebra_task_judge(task, task->line, 0, line, &judgement, NULL) ||
        judgement.ruling != RULING_WRONG)
        return false;
    for (int i = 0; i < SHIPS; i++) {
        struct shot shot = algebra_cannon_shoot(cannon, &task->formula, i);
        shot.sample.values[task->subject] = shot.setting;
        const struct sides_at sides = algebra_sides_at(task, line, shot.sample.values);
        if (!algebra_rational_equal(sides.left, sides.right))
            return false;
    }
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct cannon *cannon = board;
    if (move->verb == MOVE_CHOOSE)
        return choose(cannon, move->text, events, why);
    if (!cannon_is_working(cannon))
        return fail(why, "first choose a dial, by its letter");
    if (move->verb == MOVE_STEP && fits_only_now(cannon, move->text))
        return fail(why, "that fits only these numbers: keep every dial as a letter");
    if (!algebra_desk_apply(&cannon->desk, move, events, verdict, why))
        return false;
    if (desk_is_solved(&cannon->desk))
        fire(cannon, verdict);
    else if (verdict->kind == VERDICT_WRONG)
        show_up(cannon, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    (void)board;
    text_add(out, "The cannon fires a range r. Choose one dial to turn, which can hit every "
                  "ship, and make it the subject.");
}

static void describe(const void *board, struct text *out)
{
    const struct cannon *cannon = board;
    text_add(out,
             "The ships are at r = %d, %d and %d. Each dial has notches from 1 to %d, and now ",
             cannon->ships[0], cannon->ships[1], cannon->ships[2], NOTCH_MAX);
    for (int i = 0; i < cannon->dial_count; i++)
        text_add(out, "%s%c = %d", text_separator(i, cannon->dial_count), dial_letter(i),
                 cannon->settings[i]);
    text_add(out, ".\n");
    if (cannon_is_working(cannon))
        algebra_desk_describe(&cannon->desk, out);
    else
        text_add(out, "  %s\nType a dial's letter to choose it.\n", cannon->desk.task.line);
}

static struct algebra_task good_task(const struct cannon *cannon)
{
    struct algebra_task task;
    algebra_task_read(problem_for(cannon->desk.task.line, dial_letter(good_dial(cannon))).text,
                      &task, NULL);
    return task;
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct cannon *cannon = board;
    const struct algebra_task task = good_task(cannon);
    if (hint == HINT_IDEA ||
        (cannon_is_working(cannon) && algebra_cannon_hits(cannon, cannon->chosen) == SHIPS))
        algebra_desk_hint(&cannon->desk, hint, ideas[cannon->desk.stage], out);
    else
        text_add(out, "Dial %c has a notch for every ship. To make it the subject, first %s.",
                 task_letter(&task), algebra_task_coach(&task, task.line, 0).how);
}

static void solve(const void *board, struct text *moves)
{
    const struct algebra_task task = good_task(board);
    text_add(moves, "choose %c\n", task_letter(&task));
    algebra_task_work_out(&task, task.line, "step ", "\n", moves);
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const int count = ((const struct cannon *)board)->dial_count;
    const int dial = rng_below(rng, count);
    text_add(moves, "choose %c\nstep %c = r %c %c\n", dial_letter(dial), dial_letter(dial),
             "+-*/"[rng_below(rng, 4)], dial_letter((dial + 1) % count));
}

static json_t *to_json(const void *board)
{
    const struct cannon *cannon = board;
    return algebra_choice_to_json(&cannon->desk,
                                  cannon->chosen == NO_CHOICE ? 0 : 1U << cannon->chosen);
}

struct misplan algebra_subject_misplan(const struct cannon *cannon)
{
    return (struct misplan){phrase_of("%.48s, with ships at %d, %d and %d", cannon->desk.task.line,
                                      cannon->ships[0], cannon->ships[1], cannon->ships[2]),
                            phrase_of("dial %c", dial_letter(cannon->chosen)),
                            phrase_of("dial %c", dial_letter(good_dial(cannon)))};
}

const struct quest algebra_subject_quest = {
    .id = "subject",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_BOTH) | QUEST_VERB(MOVE_CHOOSE),
    .replanning_verbs = QUEST_VERB(MOVE_CHOOSE),
    .generate = algebra_subject_deal,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
