#include "games/plinko/view/quest_stage.h"

#include "gfx/write.h"

enum { STAGE_COLUMNS_MAX = 124, STAGE_ROWS_MAX = 34, SHOWN_BALLS = 128, LIFT_MS = 1500 };
enum { SAMPLE_MS_MIN = 400, COMMIT_MS_MIN = 2200, STREAM_MS_MAX = 4200, SETTLE_ROWS = 2 };
enum { BRANCH_ROWS_MIN = 3 }; /* between closer pegs, unlit branches crowd the numbers */

void plinko_stage_lay_out(struct stage *stage, const struct quest_scene *quest, int panel_columns,
                          struct margins margins)
{
    const struct machine *machine = quest->board;
    struct rect area = rect_centred(quest->area, STAGE_COLUMNS_MAX, STAGE_ROWS_MAX);
    rect_take_right(&area, 1);
    stage->panel = rect_take_right(&area, panel_columns);
    rect_take_right(&area, 1);
    stage->layout = plinko_layout_board(area, machine->board.rows, margins);
}

bool plinko_stage_has_failed(const struct quest_scene *quest)
{
    return ((const struct machine *)quest->board)->run == RUN_WRONG;
}

static double stream_ms(const struct machine *machine, int count)
{
    return fmin(STREAM_MS_MAX,
                (machine->is_sampled ? SAMPLE_MS_MIN : COMMIT_MS_MIN) + 200 * sqrt(count));
}

static int pour_ms(const struct machine *machine, int count)
{
    return (int)stream_ms(machine, count) + (machine->board.rows + 1 + SETTLE_ROWS) * ROW_MS;
}

struct pacing plinko_stage_pace(const void *board, const struct event *event)
{
    const struct machine *machine = board;
    if (event->type == &plinko_drop_event)
        return (struct pacing){pour_ms(machine, event_get(event, plinko_drop_fields).count),
                               .hold = HOLD_SKIPPABLE, .waits = true};
    if (event->type == &plinko_lift_event)
        return (struct pacing){LIFT_MS, .hold = HOLD_SKIPPABLE, .waits = true};
    return (struct pacing){.waits = true};
}

/* Unlike quest_cue(), this also finds one that has yet to start. */
static const struct cue *last_cue(const struct quest_scene *quest, const struct event_type *type)
{
    for (size_t i = quest->cue_count; i > 0; i--)
        if (quest->cues[i - 1].event.type == type)
            return &quest->cues[i - 1];
    return NULL;
}

double plinko_stage_progress(const struct quest_scene *quest, const struct event_type *type)
{
    const struct cue *cue = last_cue(quest, type);
    return !cue ? 1 : cue->elapsed_ms < 0 ? 0 : cue_is_over(cue) ? 1 : cue->progress;
}

bool plinko_stage_wants_balls(struct stage *stage, const struct quest_scene *quest)
{
    const struct machine *machine = quest->board;
    if (stage->loaded_for == machine->pours)
        return false;
    stage->loaded_for = machine->pours;
    stage->loaded = 0;
    stage->cascade = (struct cascade){0};
    return true;
}

static void shuffle(struct stage *stage)
{
    struct rng rng = {(uint32_t)(stage->loaded_for * POUR_MAX + stage->loaded + stage->paths[0])};
    for (int i = stage->loaded - 1; i > 0; i--) {
        const int other = rng_below(&rng, i + 1);
        const unsigned char path = stage->paths[i];
        stage->paths[i] = stage->paths[other];
        stage->paths[other] = path;
    }
}

void plinko_stage_load(struct stage *stage, const struct board *board, int count)
{
    double so_far = 0;
    for (struct paths one = plinko_paths(board, TOP_PEG, BIN(board->rows + 1) - 1);
         plinko_paths_next(&one);) {
        so_far += exact_value(plinko_paths_chance(&one));
        while (stage->loaded < min_int(POUR_MAX, round_int(count * so_far)))
            stage->paths[stage->loaded++] = (unsigned char)one.path;
    }
    shuffle(stage);
}

/* The first few come one by one, and so do the last, on which it all hangs. */
static double rows_down(const struct stage *stage, int number)
{
    if (number < stage->poured_from)
        return INFINITY;
    const double share =
        (number - stage->poured_from) / fmax(1, stage->count - stage->poured_from - 1);
    return (stage->elapsed_ms - stage->stream_ms * (sqrt(share) + 1 - sqrt(1 - share)) / 2) /
           ROW_MS;
}

/* Balls land in order, so only those that have moved since the last frame are looked at. */
static void follow_balls(struct stage *stage, int rows)
{
    struct cascade *cascade = &stage->cascade;
    if (cascade->landed > stage->count || rows_down(stage, cascade->landed - 1) < rows + 1)
        *cascade = (struct cascade){0};
    while (cascade->landed < stage->count && rows_down(stage, cascade->landed) >= rows + 1)
        cascade->bins[plinko_path_column(stage->paths[cascade->landed++], rows)]++;

    const int stride = (stage->count - stage->poured_from) / (SHOWN_BALLS + 1) + 1;
    int next = cascade->landed + (stage->count - 1 - cascade->landed + stride) % stride;
    cascade->falling_count = 0;
    for (; next < stage->count && cascade->falling_count < AT_ONCE_MAX; next += stride) {
        const struct ball ball = {next, stage->paths[next], rows_down(stage, next)};
        if (ball.rows_down < 0)
            break;
        cascade->falling[cascade->falling_count++] = ball;
    }
    cascade->waiting = max_int(0, stage->count - next);
}

void plinko_stage_pour(struct stage *stage, const struct quest_scene *quest, int count)
{
    const struct machine *machine = quest->board;
    const struct cue *cue = quest_cue_to_come(quest, &plinko_drop_event);
    stage->count = stage->poured_from = min_int(count, stage->loaded);
    if (cue) {
        const struct plinko_drop_fields drop = event_get(&cue->event, plinko_drop_fields);
        stage->count = min_int(stage->count, drop.first + drop.count);
        stage->poured_from = min_int(stage->count, drop.first);
        stage->stream_ms = stream_ms(machine, drop.count);
        stage->elapsed_ms = cue_is_running(cue) ? cue->progress * pour_ms(machine, drop.count) : -1;
    }
    follow_balls(stage, machine->board.rows);
}

static void scatter(struct stage *stage, const struct board *board)
{
    struct rng rng = {(uint32_t)(stage->loaded_for * POUR_MAX + board->right[0][0])};
    while (stage->loaded < SHOW_BALLS) {
        unsigned path = 0;
        for (int row = 0; row < board->rows; row++)
            if (rng_below(&rng, PERCENT) < board->right[row][plinko_path_column(path, row)])
                path |= 1U << row;
        stage->paths[stage->loaded++] = (unsigned char)path;
    }
}

void plinko_stage_pour_show(struct stage *stage, const struct quest_scene *quest)
{
    const struct machine *machine = quest->board;
    if (plinko_stage_wants_balls(stage, quest))
        scatter(stage, &machine->board);
    plinko_stage_pour(stage, quest, machine->run ? SHOW_BALLS : 0);
}

void plinko_stage_draw_tree(const struct stage *stage, const struct quest_scene *quest,
                            struct peg from, unsigned lit, struct canvas *canvas)
{
    const struct machine *machine = quest->board;
    const bool finished = quest->worked || (machine->run == RUN_RIGHT && !quest->running);
    struct tree tree =
        finished ? plinko_tree_of(plinko_paths(&machine->board, from, lit)) : (struct tree){0};
    tree.only_lit = stage->layout.row_dots < BRANCH_ROWS_MIN * DOTS_DOWN;
    plinko_draw_tree(&stage->layout, canvas, &tree);
}

void plinko_stage_draw_dropper(const struct stage *stage, struct canvas *canvas)
{
    canvas_put(canvas, stage->layout.centre, stage->layout.dropper, U'▼', ink(COLOUR_GOLD));
}

void plinko_stage_draw_balls(const struct stage *stage, struct canvas *canvas)
{
    for (int i = 0; i < stage->cascade.falling_count; i++)
        plinko_draw_ball(&stage->layout, canvas, &stage->cascade.falling[i], 0, PLINKO_BALL);
}

void plinko_stage_draw_shutter(struct canvas *canvas, struct rect area)
{
    canvas_fill(canvas, area, canvas->tier == GLYPHS_ASCII ? ':' : U'▒',
                ink(colour_mix(PLINKO_PAPER, PLINKO_WALL, 0.6)));
}

double plinko_stage_revealed(const struct stage *stage)
{
    return fmax(0, 2.0 * stage->cascade.landed / SHOW_BALLS - 1);
}

struct paddle plinko_stage_paddle(const struct board *board, int number)
{
    const struct peg peg = plinko_board_peg(number);
    return (struct paddle){peg, .right = board->right[peg.row][peg.column], .numbered = true};
}

void plinko_stage_celebrate(const struct quest_scene *quest, struct vec centre,
                            struct canvas *canvas)
{
    quest_celebrate(quest, &(struct burst){centre, 30, 8, 32, COLOUR_GOLD, U'✦'}, canvas);
}

/* The first open peg that leans to that side; LEAN_EVEN if none does. */
static int lean_to_explain(const struct board *board, unsigned covered, bool to_right)
{
    for (int i = 0; i < plinko_board_peg_count(board); i++) {
        const int right = plinko_stage_paddle(board, i).right;
        if (!(covered >> i & 1) && (to_right ? right > LEAN_EVEN : right < LEAN_EVEN))
            return right;
    }
    return LEAN_EVEN;
}

void plinko_stage_draw_legend(struct canvas *canvas, struct rect area, const struct board *board,
                              unsigned covered)
{
    for (int i = 0; i < 2 && area.h > 0; i++) {
        const int right = lean_to_explain(board, covered, i);
        if (right == LEAN_EVEN)
            continue;
        const int x = write_text(canvas, area.x, area.y, ink(plinko_lean_ink(right)),
                                 plinko_lean_text(right).text);
        write_format(canvas, x, area.y, ink(COLOUR_MUTED), " %d%% %s%s",
                     max_int(right, PERCENT - right), area.w < LEGEND_COLUMNS ? "" : "go ",
                     i ? "right" : "left");
        rect_take_top(&area, 1);
    }
}

static const struct quest_view *const views[] = {&plinko_paths_view, &plinko_odds_view,
                                                 &plinko_stall_view, &plinko_sleuth_view};

const struct view plinko_quest_view = QUEST_VIEW(PLINKO_PAPER, PLINKO_ACCENT, views);
