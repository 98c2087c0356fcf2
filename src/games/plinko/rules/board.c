#include "games/plinko/rules/board.h"

#include "base/text.h"

#include <math.h>

struct board plinko_board_leaning(int rows, int right)
{
    struct board board = {.rows = rows};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column <= row; column++)
            board.right[row][column] = right;
    return board;
}

struct board plinko_board_untouched(int rows)
{
    return plinko_board_leaning(rows, LEAN_EVEN);
}

json_t *plinko_board_json(const struct board *board)
{
    json_t *pegs = json_array();
    for (int row = 0; row < board->rows; row++)
        json_array_append_new(pegs, json_of_ints(board->right[row], row + 1));
    return pegs;
}

bool plinko_board_check_peg(const struct board *board, struct peg peg, struct error *why)
{
    if (peg.row >= board->rows)
        return fail(why, "this board has only %d rows", board->rows);
    if (peg.column > peg.row)
        return fail(why, "row %d has only %d peg%s", peg.row + 1, peg.row + 1,
                    text_plural(peg.row + 1));
    return true;
}

bool plinko_board_check_lean(const struct board *board, struct peg peg, int right,
                             struct error *why)
{
    if (!plinko_board_check_peg(board, peg, why))
        return false;
    return right % LEAN_STEP == 0 ||
           fail(why, "a peg leans in steps of %d%%, so %d is not possible", LEAN_STEP, right);
}

int plinko_board_pegs_changed(const struct board *board)
{
    int count = 0;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column <= row; column++)
            count += board->right[row][column] != LEAN_EVEN;
    return count;
}

int plinko_board_peg_count(const struct board *board)
{
    return board->rows * (board->rows + 1) / 2;
}

struct peg plinko_board_peg(int number)
{
    struct peg peg = {0, number};
    while (peg.column > peg.row)
        peg.column -= ++peg.row;
    return peg;
}

void plinko_board_shares(const struct board *board, double shares[BINS_MAX])
{
    for (int bin = 0; bin < BINS_MAX; bin++)
        shares[bin] = bin == 0;
    for (int row = 0; row < board->rows; row++)
        for (int column = row; column >= 0; column--) {
            const int right = board->right[row][column];
            shares[column + 1] += shares[column] * right / PERCENT;
            shares[column] = shares[column] * (PERCENT - right) / PERCENT;
        }
}

unsigned plinko_board_path(const struct board *board, struct rng balls, int number)
{
    rng_skip(&balls, (uint32_t)number * (board->rows > LEVEL_ROWS_MAX ? ROWS_MAX : LEVEL_ROWS_MAX));
    unsigned path = 0;
    for (int row = 0, column = 0; row < board->rows; row++)
        if (rng_below(&balls, PERCENT) < board->right[row][column]) {
            path |= 1U << row;
            column++;
        }
    return path;
}

double plinko_shares_distance(const double *p, const double *q, int bins)
{
    double sum = 0;
    for (int bin = 0; bin < bins; bin++)
        if (p[bin] + q[bin] > 0)
            sum += (p[bin] - q[bin]) * (p[bin] - q[bin]) / (p[bin] + q[bin]);
    return sum / 2;
}

void plinko_shares_of_counts(const int *counts, int bins, double shares[BINS_MAX])
{
    double total = 0;
    for (int bin = 0; bin < bins; bin++)
        total += counts[bin];
    for (int bin = 0; bin < BINS_MAX; bin++)
        shares[bin] = bin < bins && total > 0 ? counts[bin] / total : 0;
}

struct summary plinko_shares_summary(const double *shares, int bins)
{
    struct summary summary = {0};
    for (int bin = 0; bin < bins; bin++) {
        summary.mean += shares[bin] * (bin + 1);
        if (shares[bin] > shares[summary.fullest])
            summary.fullest = bin;
    }
    double variance = 0;
    for (int bin = 0; bin < bins; bin++)
        variance += shares[bin] * (bin + 1 - summary.mean) * (bin + 1 - summary.mean);
    summary.deviation = sqrt(variance);
    return summary;
}

unsigned plinko_shares_fullest(const double *shares, int bins)
{
    const double most = shares[plinko_shares_summary(shares, bins).fullest];
    unsigned fullest = 0;
    for (int bin = 0; bin < bins; bin++)
        fullest |= (unsigned)(shares[bin] > most - 1e-12) << bin;
    return fullest;
}

double plinko_shares_expectation(const double *shares, const int *values, int bins)
{
    double sum = 0;
    for (int bin = 0; bin < bins; bin++)
        sum += shares[bin] * values[bin];
    return sum;
}

int plinko_paths_to(int row, int column)
{
    int paths = 1;
    for (int i = 0; i < column; i++)
        paths = paths * (row - i) / (i + 1);
    return paths;
}

double plinko_board_distance(const struct board *board, const double *target)
{
    double shares[BINS_MAX];
    plinko_board_shares(board, shares);
    return plinko_shares_distance(shares, target, board->rows + 1);
}

double plinko_board_expectation(const struct board *board, const int *values)
{
    double shares[BINS_MAX];
    plinko_board_shares(board, shares);
    return plinko_shares_expectation(shares, values, board->rows + 1);
}
