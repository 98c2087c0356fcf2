/* The quests, and the problems of a pack or a classic level, on paper. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "games/algebra/quests/balance.h"
#include "games/algebra/quests/mend.h"
#include "games/algebra/quests/pairs.h"
#include "games/algebra/quests/ranges.h"
#include "games/algebra/quests/roots.h"
#include "games/algebra/quests/subject.h"
#include "games/algebra/rules/algebra.h"

#include <stdlib.h>
#include <string.h>

static const char step_rule[] = "Show each step on a line of its own.";

/* Appends typed maths as a textbook prints it. */
static void add_printed(struct text *out, const char *typed)
{
    static const char *const signs[][2] = {
        {"<=", "≤"}, {">=", "≥"}, {"^2", "²"}, {"-", "−"}, {"*", "×"}};
    while (*typed) {
        size_t i = 0;
        while (i < COUNT_OF(signs) && strncmp(typed, signs[i][0], strlen(signs[i][0])) != 0)
            i++;
        if (i < COUNT_OF(signs))
            text_add(out, "%s", signs[i][1]);
        else
            text_add_bytes(out, typed, 1);
        typed += i < COUNT_OF(signs) ? strlen(signs[i][0]) : 1;
    }
}

/* The key's lines from this one on, and the blank for the answer. */
static void work_from(const struct algebra_task *task, const char *line, struct question *question)
{
    struct text lines = {0};
    struct text answer = {0};
    text_add(&lines, "%s", line);
    algebra_task_work_out(task, line, "\n", "", &lines);
    add_printed(&question->working, lines.bytes);
    const char *last = strrchr(lines.bytes, '\n');
    /* A formula has many right forms: the key keeps to the one that its working reaches. */
    add_printed(&answer, task->kind == TASK_FORMULA && last ? last + 1 : task->answer);
    question_blank(question, "Answer", "", "%s", text_string(&answer))->lines = 1;
    text_free(&answer);
    text_free(&lines);
}

static void set_out(const struct algebra_task *task, struct question *question)
{
    text_add(&question->task, "%s.", algebra_task_order(task).text);
    add_printed(&question->given, task->line);
    for (char *at = question->given.bytes; (at = strchr(at, ';'));)
        *at = '\n';
    question->given_is_maths = true;
    question->room = task->kind == TASK_PAIR ? 7 : 4;
}

static void print_task(const struct algebra_task *task, struct question *question)
{
    set_out(task, question);
    work_from(task, task->line, question);
}

static void add_working(const struct desk *desk, struct question *question)
{
    for (int i = 0; i < desk->line_count; i++) {
        add_printed(&question->working, desk->lines[i]);
        text_add(&question->working, "\n");
    }
}

static struct blank *add_blank(struct question *question, const char *label, const char *typed)
{
    struct text answer = {0};
    add_printed(&answer, typed);
    struct blank *blank = question_blank(question, label, "", "%s", text_string(&answer));
    text_free(&answer);
    return blank;
}

static void add_lettered(struct question *question, int index, const char *equation)
{
    text_add(&question->given, "%c:\u2003", 'A' + index);
    add_printed(&question->given, equation);
    text_add(&question->given, "\n");
}

static void draw_chart(const struct chart *chart, struct figure *figure)
{
    enum { UNIT_PX = 18 };
    const struct vec margin = {0.35, 0.35};
    figure->scale = vec_of(UNIT_PX, UNIT_PX);
    for (const struct reef *reef = chart->reefs; reef < chart->reefs + chart->reef_count; reef++)
        figure_box(figure, stroke_grey, vec_sub(vec_of(reef->low.x, reef->low.y), margin),
                   vec_add(vec_of(reef->high.x, reef->high.y), margin));
    figure_grid(figure,
                &(struct squared_paper){
                    {-CHART_ACROSS, -CHART_UP}, {CHART_ACROSS, CHART_UP}, {1, 1}, {2, 2}, ""});
}

static void print_pairs(const void *solved, struct question *question)
{
    const struct pairs *pairs = solved;
    text_add(&question->rules,
             "Three ships sail along the lines A, B and C. A net catches each ship whose line goes "
             "through it. It must lie on a whole-number point of the chart, clear of the grey "
             "reefs. %s",
             step_rule);
    text_add(&question->task, "Catch all three ships with two nets.");
    for (int i = 0; i < LANES; i++)
        add_lettered(question, i, pairs->chart.lanes[i].text);
    draw_chart(&pairs->chart, &question->figure);
    question->room = 7;
    question->has_other_answers = true;
    add_working(&pairs->desk, question);
    for (int i = 0; i < NETS; i++) {
        const struct phrase spot = spot_text(pairs->nets[i]);
        const unsigned lanes = algebra_chart_lanes_at(&pairs->chart, pairs->nets[i]);
        add_printed(&question->working,
                    phrase_of("%s is on %s.\n", spot.text, algebra_choice_text(lanes).text).text);
        add_blank(question, phrase_of("Net %d", i + 1).text, spot.text);
    }
}

static void draw_number_line(int reach, struct figure *figure)
{
    enum { UNIT_PX = 14 };
    figure->scale = vec_of(UNIT_PX, UNIT_PX);
    figure_line(figure, stroke_thin, vec_of(-reach, 0), vec_of(reach, 0));
    for (int x = -reach; x <= reach; x++) {
        figure_line(figure, stroke_thin, vec_of(x, -0.25), vec_of(x, 0.25));
        if (x % 5 == 0)
            figure_label(figure, vec_of(x, 0), vec_of(0, -7), "%s%d", x < 0 ? "−" : "", abs(x));
    }
}

/* The cards, and the key's working for those that were solved. */
static void set_out_hand(const struct hand *hand, const char *label, struct question *question)
{
    for (int i = 0; i < hand->count; i++)
        add_lettered(question, i, hand->cards[i].problem);
    question->room = 6;
    question->has_other_answers = true;
    for (int i = 0; i < hand->solved_count; i++) {
        struct desk desk;
        algebra_hand_work_out(hand, hand->solved[i], &desk);
        add_working(&desk, question);
        add_blank(
            question, label,
            phrase_of("%c: %s", 'A' + hand->solved[i], hand->cards[hand->solved[i]].answer).text)
            ->lines = 1;
    }
}

static void print_balance(const void *solved, struct question *question)
{
    const struct ballast *ballast = solved;
    text_add(&question->rules,
             "There are three kinds of crate. Solving an equation gives the weight x of that kind, "
             "in kg. Use only kinds that you have weighed, and at least two. %s",
             step_rule);
    if (ballast->hand.desk.stage == BALANCE_NONE_OR_ALL)
        text_add(&question->rules, " A crate with no solution cannot be loaded, and one that every "
                                   "number solves weighs whatever you like.");
    text_add(&question->task, "Load an airship with exactly %d kg, in up to %d crates.",
             ballast->target, HOLD_CRATES);
    set_out_hand(&ballast->hand, "Letter and answer", question);
    add_blank(question, "Load",
              phrase_of("%s: %s", algebra_cargo_letters(&ballast->cargo).text,
                        algebra_cargo_sum(ballast, &ballast->cargo).text)
                  .text)
        ->lines = 1;
}

static void print_ranges(const void *solved, struct question *question)
{
    const struct ranges *ranges = solved;
    text_add(&question->rules,
             "A beam hits every number that fits its inequality. Mark your beams on the number "
             "line: a filled end for ≤ or ≥, and a hollow one for < or >. %s",
             step_rule);
    add_printed(&question->task, phrase_of("Solve two beams that hit the invaders at %s, ",
                                           algebra_places_text(ranges->invaders).text)
                                     .text);
    add_printed(&question->task,
                phrase_of("but not the crew at %s.", algebra_places_text(ranges->crew).text).text);
    set_out_hand(&ranges->hand, "Letter and answer", question);
    draw_number_line(LINE_REACH, &question->figure);
    for (int x = -LINE_REACH; x <= LINE_REACH; x++)
        if ((ranges->invaders | ranges->crew) & place_bit(x))
            figure_label(&question->figure, vec_of(x, 0), vec_of(0, 12), "%s",
                         ranges->crew & place_bit(x) ? "crew" : "×");
}

static void print_roots(const void *solved, struct question *question)
{
    const struct roots *roots = solved;
    const struct river *river = &roots->river;
    text_add(&question->rules,
             "A frog crosses a river along the number line, by the black rocks and by stones. "
             "Solving an equation puts a stone at each of its roots. %s",
             step_rule);
    add_printed(&question->task,
                phrase_of("Solve just two, so that it gets from %d to %d in hops of up to %d.",
                          -river->reach, river->reach, river->hop)
                    .text);
    set_out_hand(&roots->hand, "Letter and roots", question);
    draw_number_line(river->reach, &question->figure);
    for (int i = 0; i < river->rock_count; i++)
        figure_circle(&question->figure, stroke_black, vec_of(river->rocks[i], 0), 4);
    question->room = 7;
}

static void print_mend(const void *solved, struct question *question)
{
    const struct tree *tree = solved;
    struct text spoiled = {0};
    text_add(&question->rules, "Worms have spoiled some lines of each solution. Each line says "
                               "what was done to get it from the true line before.");
    text_add(&question->task, "Find the spoiled lines, and write them as they should be.");
    add_printed(&question->given, tree->desk.lines[0]);
    add_printed(&question->working, tree->desk.lines[0]);
    for (int i = 0; i < tree->hops; i++) {
        const struct branch *branch = &tree->perches[i].branches[tree->perches[i].left_by];
        add_printed(&question->given, phrase_of("\nLine %d, by %s:\u2003%s", i + 1,
                                                algebra_deed_text(branch->deed).text,
                                                algebra_tree_line_text(branch->shown).text)
                                          .text);
        add_printed(&question->working, phrase_of("\n%s", tree->desk.lines[i + 1]).text);
        if (branch->spoil != SPOIL_NONE)
            text_add(&spoiled, "%s%d", spoiled.length > 0 ? ", " : "", i + 1);
    }
    question->room = 4;
    question_blank(question, "Spoiled lines", "", "%s", text_string(&spoiled));
    question_blank(question, "Answer", "", "x = %s",
                   algebra_rational_text(tree->desk.task.solutions.values[0], false).text)
        ->lines = 1;
    text_free(&spoiled);
}

static void print_subject(const void *solved, struct question *question)
{
    const struct cannon *cannon = solved;
    const struct desk *desk = &cannon->desk;
    text_add(&question->rules,
             "A cannon fires a range r. Only one of its dials may turn, to a whole number from 1 "
             "to %d; the others stay as they are. %s",
             NOTCH_MAX, step_rule);
    text_add(&question->task,
             "Find a dial that can give r = %d, %d and %d, and make it the subject.",
             cannon->ships[0], cannon->ships[1], cannon->ships[2]);
    add_printed(&question->given, desk->task.line);
    for (int i = 0; i < cannon->dial_count; i++)
        text_add(&question->given, "%s%c = %d", i ? ", " : "\n", dial_letter(i),
                 cannon->settings[i]);
    question->given_is_maths = true;
    question->room = 5;
    question->has_other_answers = true;
    add_working(desk, question);
    add_blank(question, "Formula", desk_last_line(desk))->lines = 1;
}

static const json_t *problems(const json_t *puzzle)
{
    return json_object_get(puzzle, "problems");
}

static bool print_problem(const json_t *problem, struct question *question, struct error *error)
{
    struct algebra_task task;
    struct route route;
    if (!json_is_string(problem))
        return fail(error, "a problem must be text");
    text_add(&question->rules, "%s", step_rule);
    if (algebra_task_read(json_string_value(problem), &task, NULL)) {
        print_task(&task, question);
        return true;
    }
    /* The longest linear equations are beyond the coach, so their key has no steps. */
    if (!algebra_problem_read(json_string_value(problem), &task, &route, error))
        return false;
    set_out(&task, question);
    question_blank(question, "Answer", "", "%c = %s", task_letter(&task), task.answer)->lines = 1;
    return true;
}

static const struct paper_form forms[] = {
    {&algebra_balance_quest, print_balance}, {&algebra_mend_quest, print_mend},
    {&algebra_ranges_quest, print_ranges},   {&algebra_pairs_quest, print_pairs},
    {&algebra_roots_quest, print_roots},     {&algebra_subject_quest, print_subject}};

const struct paper algebra_paper = {forms, COUNT_OF(forms), problems, print_problem};
