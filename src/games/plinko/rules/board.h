/* The mathematics of a Plinko board: where its balls go, exactly and one by one. */
#pragma once

#include "base/json.h"
#include "base/numbers.h"
#include "base/rng.h"

#include <stdbool.h>

/* Only the sandbox goes past LEVEL_ROWS_MAX. */
enum { ROWS_MIN = 2, LEVEL_ROWS_MAX = 8, ROWS_MAX = 12, BINS_MAX = ROWS_MAX + 1 };
enum { LEAN_EVEN = 50, LEAN_STEP = 5 };

/* Row r has pegs 0 to r, and the last row feeds rows + 1 bins. */
struct board {
    int rows;
    int right[ROWS_MAX][ROWS_MAX]; /* the percentage of balls that each peg sends right */
};

struct peg {
    int row, column;
};

struct summary {
    double mean, deviation; /* of the bin's number, counting from 1 */
    int fullest;            /* from 0; the first if several tie */
};

struct board plinko_board_untouched(int rows);
struct board plinko_board_leaning(int rows, int right);

/* Rows of percentages sent right. */
json_t *plinko_board_json(const struct board *board);

/* False, with the reason, unless the board has that peg and a peg can lean so. */
bool plinko_board_check_lean(const struct board *board, struct peg peg, int right,
                             struct error *why);

/* Only that the board has the peg. */
bool plinko_board_check_peg(const struct board *board, struct peg peg, struct error *why);

int plinko_board_pegs_changed(const struct board *board);

/* Pegs are numbered from 0, row by row. */
int plinko_board_peg_count(const struct board *board);
struct peg plinko_board_peg(int number);

/* The exact share of the balls that ends in each bin. */
void plinko_board_shares(const struct board *board, double shares[BINS_MAX]);

/* Ball `number`'s turns: bit r is set if it goes right at row r. Any ball can be asked for at any
 * time, so the view can show the very balls that the rules counted. */
unsigned plinko_board_path(const struct board *board, struct rng balls, int number);

/* The column that a path has reached after `rows` rows; after all of them, its bin. The
 * compiler's own bit count is a library call, and this is asked of every ball in every frame. */
static inline int plinko_path_column(unsigned path, int rows)
{
    static const unsigned char ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    _Static_assert(ROWS_MAX <= 12, "three groups of four turns");
    path &= (1U << rows) - 1;
    return ones[path & 15] + ones[path >> 4 & 15] + ones[path >> 8 & 15];
}

/* Half the sum of (p - q)² / (p + q): 0 for equal shares, 1 for shares with no bin in common. */
double plinko_shares_distance(const double *p, const double *q, int bins);

/* Zeros if there are no balls. */
void plinko_shares_of_counts(const int *counts, int bins, double shares[BINS_MAX]);

struct summary plinko_shares_summary(const double *shares, int bins);

/* A bit for each bin that has the largest share. */
unsigned plinko_shares_fullest(const double *shares, int bins);

double plinko_shares_expectation(const double *shares, const int *values, int bins);

/* The same measures, of a board's exact shares. */
double plinko_board_distance(const struct board *board, const double *target);
double plinko_board_expectation(const struct board *board, const int *values);

/* The entry of Pascal's triangle: how many paths lead to that peg, or bin. */
int plinko_paths_to(int row, int column);
