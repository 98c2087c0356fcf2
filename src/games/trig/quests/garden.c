#include "games/trig/quests/garden.h"

struct rosette trig_rosette_measured(struct rosette rosette)
{
    int differences = 0;
    for (int i = 0; i < rosette.count; i++) {
        rosette.reach += rosette.rotors[i].radius;
        rosette.repeats = gcd_int(rosette.repeats, rosette.rotors[i].freq);
        differences = gcd_int(differences, rosette.rotors[i].freq - rosette.rotors[0].freq);
    }
    rosette.repeats = max_int(1, rosette.repeats);
    rosette.petals = differences / rosette.repeats;
    rosette.loops_out = rosette.rotors[1].freq < 0;
    return rosette;
}

static struct rosette rosette_of(const struct garden *garden, bool spun)
{
    struct rosette rosette = {.count = garden->console.count / 2};
    const struct knob *knob = garden->console.knobs;
    for (int i = 0; i < rosette.count; i++, knob += 2)
        rosette.rotors[i] = spun ? (struct rotor){knob[0].spun, knob[1].spun}
                                 : (struct rotor){knob[0].answer, knob[1].answer};
    return trig_rosette_measured(rosette);
}

struct rosette trig_rosette_dealt(const struct garden *garden)
{
    return rosette_of(garden, false);
}

struct rosette trig_rosette_spun(const struct garden *garden)
{
    return rosette_of(garden, true);
}

/* The arms line up once for each petal, and by then the first has made this many laps. */
double trig_rosette_visit(const struct rosette *rosette, const struct garden *garden, int post)
{
    const int laps = rosette->rotors->freq / rosette->repeats;
    if (rosette->petals == 0)
        return (double)(post ? post : garden->posts) / garden->posts;
    for (int tip = 1; tip <= rosette->petals; tip++)
        if (laps * tip % rosette->petals * garden->posts == post * rosette->petals)
            return (double)tip / rosette->petals;
    return 0;
}

struct phrase trig_garden_bees(const struct garden *garden)
{
    struct phrase posts = {0};
    for (int i = 0; i < garden->bee_count; i++)
        text_append(posts.text, sizeof posts.text, "%s%d", i ? ", " : "", garden->bees[i]);
    return posts;
}

struct givens trig_garden_givens(const struct garden *garden)
{
    const struct rosette design = trig_rosette_dealt(garden);
    struct givens givens = {0};
    givens_add(&givens, "Fence radius", "%d", garden->fence);
    if (garden->pond)
        givens_add(&givens, "Pond radius", "%d", garden->pond);
    if (garden->console.stage == FLOWERS_RADII)
        return givens;
    givens_add(&givens, "Posts in all", "%d", garden->posts);
    givens_add(&givens, "Bees on posts", "%s", trig_garden_bees(garden).text);
    givens_add(&givens, "Wasp on post", "%d", garden->wasp);
    if (garden->console.stage == FLOWERS_DIRECTION)
        givens_add(&givens, "Loops point", "%s", design.loops_out ? "out" : "in");
    return givens;
}
