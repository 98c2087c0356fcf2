#include "games/trig/quests/flowers.h"

#include "base/alloc.h"

#include <stdlib.h>

enum { RADIUS_MAX = 20, TURNS_MAX = 40, POSTS_MAX = 60, ROOMY_PETALS = 9 };

static int rotor_count(int stage)
{
    return stage == FLOWERS_THREE ? ROTORS_MAX : 2;
}

static int bee_count(int stage)
{
    return stage == FLOWERS_THREE ? 2 : BEES_MAX;
}

/* Its loops must be big enough to see, but not overlap. No count of petals is prime, so that one
 * bee can mislead. */
static void deal_pair(int stage, struct rng *rng, struct rotor *rotors)
{
    static const int counts[] = {6, 8, 9, 10, 12, 14};
    static const struct {
        int petals, factor;
    } shared[] = {{6, 2}, {6, 3},  {6, 4},  {8, 2},  {8, 4},
                  {9, 3}, {10, 2}, {12, 2}, {12, 3}, {14, 2}};
    const int pick = rng_below(rng, COUNT_OF(shared));
    const int petals = stage == FLOWERS_RADII    ? rng_between(rng, 4, 11)
                       : stage == FLOWERS_FACTOR ? shared[pick].petals
                                                 : RNG_PICK(rng, counts);
    const int factor = stage == FLOWERS_FACTOR ? shared[pick].factor : 1;
    const int quick = 1 + petals * (stage == FLOWERS_RADII    ? -1
                                    : stage == FLOWERS_PETALS ? 1
                                                              : rng_sign(rng));
    for (bool fits = false; !fits;) {
        rotors[0] = (struct rotor){rng_between(rng, 6, 16), factor};
        rotors[1] = (struct rotor){rng_between(rng, 2, rotors->radius * 3 / 5), factor * quick};
        const int sweep = 2 * rotors[1].radius * abs(quick);
        fits =
            sweep >= 3 * rotors->radius && (stage == FLOWERS_RADII || sweep <= 7 * rotors->radius);
    }
}

/* Circle 2 alone would give `surplus` times too many petals. */
static void deal_three(int surplus, struct rng *rng, struct rotor *rotors)
{
    const int petals = rng_between(rng, 4, 6);
    const int way = rng_sign(rng);
    rotors[0] = (struct rotor){rng_between(rng, 7, 16), 1};
    rotors[1] = (struct rotor){rng_between(rng, 2, 3), 1 + way * surplus * petals};
    rotors[2] = (struct rotor){2, 1 - way * (surplus + 1) * petals};
}

/* No fewer petals meet them all, but fewer would meet the first alone. Where there is room, no two
 * are on neighbouring tips, which would give the gap away. */
static bool deal_bees(int stage, int petals, int gap, struct rng *rng, int *bees)
{
    const int apart = petals >= ROOMY_PETALS ? 2 : 1;
    int common = petals;
    for (int i = 0; i < bee_count(stage); i++) {
        const int tip = rng_between(rng, 2, petals - apart);
        bees[i] = gap * tip;
        common = gcd_int(common, tip);
        if (i > 0 ? bees[i] < bees[i - 1] + gap * apart : common == 1 && stage != FLOWERS_THREE)
            return false;
    }
    return common == 1;
}

/* The wasp is on a tip of the flower with `surplus` times the petals. */
static void deal_fence(int stage, int petals, int surplus, struct rng *rng, json_t *puzzle)
{
    const int gap = surplus * rng_between(rng, 1, min_int(3, POSTS_MAX / petals / surplus));
    const int wasp = gap * rng_below(rng, petals) + gap / surplus;
    int bees[BEES_MAX] = {0};
    for (bool dealt = false; !dealt;)
        dealt = deal_bees(stage, petals, gap, rng, bees);
    json_object_update_new(puzzle, json_pack("{si so si}", "posts", petals * gap, "bees",
                                             json_of_ints(bees, bee_count(stage)), "wasp", wasp));
}

static json_t *generate(int stage, struct rng *rng)
{
    struct rosette design = {.count = rotor_count(stage)};
    const int surplus = rng_between(rng, 2, 3);
    if (stage == FLOWERS_THREE)
        deal_three(surplus, rng, design.rotors);
    else
        deal_pair(stage, rng, design.rotors);
    int radii[ROTORS_MAX];
    int freqs[ROTORS_MAX];
    for (int i = 0; i < ROTORS_MAX; i++) {
        radii[i] = design.rotors[i].radius;
        freqs[i] = design.rotors[i].freq;
    }
    json_t *puzzle = json_pack("{so so}", "radii", json_of_ints(radii, design.count), "freqs",
                               json_of_ints(freqs, design.count));
    if (stage != FLOWERS_RADII)
        deal_fence(stage, trig_rosette_measured(design).petals, surplus, rng, puzzle);
    return puzzle;
}

/* Each of these two says what the first fault is, if there is one. */
static bool radii_fit(const struct garden *garden, const struct rosette *mine,
                      struct verdict *verdict)
{
    const int inner = abs(mine->rotors[0].radius - mine->rotors[1].radius);
    if (mine->reach != garden->fence)
        verdict_give(verdict, VERDICT_WRONG, "Your radii add up to %d, so the petals %s the fence.",
                     mine->reach, mine->reach < garden->fence ? "stop short of" : "run over");
    else if (garden->pond && inner != garden->pond)
        verdict_give(verdict, VERDICT_WRONG, "Your radii differ by %d, so the flower %s the pond.",
                     inner, inner < garden->pond ? "falls into" : "cannot drink from");
    else
        return true;
    return false;
}

static bool turns_fit(const struct garden *garden, const struct rosette *mine,
                      struct verdict *verdict)
{
    const struct rosette design = trig_rosette_dealt(garden);
    int hungry = 0;
    while (hungry < garden->bee_count && trig_rosette_visit(mine, garden, garden->bees[hungry]) > 0)
        hungry++;
    if (mine->petals == 0)
        verdict_give(verdict, VERDICT_WRONG,
                     "Circle 2 keeps pace with circle 1, so there are no petals.");
    else if (hungry < garden->bee_count)
        verdict_give(verdict, VERDICT_WRONG, "Yours has %d petal%s, and misses the bee on post %d.",
                     mine->petals, text_plural(mine->petals), garden->bees[hungry]);
    else if (garden->wasp && trig_rosette_visit(mine, garden, garden->wasp) > 0)
        verdict_give(verdict, VERDICT_WRONG,
                     "Yours has %d petals, and one wakes the wasp on post %d.", mine->petals,
                     garden->wasp);
    else if (garden->console.stage == FLOWERS_DIRECTION && mine->loops_out != design.loops_out)
        verdict_give(verdict, VERDICT_WRONG, "The bees are met, but they want loops that point %s.",
                     design.loops_out ? "out" : "in");
    else
        return true;
    return false;
}

static bool open_fence(struct garden *garden, const json_t *puzzle, struct error *error)
{
    if (garden->console.stage == FLOWERS_RADII) {
        garden->posts = garden->bee_count = 1;
        return true;
    }
    garden->bee_count = bee_count(garden->console.stage);
    return json_read_int_at(puzzle, "posts", 2, POSTS_MAX, &garden->posts, error) &&
           json_read_ints_at(puzzle, "bees", garden->bee_count, 1, garden->posts - 1, garden->bees,
                             error) &&
           json_read_int_at(puzzle, "wasp", 1, garden->posts - 1, &garden->wasp, error);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct garden *garden = board;
    struct console *console = &garden->console;
    const int count = rotor_count(stage);
    int radii[ROTORS_MAX] = {0};
    int freqs[ROTORS_MAX] = {0};
    console->stage = stage;
    if (!json_read_ints_at(puzzle, "radii", count, 1, RADIUS_MAX, radii, error) ||
        !json_read_ints_at(puzzle, "freqs", count, -TURNS_MAX, TURNS_MAX, freqs, error) ||
        !open_fence(garden, puzzle, error))
        return false;
    if (radii[0] <= radii[1] || freqs[0] <= 0 || abs(freqs[1]) <= freqs[0] ||
        (count == ROTORS_MAX && abs(freqs[2]) <= abs(freqs[1])))
        return fail(error,
                    "the first circle must be big and turn forwards, and each next one faster");
    /* Otherwise a common factor could cancel petals, on a level that says nothing of that. */
    if (stage != FLOWERS_FACTOR && freqs[0] != 1)
        return fail(error, "the first circle must turn once on this level");
    for (int i = 0; i < count; i++) {
        trig_console_add(console, (struct knob){MOVE_RADIUS, i + 1, UNIT_WHOLE, 1, RADIUS_MAX, 1,
                                                radii[i], .given = false});
        trig_console_add(console, (struct knob){MOVE_TURNS, i + 1, UNIT_WHOLE, -TURNS_MAX,
                                                TURNS_MAX, 1, freqs[i], .given = i < count - 1});
    }
    if (stage == FLOWERS_RADII) /* any turns will do, so it starts with handsome ones */
        console->knobs[console->count - 1].value = freqs[1];
    const struct rosette design = trig_rosette_dealt(garden);
    garden->fence = design.reach;
    garden->pond = stage == FLOWERS_THREE ? 0 : radii[0] - radii[1];
    return turns_fit(garden, &design, &(struct verdict){0}) ||
           fail(error, "the circles' petals must meet the bees, and miss the wasp");
}

static void diagnose_radii(const struct garden *garden, const struct rosette *mine,
                           struct verdict *verdict)
{
    const int big = max_int(mine->rotors[0].radius, mine->rotors[1].radius);
    const int small = min_int(mine->rotors[0].radius, mine->rotors[1].radius);
    if (!garden->pond)
        return;
    verdict_suspect(verdict, big == garden->fence && small == garden->pond, "reach_for_radius",
                    "The fence and the pond are the radii's sum and difference.");
    verdict_suspect(verdict,
                    small == garden->fence - garden->pond &&
                        (2 * big == garden->fence + garden->pond || big == garden->pond),
                    "peak_to_peak", "Pond to fence is twice the small radius.");
}

static void diagnose_turns(const struct garden *garden, const struct rosette *mine,
                           struct verdict *verdict)
{
    const struct rosette design = trig_rosette_dealt(garden);
    const int stage = garden->console.stage;
    const int slow = design.rotors->freq;
    const int right = design.rotors[design.count - 1].freq;
    const int turns = mine->rotors[design.count - 1].freq;
    if (stage == FLOWERS_RADII || !garden->console.knobs[garden->console.count - 1].touched)
        return;
    verdict_suspect(verdict, abs(turns) == design.petals, "petals_for_frequency",
                    "Petals come from the difference of the turns, not from one of them.");
    verdict_suspect(verdict,
                    stage == FLOWERS_DIRECTION && (turns == -right || turns == 2 * slow - right),
                    "direction", "Circle 2 turns the wrong way. Backwards makes loops point out.");
    verdict_suspect(verdict, stage == FLOWERS_FACTOR && abs(turns - slow) == design.petals,
                    "factor_ignored", "%d and %d share a factor, which only repeats the drawing.",
                    slow, turns);
    verdict_suspect(verdict, stage == FLOWERS_THREE && mine->petals % design.petals == 0,
                    "factor_ignored", "Both differences are multiples of %d, not just of %d.",
                    mine->petals, design.petals);
}

/* Their tasks say so. With circle 2 the bigger, loops go round the pond and point neither way. */
static bool needs_first_bigger(int stage)
{
    return stage == FLOWERS_RADII || stage == FLOWERS_DIRECTION;
}

static bool spin(struct garden *garden, struct events *events, struct verdict *verdict,
                 struct error *why)
{
    struct console *console = &garden->console;
    const struct knob *last = &console->knobs[console->count - 1];
    if (console->stage == FLOWERS_THREE && abs(last->value) <= abs(last[-2].value))
        return fail(why, "circle 3 must be the quickest: give it more than %d turns, either way",
                    abs(last[-2].value));
    if (needs_first_bigger(console->stage) && last[-1].value > console->knobs->value)
        return fail(why, "circle 2 rides on circle 1, so give circle 1 the bigger radius");
    trig_console_spin(console, false);
    const struct rosette mine = trig_rosette_spun(garden);
    events_add(events, &trig_spin_event, "The circles turn, and the flower grows.");
    if (!radii_fit(garden, &mine, verdict)) {
        diagnose_radii(garden, &mine, verdict);
    } else if (!turns_fit(garden, &mine, verdict)) {
        diagnose_turns(garden, &mine, verdict);
    } else {
        console->was_right = true;
        verdict_give(verdict, VERDICT_RIGHT, "In full bloom, with %d petal%s, and %s!", mine.petals,
                     text_plural(mine.petals),
                     garden->bee_count > 1 ? "every bee is fed" : "the bee is fed");
    }
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    return move->verb == MOVE_SPIN ? spin(board, events, verdict, why)
                                   : trig_console_turn(board, move, events, why);
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Small circle 2 rides on big circle 1, and draws. Set radii so that it just touches the "
        "fence and the pond.",
        "Touch fence and pond. Petals go evenly round from post 0. Their number is the difference "
        "between the turns.",
        "Touch fence, pond and bees, with circle 1 the bigger. Loops point out when circle 2 turns "
        "backwards, below 0.",
        "Touch the fence, pond and bees. Petals are the difference of the turns ÷ their highest "
        "common factor.",
        "Touch the fence, with circle 3 quickest. Take 1 from the turns of 2 and of 3: their HCF "
        "is the petal count.",
    };
    text_add(out, "%s", tasks[((const struct console *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct garden *garden = board;
    const struct givens givens = trig_garden_givens(garden);
    text_add(out, "The bed is round. The petals' tips must just reach its fence%s.\n",
             garden->pond ? ", and between them the line must just touch the pond in its middle"
                          : "");
    if (garden->wasp)
        text_add(out,
                 "The posts are evenly spaced, and so are the tips, with the first on post 0.\n");
    givens_describe(&givens, out);
    trig_console_describe(board, out);
}

static void tell_radii(const struct garden *garden, const struct rotor *rotors, struct text *out)
{
    if (garden->pond)
        text_add(out, "The radii are (%d + %d) ÷ 2 = %d and %d - %d = %d. ", garden->fence,
                 garden->pond, rotors[0].radius, garden->fence, rotors[0].radius, rotors[1].radius);
    else
        text_add(out, "Any radii that add up to %d will do. ", garden->fence);
}

static void tell_petals(const struct garden *garden, int petals, struct text *out)
{
    const int gap = garden->posts / petals;
    text_add(out, "The biggest step that goes into %s and %d is %d, so grow %d ÷ %d = %d petals. ",
             trig_garden_bees(garden).text, garden->posts, gap, garden->posts, gap, petals);
}

static void tell_turns(const struct rosette *design, struct text *out)
{
    const int slow = design->rotors->freq;
    const int quick = design->rotors[design->count - 1].freq;
    if (design->count == ROTORS_MAX)
        text_add(out, "Circle 2 is %d from 1; try %d, as their HCF is %d. ",
                 abs(design->rotors[1].freq - slow), abs(quick - slow), design->petals);
    else if (design->repeats > 1)
        text_add(out, "With a factor of %d, the turns must be %d apart. ", design->repeats,
                 abs(quick - slow));
    text_add(out, "Circle %d turns %d %c %d = %d.", design->count, slow, quick < slow ? '-' : '+',
             abs(quick - slow), quick);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The pen is furthest out when the radii add, and nearest when the small one is taken from "
        "the big one.",
        "Find the biggest step that lands on every bee, counting from post 0. Posts ÷ step is the "
        "petals. Circle 2 turns that many more times than circle 1.",
        "The fence and pond are the sum and difference of the radii. Add the petals to circle 1's "
        "turns for loops in; take them away for loops out.",
        "The gap between tips goes into every bee's number and the number of posts. Find the turns "
        "as if circle 1 turned once, then multiply up.",
        "Find the petals from the bees. Circle 3 must differ from circle 1 by a multiple of that, "
        "which shares no more with circle 2's difference.",
    };
    const struct garden *garden = board;
    const int stage = garden->console.stage;
    const struct rosette design = trig_rosette_dealt(garden);
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[stage]);
        return;
    }
    if (hint == HINT_WORKED)
        tell_radii(garden, design.rotors, out);
    if (stage != FLOWERS_RADII)
        tell_petals(garden, design.petals, out);
    else if (hint == HINT_FIRST_STEP)
        text_add(
            out,
            "Big + small = %d, and big - small = %d. So the big radius is halfway between those.",
            garden->fence, garden->pond);
    if (hint == HINT_WORKED && stage != FLOWERS_RADII)
        tell_turns(&design, out);
}

/* Any plan that may be spun. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    struct console other = *(const struct console *)board;
    int most = RADIUS_MAX;
    for (int i = 0; i < other.count; i += 2)
        most = other.knobs[i].answer = rng_between(rng, 1, most);
    const int least = other.stage == FLOWERS_THREE ? abs(other.knobs[other.count - 3].value) : 0;
    const int way = rng_sign(rng);
    other.knobs[other.count - 1].answer =
        way * rng_between(rng, min_int(least + 1, TURNS_MAX), TURNS_MAX);
    trig_console_solve(&other, moves);
}

bool trig_flowers_turns_win(const struct garden *garden, int turns)
{
    const struct rosette design = trig_rosette_dealt(garden);
    struct rosette other = {.count = design.count};
    for (int i = 0; i < design.count; i++)
        other.rotors[i] = design.rotors[i];
    other.rotors[design.count - 1].freq = turns;
    other = trig_rosette_measured(other);
    return (design.count < ROTORS_MAX || abs(turns) > abs(design.rotors[1].freq)) &&
           turns_fit(garden, &other, &(struct verdict){0});
}

const struct quest trig_flowers_quest = {
    .id = "flowers",
    .verbs = QUEST_VERB(MOVE_RADIUS) | QUEST_VERB(MOVE_TURNS) | QUEST_VERB(MOVE_SPIN),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = trig_console_solve,
    .guess = guess,
    .to_json = trig_console_to_json,
};
