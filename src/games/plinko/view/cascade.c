/* Follows the balls of the classic levels' drops, which may overlap and queue by the thousand. */
#include "games/plinko/view/view.h"

#include <string.h>

enum { GAP_MS_MAX = 160, STREAM_MS = 1500, CROWD = 12 };

/* A struck peg stays lit this long in real time, so it flashes under three times a second. */
enum { GLOW_MS = 340 };

/* Under a crowd, figures that changed with every frame could not be read. */
enum { RECOUNT_MS = 100 };

static double flight_ms(int rows)
{
    return (rows + 1) * ROW_MS;
}

static double gap_ms(int rows, int count)
{
    return fmax(flight_ms(rows) / AT_ONCE_MAX, fmin(GAP_MS_MAX, (double)STREAM_MS / count));
}

struct pacing plinko_cascade_pacing(int rows, int count)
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
    const int bin = plinko_path_column(ball.path, rows);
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
    if (cascade->crowded) /* no peg lights up under a crowd */
        return;
    for (int row = max_int(0, (int)(ball.rows_down - glow_rows) - 1);
         row < rows && row + 1 <= ball.rows_down; row++)
        if (ball.rows_down < row + 1 + glow_rows)
            cascade->struck[row][plinko_path_column(ball.path, row)] = true;
}

static unsigned path_of(struct path_cache *cache, int number)
{
    const int slot = number % PATHS_KEPT;
    if (cache->numbers[slot] != number + 1) {
        cache->numbers[slot] = number + 1;
        cache->paths[slot] = (uint16_t)plinko_board_path(&cache->board, cache->stream, number);
    }
    return cache->paths[slot];
}

static int *queued_for_bin_of(struct path_cache *cache, int number)
{
    return &cache->queued[plinko_path_column(path_of(cache, number), cache->board.rows)];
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
    if (cue->event.type != &plinko_drop_event || cue_is_over(cue))
        return false;
    const int count = event_get(&cue->event, plinko_drop_fields).count;
    *pour = (struct pour){event_get(&cue->event, plinko_drop_fields).first, count, cue->elapsed_ms,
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

static void follow_trail(struct path_cache *cache, const struct plinko *plinko, int landed)
{
    const int first = plinko->balls_in_all - plinko->balls;
    if (cache->trail_first != first)
        cache->trail_count = 0;
    cache->trail_first = first;
    for (; cache->trail_count < min_int(landed, TRAIL_BALLS); cache->trail_count++) {
        const int i = cache->trail_count;
        const int bin = plinko_path_column(path_of(cache, first + i), cache->board.rows);
        cache->trail_points[i] = (i > 0 ? cache->trail_points[i - 1] : 0) + plinko->values[bin];
    }
}

static void find_balls(struct cascade *cascade, struct path_cache *cache, const struct scene *scene,
                       double speed)
{
    const struct plinko *plinko = scene->state;
    const int rows = plinko->board.rows;
    if (memcmp(&cache->board, &plinko->board, sizeof cache->board) != 0)
        *cache = (struct path_cache){.board = plinko->board, .stream = plinko->stream};
    follow_queue(cache, &scene->timeline);
    const int queued = cache->queue_end - cache->queue_first;
    *cascade = (struct cascade){
        .waiting = queued, .landed = plinko->balls - queued, .counted_ms = scene->motion_ms};
    for (int bin = 0; bin <= rows; bin++)
        cascade->bins[bin] = plinko->bins[bin] - cache->queued[bin];

    int dropped = 0;
    struct pour pour;
    for (size_t i = 0; i < scene->timeline.count; i++)
        dropped += read_pour(&scene->timeline.cues[i], rows, &pour) ? pour.count : 0;
    cascade->crowded = dropped > CROWD;
    for (size_t i = 0; i < scene->timeline.count; i++) {
        if (!read_pour(&scene->timeline.cues[i], rows, &pour))
            continue;
        const int end = min_int(pour.count, cache->queue_first - pour.first);
        for (int k = left_before(&pour, flight_ms(rows) + GLOW_MS * speed); k < end; k++) {
            const struct ball ball = {pour.first + k, path_of(cache, pour.first + k),
                                      (pour.elapsed_ms - k * pour.gap_ms) / ROW_MS};
            follow_ball(cascade, plinko, ball, GLOW_MS * speed / ROW_MS);
        }
    }
}

void plinko_cascade_follow(struct cascade *cascade, struct path_cache *cache,
                           const struct scene *scene, double speed)
{
    const struct plinko *plinko = scene->state;
    struct cascade now;
    find_balls(&now, cache, scene, speed);
    const bool only_falls = now.crowded && cascade->crowded && now.falling_count > 0 &&
                            now.landed >= cascade->landed && now.waiting <= cascade->waiting;
    if (only_falls && now.counted_ms < cascade->counted_ms + RECOUNT_MS) {
        cascade->falling_count = now.falling_count;
        memcpy(cascade->falling, now.falling, (size_t)now.falling_count * sizeof *now.falling);
    } else {
        *cascade = now;
    }
    if (plinko->goal == GOAL_VALUE)
        follow_trail(cache, plinko, cascade->landed);
}
