#include "games/algebra/quests/branches.h"

#include <stdlib.h>

enum { DEEDS_MAX = 6, WORM_PERCENT = 35, ERROR_MAX = 3 };

static void add_term(struct text *out, int factor, const char *after)
{
    if (factor == 0)
        return;
    if (out->length > 0)
        text_add(out, " %c ", factor < 0 ? '-' : '+');
    else if (factor < 0)
        text_add(out, "-");
    if (abs(factor) != 1 || !*after)
        text_add(out, "%d", abs(factor));
    text_add(out, "%s", after);
}

/* A side starts with a positive term if it has one. */
static struct phrase side_text(struct tree_side side)
{
    const bool number_leads = side.constant > 0 && (side.times ? side.times : side.slope) < 0;
    struct text out = {0};
    add_term(&out, number_leads ? side.constant : 0, "");
    add_term(&out, side.times,
             phrase_of("(x %c %d)", side.inside < 0 ? '-' : '+', abs(side.inside)).text);
    add_term(&out, side.slope, "x");
    add_term(&out, number_leads ? 0 : side.constant, "");
    const struct phrase text = phrase_of("%s", out.length > 0 ? out.bytes : "0");
    text_free(&out);
    return text;
}

struct phrase algebra_tree_line_text(struct tree_line line)
{
    return phrase_of("%s = %s", side_text(line.sides[SIDE_LEFT]).text,
                     side_text(line.sides[SIDE_RIGHT]).text);
}

struct phrase algebra_deed_text(struct deed deed)
{
    const char sign = deed.amount < 0 ? '+' : '-';
    if (deed.kind == DEED_EXPAND)
        return phrase_of("expand");
    if (deed.kind == DEED_DIVIDE)
        return phrase_of(deed.amount < 0 ? "÷(%d)" : "÷%d", deed.amount);
    if (deed.kind == DEED_TAKE_LETTERS && abs(deed.amount) == 1)
        return phrase_of("%cx", sign);
    return phrase_of("%c%d%s", sign, abs(deed.amount), deed.kind == DEED_TAKE_LETTERS ? "x" : "");
}

struct tree_line algebra_tree_line_expanded(struct tree_line line)
{
    for (struct tree_side *side = line.sides; side < line.sides + SIDES; side++)
        *side = (struct tree_side){side->slope + side->times,
                                   side->constant + side->times * side->inside, 0, 0};
    return line;
}

static bool has_bracket(struct tree_line line)
{
    return line.sides[SIDE_LEFT].times || line.sides[SIDE_RIGHT].times;
}

int algebra_tree_steps(struct tree_line line)
{
    const struct tree_line plain = algebra_tree_line_expanded(line);
    const struct tree_side left = plain.sides[SIDE_LEFT];
    const struct tree_side right = plain.sides[SIDE_RIGHT];
    if (left.slope && right.slope)
        return has_bracket(line) + 2 + (left.constant && right.constant);
    const struct tree_side letters = left.slope ? left : right;
    return has_bracket(line) + (letters.constant != 0) + (letters.slope != 1);
}

static struct tree_line after_deed(struct tree_line line, struct deed deed)
{
    if (deed.kind == DEED_EXPAND)
        return algebra_tree_line_expanded(line);
    for (struct tree_side *side = line.sides; side < line.sides + SIDES; side++) {
        if (deed.kind == DEED_DIVIDE)
            *side =
                (struct tree_side){side->slope / deed.amount, side->constant / deed.amount, 0, 0};
        else if (deed.kind == DEED_TAKE_LETTERS)
            side->slope -= deed.amount;
        else
            side->constant -= deed.amount;
    }
    return line;
}

static int list_deeds(struct tree_line line, struct deed deeds[DEEDS_MAX])
{
    int count = 0;
    for (int i = 0; i < SIDES; i++) {
        const struct tree_side side = line.sides[i];
        const struct tree_side other = line.sides[!i];
        if (side.slope)
            deeds[count++] = (struct deed){DEED_TAKE_LETTERS, side.slope, i};
        if (side.constant && (i == SIDE_LEFT || side.constant != other.constant))
            deeds[count++] = (struct deed){DEED_TAKE_NUMBER, side.constant, i};
        if (side.times)
            deeds[count++] = (struct deed){DEED_EXPAND, side.times, i};
        else if (side.slope && side.slope != 1 && !other.slope && !other.times &&
                 side.constant % side.slope == 0 && other.constant % side.slope == 0)
            deeds[count++] = (struct deed){DEED_DIVIDE, side.slope, i};
    }
    /* A short line has too few, and adding a number is always allowed. */
    const int home = !line.sides[SIDE_LEFT].slope && !line.sides[SIDE_LEFT].times;
    for (int amount = -2; count < BRANCHES; amount--)
        if (amount != line.sides[SIDE_LEFT].constant && amount != line.sides[SIDE_RIGHT].constant)
            deeds[count++] = (struct deed){DEED_TAKE_NUMBER, amount, home};
    return count;
}

/* What the slip adds to the number that the deed works out, or 0 if it cannot be made there. */
static int error_of(enum spoil spoil, struct deed deed, struct tree_line above, struct rng *rng)
{
    const int inside = above.sides[deed.side].inside;
    const int far = above.sides[!deed.side].constant;
    if (spoil == SPOIL_SUM) {
        const int sign = rng_sign(rng);
        return sign * rng_between(rng, 1, ERROR_MAX);
    }
    if (deed.kind == DEED_EXPAND)
        return spoil == SPOIL_SIGN ? -2 * deed.amount * inside
               : spoil == SPOIL_BRACKET
                   ? (deed.amount < 0 ? -inside : inside) - deed.amount * inside
                   : 0;
    if (deed.kind == DEED_DIVIDE)
        return spoil == SPOIL_SIGN       ? -2 * far / deed.amount
               : spoil == SPOIL_ONE_SIDE ? far - far / deed.amount
               : spoil == SPOIL_INVERSE  ? far - deed.amount - far / deed.amount
                                         : 0;
    return spoil == SPOIL_SIGN ? 2 * deed.amount : spoil == SPOIL_ONE_SIDE ? deed.amount : 0;
}

static enum spoil spoil_of(enum orchard orchard, struct deed deed, struct rng *rng)
{
    const bool tails = rng_below(rng, 2);
    if (orchard == ORCHARD_ANY)
        orchard = (enum orchard)rng_below(rng, ORCHARD_ANY);
    if (orchard == ORCHARD_LOPSIDED && deed.kind != DEED_EXPAND)
        return deed.kind == DEED_DIVIDE && tails ? SPOIL_INVERSE : SPOIL_ONE_SIDE;
    if (orchard >= ORCHARD_LOPSIDED && deed.kind == DEED_EXPAND && tails)
        return SPOIL_BRACKET;
    return orchard == ORCHARD_SUMS ? SPOIL_SUM : SPOIL_SIGN;
}

/* A line whose letters cancel would show its worm to anybody. */
static void put_worm(struct branch *branch, struct tree_line above, enum orchard orchard,
                     struct rng *rng)
{
    const struct deed deed = branch->deed;
    for (branch->spoil = spoil_of(orchard, deed, rng);; branch->spoil = SPOIL_SUM) {
        const int error = error_of(branch->spoil, deed, above, rng);
        branch->shown = branch->sound;
        struct tree_side *side =
            &branch->shown.sides[deed.kind == DEED_EXPAND ? deed.side : !deed.side];
        *(deed.kind == DEED_TAKE_LETTERS ? &side->slope : &side->constant) += error;
        const struct tree_line plain = algebra_tree_line_expanded(branch->shown);
        if (error != 0 && plain.sides[SIDE_LEFT].slope != plain.sides[SIDE_RIGHT].slope)
            return;
    }
}

static int gain_of(struct tree_line line, struct deed deed)
{
    return algebra_tree_steps(line) - algebra_tree_steps(after_deed(line, deed));
}

/* Brackets first, then whatever gains most. */
static int rank_of(struct tree_line line, struct deed deed)
{
    return 2 * gain_of(line, deed) + (deed.kind == DEED_EXPAND);
}

/* Takes out of the list one of those that rank highest. */
static struct deed take_best(struct tree_line line, struct deed *deeds, int *count, struct rng *rng)
{
    const int first = rng_below(rng, *count);
    int best = first;
    for (int i = 1; i < *count; i++)
        if (rank_of(line, deeds[(first + i) % *count]) > rank_of(line, deeds[best]))
            best = (first + i) % *count;
    const struct deed deed = deeds[best];
    deeds[best] = deeds[--*count];
    return deed;
}

void algebra_tree_grow(struct tree_line line, enum orchard orchard, int worms_wanted,
                       struct rng *rng, struct branch branches[BRANCHES])
{
    struct deed deeds[DEEDS_MAX];
    int count = list_deeds(line, deeds);
    const int spare = algebra_tree_steps(line) - worms_wanted;
    const int turn = rng_below(rng, BRANCHES);
    bool owes_worm = spare <= 0;
    bool owes_detour = spare < 0;
    for (int i = 0; i < BRANCHES; i++) {
        struct branch *branch = &branches[(turn + i) % BRANCHES];
        const struct deed deed = take_best(line, deeds, &count, rng);
        const bool is_detour = gain_of(line, deed) <= 0;
        *branch = (struct branch){deed, after_deed(line, deed), after_deed(line, deed), SPOIL_NONE};
        if (owes_worm || (is_detour && owes_detour) ||
            rng_below(rng, 100) < WORM_PERCENT * (deed.kind == DEED_EXPAND ? 2 : 1))
            put_worm(branch, line, orchard, rng);
        owes_worm = false;
        owes_detour &= !is_detour;
    }
}
