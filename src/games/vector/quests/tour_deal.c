/* Beacons' puzzles. Places are scattered until the order matters, no line passes a rock or a beacon
 * too finely to judge, and the common slips can be told apart. */
#include "games/vector/quests/tour.h"

#include "base/numbers.h"

enum { ACROSS = SKY_WIDTH / 2 - 1, UP = SKY_HEIGHT / 2, BOTTOM_MAX = 5 };

static const double places_apart = 2.8, line_from_beacon = 1.2, rock_from_place = 2.5;

/* A line passes a rock's centre nearer than the one, or further than the other. */
static const double square_hit = 0.6, wide_miss = 2;

/* The ship's place comes last, whatever the number of beacons. */
static struct pair place_at(const struct tour *tour, int index)
{
    return tour->places[index < tour->sky.beacon_count ? index : START];
}

static bool is_line_plain(const struct tour *tour, int from, int to)
{
    const struct sky *sky = &tour->sky;
    const struct vec a = pair_vec(place_at(tour, from));
    const struct vec b = pair_vec(place_at(tour, to));
    bool plain = vec_distance(a, b) > places_apart &&
                 (!tour_goes_only_forward(tour) || (a.x != b.x && a.y != b.y));
    for (int i = 0; i <= sky->beacon_count; i++)
        plain =
            plain && (i == from || i == to ||
                      distance_to_segment(pair_vec(place_at(tour, i)), a, b) > line_from_beacon);
    for (int i = 0; i < sky->rock_count; i++) {
        const struct vec rock = pair_vec(sky->rocks[i]);
        const double aside = distance_to_segment(rock, a, b);
        plain = plain && (aside < square_hit || aside > wide_miss) &&
                fmin(vec_distance(rock, a), vec_distance(rock, b)) > rock_from_place;
    }
    return plain;
}

static bool is_plain(const struct tour *tour)
{
    for (int from = 0; from <= tour->sky.beacon_count; from++)
        for (int to = 0; to < from; to++)
            if (!is_line_plain(tour, from, to))
                return false;
    return true;
}

/* Drops one across the line between two places. */
static bool add_rock(struct tour *tour, struct rng *rng)
{
    enum { PLACINGS = 12 };
    struct sky *sky = &tour->sky;
    struct pair *rock = &sky->rocks[sky->rock_count++];
    for (int i = 0; i < PLACINGS; i++) {
        const struct vec from = pair_vec(place_at(tour, rng_below(rng, sky->beacon_count + 1)));
        const struct vec to = pair_vec(place_at(tour, rng_below(rng, sky->beacon_count)));
        *rock = pair_nearest(vec_lerp(from, to, lerp(0.3, 0.7, rng_share(rng))));
        if (is_plain(tour) &&
            (rock == sky->rocks || pair_length(pair_sub(*rock, sky->rocks[0])) > places_apart))
            return true;
    }
    return false;
}

static struct pair star_from(const struct tour *tour, int star)
{
    return star ? tour->stars[star - 1] : tour->places[START];
}

/* False if one falls between the points of the grid. */
static bool place_between_stars(struct tour *tour)
{
    tour->sky.beacon_count = STARS;
    for (int i = 0; i < STARS; i++) {
        const struct part part = tour->parts[i];
        const struct pair way = pair_scale(pair_sub(tour->stars[i], star_from(tour, i)), part.top);
        if (way.x % part.bottom != 0 || way.y % part.bottom != 0)
            return false;
        tour->places[i] =
            pair_add(star_from(tour, i), (struct pair){way.x / part.bottom, way.y / part.bottom});
    }
    return true;
}

static void scatter(struct tour *tour, struct rng *rng)
{
    static const struct part parts[] = {{1, 2}, {1, 3}, {2, 3}, {1, 4}, {3, 4}, {2, 5}};
    const int stage = tour->sky.stage;
    if (stage > NEGATIVES && !tour_comes_home(tour))
        tour->places[START] = vector_random_pair(rng, ACROSS, UP - 1);
    for (int i = 0; i < tour_star_count(tour); i++) {
        const int bottom = (tour->parts[i] = RNG_PICK(rng, parts)).bottom;
        tour->stars[i] = pair_add(
            star_from(tour, i),
            pair_scale(vector_random_pair(rng, SKY_WIDTH / bottom, SKY_HEIGHT / bottom), bottom));
    }
    if (stage == PART_OF_THE_WAY) {
        place_between_stars(tour);
        return;
    }
    tour->sky.beacon_count = BEACONS_MAX;
    for (int i = 0; i < BEACONS_MAX; i++) {
        const bool forward = tour_goes_only_forward(tour);
        tour->places[i].x = forward ? rng_between(rng, 1, 12) : rng_between(rng, -ACROSS, ACROSS);
        tour->places[i].y = forward ? rng_between(rng, 1, 8) : rng_between(rng, -UP, UP);
    }
}

static bool stars_stand_clear(const struct tour *tour)
{
    for (int i = 0; i < tour_star_count(tour); i++)
        if (pair_length(pair_sub(tour->stars[i], tour->sky.rocks[0])) < rock_from_place ||
            pair_length(pair_sub(tour->stars[i], tour->places[START])) < places_apart)
            return false;
    return true;
}

/* Whether there is a choice to make, and the level's idea is needed. */
static bool is_worth_flying(const struct tour *tour)
{
    const int *route = tour->route;
    const bool is_alphabetical = route[0] == 0 && route[1] == 1;
    switch (tour->sky.stage) {
    case ON_THE_GRID:
    case PART_OF_THE_WAY:
        return tour->route_count == 1;
    case NEGATIVES:
        return tour->route_count <= 2;
    case THE_WAY_HOME: /* one loop, either way round, and only the sum of all three finds C */
        return tour->route_count == 2 && (route[0] == 2 || route[1] == 2);
    default:
        return tour->route_count == 1 && !is_alphabetical;
    }
}

static bool draft(struct tour *tour, int stage, struct rng *rng)
{
    static const int rocks[] = {[NEGATIVES] = 1, [FROM_A_TO_B] = 2, [PART_OF_THE_WAY] = 1};
    *tour = (struct tour){.sky.stage = stage};
    scatter(tour, rng);
    bool good = is_plain(tour) && vector_tour_settle(tour);
    while (good && tour->sky.rock_count < rocks[stage])
        good = add_rock(tour, rng) && vector_tour_settle(tour);
    return good && stars_stand_clear(tour) && is_worth_flying(tour) &&
           vector_tour_tells_slips(tour);
}

json_t *vector_tour_generate(int stage, struct rng *rng)
{
    struct tour tour;
    while (!draft(&tour, stage, rng))
        continue;
    const struct sky *sky = &tour.sky;
    const struct part *parts = tour.parts;
    json_t *ship = vector_pair_json(tour.places[START]);
    json_t *rocks = sky->rock_count ? vector_pairs_json(sky->rocks, sky->rock_count) : NULL;
    if (stage == PART_OF_THE_WAY)
        return json_pack("{so so s[[ii][ii]] so}", "ship", ship, "stars",
                         vector_pairs_json(tour.stars, STARS), "parts", parts[0].top,
                         parts[0].bottom, parts[1].top, parts[1].bottom, "rocks", rocks);
    return json_pack("{so so so*}", "ship", ship, "beacons",
                     vector_pairs_json(tour.places, sky->beacon_count), "rocks", rocks);
}

static bool read_some(const json_t *puzzle, const char *key, int least, int most,
                      struct pair *pairs, int *count, struct error *error)
{
    return json_read_list(json_object_get(puzzle, key), key, least, most, count, error) &&
           vector_read_pairs(puzzle, key, *count, pairs, error);
}

static bool read_stars(struct tour *tour, const json_t *puzzle, struct error *error)
{
    struct pair parts[STARS];
    if (!vector_read_pairs(puzzle, "stars", STARS, tour->stars, error) ||
        !vector_read_pairs(puzzle, "parts", STARS, parts, error))
        return false;
    for (int i = 0; i < STARS; i++) {
        if (parts[i].x < 1 || parts[i].x >= parts[i].y || parts[i].y > BOTTOM_MAX)
            return fail(error, "a part must be a proper fraction, in fifths at the finest");
        tour->parts[i] = (struct part){parts[i].x, parts[i].y};
    }
    return place_between_stars(tour) || fail(error, "a beacon is not on a point of the grid");
}

static void list_givens(struct tour *tour)
{
    struct sky *sky = &tour->sky;
    struct givens *givens = &sky->givens;
    givens_add(givens, tour_comes_home(tour) ? "Base" : "Ship", "%s", PAIR(tour->places[START]));
    for (int i = 0; i < tour_star_count(tour); i++)
        givens_add(givens, phrase_of("Star %c", 'P' + i).text, "%s", PAIR(tour->stars[i]));
    /* The task places those that hide between stars. */
    for (int i = tour_star_count(tour); i < sky->beacon_count; i++) {
        const char *name = vector_tour_name(tour, i);
        const int before = i ? i - 1 : START;
        if (tour_comes_home(tour))
            givens_add(
                givens,
                phrase_of("%s to %s", i ? vector_tour_name(tour, before) : "Base", name).text, "%s",
                PAIR(pair_sub(tour->places[i], tour->places[before])));
        else
            givens_add(givens, phrase_of("Beacon %s", name).text, "%s", PAIR(tour->places[i]));
    }
    vector_sky_note_rocks(sky);
    if (tour->tank)
        givens_add(givens, "Fuel", "%d", tour->tank);
}

bool vector_tour_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct tour *tour = board;
    struct sky *sky = &tour->sky;
    const bool has_stars = stage == PART_OF_THE_WAY;
    const int rocks_max = has_stars ? 1 : stage < THICK_FOG ? ROCKS_MAX : 0;
    sky->stage = stage;
    if (!vector_read_pair(puzzle, "ship", &tour->places[START], error) ||
        !(has_stars ? read_stars(tour, puzzle, error)
                    : read_some(puzzle, "beacons", stage < THICK_FOG ? 1 : BEACONS_MAX, BEACONS_MAX,
                                tour->places, &sky->beacon_count, error)) ||
        (json_object_get(puzzle, "rocks") &&
         !read_some(puzzle, "rocks", 0, rocks_max, sky->rocks, &sky->rock_count, error)))
        return false;
    if (!vector_tour_settle(tour))
        return fail(error, "no tour lights the beacons within the chart");
    /* On the first levels, squares are counted. */
    if (stage > NEGATIVES)
        list_givens(tour);
    return true;
}
