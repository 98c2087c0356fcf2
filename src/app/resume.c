/* Offering a saved round: at the start, and before a new round would take its place. */
#include "progress/resume.h"
#include "app/page.h"
#include "app/question.h"
#include "app/screens.h"

static void answer(struct screen *asker, struct arcade *arcade, bool yes)
{
    const struct resume_offer offer = arcade->offer;
    (void)asker;
    if (yes) {
        play_resume(arcade, offer.saved_id);
        return;
    }
    player_discard_round(arcade->player, offer.saved_id);
    if (offer.instead.rules)
        play_open(arcade, &offer.instead, offer.pack);
}

static void offer(struct arcade *arcade, const struct saved_round *saved, const struct game *game,
                  const char *no)
{
    const struct catalog *catalog = arcade_catalog(arcade, game);
    const bool stakes_streak =
        game->rules->pays_own_xp && player_streak(arcade->player, saved->game) > 0;
    struct question question = {"Resume?", "", "Resume", no, false, answer};
    char level[NAME_BYTES];
    page_write_level(level, catalog, saved->level);
    text_format(question.text, sizeof question.text,
                "You have not finished %s · %s%s.%s\nEsc keeps it for later.", catalog->title,
                level, saved->daily ? " (daily)" : "",
                stakes_streak ? " Giving it up ends your streak." : "");
    text_copy(arcade->offer.saved_id, sizeof arcade->offer.saved_id, saved->id);
    question_open(arcade, &question);
}

void resume_offer_latest(struct arcade *arcade)
{
    struct saved_round saved;
    const struct game *game =
        player_saved_round(arcade->player, 0, &saved) ? registry_find(saved.game, NULL) : NULL;
    arcade->offer = (struct resume_offer){0};
    if (game)
        offer(arcade, &saved, game, "Give it up");
}

void resume_or_play(struct arcade *arcade, const struct round_setup *setup, const json_t *pack)
{
    const struct game *game = registry_find(setup->rules->id, NULL);
    struct saved_round saved;
    if (!player_saved_in_the_way(arcade->player, setup, &saved)) {
        play_open(arcade, setup, pack);
        return;
    }
    arcade->offer = (struct resume_offer){.instead = *setup, .pack = pack};
    offer(arcade, &saved, game, "Start afresh");
}
