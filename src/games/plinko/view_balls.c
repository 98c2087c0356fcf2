/* Falling balls: when each one leaves, and where it is. */
#include "games/plinko/view.h"

#include <string.h>

enum { ROW_MS = 200, GAP_MS_MAX = 160, STREAM_MS = 1500, CROWD = 12 };

/* A struck peg stays lit this long in real time, so it flashes under three times a second. */
enum { GLOW_MS = 340 };

static double flight_ms(int rows)
{
    return (rows + 1) * ROW_MS;
}

static double gap_ms(int rows, int count)
{
    return fmax(flight_ms(rows) / AT_ONCE_MAX, fmin(GAP_MS_MAX, (double)STREAM_MS / count));
}

struct pacing cascade_pacing(int rows, int count)
{
    const int duration_ms = (int)(gap_ms(rows, count) * (count - 1) + flight_ms(rows)) + GLOW_MS;
    /* The next drop pours in alongside this one, as soon as that cannot overfill the board. */
    const int lead_ms = (int)(count * flight_ms(rows) / AT_ONCE_MAX);
    return (struct pacing){duration_ms, .overlap_ms = duration_ms - lead_ms, .quiet = true};
}

static void follow_ball(struct cascade *cascade, const struct plinko *plinko, struct ball ball,
                        double glow_rows)
{
    const int rows = plinko->board.rows;
    const int bin = path_column(ball.path, rows);
    if (ball.rows_down < rows + 1) {
        cascade->bins[bin]--;
        cascade->landed--;
        if (ball.rows_down < 0)
            cascade->waiting++;
        else if (cascade->falling_count < AT_ONCE_MAX)
            cascade->falling[cascade->falling_count++] = ball;
    } else if (ball.rows_down < rows + 1 + glow_rows) {
        cascade->splashed[bin] = true;
    }
    for (int row = max_int(0, (int)(ball.rows_down - glow_rows) - 1);
         row < rows && row + 1 <= ball.rows_down; row++)
        if (ball.rows_down < row + 1 + glow_rows)
            cascade->struck[row][path_column(ball.path, row)] = true;
}

static unsigned path_of(struct path_cache *cache, int number)
{
    const int slot = number % PATHS_KEPT;
    if (cache->numbers[slot] != number + 1) {
        cache->numbers[slot] = number + 1;
        cache->paths[slot] = (uint16_t)board_path(&cache->board, cache->stream, number);
    }
    return cache->paths[slot];
}

static int *queued_for_bin_of(struct path_cache *cache, int number)
{
    return &cache->queued[path_column(path_of(cache, number), cache->board.rows)];
}

/* Thousands may be waiting, so only those that have joined or left the queue are worked out. */
static void move_queue(struct path_cache *cache, int first, int end)
{
    if (first < cache->queue_first || first >= cache->queue_end || end < cache->queue_end) {
        memset(cache->queued, 0, sizeof cache->queued);
        cache->queue_first = cache->queue_end = first;
    }
    for (; cache->queue_first < first; cache->queue_first++)
        --*queued_for_bin_of(cache, cache->queue_first);
    for (; cache->queue_end < end; cache->queue_end++)
        ++*queued_for_bin_of(cache, cache->queue_end);
}

/* A drop that is still being shown. */
struct pour {
    int first, count;
    double elapsed_ms, gap_ms;
};

static bool read_pour(const struct cue *cue, int rows, struct pour *pour)
{
    if (!text_equal(cue->event.type, "drop") || cue_is_over(cue))
        return false;
    const int count = (int)cue->event.values[DROP_COUNT];
    *pour = (struct pour){(int)cue->event.values[DROP_FIRST], count, cue->elapsed_ms,
                          gap_ms(rows, count)};
    return true;
}

/* How many of its balls left the dropper at least that long ago. */
static int left_before(const struct pour *pour, double ago_ms)
{
    return floor_int(clamp((pour->elapsed_ms - ago_ms) / pour->gap_ms + 1, 0, pour->count));
}

/* Finds the balls at the end of the line that are all still in the dropper. */
static void follow_queue(struct path_cache *cache, const struct timeline *timeline)
{
    int first = 0;
    int end = 0;
    struct pour pour;
    for (size_t i = 0; i < timeline->count; i++) {
        if (!read_pour(&timeline->cues[i], cache->board.rows, &pour))
            continue;
        if (pour.first != end || left_before(&pour, 0) > 0)
            first = pour.first + left_before(&pour, 0);
        end = pour.first + pour.count;
    }
    move_queue(cache, first, end);
}

void cascade_follow(struct cascade *cascade, struct path_cache *cache, const struct scene *scene,
                    double speed)
{
    const struct plinko *plinko = scene->state;
    const int rows = plinko->board.rows;
    if (memcmp(&cache->board, &plinko->board, sizeof cache->board) != 0)
        *cache = (struct path_cache){.board = plinko->board, .stream = plinko->stream};
    follow_queue(cache, &scene->timeline);
    const int queued = cache->queue_end - cache->queue_first;
    *cascade = (struct cascade){.waiting = queued, .landed = plinko->balls - queued};
    for (int bin = 0; bin <= rows; bin++)
        cascade->bins[bin] = plinko->bins[bin] - cache->queued[bin];

    int dropped = 0;
    struct pour pour;
    for (size_t i = 0; i < scene->timeline.count; i++) {
        if (!read_pour(&scene->timeline.cues[i], rows, &pour))
            continue;
        const int end = min_int(pour.count, cache->queue_first - pour.first);
        for (int k = left_before(&pour, flight_ms(rows) + GLOW_MS * speed); k < end; k++) {
            const struct ball ball = {pour.first + k, path_of(cache, pour.first + k),
                                      (pour.elapsed_ms - k * pour.gap_ms) / ROW_MS};
            follow_ball(cascade, plinko, ball, GLOW_MS * speed / ROW_MS);
        }
        dropped += pour.count;
    }
    cascade->crowded = dropped > CROWD;
}

/* Where a ball touches the peg of that row; before the first, the dropper; after the last, its bin.
 */
static struct vec contact(const struct layout *layout, unsigned path, int row)
{
    if (row < 0)
        return vec_sub(plot_cell_centre(layout->centre, layout->top - layout->row_step),
                       vec_of(0, 2));
    const int x = layout_x(layout, row, path_column(path, row));
    if (row == layout->rows)
        return plot_cell_centre(x, layout->bars.y + layout->bars.h - 1);
    return vec_sub(plot_cell_centre(x, layout->top + row * layout->row_step),
                   vec_of(0, layout->large ? 6 : 3));
}

static struct vec ball_position(const struct layout *layout, const struct ball *ball)
{
    const int row = floor_int(ball->rows_down) - 1;
    const double share = ball->rows_down - (row + 1);
    const struct vec from = contact(layout, ball->path, row);
    const struct vec to = contact(layout, ball->path, row + 1);
    /* A parabola: a small hop off the peg, then a quickening fall. */
    const double hop = row < 0 || row + 1 == layout->rows ? 0 : 0.5;
    const double across = row + 1 == layout->rows ? fmin(1, share * 2.5) : share;
    return vec_of(lerp(from.x, to.x, across),
                  lerp(from.y, to.y, share * ((1 + hop) * share - hop)));
}

void draw_ball(const struct layout *layout, struct canvas *canvas, const struct ball *ball,
               bool crowded)
{
    static const colour inks[] = {COLOUR_BRIGHT, RGB(0xffd32a), RGB(0x7bed9f), RGB(0xff6b9d),
                                  RGB(0x70d6ff)};
    const struct vec at = ball_position(layout, ball);
    /* A crowd in one ink and whole cells costs a third of the bytes, and reads as well. */
    if (crowded && !layout->large) {
        plot_glyph(canvas, at, U'•', ink(COLOUR_BRIGHT));
        return;
    }
    const struct pen pen = pen_solid(inks[ball->number % 5]);
    plot_disc(canvas, &pen, at, layout->row_step > 2 && !crowded ? 2.1 : 1.4, U'●');
}
