/* Subject: choose the dial that can hit every ship, and rearrange the cannon's formula for it. */
#include "games/algebra/quests/subject.h"

#include "base/numbers.h"

#include <string.h>

enum { FORMS = 6, ROLLS_MAX = 60, GAPS_IN_SEA = 6 };

static const char *const ideas[] = {
    "Put a ship's range and the other dials' numbers into the formula. Is the chosen dial then on "
    "a "
    "notch? Undo what is done to it.",
    "Try each ship's range in the formula to find the dial. Then unwrap it from the outside in: "
    "undo the last thing first.",
    "Try each ship's range in the formula to find the dial. Multiply both sides by what is under "
    "the line, then go on unwrapping.",
    "Try the ships to find the dial. Bring its terms to one side, take it out as a factor, and "
    "divide by the bracket.",
};

/* A to C are the dials, and M and N are numbers. The dials that `need` the level's method are the
 * only ones that may hit every ship. */
static const struct form {
    const char *law, *need;
} forms[][FORMS] = {
    {{"r = A + B", "AB"},
     {"r = AB", "AB"},
     {"r = A + B - C", "AB"},
     {"r = A + B + N", "AB"},
     {"r = NAB", "AB"},
     {"r = ABC", "ABC"}},
    {{"r = A + BC", "BC"},
     {"r = BC - A", "BC"},
     {"r = A(B + C)", "BC"},
     {"r = NA + MB", "AB"},
     {"r = A(B - C)", "BC"},
     {"r = NA - MB", "AB"}},
    {{"r = AB/C", "ABC"},
     {"r = (A + B)/C", "ABC"},
     {"r = NA/B + C", "AB"},
     {"r = AB/N + C", "AB"},
     {"r = A(B + C)/N", "BC"},
     {"r = (NA - B)/C", "ABC"}},
    {{"r = AB + A + B", "AB"},
     {"r = AB + BC + AC", "ABC"},
     {"r = AB + NA - B", "AB"},
     {"AB = r + A + B", "AB"},
     {"AB + B = r + NA", "AB"},
     {"r + B = A(B + N) + A", "AB"}},
};

static int place_of(const struct cannon *cannon, char letter)
{
    const char *letters = cannon->desk.task.letters;
    return (int)(strchr(letters, letter) - letters);
}

static struct rational value_at(const struct quotient *value, const struct sample *sample)
{
    return algebra_rational_div(algebra_polynomial_at(&value->top, sample->values),
                                algebra_polynomial_at(&value->bottom, sample->values));
}

static struct sample sample_of(const struct cannon *cannon, int range)
{
    struct sample sample = {0};
    sample.values[place_of(cannon, 'r')] = rational_whole(range);
    for (int i = 0; i < cannon->dial_count; i++)
        sample.values[place_of(cannon, dial_letter(i))] = rational_whole(cannon->settings[i]);
    return sample;
}

static struct rational range_with(const struct cannon *cannon, int dial, struct rational setting)
{
    struct sample sample = sample_of(cannon, 0);
    sample.values[place_of(cannon, dial_letter(dial))] = setting;
    return value_at(&cannon->range, &sample);
}

struct shot algebra_cannon_shoot(const struct cannon *cannon, const struct quotient *aim, int ship)
{
    struct shot shot = {.sample = sample_of(cannon, cannon->ships[ship])};
    shot.setting = value_at(aim, &shot.sample);
    shot.has_notch =
        shot.setting.bottom == 1 && shot.setting.top >= 1 && shot.setting.top <= NOTCH_MAX;
    if (shot.has_notch)
        shot.range = range_with(cannon, cannon->chosen, shot.setting);
    shot.hits = rational_is(shot.range, cannon->ships[ship]);
    return shot;
}

/* A bit for each whole range that some notch of the dial gives. */
static uint64_t reach_of(const struct cannon *cannon, int dial)
{
    uint64_t reach = 0;
    for (int notch = 1; notch <= NOTCH_MAX; notch++) {
        const struct rational range = range_with(cannon, dial, rational_whole(notch));
        if (range.bottom == 1 && range.top >= 1 && range.top <= SHIP_REACH)
            reach |= UINT64_C(1) << range.top;
    }
    return reach;
}

static int hits_of(const struct cannon *cannon, int dial)
{
    const uint64_t reach = reach_of(cannon, dial);
    int hits = 0;
    for (int i = 0; i < SHIPS; i++)
        hits += (int)(reach >> cannon->ships[i] & 1);
    return hits;
}

/* The first that hits every ship, or NO_CHOICE. */
static int good_dial(const struct cannon *cannon)
{
    for (int i = 0; i < cannon->dial_count; i++)
        if (hits_of(cannon, i) == SHIPS)
            return i;
    return NO_CHOICE;
}

static struct phrase problem_for(const char *law, char letter)
{
    return phrase_of("%.64s for %c", law, letter);
}

static bool set_law(struct cannon *cannon, int stage, const char *law, struct error *error)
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

/* Gives the dials their letters at random, and writes a product in the alphabet's order. */
static struct phrase write_law(const struct form *form, struct rng *rng, unsigned *need)
{
    const int count = strchr(form->law, 'C') ? DIALS_MAX : DIALS_MAX - 1;
    const int turn = rng_below(rng, count);
    const int n = rng_between(rng, 2, 5);
    struct phrase law = phrase_of("%s", form->law);
    for (char *at = law.text; *at; at++) {
        if (*at == 'N' || *at == 'M')
            *at = (char)('0' + (*at == 'N' ? n : n % 4 + 2));
        if (*at < 'A' || *at > 'C')
            continue;
        const int dial = (*at - 'A' + turn) % count;
        *need |= strchr(form->need, *at) ? 1U << dial : 0;
        *at = dial_letter(dial);
        for (char *back = at; back > law.text && strchr("bc", back[-1]) && back[-1] > *back;
             back--) {
            const char letter = *back;
            *back = back[-1];
            back[-1] = letter;
        }
    }
    return law;
}

/* Moors the ships where one dial hits them all, far enough apart to be drawn. */
static bool moor_ships(struct cannon *cannon, int dial, struct rng *rng)
{
    const uint64_t reach = reach_of(cannon, dial);
    int left = __builtin_popcountll(reach);
    int count = 0;
    for (int range = 1; range <= SHIP_REACH && count < SHIPS; range++)
        if (reach >> range & 1 && rng_below(rng, left--) < SHIPS - count)
            cannon->ships[count++] = range;
    for (int i = 0; i < SHIPS && count == SHIPS; i++)
        if (GAPS_IN_SEA * (cannon->ships[i] - (i ? cannon->ships[i - 1] : 0)) <
            cannon->ships[SHIPS - 1])
            return false;
    return count == SHIPS;
}

/* Some dial nearly does it, and no dial that is too easy for the level does. */
static bool is_puzzling(const struct cannon *cannon, unsigned need)
{
    bool has_decoy = false;
    for (int i = 0; i < cannon->dial_count; i++) {
        const int hits = hits_of(cannon, i);
        if (hits == SHIPS && !(need >> i & 1))
            return false;
        has_decoy |= hits > 0 && hits < SHIPS;
        for (int j = 0; j < i; j++)
            if (cannon->settings[i] == cannon->settings[j])
                return false;
    }
    return has_decoy;
}

static json_t *generate(int stage, struct rng *rng)
{
    for (;;) {
        struct cannon cannon = {0};
        unsigned need = 0;
        const struct phrase law = write_law(&RNG_PICK(rng, forms[stage]), rng, &need);
        set_law(&cannon, stage, law.text, NULL);
        for (int roll = 0; roll < ROLLS_MAX; roll++) {
            for (int i = 0; i < cannon.dial_count; i++)
                cannon.settings[i] = rng_between(rng, 2, NOTCH_MAX);
            if (!moor_ships(&cannon, rng_below(rng, cannon.dial_count), rng) ||
                !is_puzzling(&cannon, need))
                continue;
            return json_pack("{ss so so}", "formula", law.text, "dials",
                             json_of_ints(cannon.settings, cannon.dial_count), "ships",
                             json_of_ints(cannon.ships, SHIPS));
        }
    }
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct cannon *cannon = board;
    char law[48];
    if (!json_read_string(json_object_get(puzzle, "formula"), "formula", law, sizeof law, error) ||
        !set_law(cannon, stage, law, error) ||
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

static void fire(const struct cannon *cannon, struct verdict *verdict)
{
    const char letter = dial_letter(cannon->chosen);
    struct shot shots[SHIPS];
    for (int i = 0; i < SHIPS; i++) {
        shots[i] = algebra_cannon_shoot(cannon, &cannon->desk.task.formula, i);
        if (shots[i].hits)
            continue;
        verdict_give(verdict, VERDICT_WRONG,
                     "The formula is right, but dial %c has no notch for the ship at %d. Choose "
                     "another dial.",
                     letter, cannon->ships[i]);
        return;
    }
    verdict_give(verdict, VERDICT_RIGHT, "All three sunk, with %c at %d, %d and %d.", letter,
                 (int)shots[0].setting.top, (int)shots[1].setting.top, (int)shots[2].setting.top);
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
    return true;
}

static void ask(const void *board, struct text *out)
{
    (void)board;
    text_add(out, "The cannon fires a range r. Only one dial can turn: find one that hits every "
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
        (cannon_is_working(cannon) && hits_of(cannon, cannon->chosen) == SHIPS))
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
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
