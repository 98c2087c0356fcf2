/* Pairs on screen: a card for each ship, the working, and the chart. */
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/sea.h"
#include "games/algebra/view/quests/views.h"
#include "gfx/write.h"

enum { NET_MS = 500, HAUL_MS = 4200 };
enum { SIDE_COLUMNS = 23, WIDE_SIDE_COLUMNS = 29, CHART_ROWS = 10, MISS_COLUMNS = 10 };

struct pairs_view {
    struct line_entry entry;
    struct rect cards[LANES], side;
    struct sea sea;
    unsigned marked; /* a bit for the first lane of a pair, while the second is awaited */
    struct spot cursor;
    bool steers; /* the cursor shows, and has the arrows */
};

static void lay_out(struct pairs_view *view, struct rect area)
{
    area = rect_centred(area, 136, 31);
    const bool has_fleet = area.h > CHART_ROWS + SHIP_ROWS && area.w >= LANES * (SIDE_COLUMNS + 1);
    struct rect fleet = rect_take_top(&area, has_fleet ? SHIP_ROWS + 1 : 0);
    struct rect right = area;
    rect_take_left(&right, has_fleet ? WIDE_SIDE_COLUMNS : SIDE_COLUMNS);
    view->sea = algebra_sea_fit(right);
    view->side = rect_of(area.x, view->sea.area.y, view->sea.area.x - area.x,
                         area.y + area.h - view->sea.area.y);
    const int width = fleet.w / LANES;
    fleet.h = SHIP_ROWS;
    for (int i = 0; i < LANES; i++)
        view->cards[i] = has_fleet ? rect_take_left(&fleet, width) : rect_take_top(&view->side, 1);
}

static bool cursor_shows(const struct pairs_view *view)
{
    return view->steers && entry_is_empty(&view->entry);
}

static struct phrase what_to_do(const struct pairs_view *view, const struct pairs *pairs)
{
    if (view->marked)
        return phrase_of("Now press the letter of a second lane, or click it.");
    if (cursor_shows(view))
        return phrase_of("Enter lays net %d at %s.", pairs->in_hand + 1,
                         spot_text(view->cursor).text);
    if (pairs_is_working(pairs))
        return phrase_of("Type equations that follow, until you have x and y.");
    if (pairs->net_count == NETS)
        return phrase_of("Space hauls. A new point moves net %d.", pairs->in_hand + 1);
    return phrase_of(pairs->net_count ? "Lay the other net: type a point such as 3,-2, or click."
                                      : "Press two of A, B and C, or type a point such as 3,-2.");
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct pairs_view *view = self;
    const struct pairs *pairs = quest->board;
    const bool is_working = pairs_is_working(pairs) && !cursor_shows(view);
    lay_out(view,
            algebra_entry_update(&view->entry, quest, is_working ? "Test" : "Lay net", report));
    report->keys =
        is_working ? "A B C lanes   ↑ copies the line" : "A B C lanes   arrows aim a net";
    text_copy(report->hint, sizeof report->hint, what_to_do(view, pairs).text);
    if (is_working && pairs->desk.stage == PAIR_PARALLEL && pairs->net_count < NETS) {
        algebra_entry_add_claims(&pairs->desk, &report->controls);
    } else {
        struct control *haul = controls_add_button(&report->controls, "haul",
                                                   entry_is_empty(&view->entry) ? ' ' : 0, "Haul");
        haul->move = "haul";
        haul->disabled = pairs->net_count < NETS;
    }
}

/* The last verdict stays on the message line, so a key that makes no move speaks over it. */
static void prompt(const struct pairs_view *view, const struct quest_scene *quest)
{
    scene_say(quest->scene, TONE_EVENT, "%s", what_to_do(view, quest->board).text);
}

static void mark(struct pairs_view *view, const struct quest_scene *quest, int lane)
{
    view->steers = false;
    view->marked ^= 1U << lane;
    if (view->marked & (view->marked - 1)) {
        scene_move(quest->scene, "choose %s", algebra_choice_text(view->marked).text);
        view->marked = 0;
    } else {
        prompt(view, quest);
    }
}

static void lay_net(struct pairs_view *view, const struct quest_scene *quest)
{
    view->marked = 0;
    view->steers &= !scene_move(quest->scene, "net %s", spot_text(view->cursor).text);
}

/* While there is working to copy, it takes Left or Right to bring up the cursor. */
static bool steer(struct pairs_view *view, const struct quest_scene *quest,
                  const struct input *input)
{
    const int across = input_is_key(input, K_RIGHT) - input_is_key(input, K_LEFT);
    const int up = input_is_key(input, K_UP) - input_is_key(input, K_DOWN);
    if (!entry_is_empty(&view->entry) ||
        !(across || (up && (view->steers || !pairs_is_working(quest->board)))))
        return false;
    view->cursor.x = clamp_int(view->cursor.x + across, -CHART_ACROSS, CHART_ACROSS);
    view->cursor.y = clamp_int(view->cursor.y + up, -CHART_UP, CHART_UP);
    view->steers = true;
    view->marked = 0;
    prompt(view, quest);
    return true;
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct pairs_view *view = self;
    int lane = algebra_entry_letter(&view->entry, input, LANES);
    for (int i = 0; i < LANES && input->kind == INPUT_PRESS; i++)
        lane = rect_contains(view->cards[i], input->x, input->y) ? i : lane;
    if (lane >= 0) {
        mark(view, quest, lane);
    } else if (input->kind == INPUT_PRESS &&
               algebra_sea_spot_at(&view->sea, input->x, input->y, &view->cursor)) {
        lay_net(view, quest);
    } else if (!steer(view, quest, input)) {
        if (!algebra_entry_input(&view->entry, quest->board, input))
            return false;
        view->steers = false;
        view->marked = 0;
    }
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct pairs_view *view = self;
    if (!action_is(action, "enter") || !entry_is_empty(&view->entry))
        algebra_entry_act(&view->entry, quest, action);
    else if (view->steers)
        lay_net(view, quest);
    else
        prompt(view, quest);
}

static struct pacing pace(const void *board, const struct event *event)
{
    const struct pairs *pairs = board;
    if (event->type == &algebra_net_event) /* in a worked solution, the haul is to follow */
        return (struct pacing){NET_MS, .hold = pairs->hauled ? HOLD_SKIPPABLE : HOLD_NONE};
    if (event->type == &algebra_test_event || event->type == &algebra_haul_event)
        return (struct pacing){event->type == &algebra_haul_event ? HAUL_MS : STEP_TEST_MS,
                               .min_frames = 3, .hold = HOLD_SKIPPABLE};
    return (struct pacing){0};
}

static struct sea_moment moment_of(const struct quest_scene *quest, const struct showing *showing)
{
    const struct pairs *pairs = quest->board;
    const struct cue *haul = quest_cue_to_come(quest, &algebra_haul_event);
    struct sea_moment moment = {.laid = {1, 1},
                                .haul = haul ? haul->progress : pairs->hauled,
                                .search = showing->is_running ? showing->progress : 0,
                                .found =
                                    pairs_is_working(pairs) && !quest->running && !pairs->hauled
                                        ? pairs->desk.reached >> STAGE_FOUND & 3
                                        : 0,
                                .marks_net = quest->planning && pairs->net_count == NETS};
    for (const struct cue *cue = quest->cues; cue && cue < quest->cues + quest->cue_count; cue++)
        if (cue->event.type == &algebra_net_event)
            moment.laid[event_step(&cue->event)] =
                cue->elapsed_ms < 0 ? 0 : fmax(cue->progress, 0.01);
    return moment;
}

static void draw_card(struct canvas *canvas, struct rect card, const struct pairs *pairs, int lane,
                      bool is_chosen, double haul)
{
    const colour lane_ink = algebra_lane_ink(lane);
    const double sailed = algebra_ship_sailed(lane, haul);
    const bool is_caught = algebra_pairs_caught(pairs) >> lane & 1;
    if (card.h >= SHIP_ROWS) {
        const struct rect berth = rect_take_left(&card, SHIP_COLUMNS);
        const struct rect clip = canvas_clip(canvas, berth);
        algebra_draw_ship(canvas, berth.x - (is_caught ? 0 : round_int(sailed * SHIP_COLUMNS)),
                          berth.y);
        canvas->clip = clip;
        rect_take_top(&card, 1);
        rect_take_left(&card, 1);
        if (sailed >= 1)
            write_text(canvas, card.x + 4, card.y + 1, bold(is_caught ? COLOUR_GOOD : COLOUR_BAD),
                       is_caught ? "caught!" : "got away");
    }
    write_format(canvas, rect_take_left(&card, 4).x, card.y,
                 is_chosen ? reversed(lane_ink) : bold(lane_ink), is_chosen ? "▸%c " : "[%c]",
                 'A' + lane);
    algebra_write_maths_within(canvas, card, bold(lane_ink), pairs->chart.lanes[lane].text);
}

/* What each lane's two sides come to at each net. */
static void draw_checks(struct canvas *canvas, struct rect area, const struct pairs *pairs,
                        double haul)
{
    rect_take_top(&area, 1);
    for (int net = 0; net < NETS; net++) {
        const int x = area.x + 2 + net * MISS_COLUMNS;
        write_text(canvas, x, area.y, bold(COLOUR_GOLD), spot_text(pairs->nets[net]).text);
        for (int lane = 0; lane < LANES && algebra_ship_sailed(lane, haul) >= 1; lane++) {
            const struct sides_at sides = algebra_pairs_sides_at(pairs, lane, net);
            const bool holds = algebra_rational_equal(sides.left, sides.right);
            const bool is_caught = algebra_pairs_caught(pairs) >> lane & 1;
            canvas_put(canvas, area.x, area.y + 1 + lane, (uint32_t)('A' + lane),
                       bold(algebra_lane_ink(lane)));
            write_format(canvas, x, area.y + 1 + lane,
                         holds ? bold(COLOUR_GOOD) : ink(is_caught ? COLOUR_MUTED : COLOUR_BAD),
                         "%s %s %s", algebra_rational_text(sides.left, false).text,
                         holds ? "=" : "≠", algebra_rational_text(sides.right, false).text);
        }
    }
}

static void draw_side(const struct pairs_view *view, const struct quest_scene *quest,
                      const struct showing *showing, double haul, struct canvas *canvas)
{
    const struct pairs *pairs = quest->board;
    struct rect side = view->side;
    side.h += quest->planning ? 0 : ENTRY_ROWS;
    if (haul > 0 && !quest->worked) {
        draw_checks(canvas, side, pairs, haul);
        return;
    }
    for (int net = pairs->net_count - 1; net >= 0 && quest->planning; net--)
        if (!pairs_is_working(pairs))
            write_format(canvas, side.x, rect_take_bottom(&side, 1).y, bold(COLOUR_GOLD),
                         "Net %d at %s", net + 1, spot_text(pairs->nets[net]).text);
    if (pairs->spare == NO_CHOICE) {
        rect_take_top(&side, 1);
        side.w -= 1;
        if (pairs->net_count == 0)
            write_wrapped(canvas, side, ALIGN_LEFT, ink(COLOUR_MUTED),
                          "Choose two lanes, and work out where they cross. Then net any point of "
                          "the third. No nets on reefs ▲.");
        return;
    }
    struct row_list list = {0};
    algebra_list_working(&list, algebra_cross(canvas), showing);
    if (view->cards[0].h < SHIP_ROWS)
        algebra_list_drop_problem(&list);
    algebra_draw_list(canvas, side, &list);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct pairs_view *view = self;
    const struct pairs *pairs = quest->board;
    const struct showing showing = algebra_showing_of(quest);
    const struct sea_moment moment = moment_of(quest, &showing);
    const unsigned chosen = view->marked                ? view->marked
                            : pairs->spare == NO_CHOICE ? 0
                                                        : ALL_LANES ^ 1U << pairs->spare;
    for (int i = 0; i < LANES; i++)
        draw_card(canvas, view->cards[i], pairs, i, chosen >> i & 1, moment.haul);
    draw_side(view, quest, &showing, moment.haul, canvas);
    if (cursor_shows(view) || !algebra_picture_ledger(canvas, view->sea.area, &showing))
        algebra_draw_chart(canvas, &view->sea, pairs, &moment);
    if (quest->planning && cursor_shows(view))
        algebra_draw_chart_cursor(canvas, &view->sea, view->cursor);
    algebra_entry_draw(&view->entry, quest, pairs_is_working(pairs) ? "Next line ▸" : "Net (x,y) ▸",
                       canvas);
}

const struct quest_view algebra_pairs_view = {
    sizeof(struct pairs_view), update, take_input, act, pace, draw, NULL};
