/* A problem of any kind, with its solutions, and what can be asked about a line of its working.
 * It is plain data. The quests and a pack's wider problems all rest on it. */
#pragma once

#include "games/algebra/rules/slips.h"
#include "games/algebra/rules/stages.h"
#include "games/algebra/rules/wide/statement.h"

enum task_kind { TASK_LINEAR, TASK_INEQUALITY, TASK_PAIR, TASK_QUADRATIC, TASK_FORMULA };
enum { ROOTS_MAX = 2 * CLAUSES_MAX };

/* The stages of a quadratic and of a pair, which take the places of a linear equation's. */
enum { STAGE_ZERO = 0, STAGE_FACTORS };
enum { STAGE_ELIMINATED = 0, STAGE_FOUND /* and the next, for the second letter */ };

struct bound {
    bool exists, included;
    struct rational at;
};

/* With EXTENT_SOME: an equation's roots in rising order, a pair's two values, or the bounds of an
 * inequality. */
struct solutions {
    enum extent extent;
    struct rational values[ROOTS_MAX];
    int count;
    bool has_surds; /* besides the values */
    struct bound low, high;
};

/* ax + by + c = 0. */
struct row {
    struct rational of[3];
};

struct algebra_task {
    enum task_kind kind;
    char letters[LETTERS_MAX + 1];
    int subject;               /* the letter to solve for */
    char line[EQUATION_BYTES]; /* tidied, without any "for t" */
    char answer[EQUATION_BYTES];
    struct solutions solutions;
    struct row rows[2];      /* of a pair */
    struct quotient formula; /* for the subject */
};

/* task.c */
/* What is out of scope is refused by its name. */
bool algebra_task_read(const char *problem, struct algebra_task *task, struct error *why);
bool algebra_task_parse(const struct algebra_task *task, const char *line,
                        struct statement *statement, struct maths_fault *fault);
/* Such as "Solve for x and y". */
struct task_order {
    char text[32];
};
struct task_order algebra_task_order(const struct algebra_task *task);

/* solutions.c: each refuses a line that is of another kind, or too large. */
bool algebra_solutions_of_equations(const struct statement *line, struct solutions *found,
                                    struct error *why);
bool algebra_solutions_of_inequalities(const struct statement *line, struct solutions *found,
                                       struct error *why);
bool algebra_row_of(const struct statement *line, const struct clause *clause, struct row *row,
                    struct error *why);
struct solutions algebra_solutions_of_rows(const struct row rows[2]);
/* True if adding multiples of the rows makes this one. Parallel rows could make any row that is
 * parallel to them, so there the multiples must be such as a pupil would use. */
bool algebra_row_follows(const struct row rows[2], const struct row *row);
/* For equations in one letter, and inequalities. */
bool algebra_solutions_hold(const struct solutions *solutions, struct rational value);
bool algebra_solutions_equal(const struct solutions *a, const struct solutions *b);
/* A number that only one of two ranges holds. It lies by an end of `given` or far out if it can,
 * so that a wild line learns nothing of where `due` ends. */
bool algebra_solutions_witness(const struct solutions *due, const struct solutions *given,
                               struct rational *witness);

/* progress.c */
/* The stages of a right line. `reached` is those of the lines before it. */
unsigned algebra_task_stages(const struct algebra_task *task, const struct statement *line,
                             unsigned reached);
struct algebra_stage_name algebra_task_stage_name(const struct algebra_task *task,
                                                  enum stage stage);
/* The letter that stands alone among plain numbers in the clause, or 0. */
char algebra_clause_solved_for(const struct clause *clause);

/* True for a product of factors set equal to 0. */
bool algebra_line_is_factorised(const struct statement *line);

/* The same, or for equations joined by "or": each part can be followed on its own. */
bool algebra_line_forks(const struct statement *line);

/* True for a linear equation whose solution is one of a quadratic's two, which it gives. */
bool algebra_line_is_branch(const struct algebra_task *task, const struct statement *line,
                            struct rational *root);

/* judge.c */
enum ruling { RULING_RIGHT, RULING_WRONG, RULING_ROUNDED };

struct judgement {
    enum ruling ruling;
    char line[EQUATION_BYTES];  /* tidied */
    unsigned stages;            /* of a right line */
    char fact[160];             /* what is certain about any other */
    struct diagnosis diagnosis; /* SLIP_OTHER, without text, unless a slip fits */
};

/* A line is right if it has the task's solutions, no more and no fewer; in a pair, if it follows
 * from the two equations. False if it cannot be read, or if nothing can be told from it. */
bool algebra_task_judge(const struct algebra_task *task, const char *above, unsigned reached,
                        const char *typed, struct judgement *judgement, struct error *why);

/* diagnose.c */
struct diagnosis algebra_task_diagnose(const struct algebra_task *task, const char *above,
                                       const struct statement *wrong);

/* expanding.c */
struct diagnosis algebra_diagnose_expanding(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong);

/* coach.c */
struct coaching {
    const char *goal; /* a constant, such as "clear the fractions" */
    char how[128];    /* such as "subtract 3 from both sides" */
    char line[EQUATION_BYTES];
};

/* The textbook's next move from any right line. Following it always ends at the answer. */
struct coaching algebra_task_coach(const struct algebra_task *task, const char *line,
                                   unsigned reached);

/* Appends the lines that the coach would write, each between `before` and `after`. Returns the
 * stages that those short of the answer reach. */
unsigned algebra_task_work_out(const struct algebra_task *task, const char *line,
                               const char *before, const char *after, struct text *out);

/* operate.c */
enum arithmetic { ARITHMETIC_DONE, ARITHMETIC_LEFT };

/* Does the same to every side. If the arithmetic is left to the pupil, so is the way that an
 * inequality points after multiplying or dividing: its sign is then a ?. */
bool algebra_task_operate(const struct algebra_task *task, const char *line, char sign,
                          const char *value, enum arithmetic arithmetic, char out[EQUATION_BYTES],
                          struct error *why);

/* The sign that a word or symbol stands for, such as '-' for "subtract". */
bool algebra_operation_sign(const char *word, char *sign, struct error *why);

/* True if typed text starts as an operation does. */
bool algebra_operation_is_typed(const char *typed);

/* True if it is neither an operation nor a line, as "hnit" is. */
bool algebra_typed_is_stray(const char *typed);

/* Two such numbers can always be multiplied. */
static inline bool row_can_hold(struct rational number)
{
    enum { PART_MAX = 1000000000 };
    return rational_is_valid(number) && rational_abs(number).top < PART_MAX &&
           number.bottom < PART_MAX;
}

static inline char task_letter(const struct algebra_task *task)
{
    return task->letters[task->subject];
}
