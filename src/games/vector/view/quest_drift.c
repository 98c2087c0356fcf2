/* Drift on screen: a pad of burns, and the list of turns. */
#include "games/vector/quests/drift.h"
#include "games/vector/view/quest_consoles.h"
#include "gfx/write.h"

enum { PAD_KEYS = 9, PAD_ROWS = 3, PAD_KEY_COLUMNS = 6 };

/* As on a number pad: 7 is up and to the left. */
static struct pair burn_of_key(int index)
{
    return (struct pair){index % 3 - 1, index / 3 - 1};
}

static void update_drift(void *self, const struct quest_scene *quest, struct view_report *report)
{
    static const char *const arrows[PAD_KEYS] = {"↙", "↓", "↘", "←", "·", "→", "↖", "↑", "↗"};
    const struct sky_view *view = self;
    const bool on_a_line = ((const struct drift *)quest->board)->pad.y == 0;
    vector_sky_lay_out(self, quest);
    for (int i = 0; i < PAD_KEYS; i++) {
        const struct pair burn = burn_of_key(i);
        if (on_a_line && burn.y != 0)
            continue;
        struct control *key =
            controls_add_button(&report->controls, "burn", (uint32_t)('1' + i), "%s", arrows[i]);
        key->index = i;
        key->area = rect_of(view->console.x + (burn.x + 1) * PAD_KEY_COLUMNS,
                            view->console.y + view->console.h - 2 - burn.y, PAD_KEY_COLUMNS - 1, 1);
    }
    vector_console_offer_launch(self, quest, report,
                                "Each key adds one turn's burn; 5 coasts. Space launches.");
    controls_add_button(&report->controls, "undo", 'u', "Undo")->move = "undo";
    controls_add_button(&report->controls, "clear", 'r', "Clear");
    report->keys = "arrows or 1-9 burn";
}

static void act_drift(void *self, const struct quest_scene *quest, const struct action *action)
{
    const struct pair burn = burn_of_key(action->index);
    (void)self;
    if (!action_is(action, "clear")) {
        scene_move(quest->scene, "burn %d %d", burn.x, burn.y);
        return;
    }
    for (int left = ((const struct drift *)quest->board)->plan.count; left > 0; left--)
        scene_move(quest->scene, "undo");
}

static bool input_drift(void *self, const struct quest_scene *quest, const struct input *input)
{
    const int x = input_is_key(input, K_RIGHT) - input_is_key(input, K_LEFT);
    const int y = input_is_key(input, K_UP) - input_is_key(input, K_DOWN);
    (void)self;
    if (input_is_key(input, K_BACKSPACE))
        return scene_move(quest->scene, "undo");
    return (x || y) && scene_move(quest->scene, "burn %d %d", x, y);
}

static void draw_drift(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    const struct drift *drift = quest->board;
    const struct rect list = view->console;
    const int pad_rows = drift->pad.y == 0 ? PAD_ROWS - 1 : PAD_ROWS;
    const int rows = list.h - 1 - (quest->planning ? pad_rows : 0);
    const int flying = vector_sky_hop(quest);
    const int first = max_int(0, (flying >= 0 ? flying + 1 : drift->plan.count) - rows);
    const bool has_velocity = drift->shows_velocity || !quest->planning;
    struct pair velocity = {0, 0};
    vector_sky_draw_backdrop(view, quest, canvas);
    vector_sky_draw_run(view, quest, drift->pad.x < 0 ? 180 : 0, canvas);
    write_text(canvas, list.x, list.y, ink(COLOUR_MUTED),
               has_velocity ? "   burn    velocity" : "   burn");
    for (int turn = 0; turn < drift->plan.count && turn < first + rows; turn++) {
        velocity = pair_add(velocity, drift->plan.items[turn]);
        if (turn >= first)
            write_format(canvas, list.x, list.y + 1 + turn - first,
                         turn == flying ? reversed(SPACE_FLAME)
                                        : ink(vector_chart_vector_colour(0)),
                         "%2d %-8s%s", turn + 1, PAIR(drift->plan.items[turn]),
                         has_velocity ? PAIR(velocity) : "");
    }
    for (int turn = drift->plan.count;
         quest->planning && turn < min_int(drift->turns_allowed, first + rows); turn++)
        write_format(canvas, list.x, list.y + 1 + turn - first, ink(COLOUR_MUTED), "%2d ·",
                     turn + 1);
}

const struct quest_view vector_drift_view = {SKY_VIEW, .update = update_drift, .input = input_drift,
                                             .act = act_drift, .draw = draw_drift};
