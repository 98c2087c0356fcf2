/* Where Subject's cannon shoots, for each setting of its dials and for each formula that aims it.
 */
#include "games/algebra/quests/subject.h"

#include <string.h>

static int place_of(const struct cannon *cannon, char letter)
{
    const char *letters = cannon->desk.task.letters;
    return (int)(strchr(letters, letter) - letters);
}

static struct rational value_at(const struct quotient *value, const struct sample *sample)
{
    return algebra_rational_div(algebra_polynomial_at(&value->top, sample->values),
                                algebra_polynomial_at(&value->bottom, sample->values));
}

static struct sample sample_of(const struct cannon *cannon, int range)
{
    struct sample sample = {0};
    sample.values[place_of(cannon, 'r')] = rational_whole(range);
    for (int i = 0; i < cannon->dial_count; i++)
        sample.values[place_of(cannon, dial_letter(i))] = rational_whole(cannon->settings[i]);
    return sample;
}

static struct rational range_with(const struct cannon *cannon, int dial, struct rational setting)
{
    struct sample sample = sample_of(cannon, 0);
    sample.values[place_of(cannon, dial_letter(dial))] = setting;
    return value_at(&cannon->range, &sample);
}

struct shot algebra_cannon_shoot(const struct cannon *cannon, const struct quotient *aim, int ship)
{
    struct shot shot = {.sample = sample_of(cannon, cannon->ships[ship])};
    shot.setting = value_at(aim, &shot.sample);
    if (rational_is_valid(shot.setting))
        shot.range = range_with(cannon, cannon->chosen, shot.setting);
    shot.hits = rational_is(shot.range, cannon->ships[ship]);
    return shot;
}

uint64_t algebra_cannon_reach(const struct cannon *cannon, int dial)
{
    uint64_t reach = 0;
    for (int notch = 1; notch <= NOTCH_MAX; notch++) {
        const struct rational range = range_with(cannon, dial, rational_whole(notch));
        if (range.bottom == 1 && range.top >= 1 && range.top <= SHIP_REACH)
            reach |= UINT64_C(1) << range.top;
    }
    return reach;
}

int algebra_cannon_hits(const struct cannon *cannon, int dial)
{
    const uint64_t reach = algebra_cannon_reach(cannon, dial);
    int hits = 0;
    for (int i = 0; i < SHIPS; i++)
        hits += (int)(reach >> cannon->ships[i] & 1);
    return hits;
}

const struct node *algebra_aiming_side(const struct algebra_task *task,
                                       const struct statement *line)
{
    for (int i = 0; i < SIDES && line->count == 1; i++)
        if (algebra_node_count_letter(line->clauses[0].sides[i], task_letter(task)) == 0)
            return line->clauses[0].sides[i];
    return NULL;
}

static bool is_notch(struct rational setting)
{
    return setting.bottom == 1 && setting.top >= 1 && setting.top <= NOTCH_MAX;
}

bool algebra_cannon_volley(const struct cannon *cannon, const char *text, bool is_right,
                           struct volley *volley)
{
    const struct algebra_task *task = &cannon->desk.task;
    struct statement line;
    struct maths_fault fault;
    if (cannon->chosen == NO_CHOICE || !algebra_task_parse(task, text, &line, &fault) ||
        !(algebra_task_stages(task, &line, 0) & stage_bit(STAGE_SOLVED)) ||
        !algebra_aiming_side(task, &line))
        return false;
    const struct quotient aim = algebra_statement_value(&line, algebra_aiming_side(task, &line));
    *volley = (struct volley){0};
    for (bool goes_on = true; goes_on && volley->count < SHIPS; volley->count++) {
        struct shot *shot = &volley->shots[volley->count];
        *shot = algebra_cannon_shoot(cannon, &aim, volley->count);
        if (is_right && !is_notch(shot->setting))
            *shot = (struct shot){shot->sample, shot->setting, .lacks_notch = true};
        goes_on = shot->hits;
    }
    return true;
}

bool algebra_cannon_counterexample(const struct cannon *cannon, const char *text,
                                   struct sample *sample)
{
    bool found = false;
    for (int turn = 0; turn < NOTCH_MAX; turn++) {
        const struct rational notch =
            rational_whole((cannon->settings[cannon->chosen] - 1 + turn) % NOTCH_MAX + 1);
        const struct rational range = range_with(cannon, cannon->chosen, notch);
        struct sample tried = sample_of(cannon, 0);
        tried.values[place_of(cannon, 'r')] = range;
        tried.values[cannon->desk.task.subject] = notch;
        const struct sides_at sides = algebra_sides_at(&cannon->desk.task, text, tried.values);
        if (!rational_is_valid(range) || !rational_is_valid(sides.left) ||
            !rational_is_valid(sides.right) || algebra_rational_equal(sides.left, sides.right))
            continue;
        *sample = tried;
        found = true;
        if (range.bottom == 1 && range.top > 0)
            break;
    }
    return found;
}
