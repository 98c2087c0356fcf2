/* A game's help: its goal, its keys, the maths behind it and its moves. */
#include "app/screens/screens.h"
#include "engine/quest_round.h"
#include "gfx/write.h"
#include "ui/view.h"
#include "ui/widgets.h"

enum { DIALOG_WIDTH = 76, KEY_COLUMNS = 14, PAGE_ROWS = 10, WHEEL_ROWS = 3 };

struct help {
    struct screen screen;
    const struct game *game;
    const struct round *round; /* or NULL */
    int scroll;
};

/* Text flows down from `y`; with an empty clip it is only measured. */
struct page {
    struct canvas *canvas;
    int x, y, width;
    colour accent;
};

static void add_text(struct page *page, int indent, struct style style, const char *text)
{
    const struct rect area = rect_of(page->x + indent, page->y, page->width - indent, INT16_MAX);
    page->y += write_wrapped(page->canvas, area, ALIGN_LEFT, style, text);
}

static void add_heading(struct page *page, const char *heading)
{
    page->y++;
    add_text(page, 0, bold(page->accent), heading);
}

static void add_pair(struct page *page, const char *term, const char *meaning)
{
    if (write_text(page->canvas, page->x, page->y, bold(COLOUR_BRIGHT), term) >=
        page->x + KEY_COLUMNS)
        page->y++;
    add_text(page, KEY_COLUMNS, ink(COLOUR_TEXT), meaning);
}

static void add_keys(struct page *page, const json_t *keys)
{
    add_heading(page, "Keys");
    if (!keys) {
        add_pair(page, "Space  Enter",
                 "as the buttons say; this quest's other keys are on the bottom line");
        add_pair(page, "0 to 9  -", "type the chosen value, or a line of working");
        add_pair(page, "!", "a hint");
    }
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *pair = json_array_get(keys, i);
        add_pair(page, json_string_value(json_array_get(pair, 0)),
                 json_string_value(json_array_get(pair, 1)));
    }
    add_pair(page, "Tab", "go to the next button or slider");
    add_pair(page, ":", "type one of the moves below");
    add_pair(page, "Esc", "pause, restart, settings, or leave");
}

static void add_moves(struct page *page, const struct rules *rules, const struct round *round)
{
    add_heading(page, "Moves to type after :");
    for (size_t i = 0; i < rules->verb_count; i++) {
        if (round && !rules_offer(rules, round->state, i))
            continue;
        struct text usage = {0};
        verb_usage(&rules->verbs[i], &usage);
        add_pair(page, text_string(&usage), rules->verbs[i].help);
        text_free(&usage);
    }
}

static void add_task(struct page *page, const struct quest_round *round)
{
    struct text task = {0};
    quest_round_quest(round)->ask(&round->board, &task);
    add_text(page, 0, bold(COLOUR_BRIGHT), text_string(&task));
    page->y++;
    text_free(&task);
}

/* Returns the rows that the whole text takes. */
static int write_page(const struct help *help, const struct catalog *catalog, struct canvas *canvas,
                      struct rect area)
{
    const json_t *texts = json_object_get(catalog->data, "help");
    const struct rect clip = canvas_clip(canvas, area);
    struct page page = {canvas, area.x, area.y - help->scroll, area.w, help->game->view->accent};
    const struct rules *rules = help->round ? help->round->setup.rules : help->game->rules;
    const struct quest_round *quest = help->round && rules->classic ? help->round->state : NULL;
    if (quest)
        add_task(&page, quest);
    add_text(&page, 0, ink(COLOUR_TEXT), quest ? quest_round_goal(quest) : catalog->goal);
    add_heading(&page, "The maths");
    add_text(&page, 0, ink(COLOUR_TEXT), quest ? quest_round_takeaway(quest) : catalog->maths);
    add_keys(&page, quest ? NULL : json_object_get(texts, "keys"));
    add_moves(&page, rules, help->round);
    canvas->clip = clip;
    return page.y - (area.y - help->scroll);
}

static void help_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    (void)arcade;
    struct help *help = (struct help *)screen;
    const struct catalog *catalog = catalog_of(help->game->rules);
    const int width = min_int(DIALOG_WIDTH, canvas->width);
    const int rows = write_page(help, catalog, canvas, rect_of(0, 0, width - 4, 0));
    const struct rect inside = draw_dialog(canvas, canvas_area(canvas), width, rows + 2,
                                           catalog->title, help->game->view->accent);
    help->scroll = clamp_int(help->scroll, 0, rows - inside.h);
    write_page(help, catalog, canvas, inside);
    write_aligned(canvas, rect_of(inside.x, inside.y + inside.h, inside.w, 1), ALIGN_RIGHT,
                  ink(COLOUR_GOLD),
                  help->scroll < rows - inside.h ? " ↓ more   Esc closes " : " Esc closes ");
}

static void help_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct help *help = (struct help *)screen;
    const struct input command = input_as_command(*input);
    const int rows = input_is_key(&command, K_DOWN) - input_is_key(&command, K_UP);
    const int pages = input_is_key(&command, K_PAGE_DOWN) - input_is_key(&command, K_PAGE_UP);
    if (rows || pages || command.kind == INPUT_WHEEL)
        help->scroll += rows + pages * PAGE_ROWS - command.wheel * WHEEL_ROWS;
    else if (command.kind == INPUT_KEY || command.kind == INPUT_PRESS)
        arcade_pop(arcade);
}

void help_open(struct arcade *arcade, const struct game *game, const struct round *round)
{
    static const struct screen_ops ops = {help_input, help_draw, .overlay = true};
    struct help *help = arcade_push(arcade, &ops, sizeof *help);
    help->game = game;
    help->round = round;
}
