/* Mend: tell the lines that follow from those that a worm has spoiled, and rewrite those. */
#include "games/algebra/quests/mend.h"

#include "base/numbers.h"
#include "games/algebra/quests/dice.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_MAX = 200, SEED_MAX = 999999, SIDE_PARTS = 4, STEPS_MIN = 3 };

const struct event_type algebra_flight_event = {
    "flight",
    {EVENT_FIELD(algebra_flight_fields, perch), EVENT_FIELD(algebra_flight_fields, branch),
     EVENT_FIELD(algebra_flight_fields, flight), EVENT_FIELD(algebra_flight_fields, dark)}};

/* It has one whole solution, and getting there ends with a division. */
static bool suits_tree(struct tree_line line)
{
    const struct tree_line plain = algebra_tree_line_expanded(line);
    const int slope = plain.sides[SIDE_LEFT].slope - plain.sides[SIDE_RIGHT].slope;
    const int gap = plain.sides[SIDE_RIGHT].constant - plain.sides[SIDE_LEFT].constant;
    const struct tree_side left = line.sides[SIDE_LEFT];
    return abs(slope) >= 2 && gap != 0 && gap % slope == 0 && !line.sides[SIDE_RIGHT].times &&
           (!left.times || left.inside) && algebra_tree_steps(line) >= STEPS_MIN;
}

static struct tree_line deal_line(int stage, struct dice n)
{
    if (stage < ORCHARD_BRACKETS || (stage == ORCHARD_ANY && n.form < 4))
        return (struct tree_line){{{n.a + n.b, n.y, 0, 0}, {n.b, n.a * n.x + n.y, 0, 0}}};
    if (n.form % 2)
        return (struct tree_line){{{0, 0, n.a, n.y}, {n.b, n.a * (n.x + n.y) - n.b * n.x, 0, 0}}};
    return (struct tree_line){
        {{0, n.c + n.d, -n.a, n.y}, {0, n.c + n.d - n.a * (n.x + n.y), 0, 0}}};
}

static json_t *side_to_json(struct tree_side side)
{
    return json_pack("[iiii]", side.slope, side.constant, side.times, side.inside);
}

static json_t *generate(int stage, struct rng *rng)
{
    struct tree_line line;
    do {
        struct dice n = algebra_roll(rng);
        n.x = stage == ORCHARD_SUMS ? abs(n.x) : n.x;
        n.y = stage == ORCHARD_SUMS ? abs(n.y) : n.y;
        line = deal_line(stage, n);
    } while (!suits_tree(line));
    return json_pack("{so so si}", "left", side_to_json(line.sides[SIDE_LEFT]), "right",
                     side_to_json(line.sides[SIDE_RIGHT]), "worms", rng_below(rng, SEED_MAX));
}

/* The same line has the same branches whenever the bird comes to it as hungry. */
static void land(struct tree *tree, int hops, struct tree_line line, int worms)
{
    const struct phrase text = algebra_tree_line_text(line);
    struct rng rng = rng_from_seed(text.text, text_grouped(tree->seed).digits);
    struct perch *perch = &tree->perches[hops];
    *perch = (struct perch){line, .worms = worms};
    if (algebra_tree_steps(line) > 0)
        algebra_tree_grow(line, (enum orchard)tree->desk.stage, CHICKS - worms, &rng,
                          perch->branches);
    tree->hops = hops;
    tree->pick = 0;
    tree->desk.line_count = hops + 1;
    text_copy(tree->desk.lines[hops], EQUATION_BYTES, text.text);
    *tree->desk.wrong = '\0';
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct tree *tree = board;
    struct tree_line line;
    for (int i = 0; i < SIDES; i++) {
        int parts[SIDE_PARTS];
        if (!json_read_ints_at(puzzle, i == SIDE_LEFT ? "left" : "right", SIDE_PARTS, -NUMBER_MAX,
                               NUMBER_MAX, parts, error))
            return false;
        line.sides[i] = (struct tree_side){parts[0], parts[1], parts[2], parts[3]};
    }
    if (!suits_tree(line))
        return fail(error, "the problem must take three steps or more to a whole solution");
    if (!json_read_int_at(puzzle, "worms", 0, SEED_MAX, &tree->seed, error) ||
        !algebra_desk_set(&tree->desk, stage, algebra_tree_line_text(line).text, TASK_LINEAR,
                          error))
        return false;
    tree->hops_allowed = algebra_tree_steps(line) + SPARE_HOPS;
    land(tree, 0, line, 0);
    return true;
}

static void fly(const struct tree *tree, enum flight flight, bool is_dark, const char *line,
                struct events *events)
{
    event_set(events_add(events, &algebra_flight_event, "%s %s",
                         flight >= FLIGHT_CATCH ? "Pecking with" : "Hopping to", line),
              algebra_flight_fields, tree->hops, tree->pick, (int)flight, is_dark);
}

static void go_on(struct tree *tree, enum flight flight, struct tree_line line,
                  struct events *events, struct verdict *verdict)
{
    struct perch *perch = &tree->perches[tree->hops];
    const struct phrase text = algebra_tree_line_text(line);
    const int worms = perch->worms + (flight == FLIGHT_CATCH);
    const bool is_home = algebra_tree_steps(line) == 0;
    const bool is_dark = !is_home && tree->hops + 1 == tree->hops_allowed;
    perch->left_by = tree->pick;
    fly(tree, flight, is_dark, text.text, events);
    land(tree, tree->hops + 1, line, worms);
    if (is_home) {
        tree->desk.reached = stage_bit(STAGE_SOLVED);
        verdict_give(verdict, VERDICT_RIGHT, "Home with %d worms: %s", worms, text.text);
    } else if (is_dark) {
        land(tree, 0, tree->perches[0].line, 0);
        verdict_give(verdict, VERDICT_WRONG,
                     "Night fell before x was alone. Start again, and choose branches that leave "
                     "fewer terms.");
    } else {
        verdict_give(verdict, VERDICT_STEP,
                     flight == FLIGHT_CATCH ? "Caught a worm, and the branch is mended."
                                            : "It holds.");
    }
}

/* It goes by how the line looks, so that it tells nothing of worms. */
static bool may_go_home(int worms, bool is_alone, struct error *why)
{
    return !is_alone || worms >= CHICKS ||
           fail(why, "x alone is home, and the chicks need two worms: catch them first");
}

static bool hop(struct tree *tree, struct events *events, struct verdict *verdict,
                struct error *why)
{
    static const char *const damage[] = {[SPOIL_SUM] = "a sum is out",
                                         [SPOIL_SIGN] = "a sign has gone wrong",
                                         [SPOIL_ONE_SIDE] = "only one side was changed",
                                         [SPOIL_INVERSE] = "one side was not divided",
                                         [SPOIL_BRACKET] =
                                             "part of the bracket was not multiplied"};
    struct perch *perch = &tree->perches[tree->hops];
    const struct branch *branch = &perch->branches[tree->pick];
    const struct phrase shown = algebra_tree_line_text(branch->shown);
    if (perch->snapped[tree->pick])
        return fail(why, "that branch has snapped: type it as it should be, or pick another");
    if (!may_go_home(perch->worms, algebra_tree_steps(branch->shown) == 0, why))
        return false;
    if (branch->spoil == SPOIL_NONE) {
        go_on(tree, FLIGHT_HOP, branch->sound, events, verdict);
        return true;
    }
    perch->snapped[tree->pick] = true;
    fly(tree, FLIGHT_SNAP, false, shown.text, events);
    text_copy(tree->desk.wrong, EQUATION_BYTES, shown.text);
    verdict_give(verdict, VERDICT_WRONG, "Snap! %s does not follow: %s.", shown.text,
                 damage[branch->spoil]);
    return true;
}

static int count_terms(const struct equation *line)
{
    int count = 0;
    for (int i = 0; i < line->node_count; i++)
        count += line->nodes[i].kind == NODE_NUMBER || line->nodes[i].kind == NODE_LETTER ||
                 line->nodes[i].kind == NODE_BRACKET;
    return count;
}

/* The same two sides, either way round, and worked out at least as far. */
static bool is_written_as(const struct equation *typed, struct tree_line line)
{
    struct equation due;
    struct maths_fault fault;
    if (!algebra_equation_parse(algebra_tree_line_text(line).text, 'x', &due, &fault) ||
        count_terms(typed) > count_terms(&due))
        return false;
    for (int first = 0; first < SIDES; first++)
        if (algebra_linear_equal(typed->sides[first]->value, due.sides[SIDE_LEFT]->value) &&
            algebra_linear_equal(typed->sides[!first]->value, due.sides[SIDE_RIGHT]->value))
            return true;
    return false;
}

static bool has_letter_alone(const struct equation *line)
{
    for (int i = 0; i < SIDES; i++)
        if (algebra_linear_equal(line->sides[i]->value, (struct linear){{1, 1}, {0, 1}}) &&
            line->sides[!i]->value.slope.top == 0)
            return true;
    return false;
}

/* Whether the line differs from the sound one only where the branch's step works something out. */
static bool keeps_to_step(const struct equation *typed, const struct branch *branch)
{
    const struct deed deed = branch->deed;
    const struct tree_line sound = algebra_tree_line_expanded(branch->sound);
    for (int first = 0; first < SIDES; first++) {
        bool keeps = true;
        for (int i = 0; i < SIDES; i++) {
            const struct linear value = typed->sides[i ^ first]->value;
            const bool is_worked =
                deed.kind == DEED_DIVIDE || (deed.kind == DEED_EXPAND && i == deed.side);
            keeps &= is_worked || deed.kind == DEED_TAKE_LETTERS ||
                     rational_is(value.slope, sound.sides[i].slope);
            keeps &= is_worked || deed.kind == DEED_TAKE_NUMBER ||
                     rational_is(value.constant, sound.sides[i].constant);
        }
        if (keeps)
            return true;
    }
    return false;
}

/* A slip is named only if it could be made in the step that the pupil chose. */
static void show_up(const struct branch *branch, const struct equation *line,
                    const struct diagnosis *diagnosis, struct verdict *verdict)
{
    const bool keeps = keeps_to_step(line, branch);
    const bool is_named =
        diagnosis->slip == SLIP_LOST_MINUS || (keeps && diagnosis->slip != SLIP_OTHER);
    verdict_give(verdict, VERDICT_WRONG, "%s does not follow.%s%s", line->text,
                 branch->spoil == SPOIL_NONE ? " The branch was sound." : "",
                 keeps || is_named ? "" : " A term has changed that this step leaves alone.");
    verdict_suspect(verdict, is_named, algebra_slip_key(diagnosis->slip), "%s", diagnosis->text);
}

static bool peck(struct tree *tree, const char *typed, struct events *events,
                 struct verdict *verdict, struct error *why)
{
    const struct perch *perch = tree_perch(tree);
    const struct branch *branch = &perch->branches[tree->pick];
    struct judgement judgement;
    struct equation line;
    struct maths_fault fault;
    if (!algebra_equation_parse(typed, 'x', &line, &fault))
        return fail(why, "%s", fault.error.text);
    if (is_written_as(&line, branch->shown))
        return fail(why, "the branch says that already: if it is right, hop on");
    if (!may_go_home(perch->worms + 1, has_letter_alone(&line), why) ||
        !algebra_task_judge(&tree->desk.task, desk_last_line(&tree->desk), 0, typed, &judgement,
                            why))
        return false;
    if (is_written_as(&line, branch->sound)) {
        go_on(tree, FLIGHT_CATCH,
              strchr(line.text, '(') ? branch->sound : algebra_tree_line_expanded(branch->sound),
              events, verdict);
    } else if (judgement.ruling != RULING_WRONG) {
        verdict_give(verdict, VERDICT_STEP,
                     "That is true, but this branch is for what %s gives, fully worked out.",
                     algebra_deed_text(branch->deed).text);
    } else {
        fly(tree, FLIGHT_MISS, false, judgement.line, events);
        text_copy(tree->desk.wrong, EQUATION_BYTES, judgement.line);
        show_up(branch, &line, &judgement.diagnosis, verdict);
    }
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct tree *tree = board;
    if (move->verb == MOVE_STEP)
        return peck(tree, move->text, events, verdict, why);
    if (move->verb == MOVE_HOP)
        return hop(tree, events, verdict, why);
    tree->pick = move->ints[0] - 1;
    return true;
}

static void ask(const void *board, struct text *out)
{
    (void)board;
    text_add(out,
             "Get x alone, and bring two worms. Hop on a line that is right. Retype a wrong one "
             "to catch its worm.");
}

static void describe(const void *board, struct text *out)
{
    const struct tree *tree = board;
    const struct perch *perch = tree_perch(tree);
    text_add(out, "The bird is on %s. Worms: %d of %d. Hops until dark: %d.\n",
             desk_last_line(&tree->desk), perch->worms, CHICKS, tree->hops_allowed - tree->hops);
    if (desk_is_solved(&tree->desk))
        return;
    for (int i = 0; i < BRANCHES; i++)
        text_add(out, "  Branch %d, by %s: %s%s%s\n", i + 1,
                 algebra_deed_text(perch->branches[i].deed).text,
                 algebra_tree_line_text(perch->branches[i].shown).text,
                 perch->snapped[i] ? " (snapped)" : "", i == tree->pick ? " (picked)" : "");
    text_add(out, "Type pick and a branch's number. Then type hop, or its line as it should be.\n");
}

/* Nearer x, and with a worm if it can be. A bird that is short of worms takes the long way. */
static int best_branch(const struct perch *perch)
{
    int best = 0;
    int best_rank = -1;
    for (int i = 0; i < BRANCHES; i++) {
        const struct branch *branch = &perch->branches[i];
        const bool has_worm = branch->spoil != SPOIL_NONE;
        const int steps = algebra_tree_steps(branch->sound);
        const bool starves = steps < CHICKS - perch->worms - has_worm;
        const int rank = starves ? 0 : 2 * (HOPS_MAX - steps) + has_worm;
        best = rank > best_rank ? i : best;
        best_rank = max_int(rank, best_rank);
    }
    return best;
}

/* Plays a fresh board to its end. */
static void find_way(struct tree *tree)
{
    while (algebra_tree_steps(tree_perch(tree)->line) > 0 && tree->hops < HOPS_MAX) {
        struct perch *perch = &tree->perches[tree->hops];
        perch->left_by = best_branch(perch);
        const struct branch *branch = &perch->branches[perch->left_by];
        land(tree, tree->hops + 1, branch->sound, perch->worms + (branch->spoil != SPOIL_NONE));
    }
}

struct misplan algebra_mend_misplan(const struct tree *tree)
{
    return (struct misplan){phrase_of("%s", tree->desk.task.line),
                            phrase_of("not home in %d hops", tree->hops_allowed),
                            phrase_of("%d are enough", tree->hops_allowed - SPARE_HOPS)};
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct tree *tree = board;
    const struct perch *perch = tree_perch(tree);
    const int best = best_branch(perch);
    if (hint == HINT_IDEA) {
        text_add(out, "Do a branch's step to both sides of the bird's line yourself. If you get "
                      "what the branch says, hop. If not, type what you got.");
    } else if (hint == HINT_FIRST_STEP) {
        text_add(out, "Branch %d is a good way on. Work out %s on %s, and compare.", best + 1,
                 algebra_deed_text(perch->branches[best].deed).text, desk_last_line(&tree->desk));
    } else {
        text_add(out,
                 "Follow the bird. It does each step itself, hops where the branch agrees, and "
                 "pecks where it does not.");
    }
}

static void solve(const void *board, struct text *moves)
{
    struct tree tree = *(const struct tree *)board;
    find_way(&tree);
    for (int i = 0; i < tree.hops; i++) {
        const struct perch *perch = &tree.perches[i];
        text_add(moves, "pick %d\n", perch->left_by + 1);
        if (perch->branches[perch->left_by].spoil == SPOIL_NONE)
            text_add(moves, "hop\n");
        else
            text_add(moves, "step %s\n", tree.desk.lines[i + 1]);
    }
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    for (int i = 0; i < ((const struct tree *)board)->hops_allowed; i++) {
        text_add(moves, "pick %d\n", rng_between(rng, 1, BRANCHES));
        if (rng_below(rng, 3)) {
            text_add(moves, "hop\n");
        } else {
            text_add(moves, "step %dx = ", rng_between(rng, 2, 6));
            text_add(moves, "%d\n", rng_between(rng, -20, 30));
        }
    }
}

static json_t *to_json(const void *board)
{
    const struct tree *tree = board;
    const struct perch *perch = tree_perch(tree);
    json_t *lines = json_array();
    json_t *branches = json_array();
    for (int i = 0; i <= tree->hops; i++)
        json_array_append_new(lines, json_string(tree->desk.lines[i]));
    for (int i = 0; i < BRANCHES && !desk_is_solved(&tree->desk); i++)
        json_array_append_new(
            branches, json_pack("{ss ss}", "by", algebra_deed_text(perch->branches[i].deed).text,
                                "line", algebra_tree_line_text(perch->branches[i].shown).text));
    return json_pack("{so so si si}", "lines", lines, "branches", branches, "pick", tree->pick + 1,
                     "worms", perch->worms);
}

const struct quest algebra_mend_quest = {
    .id = "mend",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_PICK) | QUEST_VERB(MOVE_HOP),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
