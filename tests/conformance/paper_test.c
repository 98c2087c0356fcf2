/* Every level of every quest must print as a question that can be answered from the paper. */
#include "base/alloc.h"
#include "conformance/rules_suite.h"
#include "engine/paper.h"

#include <string.h>

enum { SEEDS = 40, PAGE_WIDTH_PX = 660, FIGURE_HEIGHT_PX = 360 };

static void check_words(const char *level, const struct text *text)
{
    static const char *const unfit[] = {"type ",  "press",  "click", "cursor", "slider", "gold",
                                        "marker", "(null)", "nan,",  "\"nan",  "inf,"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        if (strcasestr(text_string(text), unfit[i]))
            ck_abort_msg("%s has \"%s\" in: %.300s", level, unfit[i], text_string(text));
}

static bool is_grey(const char *colour)
{
    return strncmp(colour, "fff\"", 4) == 0 ||
           (strncmp(colour, colour + 2, 2) == 0 && strncmp(colour, colour + 4, 2) == 0);
}

static void check_question(const char *level, const struct question *question)
{
    const struct vec size = figure_size(&question->figure);
    ck_assert_msg(question->rules.length && question->task.length && question->working.length &&
                      question->blank_count > 0,
                  "%s lacks its rules, task, working or blanks", level);
    ck_assert_msg(question->given.length || size.x > 0 ||
                      strpbrk(question->task.bytes, "0123456789"),
                  "%s gives nothing to work from", level);
    ck_assert_msg(size.x <= PAGE_WIDTH_PX && size.y <= FIGURE_HEIGHT_PX,
                  "%s has a figure of %g by %g", level, size.x, size.y);
    check_words(level, &question->rules);
    check_words(level, &question->task);
    check_words(level, &question->given);
    check_words(level, &question->working);
    bool grey = true;
    for (const char *at = text_string(&question->figure.marks); (at = strchr(at, '#'));)
        grey &= is_grey(++at);
    ck_assert_msg(grey && !strstr(text_string(&question->figure.marks), "nan"),
                  "%s has a colour or a lost point", level);
    for (int i = 0; i < question->blank_count; i++)
        ck_assert_msg(*question->blanks[i].label && *question->blanks[i].answer,
                      "%s has an empty blank", level);
}

static bool have_one_key(const struct question *a, const struct question *b)
{
    bool same = a->blank_count == b->blank_count;
    for (int i = 0; same && i < a->blank_count; i++)
        same = text_equal(a->blanks[i].answer, b->blanks[i].answer);
    return same;
}

/* Two puzzles that look alike and have different keys have left something off the paper. */
static void check_level(const struct game *game, const struct paper_form *form,
                        const struct level *level)
{
    struct question questions[SEEDS] = {0};
    struct rng rng = rng_from_seed("paper", level->id);
    bool varies = false;
    for (int i = 0; i < SEEDS; i++) {
        struct error error;
        json_t *puzzle = json_pack("{ss si}", "quest", form->quest->id, "stage", level->stage);
        json_object_update_new(puzzle, form->quest->generate(level->stage, &rng));
        ck_assert_msg(paper_print(game->paper, game->rules->quests, puzzle, &questions[i], &error),
                      "%s: %s", level->id, error.text);
        json_decref(puzzle);
        check_question(level->id, &questions[i]);
        varies |= !have_one_key(&questions[0], &questions[i]);
        for (int k = 0; k < i; k++)
            if (questions_look_alike(&questions[i], &questions[k]) &&
                !have_one_key(&questions[i], &questions[k]) && !questions[i].has_other_answers)
                ck_abort_msg("%s has two keys for: %s", level->id, questions[i].task.bytes);
    }
    ck_assert_msg(varies, "%s always has the same key", level->id);
    for (int i = 0; i < SEEDS; i++)
        question_free(&questions[i]);
}

START_TEST(every_quest_level_prints)
{
    const struct game *game = registry_at((size_t)_i);
    const struct catalog *catalog = catalog_of(game->rules);
    struct level level;
    struct error error;
    for (int quest = 0; quest < catalog->quest_count; quest++) {
        const struct paper_form *form =
            paper_form_of(game->paper, catalog->quests[quest].id, &error);
        ck_assert_msg(form, "%s", error.text);
        for (int stage = 0; catalog_quest_level(catalog, quest, stage, &level); stage++)
            check_level(game, form, &level);
    }
    ck_assert(!game->rules->read_pack || (game->paper->problems && game->paper->print_problem));
}
END_TEST

/* The keys were worked out by hand. */
static const struct {
    const char *game, *puzzle, *shown, *key;
} solved[] = {
    {"money",
     "{\"quest\": \"curtain\", \"cups\": 4, \"cards\": [[\"swap\", 1, 2], [\"swap\", 2, 4]]}",
     "after 2↔4", "B D C A;"},
    {"plinko",
     "{\"quest\": \"paths\", \"stage\": 1, \"pegs\": [[60], [80, 30]], \"given\": [], "
     "\"hopper\": 100, \"low\": 65, \"high\": 80}",
     ">70%<", "2;74;"},
    {"vector", "{\"quest\": \"gale\", \"beacons\": [[5, -2]], \"winds\": [[0, 2]], \"probe\": []}",
     "Wind: (0,2)", "(5,-4);"},
    {"pinball",
     "{\"quest\": \"chase\", \"form\": 4, \"upturned\": true, \"headings\": [4, 0, 106, 71, 61, "
     "101, 64], \"marks\": [\"DAE\", \"DAP\", \"AED\", \"CFG\", \"CGS\"], \"start\": \"BA\", "
     "\"gems\": \"EF\", \"tube\": \"C\", \"kicks\": 4}",
     ">116°<", "E, F, C;67°, 109°, 101°;"},
    {"trig",
     "{\"quest\": \"wheel\", \"stage\": 2, \"hub\": 25, \"radius\": 20, \"start\": 0, \"power\": "
     "270, \"platforms\": [60, 30, 330, 315]}",
     "35 m up", "60;150;210;225;"},
    {"algebra",
     "{\"quest\": \"ranges\", \"stage\": 2, \"invaders\": [-8, 3], \"crew\": [-7], \"beams\": "
     "[\"5 - 4x <= 33\", \"5 - 4x > 33\", \"2x > 6\", \"-x <= -3\"]}",
     "5 − 4x ≤ 33", "B: x < −7;D: x ≥ 3;"},
};

START_TEST(a_known_puzzle_has_its_numbers_and_its_key)
{
    const struct game *game = registry_at((size_t)_i);
    for (size_t i = 0; i < COUNT_OF(solved); i++) {
        if (!text_equal(solved[i].game, game->rules->id))
            continue;
        json_t *puzzle = json_loads(solved[i].puzzle, 0, NULL);
        struct question question = {0};
        struct text shown = {0};
        struct text key = {0};
        struct error error;
        ck_assert_msg(paper_print(game->paper, game->rules->quests, puzzle, &question, &error),
                      "%s", error.text);
        text_add(&shown, "%s %s %s", text_string(&question.task), text_string(&question.given),
                 text_string(&question.figure.marks));
        for (int k = 0; k < question.blank_count; k++)
            text_add(&key, "%s;", question.blanks[k].answer);
        ck_assert_msg(strstr(shown.bytes, solved[i].shown), "no \"%s\"", solved[i].shown);
        ck_assert_str_eq(text_string(&key), solved[i].key);
        text_free(&key);
        text_free(&shown);
        question_free(&question);
        json_decref(puzzle);
    }
}
END_TEST

EACH_GAME_SUITE("paper", every_quest_level_prints, a_known_puzzle_has_its_numbers_and_its_key)
