/* A check on the game's exact fractions, by other arithmetic. */
#pragma once

#include "games/plinko/rules/board.h"

static inline double chance_of_bin(const struct board *board, int row, int column, int bin)
{
    if (row == board->rows)
        return column == bin;
    const double right = board->right[row][column] / 100.0;
    return (1 - right) * chance_of_bin(board, row + 1, column, bin) +
           right * chance_of_bin(board, row + 1, column + 1, bin);
}
