/* How each kind of answer is built on the stage: a row, pairs of places, a bid or accusations. */
#include "games/money/view/stage.h"
#include "games/money/view/view.h"

static void add_move_button(struct view_report *report, const char *move, uint32_t key,
                            const char *label)
{
    controls_add_button(&report->controls, move, key, "%s", label)->move = move;
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct stage *stage = self;
    const struct show *show = quest->board;
    const char *hint = money_deck_key(&show->dealt);
    money_stage_lay_out(stage, quest);
    money_band_keep_curves(stage, quest);
    stage->notes.writing &= quest->planning;
    stage->holding &= quest->planning && !stage->notes.writing;
    if (!show->swapping)
        add_move_button(report, "run", ' ',
                        show->task == TASK_TIDY    ? "Seal the bid"
                        : show->task == TASK_AUDIT ? "Check them"
                                                   : "Run");
    if (show->task == TASK_UNDO) {
        add_move_button(report, "left 1", '<', "Left");
        add_move_button(report, "right 1", '>', "Right");
    }
    if (show->task == TASK_UNDO || show->swapping)
        add_move_button(report, "undo", 'u', "Undo");
    if (money_notes_lines(show) > 0)
        controls_add_button(&report->controls, "notes", 'n', "%s",
                            stage->notes.writing ? "Answer" : "Notes");
    if (show_takes_row(show)) {
        report->keys = "type initials, or drag prizes";
        hint = show->task == TASK_REPEAT ? "On each turn, every cup moves along its place's wire."
                                         : hint;
    } else if (show_takes_bid(show)) {
        struct control *slider =
            controls_add_slider(&report->controls, "bid", stage->bottom, 1,
                                show->task == TASK_HOME ? TURNS_BID_MAX : SWAPS_BID_MAX, show->bid);
        text_copy(slider->label, sizeof slider->label, show->task == TASK_HOME ? "Turns" : "Swaps");
        text_format(slider->reading, sizeof slider->reading, "%2d", show->bid);
        report->keys = "type or ← → set";
        hint = show->task == TASK_HOME ? "On each turn, every cup moves along its place's wire."
                                       : "You may touch the cups once your bid is sealed.";
    } else if (show->task == TASK_AUDIT) {
        report->keys = "1-4 or click accuses";
        hint = "A dealer may have used more swaps than were needed.";
    } else {
        report->keys = "two digits, or two clicks";
        hint = stage->holding ? "Now choose the second place."
               : show->task == TASK_BUILD
                   ? "Choose a place, then the place that it sends its cup to."
               : show->swapping          ? "Choose two places to swap, until your bid is spent."
               : show->task == TASK_UNDO ? "< or > slides all the cups: the end one wraps round. A "
                                           "flip reverses that stretch. Two digits lay a swap."
                                         : "Choose two places to lay a swap. Slides wrap round.";
    }
    if (stage->notes.writing)
        report->keys = "type the row between the cards";
    text_copy(report->hint, sizeof report->hint, hint);
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct stage *stage = self;
    const struct show *show = quest->board;
    if (text_equal(action->name, "notes"))
        money_notes_toggle(&stage->notes, show);
    else if (action->value != show->bid)
        scene_move(quest->scene, "bid %d", action->value);
}

static bool move_cursor(struct stage *stage, const struct input *input, uint32_t back, uint32_t on,
                        int count)
{
    const int step = input_is_key(input, on) - input_is_key(input, back);
    stage->cursor = wrap_int(stage->cursor + step, count);
    return step != 0;
}

/* A prize that is already out trades places with whatever stood here. */
static bool put_prize(const struct quest_scene *quest, int place, int prize)
{
    struct row row = ((const struct show *)quest->board)->bet;
    for (int other = 0; prize != NO_PRIZE && other < row.cups; other++)
        if (row.prize[other] == prize)
            row.prize[other] = row.prize[place];
    row.prize[place] = prize;
    return scene_move(quest->scene, "row %s", money_row_letters(row).text);
}

static bool put_and_go_on(struct stage *stage, const struct quest_scene *quest, int prize)
{
    const int place = stage->cursor;
    stage->cursor = (place + 1) % stage->table.shells;
    return put_prize(quest, place, prize);
}

/* A click on a given prize sends it to the cursor, and a drag to where it is let go. */
static bool row_mouse(struct stage *stage, const struct quest_scene *quest,
                      const struct input *input)
{
    const struct show *show = quest->board;
    const int place = money_stage_place_at(stage, input);
    const bool on_given = input->y == (show->task == TASK_START ? stage->bottom : stage->top).y;
    if (input->kind == INPUT_PRESS) {
        stage->held = place < 0 ? NO_PRIZE : on_given ? place : show->bet.prize[place];
        drag_hold(&stage->drag, stage->held != NO_PRIZE);
        stage->cursor = place >= 0 && !on_given ? place : stage->cursor;
        return place >= 0;
    }
    const enum drag_step step = drag_follow(&stage->drag, input);
    if (step == DRAG_IGNORED || place < 0)
        return false;
    if (!on_given)
        stage->cursor = place;
    if (step == DRAG_COMMIT && show->bet.prize[stage->cursor] != stage->held)
        put_and_go_on(stage, quest, stage->held);
    return true;
}

static int next_unused(struct row bet, int prize, int step)
{
    for (bool used = true; used;) {
        prize = wrap_int(prize + 1 + step, bet.cups + 1) - 1;
        used = false;
        for (int place = 0; prize != NO_PRIZE && place < bet.cups; place++)
            used |= bet.prize[place] == prize;
    }
    return prize;
}

static bool row_input(struct stage *stage, const struct quest_scene *quest,
                      const struct input *input)
{
    const struct show *show = quest->board;
    if (input->kind != INPUT_KEY)
        return row_mouse(stage, quest, input);
    const int here = show->bet.prize[stage->cursor];
    const int digit = money_place_of_key(input);
    if (input->key >= 'a' && input->key < (uint32_t)('a' + show->cups))
        return put_and_go_on(stage, quest, (int)input->key - 'a');
    if (input->key == K_UP || input->key == K_DOWN)
        return put_prize(quest, stage->cursor,
                         next_unused(show->bet, here, input->key == K_UP ? 1 : -1));
    if (input->key == K_BACKSPACE && (here == NO_PRIZE || stage->cursor == 0))
        stage->cursor = wrap_int(stage->cursor - 1, show->cups);
    if (input->key == K_BACKSPACE || input->key == K_DELETE)
        return put_prize(quest, stage->cursor, NO_PRIZE);
    if (digit >= 0 && digit < show->cups) {
        stage->cursor = digit;
        return true;
    }
    return move_cursor(stage, input, K_LEFT, K_RIGHT, show->cups);
}

static bool choose_place(struct stage *stage, const struct quest_scene *quest, int place)
{
    const struct show *show = quest->board;
    stage->cursor = place;
    stage->holding = !stage->holding;
    if (stage->holding)
        stage->held = place;
    else if (show->task == TASK_BUILD)
        scene_move(quest->scene, "wire %d %d", stage->held + 1, place + 1);
    else if (place != stage->held)
        scene_move(quest->scene, "swap %d %d", stage->held + 1, place + 1);
    return true;
}

static bool pair_input(struct stage *stage, const struct quest_scene *quest,
                       const struct input *input)
{
    const struct show *show = quest->board;
    if (input_is_mouse(input)) {
        const int place = money_stage_place_at(stage, input);
        const bool dragged_on =
            input->kind == INPUT_RELEASE && stage->holding && place != stage->held;
        return place >= 0 && (input->kind == INPUT_PRESS || dragged_on) &&
               choose_place(stage, quest, place);
    }
    const int digit = money_place_of_key(input);
    if (digit >= 0 && digit < show->cups)
        return choose_place(stage, quest, digit);
    if (input_is_key(input, K_ENTER) || input_is_key(input, ' '))
        return choose_place(stage, quest, stage->cursor);
    if (input_is_key(input, K_BACKSPACE)) {
        if (!stage->holding && (show->swapping ? show->run.deck : show->laid).count > 0)
            scene_move(quest->scene, "undo");
        stage->holding = false;
        return true;
    }
    return move_cursor(stage, input, K_LEFT, K_RIGHT, show->cups);
}

static bool audit_input(struct stage *stage, const struct quest_scene *quest,
                        const struct input *input)
{
    int dealer = input_is_key(input, K_ENTER) ? stage->cursor : money_place_of_key(input);
    for (int i = 0; input->kind == INPUT_PRESS && i < DEALERS; i++)
        if (input->y == money_band_dealer_row(stage, i))
            dealer = i;
    if (dealer < 0 || dealer >= DEALERS)
        return move_cursor(stage, input, K_UP, K_DOWN, DEALERS);
    stage->cursor = dealer;
    return scene_move(quest->scene, "accuse %d", dealer + 1);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    const struct show *show = quest->board;
    if (show->task == TASK_AUDIT)
        return audit_input(self, quest, input);
    if (money_notes_input(self, show, input))
        return true;
    return show_takes_row(show) ? row_input(self, quest, input)
                                : show_takes_pair(show) && pair_input(self, quest, input);
}

static void close_stage(void *self)
{
    canvas_free(&((struct stage *)self)->curves);
}

static const struct quest_view stage_view = {
    sizeof(struct stage), update, input, act, money_stage_pace, money_stage_draw, close_stage};
static const struct quest_view *const views[] = {&stage_view, &stage_view, &stage_view,
                                                 &stage_view};

const struct view money_quest_view = QUEST_VIEW(TABLE_PAPER, TABLE_ACCENT, views);
