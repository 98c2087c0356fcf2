/* Balance on screen: the airship beside the crates, or the pans while a crate is being weighed. */
#include "games/algebra/view/quests/airship.h"
#include "games/algebra/view/quests/bench.h"
#include "games/algebra/view/quests/views.h"
#include "gfx/write.h"

#include <string.h>

enum { WEIGHING_MS = 2400, LOAD_MS = 1200, FLIGHT_MS = 3000 };
enum { CRATE_ROWS = 3, CRATE_COLUMNS = 34, YARD_COLUMNS = 84, YARD_ROWS = 20 };

struct balance_view {
    struct bench bench;
    int boxes_taken; /* by the latest run of clicks, */
    size_t taken_at; /* after which this many moves had been made */
};

struct yard {
    struct rect whole, berth, crates;
};

/* A wild crate's weight is typed too. */
static bool is_typing(const struct quest_scene *quest)
{
    return hand_is_working(quest->board) || algebra_ballast_has_wild(quest->board);
}

static struct yard lay_out(struct rect area)
{
    struct yard yard = {.whole = rect_centred(area, area.w, YARD_ROWS)};
    area = rect_centred(yard.whole, YARD_COLUMNS, yard.whole.h);
    yard.crates = rect_take_right(&area, min_int(CRATE_COLUMNS, area.w - AIRSHIP_COLUMNS - 1));
    yard.crates.h--;
    yard.crates = rect_centred(yard.crates, yard.crates.w, CRATE_KINDS * (CRATE_ROWS + 1));
    yard.berth = algebra_airship_berth(area);
    return yard;
}

static struct rect yard_area(const struct bench *bench, const struct quest_scene *quest)
{
    struct rect area = bench->middle;
    area.h += algebra_ballast_has_wild(quest->board) ? 0 : ENTRY_ROWS;
    return area;
}

static struct rect crate_at(struct rect crates, int kind)
{
    const int rows = crates.h / CRATE_KINDS;
    return rect_of(crates.x, crates.y + kind * rows, crates.w, min_int(rows, CRATE_ROWS));
}

static const char *advice(const struct ballast *ballast)
{
    if (hand_is_working(&ballast->hand))
        return ballast->hand.desk.stage == BALANCE_NONE_OR_ALL
                   ? "Find x, or type \"no solution\" or \"every number\"."
                   : "Type the next line, or -3 or /2, or click a weight.";
    return ballast->hand.solved_count == 0 ? "Which crate will you weigh first? Press its letter."
                                           : "A letter loads that crate. Space launches.";
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct balance_view *view = self;
    const struct ballast *ballast = quest->board;
    const struct hand *hand = &ballast->hand;
    const bool is_working = hand_is_working(hand);
    algebra_bench_update(&view->bench, quest,
                         is_working         ? "Test"
                         : is_typing(quest) ? "Set"
                                            : NULL,
                         report);
    text_copy(report->hint, sizeof report->hint, advice(ballast));
    report->keys = is_working               ? "A-C another   ↑ copies the line"
                   : hand->solved_count > 0 ? "A B C load   Backspace unloads"
                                            : "A B C choose a crate";
    if (is_working && hand->desk.stage == BALANCE_NONE_OR_ALL)
        algebra_entry_add_claims(&hand->desk, &report->controls);
    if (is_working || hand->solved_count == 0)
        return;
    struct control *launch = controls_add_button(&report->controls, "launch", ' ', "Launch");
    launch->move = "launch";
    launch->ink = COLOUR_GOLD;
    controls_add_button(&report->controls, "unload", 0, "Unload one");
}

static void unload(const struct quest_scene *quest, int index)
{
    struct cargo cargo = ((const struct ballast *)quest->board)->cargo;
    if (index < 0 || index >= cargo.count)
        return;
    cargo.count--;
    for (int i = index; i < cargo.count; i++)
        cargo.kinds[i] = cargo.kinds[i + 1];
    scene_move(quest->scene, "load %s", algebra_cargo_letters(&cargo).text);
}

/* Weighs it, or loads one more if it has been weighed. */
static void take_crate(const struct quest_scene *quest, int kind)
{
    const struct ballast *ballast = quest->board;
    const struct cargo *cargo = &ballast->cargo;
    if (hand_is_working(&ballast->hand) || !(hand_all_solved(&ballast->hand) >> kind & 1))
        algebra_bench_choose(quest, kind);
    else
        scene_move(quest->scene, "load %s%c",
                   cargo->count > 0 ? algebra_cargo_letters(cargo).text : "", 'A' + kind);
}

/* Each further click on a single box takes one more. */
static bool click_pans(struct balance_view *view, const struct quest_scene *quest,
                       const struct input *input)
{
    struct scene *scene = quest->scene;
    const struct showing showing = algebra_showing_of(quest);
    const struct phrase thing =
        algebra_pans_thing_at(algebra_bench_rest(view->bench.middle, scene->tier, &showing),
                              &showing, input->x, input->y);
    if (!*thing.text)
        return false;
    const bool lifts = *thing.text == '-';
    const char *size = thing.text + lifts;
    const bool is_box = text_equal(size, "x");
    const int boxes =
        is_box * (1 + (view->taken_at == scene->round->move_count ? view->boxes_taken : 0));
    if (scene_move(scene, "both %c %s", lifts ? '+' : '-',
                   boxes > 1 ? phrase_of("%dx", boxes).text : size))
        scene_say(scene, TONE_EVENT, "Now work it out, and type the line that results.");
    view->boxes_taken = boxes;
    view->taken_at = scene->round->move_count;
    return true;
}

static bool click_yard(const struct bench *bench, const struct quest_scene *quest,
                       const struct input *input)
{
    const struct yard yard = lay_out(yard_area(bench, quest));
    for (int i = 0; i < CRATE_KINDS; i++)
        if (rect_contains(crate_at(yard.crates, i), input->x, input->y)) {
            take_crate(quest, i);
            return true;
        }
    for (int i = 0; i < ((const struct ballast *)quest->board)->cargo.count; i++)
        if (rect_contains(algebra_airship_slot(yard.berth, i), input->x, input->y)) {
            unload(quest, i);
            return true;
        }
    return false;
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct balance_view *view = self;
    struct bench *bench = &view->bench;
    const struct ballast *ballast = quest->board;
    const bool is_working = hand_is_working(&ballast->hand);
    const bool is_idle = !is_working && entry_is_empty(&bench->entry);
    const int kind = algebra_entry_letter(&bench->entry, input, CRATE_KINDS);
    if (input->kind == INPUT_PRESS)
        return is_working ? click_pans(view, quest, input) : click_yard(bench, quest, input);
    if (kind >= 0)
        take_crate(quest, kind);
    else if (is_idle && input_is_key(input, K_BACKSPACE))
        unload(quest, ballast->cargo.count - 1);
    else if (!is_typing(quest) && input_is_key(input, 'x'))
        scene_say(quest->scene, TONE_WARNING, "First press a crate's letter, or click it.");
    else
        return is_typing(quest) && !(is_idle && input_is_key(input, ' ')) &&
               algebra_bench_input(bench, quest, input);
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    if (action_is(action, "unload"))
        unload(quest, ((const struct ballast *)quest->board)->cargo.count - 1);
    else
        algebra_bench_act(&((struct balance_view *)self)->bench, quest, action);
}

static struct pacing pace(const void *board, const struct event *event)
{
    /* Only in a worked solution has it flown by the time that its loading is shown. */
    const bool is_shown_load =
        event->type == &algebra_load_event && ((const struct ballast *)board)->has_flown;
    if (event->type == &algebra_launch_event || is_shown_load)
        return (struct pacing){is_shown_load ? LOAD_MS : FLIGHT_MS, .min_frames = 3,
                               .hold = HOLD_SKIPPABLE};
    return algebra_bench_pace(board, event, WEIGHING_MS);
}

static struct phrase weight_text(const struct ballast *ballast, int kind)
{
    const int weight = algebra_crate_weight(ballast, &ballast->cargo, kind);
    if (crate_is_fake(ballast, kind))
        return phrase_of("a fake");
    if (crate_is_wild(ballast, kind))
        return ballast->cargo.is_filled ? phrase_of("your choice: %d kg", weight)
                                        : phrase_of("any weight: type it");
    return phrase_of("%s%d kg", weight < 0 ? "a balloon: " : "", weight);
}

static void draw_crate(struct canvas *canvas, struct rect box, const struct ballast *ballast,
                       int kind, bool is_weighed)
{
    const bool is_fake = is_weighed && crate_is_fake(ballast, kind);
    const colour value = is_fake ? COLOUR_MUTED : algebra_card_ink(kind);
    const struct phrase inside = is_weighed ? weight_text(ballast, kind)
                                            : phrase_of("%s", ballast->hand.cards[kind].problem);
    const struct rect row = rect_of(box.x + 1, box.y + 1, box.w - 2, 1);
    canvas_fill(canvas, box, ' ', ink(value));
    canvas_box(canvas, box, is_weighed && !is_fake, ink(value));
    write_format(canvas, box.x + 2, box.y, bold(value), " [%c]%s ", 'A' + kind,
                 is_fake      ? ""
                 : is_weighed ? " load one"
                              : " weigh");
    algebra_write_maths_within(
        canvas, rect_centred(row, algebra_maths_width(canvas, inside.text, strlen(inside.text)), 1),
        bold(is_weighed ? value : COLOUR_BRIGHT), inside.text);
}

static void draw_yard(struct canvas *canvas, struct rect area, const struct quest_scene *quest,
                      bool has_begun)
{
    const struct ballast *ballast = quest->board;
    const struct yard yard = lay_out(area);
    const struct cue *launch = quest_cue_to_come(quest, &algebra_launch_event);
    const bool has_arrived =
        ballast->has_flown && algebra_cargo_weight(ballast, &ballast->cargo) == ballast->target;
    if (launch ? cue_is_running(launch) : has_arrived) {
        algebra_draw_flight(canvas, yard.whole, yard.berth, ballast, launch ? launch->progress : 1);
        quest_celebrate(quest,
                        &(struct burst){plot_cell_centre(area.x + area.w - 4, yard.berth.y + 2), 50,
                                        10, 30, COLOUR_GOLD, U'✦'},
                        canvas);
        return;
    }
    algebra_draw_sky(canvas, yard.whole, 0);
    algebra_draw_airship(canvas, yard.berth, ballast, has_begun ? ballast->cargo.count : 0);
    for (int i = 0; i < CRATE_KINDS; i++)
        draw_crate(canvas, crate_at(yard.crates, i), ballast, i,
                   has_begun && hand_all_solved(&ballast->hand) >> i & 1);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct bench *bench = &((const struct balance_view *)self)->bench;
    int kind = NO_CHOICE;
    const struct showing showing = algebra_bench_showing(bench, quest, &kind);
    if (kind != NO_CHOICE && (!showing.is_answer || showing.is_running)) {
        algebra_bench_draw(canvas, bench->middle, &showing);
        algebra_picture_pans(canvas, algebra_bench_rest(bench->middle, canvas->tier, &showing),
                             &showing);
    } else {
        draw_yard(canvas,
                  quest->worked && !quest->running
                      ? algebra_bench_draw_worked(bench, quest->board, canvas)
                      : yard_area(bench, quest),
                  quest, !quest->worked || kind != NO_CHOICE);
    }
    if (is_typing(quest))
        algebra_entry_draw(&bench->entry, quest,
                           hand_is_working(quest->board) ? "Next line ▸" : "Weight    ▸", canvas);
}

const struct quest_view algebra_balance_view = {
    sizeof(struct balance_view), update, take_input, act, pace, draw, NULL};
