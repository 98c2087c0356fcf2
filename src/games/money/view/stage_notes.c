/* The player's working, written on the curtain: the row as it stands between one card and the next.
 */
#include "games/money/view/stage.h"

#include "games/money/view/view.h"

int money_notes_lines(const struct show *show)
{
    if (show->task == TASK_UNDO)
        return show->dealt.count + SHORT_CUT_CARDS - 1;
    return show->task == TASK_END || show->task == TASK_START || show->task == TASK_MISSING
               ? show->dealt.count - 1
               : 0;
}

/* The line that is written at this turn: down from the start, then up from the end, as far as each
 * is known. The same sum gives a line's turn. */
static int line_at_turn(const struct show *show, int turn)
{
    const int lines = money_notes_lines(show);
    const int downwards =
        show->task == TASK_END || show->task == TASK_UNDO ? lines : max_int(0, show->face_down);
    return turn < downwards ? turn : lines - 1 - (turn - downwards);
}

void money_notes_toggle(struct notes *notes, const struct show *show)
{
    notes->writing = !notes->writing;
    notes->line = line_at_turn(show, 0);
    notes->place = 0;
}

/* The answer comes after the last line. */
static void start_next_line(struct notes *notes, const struct show *show)
{
    const int turn = line_at_turn(show, notes->line) + 1;
    notes->writing = turn < money_notes_lines(show);
    notes->place = 0;
    if (notes->writing)
        notes->line = line_at_turn(show, turn);
}

static void write_prize(struct notes *notes, const struct show *show, int prize)
{
    notes->letters[notes->line][notes->place] = (char)('A' + prize);
    if (++notes->place == show->cups)
        start_next_line(notes, show);
}

/* A click chooses a cell, or copies a given prize into the chosen one. */
static bool take_click(struct stage *stage, const struct show *show, const struct input *input)
{
    struct notes *notes = &stage->notes;
    const int place = money_stage_place_at(stage, input);
    if (place < 0)
        return false;
    for (int line = 0; line < money_notes_lines(show); line++)
        if (input->y == money_band_card_row(stage, show, line) &&
            (notes->writing || !show->run.shown)) {
            notes->writing = true;
            notes->line = line;
            notes->place = place;
            return true;
        }
    const bool on_start = input->y == stage->top.y && show->task != TASK_START;
    const bool on_end = input->y == stage->bottom.y && show->task != TASK_END;
    notes->writing &= on_start || on_end;
    if (!notes->writing)
        return false;
    write_prize(notes, show, (on_start ? show->start : show->end).prize[place]);
    return true;
}

static bool take_key(struct notes *notes, const struct show *show, const struct input *input)
{
    const uint32_t key = input->key;
    const bool is_prize = key >= 'a' && key < (uint32_t)('a' + show->cups);
    const int digit = money_place_of_key(input);
    /* Where the answer is cards, letters can only be notes, and digits only the answer. */
    if (show_takes_pair(show) && (notes->writing ? digit >= 0 : is_prize))
        money_notes_toggle(notes, show);
    if (!notes->writing)
        return false;
    char *letters = notes->letters[notes->line];
    if (is_prize) {
        write_prize(notes, show, (int)key - 'a');
    } else if (key == K_ENTER) {
        start_next_line(notes, show);
    } else if (key == K_BACKSPACE || key == K_DELETE) {
        notes->place -= key == K_BACKSPACE && !letters[notes->place] && notes->place > 0;
        letters[notes->place] = '\0';
    } else if (key == K_LEFT || key == K_RIGHT) {
        notes->place = wrap_int(notes->place + (key == K_LEFT ? -1 : 1), show->cups);
    } else if (key == K_UP || key == K_DOWN) {
        notes->line = wrap_int(notes->line + (key == K_UP ? -1 : 1), money_notes_lines(show));
    } else if (digit >= 0 && digit < show->cups) {
        notes->place = digit;
    } else {
        return false;
    }
    return true;
}

bool money_notes_input(struct stage *stage, const struct show *show, const struct input *input)
{
    if (money_notes_lines(show) == 0)
        return false;
    return input->kind == INPUT_KEY ? take_key(&stage->notes, show, input)
                                    : input->kind == INPUT_PRESS && take_click(stage, show, input);
}

void money_notes_draw(const struct stage *stage, const struct show *show, struct rect cloth,
                      struct canvas *canvas)
{
    const struct notes *notes = &stage->notes;
    for (int line = 0; line < money_notes_lines(show); line++) {
        const int y = money_band_card_row(stage, show, line);
        for (int place = 0; y < cloth.y + cloth.h && place < show->cups; place++) {
            const int x = floor_int(money_table_centre(&stage->table, place));
            const char letter = notes->letters[line][place];
            const struct rect chip = rect_of(x - 1, y, 3, 1);
            if (letter) {
                canvas_fill(canvas, chip, ' ', (struct style){TABLE_PAPER, TABLE_PAPER, 0});
                money_stage_draw_prize(canvas, chip, letter - 'A');
            } else if (y > cloth.y) { /* the top row has the places' numbers */
                canvas_put(canvas, x, y, '_', ink(COLOUR_TEXT));
            }
            if (notes->writing && line == notes->line && place == notes->place) {
                canvas_put(canvas, x - 2, y, U'▸', bold(COLOUR_GOLD));
                canvas_put(canvas, x + 2, y, U'◂', bold(COLOUR_GOLD));
            }
        }
    }
}
