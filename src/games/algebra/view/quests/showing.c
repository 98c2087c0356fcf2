#include "games/algebra/view/quests/picture.h"

struct showing algebra_showing_of(const struct quest_scene *quest)
{
    const struct desk *desk = quest->board;
    const bool is_testing = quest->running && quest_cue_to_come(quest, &algebra_test_event);
    const struct cue *cue = is_testing ? quest_cue(quest, &algebra_test_event) : NULL;
    const int last = desk->line_count - 1;
    if (cue) {
        const struct algebra_test_fields test = event_get(&cue->event, algebra_test_fields);
        if (test.line == 0)
            return (struct showing){
                desk,          desk->before,      desk->wrong,      last + 1,
                cue->progress, .is_tested = true, .is_wrong = true, .is_running = true};
        return (struct showing){desk,
                                test.line == last ? desk->before : desk->lines[test.line - 1],
                                desk->lines[test.line],
                                test.line,
                                cue->progress,
                                .is_tested = true,
                                .is_answer = test.ends,
                                .is_running = true};
    }
    if (is_testing)
        return (struct showing){desk, desk->lines[0], desk->lines[0], .progress = 1};
    if (*desk->wrong)
        return (struct showing){desk, desk->before,      desk->wrong,     last + 1,
                                1,    .is_tested = true, .is_wrong = true};
    if (*desk->pending)
        return (struct showing){desk, desk->lines[last], desk->pending, last + 1, .progress = 1};
    return (struct showing){desk,
                            desk->before,
                            desk->lines[last],
                            last,
                            1,
                            .is_tested = last > 0,
                            .is_answer = desk_is_solved(desk)};
}

int algebra_prize_of(const struct quest_scene *quest)
{
    const struct quest_round *round = quest->scene->state;
    struct rng rng = rng_from_seed(quest->scene->round->setup.inputs.seed, "prizes");
    return quest->worked ? NO_PRIZE : (rng_below(&rng, PRIZES) + round->current) % PRIZES;
}
