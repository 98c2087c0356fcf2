/* Deals Ranges: two gangs of invaders parted by the crew, and two beams for each gang. A decoy is a
 * good beam with one thing changed. */
#include "games/algebra/quests/dice.h"
#include "games/algebra/quests/ranges.h"

#include <string.h>

enum { ROW_MAX = 8, LOW = 0, HIGH };

/* Who stands where, from the left: I is an invader and C one of the crew. */
struct line_up {
    const char *kinds;
    int at[ROW_MAX], count;
};

struct end {
    bool exists, included;
    int at;
};

struct beam {
    struct end ends[2];
};

static struct line_up line_up(int stage, struct rng *rng)
{
    /* With a lone astronaut, a beam that is turned round would suit the other gang. */
    static const char *const flanked[] = {"IICCII", "ICCIII", "IIICCI",
                                          "IIICII", "IICIII", "IICII"};
    const int pick = rng_below(rng, stage == RANGES_NEGATIVES ? 3 : 6);
    struct line_up row = {.kinds = stage == RANGES_DOUBLE ? "CIICIIC" : flanked[pick]};
    row.count = (int)strlen(row.kinds);
    do {
        row.at[0] = rng_between(rng, -LINE_REACH, -2);
        for (int i = 1; i < row.count; i++)
            row.at[i] = row.at[i - 1] + rng_between(rng, 2, 3);
    } while (row.at[row.count - 1] > LINE_REACH);
    return row;
}

/* It ends on the gang's outermost invader, or on the astronaut beyond, whom it leaves out. */
static struct beam good_beam(const struct line_up *row, int gang, struct rng *rng)
{
    const int parting = (int)(strstr(row->kinds, "IC") - row->kinds) + 1;
    const int first =
        gang ? parting + (int)strcspn(row->kinds + parting, "I") : (int)strcspn(row->kinds, "I");
    const int edges[] = {first, first + (int)strspn(row->kinds + first, "I") - 1};
    struct beam beam = {0};
    for (int side = LOW; side <= HIGH; side++) {
        const int beyond = edges[side] + (side == LOW ? -1 : 1);
        const bool included = rng_below(rng, 2);
        if (beyond >= 0 && beyond < row->count)
            beam.ends[side] =
                (struct end){true, included, row->at[included ? edges[side] : beyond]};
    }
    return beam;
}

static struct beam spoil(struct beam beam, int stage, struct rng *rng)
{
    if (stage == RANGES_NEGATIVES && rng_below(rng, 4) > 0)
        return (struct beam){{beam.ends[HIGH], beam.ends[LOW]}};
    struct end *end =
        &beam.ends[stage == RANGES_DOUBLE ? rng_below(rng, 2) : beam.ends[HIGH].exists];
    end->included = !end->included;
    return beam;
}

static const char *sign_of(bool is_less, bool included)
{
    static const char *const signs[2][2] = {{">", ">="}, {"<", "<="}};
    return signs[is_less][included];
}

static struct written write_beam(struct beam beam, int stage, struct dice n)
{
    const struct end low = beam.ends[LOW];
    const struct end high = beam.ends[HIGH];
    if (stage == RANGES_DOUBLE)
        return algebra_written("%d %s %dx + %d %s %d", n.a * low.at + n.y,
                               sign_of(true, low.included), n.a, n.y, sign_of(true, high.included),
                               n.a * high.at + n.y);
    const int at = high.exists ? high.at : low.at;
    const char *sign = sign_of(high.exists, high.included || low.included);
    const char *turned = sign_of(low.exists, high.included || low.included);
    if (stage == RANGES_ONE_STEP)
        return n.form % 2 || at == 0 ? algebra_written("x + %d %s %d", n.y, sign, at + n.y)
                                     : algebra_written("%dx %s %d", n.a, sign, n.a * at);
    if (stage == RANGES_TWO_STEPS && n.form % 4 == 0)
        return algebra_written("%d %s %dx + %d", n.a * at + n.y, turned, n.a, n.y);
    /* Some have no negative to divide by, so that turning the sign is a decision. */
    if (stage == RANGES_TWO_STEPS || n.form % 4 == 0)
        return algebra_written("%dx + %d %s %d", n.a, n.y, sign, n.a * at + n.y);
    return n.form % 4 == 1 ? algebra_written("%d - %dx %s %d", n.c, n.a, turned, n.c - n.a * at)
                           : algebra_written("-%dx + %d %s %d", n.a, n.y, turned, n.y - n.a * at);
}

static json_t *places_of(const struct line_up *row, char kind)
{
    json_t *places = json_array();
    for (int i = 0; i < row->count; i++)
        if (row->kinds[i] == kind)
            json_array_append_new(places, json_integer(row->at[i]));
    return places;
}

/* Two cards that start alike could be told apart without solving either. */
static bool starts_like(const struct written *cards, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        if (strncmp(cards[i].text, text, strcspn(text, "<>")) == 0)
            return true;
    return false;
}

json_t *algebra_ranges_deal(int stage, struct rng *rng)
{
    const struct line_up row = line_up(stage, rng);
    const int first_gang = rng_below(rng, 2);
    const int good = rng_between(rng, 2, 3);
    struct written cards[BEAMS];
    json_t *beams = json_array();
    for (int i = 0; i < BEAMS; i++) {
        struct beam beam = good_beam(&row, (first_gang + i) % 2, rng);
        if (i >= good)
            beam = spoil(beam, stage, rng);
        do
            cards[i] = write_beam(beam, stage, algebra_roll(rng));
        while (cards[i].has_zero || starts_like(cards, i, cards[i].text));
        json_array_insert_new(beams, (size_t)rng_below(rng, i + 1), json_string(cards[i].text));
    }
    return json_pack("{so so so}", "invaders", places_of(&row, 'I'), "crew", places_of(&row, 'C'),
                     "beams", beams);
}
