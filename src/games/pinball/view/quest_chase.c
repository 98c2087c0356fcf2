/* Chase on screen: the web, and under it the marks and the kick in hand. */
#include "games/pinball/view/chase_picture.h"
#include "gfx/write.h"

enum {
    MARK_COLUMNS = 9,
    ROOMY_ROWS = 16,
    WORKING_ROWS = 3,
    WRAP_COLUMNS = 8,
    PANEL_COLUMNS = 76,
    KICKS_COLUMNS = 15,
    WAY_COLUMNS = 4,
    SLIDER_COLUMNS = 44
};
enum { ROLL_MS = 800, REASON_MS = 1500, SETTLE_MS = 600, RETREAT_MS = 900, CLICK_DOTS = 9 };

struct chase_view {
    struct rect area, marks, console;
    struct chase_picture picture;
    char working[REMARK_BYTES]; /* of the miss on show, which takes the marks' place; or empty */
    int kicks_read;             /* how many had been made at the last key or click */
};

/* The worked solution queues all its kicks at once. Each ends with a halt. */
static struct chase_picture moment_of(const struct quest_scene *quest)
{
    const struct chase *chase = quest->board;
    struct chase_picture picture = {chase, .play = &chase->play};
    int to_come = 0;
    for (size_t i = quest->cue_count; i > 0; i--) {
        const struct cue *cue = &quest->cues[i - 1];
        const double shown = cue_is_over(cue) ? 1 : cue_is_running(cue) ? cue->progress : 0;
        if (cue->event.type == &pinball_retreat_event && !cue_is_over(cue)) {
            picture.kick = chase_logged(chase, event_step(&cue->event));
            picture.play = &picture.kick->before;
            picture.rolled = picture.settled = 1;
            picture.retreated = shown;
        } else if (cue->event.type == &pinball_halt_event) {
            if (cue_is_over(cue))
                break;
            picture.kick = chase_logged(chase, chase->kick_count - ++to_come);
            picture.play = &picture.kick->before;
            picture.settled = shown;
        } else if (to_come > 0 && cue->event.type == &pinball_roll_event) {
            picture.rolled = shown;
        } else if (to_come > 0 && cue->event.type == &pinball_reason_event && cue_is_running(cue)) {
            picture.lit = &picture.kick->working.steps[event_step(&cue->event)];
        }
    }
    return picture;
}

static void offer_kick(const struct chase_view *view, const struct chase *chase,
                       struct view_report *report)
{
    const struct chase_play *play = &chase->play;
    struct rect row = view->console;
    rect_take_left(&row, KICKS_COLUMNS + WAY_COLUMNS);
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_chase_may_kick(chase, play, cup, NULL)) {
            struct control *button =
                controls_add_button(&report->controls, "cup", 0, "%c", WEB_LETTERS[cup]);
            button->index = cup;
            button->area = rect_take_left(&row, sizeof "[A]");
            button->area.w--;
            button->ink = cup == play->target ? PINBALL_PLAN : COLOUR_TEXT;
        }
    if (play->target == NO_POINT)
        return;
    rect_take_left(&row, 1);
    struct control *slider = controls_add_labelled_slider(
        &report->controls, "angle", rect_take_left(&row, min_int(row.w, SLIDER_COLUMNS)), 0,
        HALF_TURN, play->aim, "°");
    text_format(slider->label, sizeof slider->label, "angle %s",
                pinball_chase_asked(chase, play).text);
    if (play->aim == 0)
        text_copy(slider->reading, sizeof slider->reading, "  ?°");
    slider->ink = PINBALL_PLAN;
    slider->typed_high = FULL_TURN; /* the rules say why a reflex angle will not do */
}

/* Returns the rows that it takes. */
static int recall_working(struct chase_view *view, int width)
{
    const struct chase_kick *miss = chase_standing_miss(&view->picture);
    *view->working = '\0';
    if (!miss || miss->working.count == 0 || view->kicks_read == view->picture.chase->kick_count)
        return 0;
    struct text steps = {0};
    pinball_working_tell(&view->picture.chase->web, &miss->working,
                         WORKING_ROWS * (size_t)(width - WRAP_COLUMNS), &steps);
    text_copy(view->working, sizeof view->working, text_string(&steps) + 1);
    text_free(&steps);
    return write_rows(&(struct canvas){.tier = GLYPHS_ASCII}, width, view->working);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct chase_view *view = self;
    const struct chase *chase = quest->board;
    const bool is_roomy = quest->area.h > ROOMY_ROWS;
    view->picture = moment_of(quest);
    view->area = rect_inset(quest->area, 1, 0);
    const int width = min_int(view->area.w, PANEL_COLUMNS);
    const int rows =
        1 + (view->picture.play->mark_count - 1) / max_int(1, (width + 2) / (MARK_COLUMNS - 1));
    const int extra = max_int(0, recall_working(view, width) - rows);
    const int margin = is_roomy ? 2 : quest->area.h == ROOMY_ROWS;
    view->console = rect_centred(rect_take_bottom(&view->area, 1), width, 1);
    view->marks = rect_centred(rect_take_bottom(&view->area, rows + extra), width, rows + extra);
    /* The working takes the margin first, so that the web stays still if it can. */
    struct rect frame = rect_inset(view->area, 1, margin);
    frame.h += min_int(extra, margin);
    view->picture.viewport = pinball_chase_fit(chase, frame);
    if (quest->planning)
        offer_kick(view, chase, report);
    controls_add_button(&report->controls, "launch", ' ', "Kick")->move = "launch";
    if (chase->play.target == NO_POINT)
        text_copy(report->hint, sizeof report->hint,
                  "A kick needs the angle between the lane in and the lane out. Plan a route, then "
                  "press the letter of its first cup.");
    else
        text_format(report->hint, sizeof report->hint,
                    "Type angle %s, then Space. Miss, and the lane may cave in!",
                    pinball_chase_asked(chase, &chase->play).text);
    report->keys =
        *view->working ? "any key brings back the marks" : "letter or ↑ ↓ cup   type the angle";
}

static bool choose(const struct quest_scene *quest, int cup)
{
    quest->scene->focus = (struct focus){.name = "angle"};
    scene_move(quest->scene, "cup %c", WEB_LETTERS[cup]);
    return true;
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct chase_view *view = self;
    const struct chase *chase = quest->board;
    if (input->kind == INPUT_KEY || input->kind == INPUT_PRESS)
        view->kicks_read = chase->kick_count;
    const int step = input_is_key(input, K_DOWN) - input_is_key(input, K_UP);
    for (int i = 1; step != 0 && i <= WEB_CUPS; i++) {
        const int cup = wrap_int(chase->play.target + i * step, WEB_CUPS);
        if (pinball_chase_may_kick(chase, &chase->play, cup, NULL))
            return choose(quest, cup);
    }
    for (int cup = 0; cup < WEB_CUPS; cup++) {
        const struct vec at = viewport_to_dots(&view->picture.viewport, chase->web.points[cup]);
        if (pinball_web_point(&chase->web, WEB_LETTERS[cup]) != NO_POINT &&
            (input_is_key(input, (uint32_t)('a' + cup)) ||
             input_is_key(input, (uint32_t)('A' + cup)) ||
             (input->kind == INPUT_PRESS &&
              vec_distance(plot_cell_centre(input->x, input->y), at) < CLICK_DOTS)))
            return choose(quest, cup);
    }
    return false;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    if (action_is(action, "cup"))
        choose(quest, action->index);
    else
        scene_move(quest->scene, "aim %d", action->value);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    if (event->type == &pinball_plan_event)
        return (struct pacing){0};
    return (struct pacing){event->type == &pinball_roll_event      ? ROLL_MS
                           : event->type == &pinball_reason_event  ? REASON_MS
                           : event->type == &pinball_retreat_event ? RETREAT_MS
                                                                   : SETTLE_MS,
                           .hold = HOLD_SKIPPABLE};
}

/* Degree signs are left out when that saves a row. */
static void list_marks(const struct chase_view *view, struct canvas *canvas)
{
    const struct chase *chase = view->picture.chase;
    const int count = view->picture.play->mark_count;
    const int per_row = (count + view->marks.h - 1) / view->marks.h;
    const int columns = min_int((view->marks.w + 2) / per_row, MARK_COLUMNS + 1);
    for (int i = 0; i < count; i++) {
        const int y = view->marks.y + i / per_row;
        const int x =
            write_format(canvas, view->marks.x + i % per_row * columns, y, ink(COLOUR_TEXT), "%s ",
                         pinball_web_name(&chase->web, chase->marks[i]).text);
        write_format(canvas, x, y, bold(chase_mark_ink(chase, i)), "%d%s",
                     chase->web.angles[chase->marks[i]].degrees, columns < MARK_COLUMNS ? "" : "°");
    }
}

static void draw_console(const struct chase_view *view, const struct quest_scene *quest,
                         struct canvas *canvas)
{
    const struct chase_picture *picture = &view->picture;
    const struct chase_play *play = picture->play;
    const struct rect row = view->console;
    if (picture->lit) {
        write_aligned(canvas, row, ALIGN_LEFT, bold(CHASE_REASON),
                      pinball_deduction_told(&picture->chase->web, picture->lit).text);
        return;
    }
    const int x = write_format(canvas, row.x, row.y, bold(COLOUR_BRIGHT), "%d kick%s left ",
                               play->kicks_left, text_plural(play->kicks_left));
    if (play->trail.has_gem)
        canvas_put(canvas, x, row.y, U'◆', bold(CHASE_GEM));
    if (quest->planning)
        write_format(canvas, row.x + KICKS_COLUMNS, row.y, bold(PINBALL_TRAIL), "%c→%c→",
                     WEB_LETTERS[trail_behind(&play->trail)], WEB_LETTERS[trail_end(&play->trail)]);
    else if (picture->kick)
        write_format(canvas, row.x + KICKS_COLUMNS, row.y, bold(PINBALL_PLAN),
                     "To %c, with %s at %d°", WEB_LETTERS[play->target],
                     pinball_chase_asked(picture->chase, play).text, play->aim);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct chase_view *view = self;
    if (*view->working)
        write_wrapped(canvas, view->marks, ALIGN_LEFT, bold(CHASE_REASON), view->working);
    else
        list_marks(view, canvas);
    draw_console(view, quest, canvas);
    const struct rect clip = canvas_clip(canvas, view->area);
    pinball_chase_draw(&view->picture, canvas);
    canvas->clip = clip;
}

const struct quest_view pinball_chase_view = {
    sizeof(struct chase_view), update, input, act, pace, .draw = draw};
