/* How a Plinko machine looks, in the classic levels and the quests alike. */
#pragma once

#include "games/plinko/rules/chances.h"
#include "gfx/plot.h"

#define PLINKO_PAPER RGB(0x1a1a2e)
#define PLINKO_ACCENT RGB(0xa29bfe)
#define PLINKO_LEFT RGB(0x54a0ff)
#define PLINKO_RIGHT RGB(0xff9f43)
#define PLINKO_BALL RGB(0xff7eb6)
#define PLINKO_WALL RGB(0x7c6cf0)
#define PLINKO_TARGET RGB(0x00d2d3)

enum { AT_ONCE_MAX = 100, ROW_MS = 200 };

/* Pegs that are closer than this many columns have no room for their numbers. */
enum { LABELLED_PITCH = 6 };

struct layout {
    int rows;
    int centre;       /* the column of the top peg */
    int pitch;        /* columns from one peg to the next; even */
    int dropper, top; /* the rows of the dropper and of the first peg */
    int row_dots;     /* from one row of pegs to the next */
    bool fine;        /* too tight for numbers: pegs and balls are a few dots each */
    bool large;       /* paddles have a row to themselves, with the number beneath */
    struct rect bars; /* the bins, whose floor is on the row below */
};

/* The rows that are wanted beyond the pegs. */
struct margins {
    int mouths; /* over the bins */
    int bins;   /* at least */
    int footer; /* under their floor */
};

struct layout plinko_layout_board(struct rect area, int rows, struct margins margins);

/* The column of a peg; with row == layout->rows, the middle of a bin. */
int plinko_layout_x(const struct layout *layout, int row, int column);
struct vec plinko_layout_peg(const struct layout *layout, struct peg peg);

/* Between a bin's walls; and one row of that width, counted down from the floor. */
struct rect plinko_layout_bin(const struct layout *layout, int bin);
struct rect plinko_layout_under(const struct layout *layout, int bin, int rows_down);

/* False if the cell is not near any. */
bool plinko_layout_find_peg(const struct layout *layout, int x, int y, struct peg *peg);

struct paddle {
    struct peg peg;
    int right;
    colour ink;        /* or 0 for that of its lean */
    const char *label; /* or NULL for its lean */
    bool struck, chosen, rusted;
    bool numbered; /* even if it is level and room is short */
    bool bare;     /* only the label, to leave room for an overlay */
};

colour plinko_lean_ink(int right);

/* "◂75", "50%" or "60▸". */
struct phrase plinko_lean_text(int right);
void plinko_draw_paddle(const struct layout *layout, struct canvas *canvas,
                        const struct paddle *paddle);

/* The turns that lie on some of a set of paths: bit 0 for left and bit 1 for right. */
struct tree {
    unsigned lit[ROWS_MAX][ROWS_MAX];
    bool only_lit;
};

struct tree plinko_tree_of(struct paths paths);
void plinko_draw_tree(const struct layout *layout, struct canvas *canvas, const struct tree *tree);

struct ball {
    int number;
    unsigned path;
    double rows_down; /* 0 at the dropper, 1 at the first peg, rows + 1 in its bin */
};

/* The balls as the player sees them, which lags behind the state while they fall. */
struct cascade {
    struct ball falling[AT_ONCE_MAX];
    int falling_count;
    int waiting; /* not yet out of the dropper */
    bool crowded;
    int bins[BINS_MAX];
    int landed;
    bool struck[ROWS_MAX][ROWS_MAX];
    bool splashed[BINS_MAX]; /* a ball has just landed here */
    int64_t counted_ms;      /* when all but `falling` was last brought up to date */
};

uint32_t plinko_ball_glyph(const struct canvas *canvas);

/* It falls onto a stack that is `stack_rows` high. */
void plinko_draw_ball(const struct layout *layout, struct canvas *canvas, const struct ball *ball,
                      double stack_rows, colour value);

/* Balls in `area`, filling that many of its rows from the bottom and from the middle out. */
void plinko_draw_stack(struct canvas *canvas, struct rect area, double rows, colour value);

/* The part of a bin that its stack takes, which leaves a column by each wall for marks. */
struct rect plinko_layout_stack(const struct layout *layout, int bin);

/* Walls, floor and numbers. The numbers of `marked` bins stand out. */
void plinko_draw_walls(const struct layout *layout, struct canvas *canvas, unsigned marked);

/* In dots: the level of that many rows above the floor. */
double plinko_layout_level(const struct layout *layout, double rows);

/* A height at which a solid bar and a line can both be drawn, so that they come out level. */
double plinko_level_rows(double rows);

/* A line across a bin. Its ends are on the walls, so no stack can hide it. */
void plinko_draw_level(const struct layout *layout, struct canvas *canvas, int bin, double rows,
                       colour value);
