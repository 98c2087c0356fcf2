/* Subject: rearranging a formula. */
#include "games/algebra/quests/desk.h"
#include "games/algebra/quests/dice.h"

#include <string.h>

static const char *const ideas[] = {
    "Treat the other letters as numbers. See what is done to the subject, and do the opposite to "
    "both sides.",
    "Unwrap from the outside in: undo the last thing that was done to the subject first.",
    "Multiply both sides by what is under the line, then go on unwrapping.",
    "Bring every term with the subject to one side, take it out as a common factor, and divide by "
    "the bracket.",
};

/* S is the subject, A to D are other letters, and N is a number. */
static const char *const forms[][6] = {
    {"A = S + B", "A = S - B", "A = BS", "A = NBS", "A = S + NB", "A = S - BC"},
    {"A = B + CS", "A = BS - C", "A = NS + B", "A = B(S + C)", "A = N(S - B)", "A = B - CS"},
    {"A = S/B + C", "A = (S + B)/C", "A = BS/N", "A = B/S", "A = B(S - C)/N", "A = (NS - B)/C"},
    {"AS + B = CS + D", "A = BS + CS", "AS - B = NS", "A(S + B) = CS", "A = (S + B)/S",
     "A = (S + N)/(S - B)"},
};

static struct written write_problem(int stage, struct dice n, struct rng *rng)
{
    static const char places[] = "SABCD";
    char letters[] = "abcdhkmnpqrtuvwxy";
    for (int i = 0; places[i]; i++) {
        const int other = rng_between(rng, i, (int)strlen(letters) - 1);
        const char letter = letters[other];
        letters[other] = letters[i];
        letters[i] = letter;
    }
    struct written out = algebra_written("%s for S", forms[stage][n.form % 6]);
    for (char *at = out.text; *at; at++)
        if (*at == 'N')
            *at = (char)('0' + n.a);
        else if (strchr(places, *at))
            *at = letters[strchr(places, *at) - places];
    return out;
}

static json_t *generate(int stage, struct rng *rng)
{
    return algebra_deal(stage, rng, write_problem);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    return algebra_desk_open(board, stage, puzzle, TASK_FORMULA, error);
}

/* It stays above the results of puzzles with other subjects, so the board names the letter. */
static void ask(const void *board, struct text *out)
{
    (void)board;
    text_add(out, "Unwrap the cannon from the outside in, until its letter stands alone. Your "
                  "formula then aims it.");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    algebra_desk_hint(board, hint, ideas[((const struct desk *)board)->stage], out);
}

const struct quest algebra_subject_quest = DESK_QUEST("subject");
