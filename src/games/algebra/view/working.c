/* The working, aligned at its equals signs, with the worm or the last wrong line beneath it. */
#include "games/algebra/view/view.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

enum { MARGIN = 2, WORM_COLUMNS = 6 };

struct paper {
    struct canvas *canvas;
    struct rect area;
    int pitch;            /* the rows from one line to the next */
    int equals_x, mark_x; /* marks, such as ticks, stand to the left of the lines */
    int first;            /* the first line in view */
};

static int columns_of(const struct paper *paper, const char *text, size_t bytes)
{
    return algebra_maths_width(paper->canvas, text, bytes);
}

static int left_columns(const struct paper *paper, const char *text)
{
    return columns_of(paper, text, strcspn(text, "=<>"));
}

static int start_x(const struct paper *paper, const char *text)
{
    const struct rect area = paper->area;
    const int latest = area.x + area.w - columns_of(paper, text, strlen(text));
    return clamp_int(paper->equals_x - left_columns(paper, text), area.x + MARGIN, latest);
}

static void draw_line(const struct paper *paper, int y, const char *text, struct style style)
{
    if (algebra_write_maths(paper->canvas, start_x(paper, text), y, style, text) >
        paper->area.x + paper->area.w)
        write_aligned(paper->canvas, rect_of(paper->area.x, y, paper->area.w, 1), ALIGN_RIGHT,
                      style, "…");
}

/* Finds the first line in view and the column of the equals signs. */
static struct paper lay_out(struct canvas *canvas, struct rect area,
                            const struct algebra_page *page)
{
    struct paper paper = {canvas, .area = area};
    /* There is a row to spare above a short working. */
    if (page->line_count + 1 < area.h)
        rect_take_top(&paper.area, 1);
    const int rows = paper.area.h - 1; /* less a wrong line's */
    paper.pitch = 1 + (2 * page->line_count - 1 <= rows);
    paper.first = max_int(0, page->line_count - max_int(1, (rows - 1) / paper.pitch + 1));
    int left = 0;
    int right = 0;
    for (int i = paper.first; i < page->line_count; i++) {
        const struct working_line line = algebra_page_line(page, i);
        left = max_int(left, left_columns(&paper, line.text));
        right = max_int(right, columns_of(&paper, line.text, strlen(line.text)) -
                                   left_columns(&paper, line.text));
    }
    paper.equals_x =
        clamp_int(area.x + area.w / 2, area.x + MARGIN + left, area.x + area.w - right);
    paper.mark_x = max_int(area.x, paper.equals_x - left - 2 * MARGIN);
    return paper;
}

/* The operation stands under both sides of the line above; it flies in from the edges. */
static void draw_note(const struct paper *paper, int y, const struct working_line *line,
                      double arrival)
{
    char note[NOTE_BYTES + 1];
    const bool divides = line->note[0] == '/';
    const int width = (int)strlen(line->note);
    const struct style style = arrival < 1 ? bold(COLOUR_OPERATION) : ink(COLOUR_OPERATION);
    const int away = round_int((1 - ease_out(arrival)) * paper->area.w / 2);
    int places[] = {paper->equals_x - 1 - width - away, paper->equals_x + 2 + away};
    int count = SIDES;
    if (paper->pitch == 1) {
        places[0] = paper->area.x + paper->area.w - width;
        count = places[0] > start_x(paper, line->text) + (int)strlen(line->text);
        y++;
    }
    text_copy(note, sizeof note, line->note);
    for (int i = 0; i < count && width > 0; i++) {
        algebra_write_maths(paper->canvas, places[i], y - 1, style, note);
        if (divides)
            canvas_put(paper->canvas, places[i], y - 1, U'÷', style);
    }
}

static void draw_worm(const struct paper *paper, const struct scene *scene, int y, const char *text)
{
    const struct algebra *algebra = scene->state;
    const struct cue *caught = scene_cue(scene, &algebra_caught_event);
    const int start =
        caught ? event_get(&caught->event, algebra_worm_fields).start : algebra->worm.start;
    const int home =
        start_x(paper, text) + columns_of(paper, text, (size_t)min_int(start, (int)strlen(text)));
    if (caught)
        draw_burst(paper->canvas,
                   &(struct burst){plot_cell_centre(home, y), 16, 6, 14, COLOUR_WORM, U'•'},
                   caught->progress);
    if (algebra->worm.length == 0)
        return;
    const double wriggle = algebra_progress(scene, &algebra_wriggle_event);
    const int x = round_int(
        lerp(paper->area.x + paper->area.w, home, algebra_progress(scene, &algebra_worm_event)) +
        (wriggle < 1 ? 2 * shake(wriggle, 1) : 0));
    y++;
    canvas_put(paper->canvas, x, y, U'◉', bold(COLOUR_WORM));
    for (int i = 1; i < WORM_COLUMNS; i++)
        canvas_put(paper->canvas, x + i, y,
                   paper->canvas->tier != GLYPHS_FULL              ? '~'
                   : i + 1 == WORM_COLUMNS || (x / 2 + i) % 3 == 0 ? U'•'
                                                                   : U'●',
                   ink(COLOUR_WORM));
}

static void draw_wrong_line(const struct paper *paper, const struct scene *scene, int y,
                            const char *text)
{
    const double progress = algebra_progress(scene, &algebra_miss_event);
    const uint32_t cross = algebra_cross(paper->canvas);
    struct paper shaken = *paper;
    shaken.equals_x += progress < 1 ? round_int(2 * shake(progress, 2)) : 0;
    y = min_int(y + paper->pitch, paper->area.y + paper->area.h - 1);
    draw_line(&shaken, y, text, ink(COLOUR_BAD));
    canvas_put(paper->canvas, min_int(paper->mark_x, start_x(paper, text) - MARGIN), y, cross,
               bold(COLOUR_BAD));
}

static void draw_current(const struct paper *paper, const struct scene *scene,
                         const struct algebra_page *page, int y)
{
    const struct working_line line = algebra_page_line(page, page->line_count - 1);
    const double progress = algebra_progress(scene, page->line_count > 1 ? &algebra_line_event
                                                                         : &algebra_problem_event);
    if (page->line_count - 1 > paper->first)
        draw_note(paper, y, &line, share_between(progress, 0, 0.5));
    if (!*line.note || progress > 0.5)
        draw_line(paper, y, line.text, bold(page->solved ? COLOUR_GOOD : COLOUR_BRIGHT));
    canvas_put(paper->canvas, paper->mark_x, y, page->solved ? U'★' : U'▸',
               bold(page->solved ? COLOUR_GOLD : COLOUR_LETTER));
    if (page->solved)
        return;
    draw_worm(paper, scene, y, line.text);
    if (page->state->remark.kind == REMARK_MISS)
        draw_wrong_line(paper, scene, y, page->state->remark.wrong_line);
}

void algebra_draw_working(struct rect area, const struct scene *scene,
                          const struct algebra_page *page, struct canvas *canvas)
{
    const struct working_line current = algebra_page_line(page, page->line_count - 1);
    if ((int)strlen(current.text) + MARGIN > area.w) {
        write_wrapped(canvas, area, ALIGN_LEFT, bold(COLOUR_BRIGHT), current.text);
        return;
    }
    const struct rect clip = canvas_clip(canvas, area);
    const struct paper paper = lay_out(canvas, area, page);
    int y = paper.area.y;
    if (y > area.y)
        write_text(canvas, area.x, area.y, ink(COLOUR_MUTED),
                   algebra_task_order(&page->state->sheet.task).text);
    for (int i = paper.first; i < page->line_count - 1; i++, y += paper.pitch) {
        const struct working_line line = algebra_page_line(page, i);
        if (i > paper.first)
            draw_note(&paper, y, &line, 1);
        draw_line(&paper, y, line.text, ink(COLOUR_MUTED));
        if (i > 0)
            canvas_put(canvas, paper.mark_x, y, U'✓', ink(COLOUR_GOOD));
    }
    draw_current(&paper, scene, page, y);
    canvas->clip = clip;
}
