#include "games/plinko/quests/machine.h"

#include <string.h>

const struct event_type plinko_plan_event = {.name = "plan"};
const struct event_type plinko_lift_event = {.name = "lift"};

bool plinko_board_read(const json_t *pegs, const char *what, int rows_max, struct board *board,
                       struct error *error)
{
    if (!json_read_list(pegs, what, 1, rows_max, &board->rows, error))
        return false;
    for (int row = 0; row < board->rows; row++) {
        if (!json_read_ints(json_array_get(pegs, (size_t)row), "a row of pegs", row + 1, 0, PERCENT,
                            board->right[row], error))
            return false;
        for (int column = 0; column <= row; column++)
            if (board->right[row][column] % LEAN_STEP != 0)
                return fail(error, "a peg leans in steps of %d%%", LEAN_STEP);
    }
    return true;
}

bool plinko_machine_open(struct machine *machine, int stage, const json_t *puzzle, int rows_max,
                         struct error *error)
{
    machine->stage = stage;
    return plinko_board_read(json_object_get(puzzle, "pegs"), "pegs", rows_max, &machine->board,
                             error);
}

json_t *plinko_pegs_json(unsigned pegs)
{
    json_t *list = json_array();
    for (; pegs; pegs &= pegs - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(pegs));
        json_array_append_new(list, json_pack("[ii]", peg.row + 1, peg.column + 1));
    }
    return list;
}

bool plinko_pegs_read(const json_t *list, const char *what, const struct board *board,
                      unsigned *pegs, struct error *error)
{
    int count = 0;
    if (!json_read_list(list, what, 0, plinko_board_peg_count(board), &count, error))
        return false;
    for (int i = 0; i < count; i++) {
        int place[2] = {1, 1};
        if (!json_read_ints(json_array_get(list, (size_t)i), what, 2, 1, board->rows, place, error))
            return false;
        if (place[1] > place[0])
            return fail(error, "%s: row %d has no peg %d", what, place[0], place[1]);
        *pegs |= plinko_peg_bit((struct peg){place[0] - 1, place[1] - 1});
    }
    return true;
}

void plinko_machine_describe(const struct machine *machine, unsigned covered, struct text *out)
{
    const struct board *board = &machine->board;
    for (int row = 0; row < board->rows; row++) {
        text_add(out, "Row %d, percent sent right:", row + 1);
        for (int column = 0; column <= row; column++) {
            text_add(out, covered & plinko_peg_bit((struct peg){row, column}) ? " covered" : " %d",
                     board->right[row][column]);
            text_add(out, column < row ? "," : ".\n");
        }
    }
    text_add(out, "Below are bins 1 to %d, from the left.\n", board->rows + 1);
}

bool plinko_machine_may_run(const struct machine *machine, const char *what, struct error *why)
{
    return machine->run != RUN_WRONG ||
           fail(why, "you have just tried that: change %s first", what);
}

void plinko_machine_run(struct machine *machine, int balls, bool right, struct events *events)
{
    struct event *event = events_add(events, &plinko_drop_event, "The balls pour down the board.");
    event_set(event, plinko_drop_fields, 0, balls);
    machine->pours++;
    machine->run = right ? RUN_RIGHT : RUN_WRONG;
}

struct board plinko_board_of_quarters(int rows, struct rng *rng)
{
    struct board board = {.rows = rows};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column <= row; column++)
            board.right[row][column] = PERCENT / 4 * rng_between(rng, 1, 3);
    return board;
}

int plinko_lean_in_tens(struct rng *rng)
{
    const int tens = rng_between(rng, 1, 8);
    return 10 * (tens + (tens >= 5));
}

struct board plinko_board_misread(const struct board *board)
{
    struct board misread = *board;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column <= row; column++)
            misread.right[row][column] = PERCENT - board->right[row][column];
    return misread;
}

void plinko_machine_set(struct machine *machine, int *part, int value)
{
    if (*part != value)
        machine->run = RUN_NONE;
    *part = value;
}

struct phrase plinko_bins_text(unsigned bins)
{
    const int count = __builtin_popcount(bins);
    struct phrase out = phrase_of("bin%s ", text_plural(count));
    for (int i = 0; bins; bins &= bins - 1, i++)
        text_append(out.text, sizeof out.text, "%s%d", text_separator(i, count),
                    __builtin_ctz(bins) + 1);
    return out;
}

bool plinko_count_read(const char *typed, int all, int most, int *count, struct error *why)
{
    struct exact number;
    if (!exact_read(typed, &number, why))
        return false;
    if (number.times_pi || number.top < 0)
        return fail(why, "give a count of balls, or a share such as 3/8, 0.375 or 37.5%%");
    const bool is_share = strpbrk(typed, "/%") || (number.top > 0 && number.top < number.bottom);
    if (is_share && all == 0)
        return fail(why, "first choose how many balls to pour: %s is a share of them", typed);
    if (is_share)
        number = exact_multiply(number, exact_of(all, 1));
    const struct phrase what =
        is_share ? phrase_of("%.16s of %d", typed, all) : phrase_of("%.16s", typed);
    if (exact_value(number) > most)
        return fail(why, "%s is too many: there are only %d balls", what.text, most);
    if (number.bottom != 1)
        return fail(why, "%s is not a whole number of balls", what.text);
    *count = (int)number.top;
    return true;
}
