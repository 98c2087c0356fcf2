/* A round bed with insects on the posts of its fence, and the rosette that is grown in it by
 * circles, each on the tip of the last. */
#pragma once

#include "engine/givens.h"
#include "games/trig/quests/console.h"

enum { FLOWERS_RADII, FLOWERS_PETALS, FLOWERS_DIRECTION, FLOWERS_FACTOR, FLOWERS_THREE };
enum { ROTORS_MAX = 3, BEES_MAX = 3 };

/* It has knobs for each circle's radius and then its turns, whose answers are one design that fits.
 * The posts are evenly spaced, and numbered clockwise from 0 at the top, where the pen starts. */
struct garden {
    struct console console;
    int fence, pond; /* radii; there is no pond if that is 0 */
    int posts;
    int bee_count, bees[BEES_MAX];
    int wasp; /* none if 0 */
};

struct rosette {
    int count;
    struct rotor {
        int radius, freq;
    } rotors[ROTORS_MAX];
    int reach;   /* of its petals' tips */
    int repeats; /* how many times one spin draws it: the common factor of the turns */
    int petals;  /* 0 if it is a plain circle */
    bool loops_out;
};

/* Fills in what follows from its circles. */
struct rosette trig_rosette_measured(struct rosette rosette);

/* The design that the bed was made for, and the player's at the last spin. */
struct rosette trig_rosette_dealt(const struct garden *garden);
struct rosette trig_rosette_spun(const struct garden *garden);

/* The share of the line, above 0 and up to 1, at which a tip lands on the post; or 0 if none does.
 */
double trig_rosette_visit(const struct rosette *rosette, const struct garden *garden, int post);

struct givens trig_garden_givens(const struct garden *garden);

/* Their posts, such as "4, 12, 24". */
struct phrase trig_garden_bees(const struct garden *garden);
