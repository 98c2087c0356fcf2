/* The one view of all quests, which holds the view of the board that is on show. */
#include "ui/quest_view.h"

#include "gfx/write.h"
#include "ui/sizes.h"

#include <stdlib.h>

enum { RIGHT_MS = 900, READ_VERDICT_MS = 3500, READ_WORKING_MS = 1500 };
enum { TASK_ROWS = 2, LONG_WORD_COLUMNS = 8 };

static const struct quest_view *view_of(const struct scene *scene)
{
    const struct quest_round *round = scene->state;
    return scene->view->quest_views[round->puzzles[round->current].quest];
}

/* Parts the cues at the worked solution: until that starts, the player's own try is on show. */
static struct quest_scene find_board(struct scene *scene)
{
    const struct quest_round *round = scene->state;
    const struct timeline *timeline = &scene->timeline;
    struct quest_scene quest = {scene, &round->board, .worked = round->phase == QUEST_WORKED};
    size_t first = 0;
    size_t end = timeline->count;
    for (size_t i = 0; i < end; i++) {
        const struct cue *cue = &timeline->cues[i];
        const bool is_worked = cue->event.type == &quest_worked_event;
        if (is_worked && cue->elapsed_ms < 0) {
            end = i;
            quest.board = &round->tried;
            quest.worked = false;
        } else if (is_worked || cue->event.type == &quest_puzzle_event) {
            first = i;
        }
    }
    quest.cues = end > first ? timeline->cues + first : NULL;
    quest.cue_count = end - first;
    for (size_t i = first; i < end; i++) {
        const struct cue *cue = &timeline->cues[i];
        const bool is_verdict =
            cue->event.type == &quest_right_event || cue->event.type == &quest_wrong_event;
        quest.running |= !is_verdict && !cue_is_over(cue) && cue->pacing.hold != HOLD_NONE;
    }
    quest.planning = round->phase == QUEST_PLANNING && !quest_round_is_over(round) &&
                     !quest.running && !scene->replaying;
    return quest;
}

void quest_host_close(void *self)
{
    struct quest_host *host = self;
    if (host->self && host->view->close)
        host->view->close(host->self);
    free(host->self);
}

static void follow_board(struct quest_host *host, struct scene *scene)
{
    const struct quest_round *round = scene->state;
    host->quest = find_board(scene);
    const int showing = 2 * round->current + host->quest.worked;
    if (!host->self || showing != host->showing) {
        quest_host_close(host);
        host->view = view_of(scene);
        host->self = alloc_zeroed(1, host->view->size);
        host->showing = showing;
        scene->focus = (struct focus){0};
        host->sliders = (struct slider_entry){0};
    }
    struct rect area = scene->field;
    host->task = rect_inset(rect_take_top(&area, TASK_ROWS), 1, 0);
    /* In a small window, a long remark runs up over the field's last row. */
    rect_take_bottom(&area, 1);
    host->quest.area = area;
}

static void write_progress(const struct quest_round *round, char *out, size_t size)
{
    static const char *const pips[] = {"○ ○ ○", "● ○ ○", "● ● ○", "● ● ●"};
    if (round->gauntlet)
        text_format(out, size, "%d/%d  ×%d  lives %s", round->solved, GAUNTLET_PUZZLES,
                    quest_round_multiplier(round), pips[GAUNTLET_LIVES - round->wrong_tries]);
    else
        text_format(out, size, "%s%s",
                    round->phase == QUEST_PLANNING && round->tries_here + 1 == QUEST_TRIES
                        ? "Last try  "
                        : "",
                    pips[round->solved]);
}

static void choose_remark(const struct quest_scene *quest, struct view_report *report)
{
    static const enum tone tones[] = {
        [SAID_HINT] = TONE_EVENT, [SAID_WRONG] = TONE_WARNING, [SAID_RIGHT] = TONE_GOOD};
    const struct quest_round *round = quest->scene->state;
    const struct cue *wrong = quest_cue(quest, &quest_wrong_event);
    if (quest->running && !quest->worked) {
        text_copy(report->hint, sizeof report->hint,
                  quest->scene->replaying ? " " : "Space skips to the end.");
    } else if (quest->board == &round->tried) {
        text_copy(report->hint, sizeof report->hint, wrong ? wrong->event.text : " ");
        report->hint_tone = TONE_WARNING;
    } else if (round->said != SAID_NOTHING) {
        text_copy(report->hint, sizeof report->hint, round->remark);
        report->hint_tone = tones[round->said];
    }
}

static void list_shared_controls(const struct quest_scene *quest, struct view_report *report)
{
    static const char *const hints[] = {"Hint", "Next hint", "Show me"};
    const struct quest_round *round = quest->scene->state;
    struct controls *controls = &report->controls;
    if (quest->planning && !round->gauntlet)
        controls_add_button(controls, "hint", '!', "%s", hints[round->hints_here])->move = "hint";
    if (quest->planning)
        return;
    controls->count = 0;
    report->types_ahead =
        report->typing && round->phase == QUEST_PLANNING && !quest_round_is_over(round);
    report->typing = false;
    report->keys = quest->board == &round->tried && !quest->running
                       ? "Space goes on to the worked solution"
                   : quest_round_is_over(round) && round->said != SAID_RIGHT && !quest->running
                       ? "any key for the results"
                   : quest->worked ? "worked solution"
                                   : "";
    if (!quest->running && quest->board == &round->board && round->phase != QUEST_PLANNING &&
        !quest_round_is_over(round)) {
        struct control *next = controls_add_button(
            controls, "next", ' ', "%s", quest->worked ? "Try a fresh one" : "Next puzzle");
        next->move = "next";
        next->ink = COLOUR_GOLD;
    }
}

/* Space also skips a run, so one that comes a moment late must not spend a try on the same plan.
 * Nor must it run a number other than the one that was typed, until the player has been told. */
static void guard_commit(struct quest_host *host, const struct scene *scene,
                         struct controls *controls)
{
    const struct quest_round *round = scene->state;
    if (round->wrong_tries != host->wrong_tries && round->said == SAID_WRONG)
        host->wrong_at = scene->round->move_count;
    host->wrong_tries = round->wrong_tries;
    const bool is_unchanged = host->wrong_at != 0 && host->wrong_at == scene->round->move_count;
    if (!host->quest.planning || !(is_unchanged || *host->sliders.doubt))
        return;
    for (struct control *control = controls->items; control < controls->items + controls->count;
         control++)
        if (control->key == ' ') {
            control->name = "guarded";
            control->move = NULL;
            control->disabled = true;
        }
}

void quest_host_update(void *self, struct scene *scene, struct view_report *report)
{
    struct quest_host *host = self;
    follow_board(host, scene);
    host->view->update(host->self, &host->quest, report);
    list_shared_controls(&host->quest, report);
    guard_commit(host, scene, &report->controls);
    choose_remark(&host->quest, report);
    if (host->quest.planning && *host->sliders.doubt) {
        text_copy(report->hint, sizeof report->hint, host->sliders.doubt);
        report->hint_tone = TONE_WARNING;
    }
    write_progress(host->quest.running ? scene_shown(scene) : scene->state, report->progress,
                   sizeof report->progress);
    slider_entry_update(&host->sliders, &report->controls, &scene->focus);
}

static bool slider_input(struct quest_host *host, struct scene *scene, const struct input *input)
{
    struct slider_entry *entry = &host->sliders;
    if (host->typed_at != scene->round->move_count) /* a run, a hint or an undo came between */
        slider_entry_end_number(entry);
    struct action action;
    const enum control_response response = slider_entry_input(entry, &scene->focus, input, &action);
    if (response == CONTROL_ACTED)
        host->view->act(host->self, &host->quest, &action);
    else if (input_is_key(input, K_ENTER) && entry->sliders.count == 1 && !*entry->doubt)
        scene_say(scene, TONE_EVENT, "Press Space to run it.");
    host->typed_at = scene->round->move_count;
    return response != CONTROL_IGNORED;
}

bool quest_host_input(void *self, struct scene *scene, const struct input *input)
{
    struct quest_host *host = self;
    const struct quest_round *round = scene->state;
    if (!host->quest.planning)
        return input_is_key(input, K_ENTER) && round->phase != QUEST_PLANNING &&
               scene_move(scene, "next");
    const bool taken = (host->view->input && host->view->input(host->self, &host->quest, input)) ||
                       slider_input(host, scene, input);
    if (taken)
        host->wrong_at = 0;
    return taken;
}

void quest_host_act(void *self, struct scene *scene, const struct action *action)
{
    struct quest_host *host = self;
    slider_entry_end_number(&host->sliders);
    if (action_is(action, "guarded")) {
        if (*host->sliders.doubt)
            scene_say(scene, TONE_WARNING, "%s Space again runs what is shown.",
                      host->sliders.doubt);
        *host->sliders.doubt = '\0';
        return;
    }
    host->wrong_at = 0;
    slider_entry_trust(&host->sliders, action->name, action->index);
    if (host->quest.planning && host->view->act)
        host->view->act(host->self, &host->quest, action);
}

/* Whether the move that is being queued has yet to reach its worked solution. */
static bool is_own_try(const struct scene *scene)
{
    bool worked = false;
    for (size_t i = 0; i < scene->timeline.count; i++) {
        const struct event_type *type = scene->timeline.cues[i].event.type;
        worked = type == &quest_worked_event || (worked && type != &quest_puzzle_event);
    }
    return ((const struct quest_round *)scene->state)->phase == QUEST_WORKED && !worked;
}

struct pacing quest_host_pace(void *self, const struct scene *scene, const struct event *event)
{
    const struct quest_round *round = scene->state;
    const struct event_type *type = event->type;
    struct pacing pacing = {.waits = true};
    (void)self;
    if (type == &quest_puzzle_event)
        pacing = (struct pacing){.cuts = true};
    else if (type == &quest_right_event)
        pacing = (struct pacing){RIGHT_MS, .waits = true, .bell = true};
    else if (type == &quest_worked_event)
        pacing = (struct pacing){READ_WORKING_MS, .hold = HOLD_SKIPPABLE, .waits = true};
    else if (type == &quest_wrong_event && round->phase == QUEST_WORKED)
        pacing = (struct pacing){READ_VERDICT_MS, .hold = HOLD_SKIPPABLE, .waits = true,
                                 .essential = true};
    else if (type != &quest_wrong_event && type != &quest_hint_event && type != &quest_step_event)
        pacing = view_of(scene)->pace(is_own_try(scene) ? &round->tried : &round->board, event);
    pacing.quiet = true;
    return pacing;
}

/* A centred task that needs both rows shares its words between them. */
static void draw_task(const char *task, struct rect area, bool is_narrow, struct canvas *canvas)
{
    const int length = write_width(canvas, task);
    const int balanced = length / TASK_ROWS + LONG_WORD_COLUMNS;
    if (!is_narrow && length > area.w && write_rows(canvas, balanced, task) <= TASK_ROWS)
        area = rect_centred(area, balanced, area.h);
    write_wrapped(canvas, area, is_narrow ? ALIGN_LEFT : ALIGN_CENTRE, bold(COLOUR_BRIGHT), task);
}

void quest_host_draw(const void *self, const struct scene *scene, struct canvas *canvas)
{
    const struct quest_host *host = self;
    const struct quest_scene *quest = &host->quest;
    const struct rect clip = canvas_clip(canvas, quest->area);
    host->view->draw(host->self, quest, canvas);
    canvas->clip = clip;
    struct text task = {0};
    quest_round_quest(scene->state)->ask(quest->board, &task);
    draw_task(text_string(&task), host->task, field_is_narrow(scene->field), canvas);
    text_free(&task);

    const struct vec pips = plot_cell_centre(scene->field.x + scene->field.w - 6, scene->field.y);
    quest_celebrate(quest, &(struct burst){pips, 14, 8, 16, COLOUR_GOLD, U'✦'}, canvas);
}
