/* Beacons on screen. */
#include "games/vector/quests/tour.h"
#include "games/vector/view/quest_consoles.h"

static void update_tour(void *self, const struct quest_scene *quest, struct view_report *report)
{
    vector_console_offer_legs(self, quest, tour_goes_only_forward(quest->board) ? 0 : -PART_MAX,
                              report);
}

static void draw_tour(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    const struct tour *tour = quest->board;
    vector_sky_draw_backdrop(view, quest, canvas);
    if (tour_comes_home(tour))
        plot_glyph(canvas, sky_dots(view, tour->places[START]), U'◆', bold(COLOUR_BRIGHT));
    vector_sky_draw_run(view, quest, 0, canvas);
    for (int i = 0; i < tour_star_count(tour); i++)
        plot_glyph(canvas, sky_dots(view, tour->stars[i]), (uint32_t)('P' + i),
                   bold(COLOUR_BRIGHT));
    vector_console_draw_legs(view, quest, false, canvas);
}

const struct quest_view vector_tour_view = {SKY_VIEW, .update = update_tour,
                                            .act = vector_console_set_leg, .draw = draw_tour};
