#include "games/algebra/view/quests/recap.h"

#include "base/numbers.h"
#include "games/algebra/quests/balance.h"
#include "games/algebra/quests/mend.h"
#include "games/algebra/quests/pairs.h"
#include "games/algebra/quests/ranges.h"
#include "games/algebra/quests/roots.h"
#include "games/algebra/quests/subject.h"
#include "games/algebra/view/view.h"
#include "gfx/write.h"

#include <string.h>

enum { RECAP_COLUMNS = 76, GAP_COLUMNS = 2 };

/* The latest, if it is at the same place; or a new one, or NULL if there is no room. */
static struct stumble *stumble_at(struct recap *recap, int puzzle, const char *above)
{
    struct stumble *last = &recap->stumbles[max_int(0, recap->count - 1)];
    if (recap->count > 0 && last->puzzle == puzzle && text_equal(last->above, above))
        return last;
    if (recap->count == STUMBLES_MAX)
        return NULL;
    last = &recap->stumbles[recap->count++];
    last->puzzle = puzzle;
    text_copy(last->above, EQUATION_BYTES, above);
    return last;
}

/* The textbook's line stands as the correction until the player writes one. */
static struct stumble *stumble_on(struct recap *recap, int puzzle, const struct desk *desk)
{
    const char *above = desk_last_line(desk);
    struct stumble *last = stumble_at(recap, puzzle, above);
    if (!last || last->tries > 0)
        return last;
    last->is_at_start = text_equal(above, desk->task.line);
    text_format(last->problem, EQUATION_BYTES, desk->task.kind == TASK_FORMULA ? "%s for %c" : "%s",
                desk->task.line, task_letter(&desk->task));
    text_copy(last->answer, EQUATION_BYTES, desk->task.answer);
    text_copy(last->right, EQUATION_BYTES,
              algebra_task_coach(&desk->task, above, desk->reached).line);
    return last;
}

static void count_wrong(struct stumble *stumble, const char *line)
{
    int at = 0;
    while (at < stumble->wrong_count && !text_equal(stumble->wrong[at].line, line))
        at++;
    if (at == QUEST_TRIES)
        return;
    stumble->wrong_count = max_int(stumble->wrong_count, at + 1);
    text_copy(stumble->wrong[at].line, EQUATION_BYTES, line);
    stumble->wrong[at].times++;
    stumble->tries++;
}

static void note_misplan(struct recap *recap, int puzzle, struct misplan misplan)
{
    struct stumble *stumble = stumble_at(recap, puzzle, misplan.puzzle.text);
    if (!stumble)
        return;
    stumble->is_at_start = true;
    text_copy(stumble->problem, EQUATION_BYTES, misplan.puzzle.text);
    text_copy(stumble->right, EQUATION_BYTES, misplan.right.text);
    count_wrong(stumble, misplan.wrong.text);
}

static struct misplan misplan_of(const struct quest *quest, const void *board)
{
    return quest == &algebra_balance_quest  ? algebra_ballast_misplan(board)
           : quest == &algebra_mend_quest   ? algebra_mend_misplan(board)
           : quest == &algebra_ranges_quest ? algebra_ranges_misplan(board)
           : quest == &algebra_pairs_quest  ? algebra_pairs_misplan(board)
           : quest == &algebra_roots_quest  ? algebra_roots_misplan(board)
                                            : algebra_subject_misplan(board);
}

void algebra_recap(const struct round *round, struct recap *recap)
{
    struct round *again = round_rewound(round, 0);
    struct stumble *open = NULL;
    memset(recap, 0, sizeof *recap);
    for (size_t i = 0; i < round->move_count; i++) {
        round_play_at(again, round->moves[i].line, round->moves[i].at_ms, NULL,
                      &(struct error){{0}});
        const struct quest_round *now = again->state;
        const bool is_worked = now->phase == QUEST_WORKED;
        const struct desk *desk = (const void *)(is_worked ? &now->tried : &now->board);
        if (now->wrong_tries > recap->total && !*desk->wrong) {
            recap->total++;
            open = NULL;
            note_misplan(recap, now->current, misplan_of(quest_round_quest(now), desk));
        } else if (now->wrong_tries > recap->total) {
            recap->total++;
            open = stumble_on(recap, now->current, desk);
            if (open)
                count_wrong(open, desk->wrong);
        } else if (open && desk->line_count == 1 && !text_equal(open->above, desk->lines[0])) {
            open = NULL; /* another problem was chosen */
        } else if (open && now->said == SAID_RIGHT && desk->line_count > 1 && !*desk->wrong &&
                   !*desk->pending) {
            text_copy(open->right, EQUATION_BYTES, desk_last_line(desk));
            if (desk_is_solved(desk))
                *open->answer = '\0';
            open = NULL;
        }
        open = is_worked ? NULL : open;
    }
    round_free(again);
}

/* Lines set side by side, each moving whole to the next row if it does not fit. */
struct flow {
    struct canvas *canvas;
    struct rect area;
    int column, row;
    bool draws; /* or else it only measures */
};

static void flow_break(struct flow *flow)
{
    flow->row += flow->column > 0;
    flow->column = 0;
}

static void flow_add(struct flow *flow, const char *before, const char *line, const char *after,
                     struct style style)
{
    struct canvas *canvas = flow->canvas;
    const int width = write_width(canvas, before) +
                      algebra_maths_width(canvas, line, strlen(line)) + write_width(canvas, after);
    if (flow->column + width > flow->area.w)
        flow_break(flow);
    if (flow->draws) {
        const int y = flow->area.y + flow->row;
        const int x = write_text(canvas, flow->area.x + flow->column, y, style, before);
        write_text(canvas, algebra_write_maths(canvas, x, y, style, line), y, ink(COLOUR_MUTED),
                   after);
        if (width > flow->area.w)
            write_text(canvas, flow->area.x + flow->area.w - 3, y, style, "...");
    }
    flow->column += width + GAP_COLUMNS;
}

static void flow_stumble(struct flow *flow, const struct stumble *stumble, bool is_first,
                         bool is_roomy)
{
    const char *cross = flow->canvas->tier == GLYPHS_FULL ? "✗ " : "! ";
    if (is_first) {
        flow->row += is_roomy;
        flow_add(flow, "", stumble->problem, "", bold(COLOUR_BRIGHT));
    }
    if (!stumble->is_at_start)
        flow_add(flow, "after ", stumble->above, "", ink(COLOUR_MUTED));
    flow_break(flow);
    for (int i = 0; i < stumble->wrong_count; i++) {
        const int times = stumble->wrong[i].times;
        flow_add(flow, cross, stumble->wrong[i].line,
                 times > 1 ? phrase_of(" (%d times)", times).text : "", ink(COLOUR_BAD));
    }
    flow_add(flow, "✓ ", stumble->right, "", ink(COLOUR_GOOD));
    if (*stumble->answer && !text_equal(stumble->answer, stumble->right))
        flow_add(flow, "so ", stumble->answer, "", ink(COLOUR_TEXT));
    flow_break(flow);
}

/* Returns the wrong tries that the first `count` stumbles hold. */
static int flow_stumbles(struct flow *flow, const struct recap *recap, int count, bool is_roomy)
{
    int tries = 0;
    for (int i = 0; i < count; i++) {
        const struct stumble *stumble = &recap->stumbles[i];
        flow_stumble(flow, stumble, i == 0 || !text_equal(stumble->problem, stumble[-1].problem),
                     is_roomy);
        tries += stumble->tries;
    }
    return tries;
}

static int rows_needed(struct flow flow, const struct recap *recap, int count, bool is_roomy)
{
    const int tries = flow_stumbles(&flow, recap, count, is_roomy);
    return flow.row + (tries < recap->total);
}

void algebra_draw_recap(struct canvas *canvas, struct rect area, const struct recap *recap)
{
    area = rect_centred(area, RECAP_COLUMNS, area.h);
    const struct rect clip = canvas_clip(canvas, area);
    struct flow flow = {.canvas = canvas, .area = area};
    int count = recap->count;
    while (count > 1 && rows_needed(flow, recap, count, false) > area.h)
        count--;
    const bool is_roomy = rows_needed(flow, recap, count, true) < area.h;
    if (rows_needed(flow, recap, count, is_roomy) < area.h)
        write_text(canvas, area.x, area.y + flow.row++, bold(COLOUR_TEXT),
                   "You wrote these. Each has a right one after it.");
    flow.draws = true;
    const int left_out = recap->total - flow_stumbles(&flow, recap, count, is_roomy);
    if (left_out > 0)
        write_format(canvas, area.x, area.y + flow.row, ink(COLOUR_MUTED), "and %d more", left_out);
    canvas->clip = clip;
}
