/* A line of wide maths, parsed: equations or inequalities joined by "and" or "or", or a claim in
 * words that nothing, or everything, is a solution. */
#pragma once

#include "games/algebra/rules/equation.h"
#include "games/algebra/rules/wide/polynomial.h"

enum { CLAUSES_MAX = 4, CLAUSE_SIDES_MAX = 3 };

enum extent { EXTENT_SOME, EXTENT_NONE, EXTENT_EVERY };

/* One equation, or a single or double inequality. */
struct clause {
    const struct node *sides[CLAUSE_SIDES_MAX];
    char relations[CLAUSE_SIDES_MAX - 1]; /* token kinds */
    int count;                            /* of sides */
};

/* It cannot be copied. */
struct statement {
    struct equation pool; /* the nodes, and the tidied text */
    char letters[LETTERS_MAX + 1];
    enum extent claim; /* in words, and then there are no clauses */
    struct clause clauses[CLAUSES_MAX];
    int count;
    char joiner; /* TOKEN_AND, TOKEN_OR, or 0 for one clause */
};

/* How a line is to be read. */
struct reading_rules {
    const char *letters; /* the only ones allowed, typed in either case; NULL for any */
    bool keeps_case;     /* of letters that are met for the first time */
    bool lists_choices;  /* every joiner means "or", and x = ±3 or x = 2 or 3 gives two clauses */
    bool is_expression;  /* one side alone */
};

bool algebra_statement_parse(const char *text, struct reading_rules rules,
                             struct statement *statement, struct maths_fault *fault);

/* EXTENT_SOME unless the text is a claim in words. */
enum extent algebra_statement_claim(const char *text);

struct quotient algebra_statement_value(const struct statement *statement, const struct node *node);

/* The side at `index` of a clause, less the next one. */
struct quotient algebra_statement_gap(const struct statement *statement,
                                      const struct clause *clause, int index);

/* A side of the first clause, in a line that is linear in its one letter. */
struct linear algebra_statement_side(const struct statement *line, int index);

/* How many times the letter is written. */
int algebra_node_count_letter(const struct node *node, char letter);

/* With a `letter`, writes `replacement` in brackets for it. */
void algebra_node_write(const struct node *node, char letter, const char *replacement,
                        struct text *out);

/* Writes `side` with an operation done to it, but not worked out: 2x + 3 - 3. */
void algebra_node_write_operated(const struct node *side, char sign, const struct node *operand,
                                 struct text *out);

static inline char relation_flipped(char relation)
{
    return (char)(relation == '<'              ? '>'
                  : relation == '>'            ? '<'
                  : relation == TOKEN_AT_MOST  ? TOKEN_AT_LEAST
                  : relation == TOKEN_AT_LEAST ? TOKEN_AT_MOST
                                               : relation);
}
