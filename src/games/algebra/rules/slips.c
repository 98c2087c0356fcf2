#include "games/algebra/rules/slips.h"

#include "base/alloc.h"
#include "games/algebra/rules/terms.h"

#include <string.h>

/* Trying every choice of terms is only quick, and only convincing, for a few of them. */
enum { CHOICE_MAX_TERMS = 6 };

enum fit { FIT_NONE, FIT_SOLUTION, FIT_SIDES };

struct pair {
    struct linear of[SIDES];
};

struct search {
    struct pair above, wrong;
    struct terms terms[SIDES];
    struct notation notation;
    bool strict;        /* a term is said to have moved or gone only if it is seen to have */
    bool doubts_method; /* a term misread or misused would give the wrong line too */
    bool doubts_sign;   /* and one with the other sign would */
    enum fit best;
    struct diagnosis found;
};

/* How many of the letter there would be, were they all on one side. */
static struct rational letters_in(struct pair pair)
{
    return rational_abs(algebra_rational_sub(pair.of[0].slope, pair.of[1].slope));
}

static enum fit fit_of(const struct search *search, struct pair made)
{
    const struct pair wrong = search->wrong;
    for (int i = 0; i < SIDES; i++)
        if (algebra_linear_equal(made.of[0], wrong.of[i]) &&
            algebra_linear_equal(made.of[1], wrong.of[1 - i]))
            return FIT_SIDES;
    /* A line that has not been scaled shares a solution with one that has only by chance. */
    if (algebra_rational_equal(letters_in(wrong), letters_in(search->above)) &&
        !algebra_rational_equal(letters_in(wrong), letters_in(made)))
        return FIT_NONE;
    /* The pupil may have slipped, and then gone on correctly in the same line. */
    return algebra_rational_equal(algebra_linear_meet(made.of[0], made.of[1]),
                                  algebra_linear_meet(wrong.of[0], wrong.of[1]))
               ? FIT_SOLUTION
               : FIT_NONE;
}

static struct linear gap_of(struct pair pair)
{
    return algebra_linear_sub(pair.of[0], pair.of[1]);
}

/* Such as x = 5, which may be no more than a guess. */
static bool is_whole_answer(struct pair pair)
{
    const int side = pair.of[0].slope.top == 0;
    return algebra_linear_equal(pair.of[side], linear_multiple(rational_whole(1))) &&
           pair.of[1 - side].slope.top == 0 && pair.of[1 - side].constant.bottom == 1;
}

/* Of two lines with one solution: terms were only moved, or else both sides were only scaled. */
static bool is_one_step(struct pair from, struct pair to)
{
    const struct rational scale = algebra_rational_div(gap_of(to).slope, gap_of(from).slope);
    return rational_is(rational_abs(scale), 1) ||
           algebra_linear_equal(algebra_linear_scale(from.of[0], scale), to.of[0]) ||
           algebra_linear_equal(algebra_linear_scale(from.of[0], rational_negated(scale)),
                                to.of[1]);
}

/* Some slip or other leads to most small numbers. So a line that shares only its solution with a
 * slip must be one step on from it, and a whole answer is put down to nothing but a sign. */
static bool may_be_chance(const struct search *search, enum slip slip, struct pair made)
{
    return !is_one_step(made, search->wrong) ||
           (is_whole_answer(search->wrong) && (gap_of(search->above).slope.top == 0 ||
                                               (slip != SLIP_SIGN && slip != SLIP_LOST_MINUS)));
}

/* The first of the best fits is kept, so likelier slips are tried first. */
__attribute__((format(printf, 4, 5))) static void suspect(struct search *search, enum slip slip,
                                                          struct pair made, const char *format, ...)
{
    const enum fit fit = fit_of(search, made);
    if (fit <= search->best ||
        (fit == FIT_SOLUTION && search->strict && may_be_chance(search, slip, made)))
        return;
    search->best = fit;
    search->found.slip = slip;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(search->found.text, sizeof search->found.text, format, arguments);
    va_end(arguments);
}

static struct pair plus(struct pair pair, int side, struct linear change)
{
    pair.of[side] = algebra_linear_add(pair.of[side], change);
    return pair;
}

static struct linear times(struct linear value, int64_t factor)
{
    return algebra_linear_scale(value, rational_whole(factor));
}

/* What is gained by multiplying `part` by `used` where `due` was right. */
static struct linear error_of(struct linear part, struct rational used, struct rational due)
{
    return algebra_linear_scale(part, algebra_rational_sub(used, due));
}

/* `outer` is what any brackets around this one multiply it by. `all` gathers the habit of
 * multiplying only first terms, over every bracket so far. */
static void try_bracket(struct search *search, int side, struct term bracket, struct rational outer,
                        struct pair *all)
{
    struct terms inner = {0};
    algebra_terms_add(&inner, bracket.body, rational_whole(1));
    const struct rational factor = bracket.factor;
    const struct linear head = algebra_linear_scale(algebra_term_value(inner.items[0]), outer);
    const struct linear tail =
        algebra_linear_sub(algebra_linear_scale(bracket.body->value, outer), head);
    const struct phrase shown = algebra_term_text(bracket, search->notation);
    if (factor.top < 0)
        suspect(search, SLIP_MINUS_BRACKET,
                plus(search->above, side, error_of(tail, rational_abs(factor), factor)),
                "Minus before a bracket: in %s it changes the sign of every term inside.",
                shown.text);
    const struct rational one = rational_whole(1);
    *all = plus(*all, side, error_of(tail, one, factor));
    const struct pair ways[] = {
        plus(search->above, side, error_of(tail, one, factor)),
        plus(search->above, side, error_of(tail, rational_whole(rational_sign(factor)), factor)),
        plus(search->above, side, error_of(head, one, factor)), *all};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        suspect(search, SLIP_BRACKET, ways[i],
                "Bracket not fully expanded: in %s, every term inside is %s.", shown.text,
                factor.bottom > 1 && !search->notation.decimal ? "divided" : "multiplied");
    for (int i = 0; i < inner.count; i++)
        if (term_is_bracket(inner.items[i]))
            try_bracket(search, side, inner.items[i], algebra_rational_mul(outer, factor), all);
}

static struct rational part_like(struct linear value, struct term term)
{
    return term.body ? value.slope : value.constant;
}

/* True if the side had something of the term's kind, and has none in the wrong line. */
static bool has_left_side(const struct search *search, int side, struct term term)
{
    return part_like(search->above.of[side], term).top != 0 &&
           part_like(search->wrong.of[side], term).top == 0;
}

struct diagnosis algebra_slip_of_term(enum slip slip, bool negative, const char *size)
{
    struct diagnosis found = {slip, ""};
    if (slip == SLIP_SIGN)
        text_format(found.text, sizeof found.text,
                    "Sign not changed: %c%s becomes %c%s when it moves to the other side.",
                    negative ? '-' : '+', size, negative ? '+' : '-', size);
    else
        text_format(found.text, sizeof found.text,
                    "Operation on one side only: %s %s %s both sides.",
                    negative ? "add" : "subtract", size, negative ? "to" : "from");
    return found;
}

static void try_moving(struct search *search, int side, struct term term)
{
    const struct linear value = algebra_term_value(term);
    const struct pair without = plus(search->above, side, times(value, -1));
    const struct phrase size =
        algebra_term_text((struct term){rational_abs(term.factor), term.body}, search->notation);
    const bool negative = term.factor.top < 0;
    const struct pair moved = plus(without, 1 - side, value);
    const bool is_whole_side = search->terms[side].count == 1;
    const bool has_left = !search->strict || has_left_side(search, side, term);
    if ((!is_whole_side && has_left) || fit_of(search, moved) == FIT_SIDES)
        suspect(search, SLIP_SIGN, moved, "%s",
                algebra_slip_of_term(SLIP_SIGN, negative, size.text).text);
    if (is_whole_side)
        return;
    /* Taking it from the far side alone is no step forward, so nobody goes on from there. */
    const struct pair far_only = plus(search->above, 1 - side, times(value, -1));
    const bool is_far =
        fit_of(search, far_only) == FIT_SIDES &&
        (!search->strict ||
         algebra_rational_equal(part_like(search->above.of[side], term), term.factor));
    if (is_far || has_left)
        suspect(search, SLIP_ONE_SIDE, is_far ? far_only : without, "%s",
                algebra_slip_of_term(SLIP_ONE_SIDE, negative, size.text).text);
}

static void try_losing_minus(struct search *search, int side, struct term term)
{
    if (term.body && !term_is_bracket(term) && term.factor.top < 0 &&
        algebra_rational_equal(search->above.of[side].slope, term.factor) &&
        search->wrong.of[side].slope.top > 0 && search->above.of[1 - side].slope.top == 0)
        suspect(search, SLIP_LOST_MINUS,
                plus(search->above, side, times(algebra_term_value(term), -2)),
                "A minus was dropped: the term is %s, and its minus stays with it.",
                algebra_term_text(term, search->notation).text);
}

static void try_adding_tops_and_bottoms(struct search *search, int side, int index)
{
    const struct terms *terms = &search->terms[side];
    const struct term a = terms->items[index];
    for (int i = index + 1; i < terms->count && a.factor.bottom > 1 && !search->notation.decimal;
         i++) {
        const struct term b = terms->items[i];
        if (b.factor.bottom == 1 || !a.body != !b.body || term_is_bracket(a) || term_is_bracket(b))
            continue;
        const struct rational sum = algebra_rational_div(
            algebra_rational_add(rational_whole(a.factor.top), rational_whole(b.factor.top)),
            algebra_rational_add(rational_whole(a.factor.bottom), rational_whole(b.factor.bottom)));
        const struct linear one = algebra_term_value((struct term){rational_whole(1), a.body});
        suspect(
            search, SLIP_TOPS_AND_BOTTOMS,
            plus(search->above, side, error_of(one, sum, algebra_rational_add(a.factor, b.factor))),
            "Tops and bottoms were added: %s and %s need a common denominator first.",
            algebra_term_text(a, search->notation).text,
            algebra_term_text(b, search->notation).text);
    }
}

static void try_losing_letter(struct search *search)
{
    const struct rational one = rational_whole(1);
    const struct pair made = {{linear_constant(algebra_linear_at(search->above.of[0], one)),
                               linear_constant(algebra_linear_at(search->above.of[1], one))}};
    suspect(search, SLIP_LOST_LETTER, made, "The letter was dropped: %c has to stay in the line.",
            search->notation.letter);
}

/* From ax = c, or a(x + b) = c, straight to a value for the letter or the bracket. */
static void try_wrong_inverse(struct search *search, int side)
{
    const struct term first = search->terms[side].items[0];
    const bool is_bracket = search->terms[side].count == 1 && term_is_bracket(first);
    const struct linear body = is_bracket ? first.body->value : linear_multiple(rational_whole(1));
    const struct linear number = search->above.of[1 - side];
    const struct rational a = is_bracket ? first.factor : search->above.of[side].slope;
    if ((!is_bracket && search->above.of[side].constant.top != 0) || number.slope.top != 0 ||
        a.top == 0 || rational_is(rational_abs(a), 1) ||
        !algebra_rational_equal(letters_in(search->wrong), rational_abs(body.slope)))
        return;
    const bool divided = a.top == 1 && !search->notation.decimal;
    const struct rational by = divided ? rational_whole(a.bottom) : a;
    const struct rational values[] = {algebra_rational_mul(number.constant, a),
                                      algebra_rational_sub(number.constant, by),
                                      algebra_rational_add(number.constant, by)};
    const size_t count = divided ? COUNT_OF(values) : 1 + (a.bottom == 1);
    const struct phrase shown =
        is_bracket ? phrase_of("the bracket") : phrase_of("%c", search->notation.letter);
    for (size_t i = 0; i < count; i++)
        suspect(search, SLIP_WRONG_INVERSE, (struct pair){{body, linear_constant(values[i])}},
                "Wrong inverse: %s is %s by %s, and %s undoes that.", shown.text,
                divided ? "divided" : "multiplied",
                algebra_rational_text(by, search->notation.decimal).text,
                divided ? "multiplying" : "dividing");
    const struct pair upside_down = {
        {body, linear_constant(algebra_rational_div(a, number.constant))}};
    if (a.bottom == 1 && !is_whole_answer(search->wrong) &&
        fit_of(search, upside_down) == FIT_SIDES)
        suspect(search, SLIP_UPSIDE_DOWN, upside_down, "Upside down: divide by %s, not into it.",
                algebra_rational_text(a, false).text);
}

static void try_plain_slips(struct search *search)
{
    try_losing_letter(search);
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < search->terms[side].count; i++) {
            try_losing_minus(search, side, search->terms[side].items[i]);
            try_adding_tops_and_bottoms(search, side, i);
        }
        try_wrong_inverse(search, side);
    }
}

static void try_merging(struct search *search, int side, struct term term)
{
    const struct terms *terms = &search->terms[side];
    for (const struct term *other = terms->items; other < terms->items + terms->count; other++) {
        if (other->body)
            continue;
        const struct linear to_letter = algebra_linear_sub(
            algebra_linear_scale(term.body->value, other->factor), linear_constant(other->factor));
        const struct linear to_number = {rational_negated(term.factor), term.factor};
        for (int way = 0; way < (term_is_bracket(term) ? 1 : 2); way++)
            suspect(search, SLIP_UNLIKE_TERMS,
                    plus(search->above, side, way ? to_number : to_letter),
                    "Unlike terms combined: %s and %s cannot be made into one term.",
                    algebra_term_text(term, search->notation).text,
                    algebra_term_text(*other, search->notation).text);
    }
}

/* The line with only the chosen terms scaled; bit 0 is the first term on the left. */
static struct pair scale_some(const struct search *search, unsigned chosen, struct rational factor)
{
    struct pair made = search->above;
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < search->terms[side].count; i++, chosen >>= 1)
            if (chosen & 1)
                made = plus(made, side,
                            error_of(algebra_term_value(search->terms[side].items[i]), factor,
                                     rational_whole(1)));
    return made;
}

static void try_scaling(struct search *search, struct rational number, bool divides)
{
    if (rational_is(number, 1))
        return;
    const struct rational factor =
        divides ? algebra_rational_div(rational_whole(1), number) : number;
    const struct phrase shown = algebra_rational_text(number, search->notation.decimal);
    const char *verb = divides ? "divide" : "multiply";
    for (int side = 0; side < SIDES; side++) {
        struct pair made = search->above;
        made.of[side] = algebra_linear_scale(made.of[side], factor);
        suspect(search, SLIP_ONE_SIDE, made, "Operation on one side only: %s both sides by %s.",
                verb, shown.text);
    }
    const int count = search->terms[SIDE_LEFT].count + search->terms[SIDE_RIGHT].count;
    for (unsigned chosen = 1; count <= CHOICE_MAX_TERMS && chosen + 1 < 1U << count; chosen++) {
        const struct pair made = scale_some(search, chosen, factor);
        const int missed = count - __builtin_popcount(chosen);
        /* With so many choices, sharing a solution alone would often be chance. */
        if (missed == 1 || fit_of(search, made) == FIT_SIDES)
            suspect(search, SLIP_ONE_TERM, made, "%s %s: %s every term on both sides by %s.",
                    count > 3 && missed < count - 1 ? "Not every term was" : "Only one term was",
                    divides ? "divided" : "multiplied", verb, shown.text);
    }
}

static void try_slips(struct search *search)
{
    struct pair all = search->above;
    struct rational common = rational_whole(1);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < search->terms[side].count; i++)
            if (term_is_bracket(search->terms[side].items[i]))
                try_bracket(search, side, search->terms[side].items[i], rational_whole(1), &all);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < search->terms[side].count; i++) {
            const struct term term = search->terms[side].items[i];
            try_moving(search, side, term);
            if (term.body && !term_is_bracket(term))
                try_merging(search, side, term);
            if (term.body && term.factor.bottom == 1)
                try_scaling(search, term.factor, true);
            try_scaling(search, rational_whole(term.factor.bottom), false);
            common = algebra_rational_mul(
                common, rational_whole(algebra_rational_mul(term.factor, common).bottom));
        }
    try_scaling(search, common, false);
    const struct linear *above = search->above.of;
    const struct pair both_moved = {
        {linear_multiple(algebra_rational_add(above[0].slope, above[1].slope)),
         linear_constant(algebra_rational_add(above[0].constant, above[1].constant))}};
    if (search->terms[SIDE_LEFT].count > 1 && search->terms[SIDE_RIGHT].count > 1)
        suspect(search, SLIP_SIGN, both_moved, EACH_SIGN_REMARK);
}

/* Notes whether the wrong line is that one, but for terms that were rightly moved. True if it has
 * the very same sides, which is what it takes to name the slip. */
static bool doubt(struct search *search, struct pair made, bool *doubts)
{
    const struct linear gap = gap_of(search->wrong);
    *doubts |= algebra_linear_equal(gap_of(made), gap) ||
               algebra_linear_equal(times(gap_of(made), -1), gap);
    return fit_of(search, made) == FIT_SIDES;
}

/* The line with `used` for what `factor` times the term is worth. */
static struct pair misread(const struct search *search, int side, struct term term,
                           struct rational factor, struct rational used)
{
    const struct linear one = algebra_term_value((struct term){rational_whole(1), term.body});
    return plus(search->above, side,
                error_of(one, used, algebra_rational_mul(factor, term.factor)));
}

/* `factor` multiplies the term, if it is inside a bracket. */
static void try_misreading(struct search *search, int side, struct term term,
                           struct rational factor)
{
    const struct rational due = algebra_rational_mul(factor, term.factor);
    const struct pair negated = misread(search, side, term, factor, rational_negated(due));
    if (doubt(search, negated, &search->doubts_sign) && due.top < 0 && factor.top > 0 &&
        !term_is_bracket(term))
        suspect(search, SLIP_LOST_MINUS, negated,
                "A minus was dropped: the term is %s, and its minus stays with it.",
                algebra_term_text(term, search->notation).text);
    doubt(search, misread(search, side, term, factor, rational_whole(0)), &search->doubts_method);
}

static void try_misexpanding(struct search *search, int side, struct term bracket)
{
    struct terms inner = {0};
    algebra_terms_add(&inner, bracket.body, rational_whole(1));
    const struct rational factor = bracket.factor;
    const struct phrase shown = algebra_term_text(bracket, search->notation);
    for (const struct term *term = inner.items; term < inner.items + inner.count; term++) {
        try_misreading(search, side, *term, factor);
        const struct rational sizes =
            algebra_rational_add(rational_abs(factor), rational_abs(term->factor));
        const struct rational ways[] = {term->factor, rational_negated(term->factor),
                                        algebra_rational_add(factor, term->factor), sizes,
                                        rational_negated(sizes)};
        enum { UNMULTIPLIED_WAYS = 2 };
        const bool may_add = !term->body && factor.bottom == 1;
        for (size_t i = 0; i < (may_add ? COUNT_OF(ways) : UNMULTIPLIED_WAYS) &&
                           !rational_is(rational_abs(factor), 1);
             i++) {
            const struct pair made = misread(search, side, *term, factor, ways[i]);
            if (doubt(search, made, &search->doubts_method) && factor.bottom == 1)
                suspect(search, SLIP_BRACKET, made,
                        "Bracket not fully expanded: in %s, every term inside is multiplied%s.",
                        shown.text, i < UNMULTIPLIED_WAYS ? "" : ", not added to");
        }
    }
}

/* Errors of method that would otherwise pass for arithmetic. */
static void try_misuses(struct search *search, int side, struct term term)
{
    try_misreading(search, side, term, rational_whole(1));
    if (term_is_bracket(term)) {
        try_misexpanding(search, side, term);
        try_merging(search, side, term);
    } else if (!term.body && !rational_is(rational_abs(term.factor), 1)) {
        /* A number that is added was undone by dividing or multiplying. */
        struct pair made = plus(search->above, side, times(algebra_term_value(term), -1));
        const struct linear other = made.of[1 - side];
        const struct rational size = rational_abs(term.factor);
        for (int way = 0; way < 2 && made.of[side].slope.top != 0; way++) {
            made.of[1 - side] = algebra_linear_scale(
                other, way ? size : algebra_rational_div(rational_whole(1), size));
            doubt(search, made, &search->doubts_method);
        }
    }
}

/* Whether the line would be right with this part of one side negated. */
static bool is_right_but_for_sign(const struct search *search, int side, struct linear part)
{
    const struct pair made = plus(search->wrong, side, times(part, -2));
    return algebra_rational_equal(letters_in(made), letters_in(search->above)) &&
           algebra_rational_equal(algebra_linear_meet(made.of[0], made.of[1]),
                                  algebra_linear_meet(search->above.of[0], search->above.of[1]));
}

static bool has_brackets(const struct search *search)
{
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < search->terms[side].count; i++)
            if (term_is_bracket(search->terms[side].items[i]))
                return true;
    return false;
}

/* A number that was only to be copied has lost its minus; any other sign was worked out wrongly. */
static bool diagnose_sign(const struct search *search, struct diagnosis *found)
{
    for (int side = 0; side < SIDES; side++) {
        const struct linear wrong = search->wrong.of[side];
        const struct rational before = search->above.of[side].constant;
        const bool is_number = is_right_but_for_sign(search, side, linear_constant(wrong.constant));
        if (!is_number && !is_right_but_for_sign(search, side, linear_multiple(wrong.slope)))
            continue;
        const bool is_one_sum =
            !search->doubts_sign && !has_brackets(search) &&
            algebra_rational_equal(search->above.of[0].slope, search->wrong.of[0].slope);
        *found = (struct diagnosis){is_one_sum ? SLIP_ARITHMETIC : SLIP_OTHER,
                                    "Every size is right, but one sign is not."};
        if (is_number && before.top < 0 &&
            algebra_rational_equal(rational_negated(before), wrong.constant))
            *found = (struct diagnosis){SLIP_LOST_MINUS,
                                        "A minus was dropped: it stays with its number."};
        return true;
    }
    return false;
}

/* An answer from a line that was more than one sum away from it says nothing of what went wrong. */
static bool leaps_to_answer(const struct search *search)
{
    const struct linear *above = search->above.of;
    return is_whole_answer(search->wrong) &&
           (!rational_is(gap_of(search->above).slope, above[0].slope.top ? 1 : -1) ||
            (above[0].slope.top && above[1].slope.top));
}

/* An answer whose last step was left out, or done the wrong way. It may be a guess all the same, so
 * it gets advice, and no slip. */
static bool advise_last_step(const struct search *search, struct diagnosis *found)
{
    const struct linear *wrong = search->wrong.of;
    const int side = wrong[0].slope.top == 0;
    if (!algebra_linear_equal(wrong[side], linear_multiple(rational_whole(1))) ||
        wrong[1 - side].slope.top != 0)
        return false;
    const struct rational slope = gap_of(search->above).slope;
    const struct rational net = search->above.of[0].slope.top ? slope : rational_negated(slope);
    const struct rational ratio = algebra_rational_div(
        wrong[1 - side].constant, algebra_linear_meet(search->above.of[0], search->above.of[1]));
    const bool is_left_out =
        algebra_rational_equal(ratio, net) || algebra_rational_equal(ratio, rational_abs(net));
    const bool divided = net.bottom > 1;
    if (net.top == 0 || rational_is(rational_abs(net), 1) || (divided && net.top != 1) ||
        (!is_left_out && !algebra_rational_equal(ratio, algebra_rational_mul(net, net))))
        return false;
    *found = (struct diagnosis){SLIP_OTHER, ""};
    text_format(
        found->text, sizeof found->text, "To get %c from %s, %s by %s%s.", search->notation.letter,
        algebra_term_text((struct term){net, &(struct node){.kind = NODE_LETTER}}, search->notation)
            .text,
        divided ? "multiply" : "divide",
        algebra_rational_text(divided ? rational_whole(net.bottom) : net, false).text,
        is_left_out ? ""
        : divided   ? ": do not divide"
                    : ": do not multiply");
    return true;
}

static bool has_right_shape(const struct search *search)
{
    return algebra_rational_equal(letters_in(search->wrong), letters_in(search->above)) ||
           algebra_rational_equal(rational_abs(gap_of(search->above).constant),
                                  rational_abs(gap_of(search->wrong).constant));
}

/* One term equals another, and the wrong line has one of the letter. */
static bool is_last_step(const struct search *search)
{
    return search->terms[0].count == 1 && search->terms[1].count == 1 &&
           rational_is(letters_in(search->wrong), 1);
}

static bool has_opposite_solution(const struct search *search)
{
    const struct linear due = gap_of(search->above);
    return algebra_rational_equal(algebra_linear_meet(search->wrong.of[0], search->wrong.of[1]),
                                  algebra_rational_div(due.constant, due.slope));
}

static const struct diagnosis answer_sign_out = {
    SLIP_ARITHMETIC, "Arithmetic slip: the size is right, but the sign is not."};
static const struct diagnosis number_out = {
    SLIP_ARITHMETIC, "Arithmetic slip: a number is out. Work each one out again."};
static const struct diagnosis unexplained = {SLIP_OTHER, UNEXPLAINED_REMARK};

/* To the first rules, any line that has the shape of a right one has a number out. */
static struct diagnosis diagnose_shape(const struct search *search)
{
    if (!is_last_step(search))
        return has_right_shape(search) ? number_out : unexplained;
    return has_opposite_solution(search)
               ? answer_sign_out
               : (struct diagnosis){
                     SLIP_ARITHMETIC,
                     "Arithmetic slip: do you multiply or divide here? Work it out again."};
}

/* Arithmetic is blamed only where a sum was done, and no error of method gives the same line. */
static struct diagnosis diagnose_numbers(const struct search *search, const struct equation *wrong)
{
    const bool is_one_sum =
        is_last_step(search) && !(has_brackets(search) && is_whole_answer(search->wrong));
    struct diagnosis found;
    if (is_one_sum && has_opposite_solution(search))
        return answer_sign_out;
    if (diagnose_sign(search, &found) || advise_last_step(search, &found))
        return found;
    if (search->doubts_sign)
        return (struct diagnosis){SLIP_OTHER, "Check the sign of each term."};
    if (is_one_sum)
        return number_out;
    struct terms written = {0};
    for (int side = 0; side < SIDES; side++)
        algebra_terms_add(&written, wrong->sides[side], rational_whole(1));
    const bool has_sum = has_brackets(search)
                             ? !strchr(wrong->text, '(') ||
                                   written.count != search->terms[0].count + search->terms[1].count
                             : written.count < search->terms[0].count + search->terms[1].count;
    return has_sum && has_right_shape(search) && !search->doubts_method && !leaps_to_answer(search)
               ? number_out
               : unexplained;
}

struct diagnosis algebra_slip_diagnose(const struct equation *above, const struct equation *wrong,
                                       int version)
{
    struct search search = {.notation = algebra_notation_of(above),
                            .strict = version > ALGEBRA_FIRST_RULES};
    for (int side = 0; side < SIDES; side++) {
        search.above.of[side] = above->sides[side]->value;
        search.wrong.of[side] = wrong->sides[side]->value;
        algebra_terms_add(&search.terms[side], above->sides[side], rational_whole(1));
    }
    if (search.strict)
        try_plain_slips(&search);
    try_slips(&search);
    for (int side = 0; side < SIDES && search.strict; side++)
        for (int i = 0; i < search.terms[side].count; i++)
            try_misuses(&search, side, search.terms[side].items[i]);
    if (search.best != FIT_NONE)
        return search.found;
    return search.strict ? diagnose_numbers(&search, wrong) : diagnose_shape(&search);
}

const char *algebra_slip_key(enum slip slip)
{
    static const char *const keys[SLIP_COUNT] = {
        "sign",          "one_side",         "one_term",    "bracket",     "minus_bracket",
        "unlike_terms",  "arithmetic",       "other",       "lost_minus",  "lost_letter",
        "wrong_inverse", "tops_and_bottoms", "not_flipped", "flipped",     "boundary",
        "lost_solution", "root_signs",       "swapped",     "upside_down", "mixed_sides",
        "no_brackets"};
    return keys[slip];
}
