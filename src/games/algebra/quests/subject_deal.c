/* Deals Subject: a formula, the dials' settings, and ships that not every dial can hit. */
#include "games/algebra/quests/subject.h"

#include "base/numbers.h"

#include <string.h>

enum { FORMS = 6, ROLLS_MAX = 60, GAPS_IN_SEA = 6 };

/* A to C are the dials, and M and N are numbers. The dials that `need` the level's method are the
 * only ones that may hit every ship. */
static const struct form {
    const char *law, *need;
} forms[][FORMS] = {
    {{"r = A + B", "AB"},
     {"r = AB", "AB"},
     {"r = A + B - C", "AB"},
     {"r = A + B + N", "AB"},
     {"r = NAB", "AB"},
     {"r = ABC", "ABC"}},
    {{"r = A + BC", "BC"},
     {"r = BC - A", "BC"},
     {"r = A(B + C)", "BC"},
     {"r = NA + MB", "AB"},
     {"r = A(B - C)", "BC"},
     {"r = NA - MB", "AB"}},
    {{"r = AB/C", "ABC"},
     {"r = (A + B)/C", "ABC"},
     {"r = NA/B + C", "AB"},
     {"r = AB/N + C", "AB"},
     {"r = A(B + C)/N", "BC"},
     {"r = (NA - B)/C", "ABC"}},
    {{"r = AB + A + B", "AB"},
     {"r = AB + BC + AC", "ABC"},
     {"r = AB + NA - B", "AB"},
     {"AB = r + A + B", "AB"},
     {"AB + B = r + NA", "AB"},
     {"r + B = A(B + N) + A", "AB"}},
};

static int count_dials(const struct form *form)
{
    return strchr(form->law, 'C') ? DIALS_MAX : DIALS_MAX - 1;
}

/* Gives the dials their letters at random, and writes a product in the alphabet's order. */
static struct phrase write_law(const struct form *form, struct rng *rng, unsigned *need)
{
    const int count = count_dials(form);
    const int turn = rng_below(rng, count);
    const int n = rng_between(rng, 2, 5);
    struct phrase law = phrase_of("%s", form->law);
    for (char *at = law.text; *at; at++) {
        if (*at == 'N' || *at == 'M')
            *at = (char)('0' + (*at == 'N' ? n : n % 4 + 2));
        if (*at < 'A' || *at > 'C')
            continue;
        const int dial = (*at - 'A' + turn) % count;
        *need |= strchr(form->need, *at) ? 1U << dial : 0;
        *at = dial_letter(dial);
        for (char *back = at; back > law.text && strchr("bc", back[-1]) && back[-1] > *back;
             back--) {
            const char letter = *back;
            *back = back[-1];
            back[-1] = letter;
        }
    }
    return law;
}

/* Moors the ships where one dial hits them all, far enough apart to be drawn. */
static bool moor_ships(struct cannon *cannon, int dial, struct rng *rng)
{
    const uint64_t reach = algebra_cannon_reach(cannon, dial);
    int left = __builtin_popcountll(reach);
    int count = 0;
    for (int range = 1; range <= SHIP_REACH && count < SHIPS; range++)
        if (reach >> range & 1 && rng_below(rng, left--) < SHIPS - count)
            cannon->ships[count++] = range;
    for (int i = 0; i < SHIPS && count == SHIPS; i++)
        if (GAPS_IN_SEA * (cannon->ships[i] - (i ? cannon->ships[i - 1] : 0)) <
            cannon->ships[SHIPS - 1])
            return false;
    return count == SHIPS;
}

/* Some dial nearly does it, and no dial that is too easy for the level does. */
static bool is_puzzling(const struct cannon *cannon, unsigned need)
{
    bool has_decoy = false;
    for (int i = 0; i < cannon->dial_count; i++) {
        const int hits = algebra_cannon_hits(cannon, i);
        if (hits == SHIPS && !(need >> i & 1))
            return false;
        has_decoy |= hits > 0 && hits < SHIPS;
        for (int j = 0; j < i; j++)
            if (cannon->settings[i] == cannon->settings[j])
                return false;
    }
    return has_decoy;
}

/* The dial with that many set lower than it; any, if two are set alike. */
static int dial_of_rank(const struct cannon *cannon, int rank)
{
    for (int dial = 1; dial < cannon->dial_count; dial++) {
        int lower = 0;
        for (int i = 0; i < cannon->dial_count; i++)
            lower += cannon->settings[i] < cannon->settings[dial];
        if (lower == rank)
            return dial;
    }
    return 0;
}

/* Whether the good dial is set low or high is drawn once, before the rolls: they would favour one
 * way, and give a recipe. */
json_t *algebra_subject_deal(int stage, struct rng *rng)
{
    const struct form *form = &RNG_PICK(rng, forms[stage]);
    const int rank = rng_below(rng, count_dials(form));
    for (;;) {
        struct cannon cannon = {0};
        unsigned need = 0;
        const struct phrase law = write_law(form, rng, &need);
        algebra_cannon_set_law(&cannon, stage, law.text, NULL);
        for (int roll = 0; roll < ROLLS_MAX; roll++) {
            for (int i = 0; i < cannon.dial_count; i++)
                cannon.settings[i] = rng_between(rng, 2, NOTCH_MAX);
            if (!moor_ships(&cannon, dial_of_rank(&cannon, rank), rng) ||
                !is_puzzling(&cannon, need))
                continue;
            return json_pack("{ss so so}", "formula", law.text, "dials",
                             json_of_ints(cannon.settings, cannon.dial_count), "ships",
                             json_of_ints(cannon.ships, SHIPS));
        }
    }
}
