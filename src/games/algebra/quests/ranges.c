#include "games/algebra/quests/ranges.h"

#include <limits.h>

enum { FIGURES_MAX = 6 }; /* of each kind */

const struct event_type algebra_shot_event = STEP_EVENT("shot");

static const struct card_kind beam_kind = {"beam", "beams", TASK_INEQUALITY, BEAMS};

unsigned algebra_ranges_hit(const struct ranges *ranges, int beam)
{
    unsigned hit = 0;
    for (int value = -LINE_REACH; value <= LINE_REACH; value++)
        if (algebra_solutions_hold(&ranges->hand.cards[beam].solutions, rational_whole(value)))
            hit |= place_bit(value);
    return hit;
}

struct battle algebra_ranges_battle(const struct ranges *ranges, unsigned fired)
{
    struct battle battle = {ranges->invaders, 0};
    for (int i = 0; i < BEAMS; i++) {
        const unsigned hit = algebra_ranges_hit(ranges, i);
        if (fired >> i & 1 && !(hit & ranges->crew)) {
            battle.invaders &= ~hit;
            battle.shots++;
        }
    }
    return battle;
}

/* The fewest beams that finish the job after those fired; of equals, those with `liked`. */
static unsigned plan_after(const struct ranges *ranges, unsigned fired, unsigned liked)
{
    unsigned best = 0;
    int least = INT_MAX;
    for (unsigned plan = 0; plan < 1U << BEAMS; plan++) {
        const int cost = 2 * __builtin_popcount(plan) + !(plan & liked);
        if (cost < least && !algebra_ranges_battle(ranges, plan | fired).invaders) {
            best = plan;
            least = cost;
        }
    }
    return best;
}

struct phrase algebra_places_text(unsigned places)
{
    struct phrase list = {""};
    for (int value = -LINE_REACH, listed = 0; value <= LINE_REACH; value++)
        if (places & place_bit(value))
            text_append(list.text, sizeof list.text, "%s%d",
                        text_separator(listed++, __builtin_popcount(places)), value);
    return list;
}

static bool read_places(const json_t *puzzle, const char *key, unsigned *places,
                        struct error *error)
{
    int values[FIGURES_MAX];
    int count = 0;
    if (!json_read_list(json_object_get(puzzle, key), key, 1, FIGURES_MAX, &count, error) ||
        !json_read_ints_at(puzzle, key, count, -LINE_REACH, LINE_REACH, values, error))
        return false;
    for (int i = 0; i < count; i++)
        *places |= place_bit(values[i]);
    return true;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct ranges *ranges = board;
    if (!algebra_hand_open(&ranges->hand, &beam_kind, stage, puzzle, error) ||
        !read_places(puzzle, "invaders", &ranges->invaders, error) ||
        !read_places(puzzle, "crew", &ranges->crew, error))
        return false;
    return __builtin_popcount(plan_after(ranges, 0, 0)) == BATTERY_SHOTS ||
           fail(error, "it must take two beams to zap the invaders and spare the crew");
}

/* The fewest shots that the whole battle can now take. */
static int shots_in_all(const struct ranges *ranges, unsigned fired)
{
    return algebra_ranges_battle(ranges, fired).shots +
           __builtin_popcount(plan_after(ranges, fired, 0));
}

/* A shot that leaves too much for the battery is a wrong try at once, and earns the spare. */
static void fire(const struct ranges *ranges, struct events *events, struct verdict *verdict)
{
    const struct hand *hand = &ranges->hand;
    const char *range = hand->cards[hand->chosen].answer;
    const unsigned struck = algebra_ranges_hit(ranges, hand->chosen) & ranges->crew;
    const struct battle battle = algebra_ranges_battle(ranges, hand_all_solved(hand));
    const int needed = shots_in_all(ranges, hand_all_solved(hand));
    const struct phrase left = algebra_places_text(battle.invaders);
    events_add_step(events, &algebra_shot_event, hand->solved_count - 1, "Beam %c fires along %s.",
                    'A' + hand->chosen, range);
    if (struck)
        verdict_give(verdict, VERDICT_WRONG,
                     "Solved rightly, but %s takes in your crew at %s! The beam cuts out. Try "
                     "another.",
                     range, algebra_places_text(struck).text);
    else if (!battle.invaders)
        verdict_give(verdict, VERDICT_RIGHT, "Every invader is zapped!");
    else if (needed == shots_in_all(ranges, algebra_hand_solved(hand, hand->solved_count - 1)))
        verdict_give(verdict, VERDICT_STEP, "The crew is safe. Your %s shot must hit %s.",
                     battle.shots < BATTERY_SHOTS ? "last" : "spare", left.text);
    else if (needed > battle.shots + 1)
        verdict_give(
            verdict, VERDICT_WRONG,
            "Solved rightly, but no one safe beam hits %s. You get a spare shot, so fire two more.",
            left.text);
    else
        verdict_give(verdict, VERDICT_WRONG,
                     "Solved rightly, but the battery is spent and no beam has hit %s. Take a "
                     "spare shot.",
                     left.text);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct ranges *ranges = board;
    if (!algebra_hand_apply(&ranges->hand, &beam_kind, move, events, verdict, why))
        return false;
    if (desk_is_solved(&ranges->hand.desk))
        fire(ranges, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    (void)board;
    text_add(out, "Zap every invader in two shots, and spare the crew. Solving a beam fires it at "
                  "every number that fits.");
}

static void describe(const void *board, struct text *out)
{
    const struct ranges *ranges = board;
    const struct hand *hand = &ranges->hand;
    const struct battle battle = algebra_ranges_battle(ranges, hand_all_solved(hand));
    if (battle.invaders)
        text_add(out, "Invaders: %s. ", algebra_places_text(battle.invaders).text);
    text_add(out, "Crew: %s. Shots fired: %d of %d.\n", algebra_places_text(ranges->crew).text,
             battle.shots, BATTERY_SHOTS);
    for (int i = 0; i < BEAMS; i++) {
        text_add(out, "Beam %c: %s", 'A' + i, hand->cards[i].problem);
        if (hand_all_solved(hand) >> i & 1)
            text_add(out, ", fired along %s", hand->cards[i].answer);
        text_add(out, "\n");
    }
    if (hand_is_working(hand))
        algebra_desk_describe(&hand->desk, out);
    else if (battle.invaders)
        text_add(out, "Type a beam's letter to work on it.\n");
}

/* Such as "x < 1 and x >= 5". */
static struct phrase ranges_of(const struct hand *hand, unsigned beams)
{
    struct phrase list = {""};
    for (int i = 0, listed = 0; i < BEAMS; i++)
        if (beams >> i & 1)
            text_append(list.text, sizeof list.text, "%s%s",
                        text_separator(listed++, __builtin_popcount(beams)), hand->cards[i].answer);
    return list;
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Solve a beam in your head first, as you would an equation. x < 3 spares whoever stands on "
        "3, but x <= 3 hits them.",
        "Put an astronaut's number in for x: if the line is true, the beam hits them. To solve it, "
        "undo the last thing first.",
        "2 < 5, but -2 > -5. So dividing by a negative turns the sign round, and the beam fires "
        "the other way.",
        "Do the same to all three parts, until x is alone in the middle. Then see who stands on "
        "each end.",
    };
    const struct ranges *ranges = board;
    const struct hand *hand = &ranges->hand;
    const unsigned plan = plan_after(ranges, hand_all_solved(hand), hand_in_work(hand));
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[hand->desk.stage]);
    else if (hint == HINT_FIRST_STEP)
        algebra_hand_hint(hand, plan, "is worth a shot", out);
    else
        text_add(out, "%s come to %s. They hit every invader, and none of the crew.",
                 algebra_choice_text(plan).text, ranges_of(hand, plan).text);
}

static void solve(const void *board, struct text *moves)
{
    algebra_hand_solve(board, plan_after(board, 0, 0), moves);
}

static json_t *to_json(const void *board)
{
    return algebra_hand_to_json(board, "fired");
}

struct misplan algebra_ranges_misplan(const struct ranges *ranges)
{
    const struct hand *hand = &ranges->hand;
    const bool hit_crew = algebra_ranges_hit(ranges, hand->chosen) & ranges->crew;
    return (struct misplan){phrase_of("Invaders at %s; crew at %s",
                                      algebra_places_text(ranges->invaders).text,
                                      algebra_places_text(ranges->crew).text),
                            ranges_of(hand, hit_crew ? 1U << hand->chosen : hand_all_solved(hand)),
                            ranges_of(hand, plan_after(ranges, 0, 0))};
}

const struct quest algebra_ranges_quest = {
    .id = "ranges",
    .verbs = QUEST_VERB(MOVE_STEP) | QUEST_VERB(MOVE_BOTH) | QUEST_VERB(MOVE_CHOOSE),
    .replanning_verbs = QUEST_VERB(MOVE_CHOOSE),
    .generate = algebra_ranges_deal,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = algebra_hand_guess,
    .to_json = to_json,
};
