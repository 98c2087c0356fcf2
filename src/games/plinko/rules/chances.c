#include "games/plinko/rules/chances.h"

enum { THOUSAND = 1000 };

struct paths plinko_paths(const struct board *board, struct peg from, unsigned bins)
{
    return (struct paths){.board = board, .from = from, .bins = bins};
}

int plinko_paths_column(const struct paths *paths, int row)
{
    return paths->from.column + plinko_path_column(paths->path, row);
}

static int turn_percent(const struct paths *paths, int row)
{
    const int right = paths->board->right[row][plinko_paths_column(paths, row)];
    return paths->path >> row & 1 ? right : PERCENT - right;
}

struct exact plinko_paths_turn(const struct paths *paths, int row)
{
    return exact_of(turn_percent(paths, row), PERCENT);
}

bool plinko_paths_next(struct paths *paths)
{
    const int rows = paths->board->rows;
    while (paths->tried < 1U << (rows - paths->from.row)) {
        paths->path = 0;
        for (int row = paths->from.row; row < rows; row++)
            paths->path |= (paths->tried >> (rows - 1 - row) & 1) << row;
        paths->tried++;
        bool taken = paths->bins & BIN(plinko_paths_column(paths, rows));
        for (int row = paths->from.row; taken && row < rows; row++)
            taken = turn_percent(paths, row) > 0;
        if (taken)
            return true;
    }
    return false;
}

int plinko_paths_count(struct paths paths)
{
    int count = 0;
    while (plinko_paths_next(&paths))
        count++;
    return count;
}

struct exact plinko_paths_chance(const struct paths *paths)
{
    struct exact chance = exact_of(1, 1);
    for (int row = paths->from.row; row < paths->board->rows; row++)
        chance = exact_multiply(chance, plinko_paths_turn(paths, row));
    return chance;
}

void plinko_paths_write_one(const struct paths *paths, struct text *out)
{
    for (int row = paths->from.row; row < paths->board->rows; row++)
        text_add(out, "%s%s", row > paths->from.row ? "×" : "",
                 exact_text(plinko_paths_turn(paths, row)).text);
}

void plinko_paths_write_sum(struct paths paths, struct text *out)
{
    for (const char *plus = ""; plinko_paths_next(&paths); plus = " + ") {
        text_add(out, "%s", plus);
        plinko_paths_write_one(&paths, out);
    }
}

/* Counts in hundredths at each row. The sandbox's deepest boards would overflow that, but their
 * leans are whole steps, and 20 to the power ROWS_MAX fits in 63 bits. */
struct exact plinko_chance(const struct board *board, struct peg from, unsigned bins)
{
    const int step = board->rows > LEVEL_ROWS_MAX ? LEAN_STEP : 1;
    const int parts = PERCENT / step;
    int64_t flow[BINS_MAX] = {0};
    int64_t whole = 1;
    flow[from.column] = 1;
    for (int row = from.row; row < board->rows; row++, whole *= parts)
        for (int column = row; column >= 0; column--) {
            const int right = board->right[row][column] / step;
            flow[column + 1] += flow[column] * right;
            flow[column] *= parts - right;
        }
    int64_t sum = 0;
    for (int bin = 0; bin <= board->rows; bin++)
        sum += bins & BIN(bin) ? flow[bin] : 0;
    return exact_of(sum, whole);
}

struct exact plinko_chance_to_reach(const struct board *board, struct peg peg)
{
    struct board above = *board;
    above.rows = peg.row;
    return plinko_chance(&above, TOP_PEG, BIN(peg.column));
}

struct phrase plinko_decimal_text(struct exact number)
{
    struct phrase out = exact_text(number);
    if (THOUSAND % number.bottom == 0)
        text_format(out.text, sizeof out.text, "%.10g", exact_value(number));
    return out;
}
