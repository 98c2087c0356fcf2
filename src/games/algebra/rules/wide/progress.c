/* The stages on the way to each kind of answer, judged from how a line is written. */
#include "games/algebra/rules/wide/task.h"

#include <string.h>

enum { ALL_STAGES = (1 << STAGE_COUNT) - 1 };

char algebra_clause_solved_for(const struct clause *clause)
{
    char letter = 0;
    for (int i = 0; i < clause->count; i++) {
        const struct node *side = clause->sides[i];
        if (side->kind == NODE_LETTER && !letter && (clause->count == SIDES || i == 1))
            letter = side->letter;
        else if (!algebra_node_is_simplest(side))
            return 0;
    }
    return letter;
}

static bool is_in_every_term(const struct node *node, char letter)
{
    if (!algebra_node_count_letter(node, letter))
        return false;
    if (node_is_sum(node))
        return is_in_every_term(node->first, letter) && is_in_every_term(node->second, letter);
    return is_in_every_term(node->first, letter) || is_in_every_term(node->second, letter) ||
           node->kind == NODE_LETTER;
}

static bool has_division(const struct node *node)
{
    return node &&
           (node->kind == NODE_DIVIDE || has_division(node->first) || has_division(node->second));
}

/* In a formula, what has gone to the far side may be written in any way. */
static unsigned stages_of_isolating(const struct algebra_task *task, const struct clause *clause)
{
    const char letter = task_letter(task);
    unsigned stages = stage_bit(STAGE_FRACTIONS) | stage_bit(STAGE_BRACKETS);
    int sides = 0;
    bool is_alone = false;
    for (int i = 0; i < clause->count; i++) {
        const struct node *side = clause->sides[i];
        const bool has_letter = algebra_node_count_letter(side, letter) > 0;
        if (!has_letter && task->kind == TASK_FORMULA)
            continue;
        sides += has_letter;
        is_alone |= side->kind == NODE_LETTER;
        stages &= ~((has_division(side) ? stage_bit(STAGE_FRACTIONS) : 0) |
                    (algebra_node_has_bracket(side) ? stage_bit(STAGE_BRACKETS) : 0));
        stages |= is_in_every_term(side, letter) ? stage_bit(STAGE_CONSTANTS) : 0;
    }
    if (task->kind == TASK_FORMULA && sides == 1 && is_alone)
        return ALL_STAGES;
    return stages | (sides <= 1 ? stage_bit(STAGE_LETTER) : 0);
}

static bool is_factorised(const struct node *node)
{
    node = algebra_node_unwrapped(node);
    if (node->kind == NODE_POWER)
        return algebra_node_has_bracket(node->first);
    if (node->kind == NODE_NEGATE)
        return is_factorised(node->first);
    return node->kind == NODE_MULTIPLY &&
           ((node->first->has_letter && node->second->has_letter) || is_factorised(node->first) ||
            is_factorised(node->second));
}

static unsigned stages_of_quadratic(const struct statement *line)
{
    const unsigned both = 1U << STAGE_ZERO | 1U << STAGE_FACTORS;
    for (int i = 0; i < SIDES && line->count == 1; i++) {
        const struct node *side = line->clauses[0].sides[i];
        if (side->kind == NODE_NUMBER && side->value.constant.top == 0)
            return is_factorised(line->clauses[0].sides[1 - i]) ? both : 1U << STAGE_ZERO;
    }
    return line->count > 1 ? both : 0;
}

bool algebra_line_is_factorised(const struct statement *line)
{
    return line->count == 1 && stages_of_quadratic(line) & 1U << STAGE_FACTORS;
}

bool algebra_line_forks(const struct statement *line)
{
    return line->count > 1 || algebra_line_is_factorised(line);
}

bool algebra_line_is_branch(const struct algebra_task *task, const struct statement *line,
                            struct rational *root)
{
    struct solutions got;
    if (task->solutions.count != 2 || line->count != 1 ||
        !algebra_solutions_of_equations(line, &got, NULL) || got.count != 1)
        return false;
    const struct quotient gap = algebra_statement_gap(line, line->clauses, 0);
    *root = got.values[0];
    return algebra_polynomial_degree(&gap.top, 0) == 1 &&
           algebra_solutions_hold(&task->solutions, *root);
}

static unsigned stages_of_pair(const struct algebra_task *task, const struct statement *line,
                               unsigned reached)
{
    const unsigned both = 3U << STAGE_FOUND;
    unsigned stages = 0;
    for (const struct clause *clause = line->clauses; clause < line->clauses + line->count;
         clause++)
        for (int i = 0; i < 2; i++) {
            const char letter = task->letters[i];
            if (!algebra_node_count_letter(clause->sides[0], letter) &&
                !algebra_node_count_letter(clause->sides[1], letter))
                stages |= 1U << STAGE_ELIMINATED;
            if (algebra_clause_solved_for(clause) == letter)
                stages |= 1U << (STAGE_FOUND + i);
        }
    return ((stages | reached) & both) == both ? ALL_STAGES : stages;
}

unsigned algebra_task_stages(const struct algebra_task *task, const struct statement *line,
                             unsigned reached)
{
    if (line->claim != EXTENT_SOME)
        return ALL_STAGES;
    if (task->kind == TASK_PAIR)
        return stages_of_pair(task, line, reached);
    bool solved = task->kind != TASK_FORMULA && task->solutions.extent == EXTENT_SOME;
    for (int i = 0; i < line->count; i++)
        solved &= algebra_clause_solved_for(&line->clauses[i]) != 0;
    if (solved)
        return ALL_STAGES;
    return task->kind == TASK_QUADRATIC ? stages_of_quadratic(line)
                                        : stages_of_isolating(task, line->clauses);
}

struct algebra_stage_name algebra_task_stage_name(const struct algebra_task *task, enum stage stage)
{
    struct algebra_stage_name name = algebra_stage_name(stage, task_letter(task));
    const int place = (int)stage;
    if (stage == STAGE_SOLVED && (task->solutions.extent != EXTENT_SOME ||
                                  task->kind == TASK_PAIR || task->kind == TASK_QUADRATIC))
        text_copy(name.text, sizeof name.text, "the whole answer");
    else if (task->kind == TASK_QUADRATIC)
        text_copy(name.text, sizeof name.text,
                  place == STAGE_ZERO ? "0 on one side" : "factorised");
    else if (task->kind == TASK_PAIR)
        text_copy(name.text, sizeof name.text,
                  place == STAGE_ELIMINATED ? "one letter gone" : "one value found");
    else if (task->kind == TASK_FORMULA && stage == STAGE_CONSTANTS)
        text_copy(name.text, sizeof name.text, "other terms moved");
    return name;
}
