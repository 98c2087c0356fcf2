/* A recursive-descent parser. Each function returns NULL once the fault is filled in. */
#include "games/algebra/rules/equation.h"

#include <string.h>

static const char openers[] = "([{";
static const char closers[] = ")]}";

enum { POWER_MAX = 6 };

struct parser {
    const struct token *next;
    int depth;
    struct equation *equation;
    struct maths_fault *fault;
    enum dialect dialect;
};

static const struct node *parse_sum(struct parser *parser);

static bool next_is(const struct parser *parser, const char *kinds)
{
    return parser->next->kind != TOKEN_END && strchr(kinds, parser->next->kind);
}

static const struct node *refuse(struct parser *parser, const struct token *at, const char *why)
{
    algebra_maths_fail(parser->fault, at->column, "%s", why);
    return NULL;
}

static const struct node *keep(struct parser *parser, const struct token *at, struct node node)
{
    if (!linear_is_valid(node.value))
        return refuse(parser, at, "the numbers here are too large to work with exactly");
    struct equation *equation = parser->equation;
    equation->nodes[equation->node_count] = node;
    return &equation->nodes[equation->node_count++];
}

static const struct node *wrap(struct parser *parser, const struct token *at, enum node_kind kind,
                               const struct node *inner)
{
    if (!inner)
        return NULL;
    const struct rational sign = rational_whole(kind == NODE_NEGATE ? -1 : 1);
    return keep(parser, at,
                (struct node){kind, inner, NULL, algebra_linear_scale(inner->value, sign),
                              inner->has_letter, .has_constant = inner->has_constant});
}

static const struct node *join(struct parser *parser, const struct token *at, enum node_kind kind,
                               const struct node *first, const struct node *second)
{
    if (!second)
        return NULL;
    struct node node = {kind, first, second, .has_letter = first->has_letter || second->has_letter};
    node.has_constant = node_is_sum(&node) ? first->has_constant || second->has_constant
                                           : first->has_constant && second->has_constant;
    const bool by_zero =
        kind == NODE_DIVIDE && !second->has_letter && second->value.constant.top == 0;
    parser->equation->has_division |= kind == NODE_DIVIDE;
    if (by_zero)
        return refuse(parser, at, "division by zero has no answer");
    if (parser->dialect == DIALECT_WIDE && node.has_letter) {
        node.value = linear_constant(rational_whole(0));
    } else if (kind == NODE_ADD) {
        node.value = algebra_linear_add(first->value, second->value);
    } else if (kind == NODE_SUBTRACT) {
        node.value = algebra_linear_sub(first->value, second->value);
    } else if (kind == NODE_MULTIPLY) {
        if (first->has_letter && second->has_letter)
            return refuse(parser, at, "the letter times itself is not linear");
        node.value = first->has_letter ? algebra_linear_scale(first->value, second->value.constant)
                                       : algebra_linear_scale(second->value, first->value.constant);
    } else {
        if (second->has_letter)
            return refuse(parser, at, "dividing by the letter is not linear");
        node.value = algebra_linear_scale(
            first->value, algebra_rational_div(rational_whole(1), second->value.constant));
    }
    return keep(parser, at, node);
}

static const struct node *parse_letter(struct parser *parser)
{
    const struct token *token = parser->next++;
    struct equation *equation = parser->equation;
    if (equation->letter == ANY_LETTER)
        equation->letter = token->letter;
    if (token->letter != equation->letter && parser->dialect == DIALECT_LINEAR) {
        algebra_maths_fail(parser->fault, token->column, "this problem uses the letter %c, not %c",
                           equation->letter, token->letter);
        return NULL;
    }
    return keep(parser, token,
                (struct node){NODE_LETTER, .value = linear_multiple(rational_whole(1)),
                              .has_letter = true, .letter = token->letter});
}

static const struct node *parse_bracket(struct parser *parser)
{
    const struct token *opener = parser->next++;
    if (++parser->depth > BRACKETS_MAX_DEPTH) {
        algebra_maths_fail(parser->fault, opener->column, "brackets may be nested at most %d deep",
                           BRACKETS_MAX_DEPTH);
        return NULL;
    }
    const struct node *inner = parse_sum(parser);
    if (!inner)
        return NULL;
    if (parser->next->kind == TOKEN_AND || parser->next->kind == TOKEN_OR)
        return refuse(parser, opener, "a bracket cannot hold a list");
    if (parser->next->kind != closers[strchr(openers, opener->kind) - openers])
        return refuse(parser, opener, "this bracket is never closed");
    parser->next++;
    parser->depth--;
    return wrap(parser, opener, NODE_BRACKET, inner);
}

static const struct node *parse_factor(struct parser *parser);

static const struct node *parse_root(struct parser *parser)
{
    const struct token *token = parser->next++;
    const struct node *inner = parse_factor(parser);
    if (!inner)
        return NULL;
    const struct rational root = algebra_rational_root(inner->value.constant);
    if (inner->has_letter || !rational_is_valid(root))
        return refuse(parser, token,
                      inner->has_letter
                          ? "square roots of letters are beyond this game"
                          : "only a square's root can be taken here: surds are beyond this game");
    return keep(
        parser, token,
        (struct node){NODE_ROOT, inner, .value = linear_constant(root), .has_constant = true});
}

static const struct node *parse_atom(struct parser *parser)
{
    const struct token *token = parser->next;
    if (token->kind == TOKEN_ROOT)
        return parse_root(parser);
    if (next_is(parser, openers))
        return parse_bracket(parser);
    if (token->kind == TOKEN_LETTER)
        return parse_letter(parser);
    if (!next_is(parser, "0-+") || (token->kind == '+' && token[1].kind == '+'))
        return refuse(parser, token, "a number, letter or bracket is missing here");
    parser->next++;
    if (token->kind == '+')
        return parse_factor(parser);
    if (token->kind == '-')
        return wrap(parser, token, NODE_NEGATE, parse_factor(parser));
    parser->equation->has_decimal |= token->places > 0;
    return keep(
        parser, token,
        (struct node){NODE_NUMBER, .value = linear_constant(token->number), .has_constant = true});
}

static const struct node *parse_factor(struct parser *parser)
{
    const struct node *base = parse_atom(parser);
    if (!base || parser->next->kind != '^')
        return base;
    const struct token *sign = parser->next++;
    const struct node *power = parse_atom(parser);
    if (!power)
        return NULL;
    const struct rational times = power->value.constant;
    if (power->has_letter)
        return refuse(parser, sign,
                      "a letter as a power is exponential, which is beyond this game");
    if (times.bottom != 1 || times.top < 1 || times.top > POWER_MAX || parser->next->kind == '^')
        return refuse(parser, sign, "a power must be one whole number from 1 to 6");
    struct rational value = rational_whole(1);
    for (int i = 0; i < times.top; i++)
        value = algebra_rational_mul(value, base->value.constant);
    return keep(parser, sign,
                (struct node){NODE_POWER, base, power, linear_constant(value), base->has_letter,
                              .has_constant = base->has_constant});
}

/* A factor with no sign before it, as in 2x. */
static const struct node *parse_implied(struct parser *parser, const struct node *product)
{
    const struct token *token = parser->next;
    if (token->kind == TOKEN_NUMBER && token[-1].kind == TOKEN_NUMBER)
        return refuse(parser, token, "two numbers in a row need a sign between them");
    if (token->kind == TOKEN_NUMBER && token[-1].kind == TOKEN_LETTER)
        return refuse(parser, token, "put the number before the letter, or a sign between them");
    if (product->kind == NODE_DIVIDE)
        return refuse(parser, token, "this is ambiguous: for a/bc write a/(bc) or (a/b)c");
    return join(parser, token, NODE_MULTIPLY, product, parse_factor(parser));
}

static const struct node *parse_product(struct parser *parser)
{
    const struct node *product = parse_factor(parser);
    while (product && next_is(parser, "*/0xr([{")) {
        if (next_is(parser, "*/")) {
            const struct token *sign = parser->next++;
            product = join(parser, sign, sign->kind == '*' ? NODE_MULTIPLY : NODE_DIVIDE, product,
                           parse_factor(parser));
        } else {
            product = parse_implied(parser, product);
        }
    }
    return product;
}

static const struct node *parse_sum(struct parser *parser)
{
    const struct node *sum = parse_product(parser);
    while (sum && next_is(parser, "+-")) {
        const struct token *sign = parser->next++;
        sum = join(parser, sign, sign->kind == '+' ? NODE_ADD : NODE_SUBTRACT, sum,
                   parse_product(parser));
    }
    return sum;
}

/* Parses a side, and the token that must end it. */
static const struct node *parse_side(struct parser *parser, char end)
{
    const struct node *side = parse_sum(parser);
    if (!side)
        return NULL;
    const struct token *token = parser->next++;
    if (token->kind == end)
        return side;
    return refuse(parser, token,
                  token->kind == TOKEN_END ? "an equation needs an equals sign and two sides"
                  : token->kind == '='     ? "this equals sign is one too many"
                                           : "this bracket was never opened");
}

static bool parse(const char *text, char letter, int sides, struct equation *equation,
                  struct maths_fault *fault)
{
    struct tokens tokens;
    if (!algebra_tokens_read(text, DIALECT_LINEAR, &tokens, fault))
        return false;
    struct parser parser = {tokens.items, 0, equation, fault, DIALECT_LINEAR};
    equation->letter = letter;
    equation->has_division = equation->has_decimal = false;
    equation->node_count = 0;
    equation->sides[SIDE_RIGHT] = NULL;
    for (int side = 0; side < sides; side++) {
        equation->sides[side] = parse_side(&parser, side + 1 < sides ? '=' : TOKEN_END);
        if (!equation->sides[side])
            return false;
    }
    return algebra_tokens_write(&tokens, equation->text) ||
           algebra_maths_fail(fault, 0, "an equation is at most %d characters long",
                              EQUATION_MAX_CHARS);
}

bool algebra_equation_parse(const char *text, char letter, struct equation *equation,
                            struct maths_fault *fault)
{
    return parse(text, letter, SIDES, equation, fault);
}

bool algebra_expression_parse(const char *text, char letter, struct equation *expression,
                              struct maths_fault *fault)
{
    return parse(text, letter, 1, expression, fault);
}

const struct node *algebra_expression_take(const struct token **next, struct equation *pool,
                                           struct maths_fault *fault)
{
    struct parser parser = {*next, 0, pool, fault, DIALECT_WIDE};
    const struct node *node = parse_sum(&parser);
    *next = parser.next;
    return node;
}

struct rational algebra_equation_solution(const struct equation *equation)
{
    return algebra_linear_meet(equation->sides[SIDE_LEFT]->value,
                               equation->sides[SIDE_RIGHT]->value);
}

bool algebra_equation_is_level(const struct equation *equation)
{
    return algebra_rational_equal(equation->sides[SIDE_LEFT]->value.slope,
                                  equation->sides[SIDE_RIGHT]->value.slope);
}

const struct node *algebra_node_unwrapped(const struct node *node)
{
    while (node->kind == NODE_BRACKET)
        node = node->first;
    return node;
}
