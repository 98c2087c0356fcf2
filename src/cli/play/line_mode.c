#include "cli/play/line_mode.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "cli/play/line_drawings.h"
#include "cli/play/narration.h"
#include "cli/shared/output.h"
#include "games/registry.h"
#include "progress/resume.h"
#include "progress/saving.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { SAVE_TIMEOUT_MS = 2000 };

static const char unnamed_player[] = "Player";

struct line_mode {
    struct line_talk *talk;
    struct player *player;
    struct round *round;
    int64_t started_us, saved_play_ms;
    bool quit;
};

static enum line_result next_line(struct line_mode *mode, int timeout_ms, struct error *why)
{
    struct line_talk *talk = mode->talk;
    return talk->listen ? talk->listen(talk, timeout_ms, why)
                        : line_reader_next(&talk->reader, timeout_ms, why);
}

static bool choose_player(struct line_mode *mode, struct player *player, struct error *error)
{
    if (*player_name(player) || player_choose_latest(player))
        return true;
    /* Piped lines are moves, never a name. */
    if (!isatty(STDIN_FILENO))
        return player_choose(player, unnamed_player, error);
    for (;;) {
        output_text(mode->talk->tier, "What is your name?\n");
        fflush(stdout);
        struct error why;
        const enum line_result result = next_line(mode, WAIT_FOR_EVER, &why);
        if (result == LINE_END || result == LINE_BROKEN)
            return fail(error, "no name was given; type one, or use --profile NAME");
        if (result == LINE_READ && player_choose(player, mode->talk->reader.line, &why))
            return true;
        output_text(mode->talk->tier, "Not accepted: %s.\n", why.text);
    }
}

static int64_t play_ms(const struct line_mode *mode)
{
    return (clock_steady_us() - mode->talk->held_us - mode->started_us) / US_PER_MS;
}

static void set_clock(struct line_mode *mode, int64_t at_ms)
{
    mode->started_us = clock_steady_us() - mode->talk->held_us - at_ms * US_PER_MS;
}

static int timeout_ms(const struct line_mode *mode)
{
    const int64_t deadline_ms = round_status(mode->round).deadline_ms;
    /* A running clock is saved as it goes, so that killing the program wins no time. */
    if (deadline_ms == NO_DEADLINE)
        return round_time_matters(mode->round, mode->saved_play_ms) ? SAVE_INTERVAL_MS
                                                                    : WAIT_FOR_EVER;
    return (int)max_int64(0, min_int64(deadline_ms - play_ms(mode), SAVE_INTERVAL_MS));
}

/* A signal may end the program here, so the round is on the disk before each wait for input. */
static void save(struct line_mode *mode)
{
    mode->saved_play_ms = play_ms(mode);
    player_save_round(mode->player, mode->round, mode->saved_play_ms);
    player_wait_saved(mode->player, SAVE_TIMEOUT_MS);
}

static bool is_playing(const struct line_mode *mode)
{
    return round_status(mode->round).outcome == OUTCOME_PLAYING;
}

static bool play_typed(struct round *round, const char *line, int64_t at_ms, struct events *events,
                       struct error *why)
{
    struct text move = {0};
    rules_spell_out(round->setup.rules, round->state, line, &move);
    const bool played = round_play_at(round, text_string(&move), at_ms, events, why);
    text_free(&move);
    return played;
}

static void help(const struct line_mode *mode)
{
    narrate_help(mode->talk->tier, mode->round);
    line_drawings_help(mode->talk, mode->round);
}

/* False if the line is a move that is refused. */
static bool obey(struct line_mode *mode, int64_t at_ms, struct events *events, struct error *why)
{
    const char *line = mode->talk->reader.line + strspn(mode->talk->reader.line, " \t");
    if (strcasecmp(line, "quit") == 0)
        mode->quit = true;
    else if (strcasecmp(line, "help") == 0 || text_equal(line, "?"))
        help(mode);
    else if (strcasecmp(line, "look") == 0)
        narrate_position(mode->talk->tier, mode->round);
    else if (line_drawings_takes(mode->round, line))
        return line_drawings_obey(mode->player, mode->round, line, at_ms, mode->talk, why);
    else if (!move_is_blank(line))
        return play_typed(mode->round, line, at_ms, events, why);
    return true;
}

static void tell(const struct line_mode *mode, struct events *events)
{
    narrate_events(mode->talk->tier, events);
    narrate_what_follows(mode->talk->tier, mode->round, events);
    events_free(events);
}

/* Plays until the round is over or the player leaves. False if the input broke off. */
static bool play_round(struct line_mode *mode, struct error *error)
{
    while (is_playing(mode) && !mode->quit && fflush(stdout) == 0) {
        if (!line_reader_has_more(&mode->talk->reader))
            save(mode);
        struct error why;
        const enum line_result result = next_line(mode, timeout_ms(mode), &why);
        if (result == LINE_END || result == LINE_BROKEN)
            return result == LINE_END || fail(error, "%s", why.text);
        const int64_t at_ms = play_ms(mode);
        struct events events = {0};
        round_advance(mode->round, at_ms, &events);
        tell(mode, &events);
        if (result == LINE_WAITING || !is_playing(mode))
            continue;
        if (result == LINE_REFUSED || !obey(mode, at_ms, &events, &why))
            output_text(mode->talk->tier, "Refused: %s%s\n", why.text,
                        strchr(".?!", why.text[strlen(why.text) - 1]) ? "" : ".");
        tell(mode, &events);
        if (mode->talk->after_line)
            mode->talk->after_line(mode->talk);
    }
    return true;
}

static void conclude(struct line_mode *mode, struct player *player)
{
    if (is_playing(mode)) {
        save(mode);
        struct saved_round saved;
        const bool kept = !seed_is_of_race(mode->round->setup.inputs.seed) &&
                          player_saved_in_the_way(player, &mode->round->setup, &saved);
        output_text(mode->talk->tier, "%s%s\n",
                    mode->quit || !mode->talk->in_kiosk ? "You left before the end."
                                                        : "The round has stopped.",
                    kept ? " Play this level again to resume it." : "");
        return;
    }
    const struct reward reward = player_finish_round(player, mode->round);
    player_wait_saved(player, SAVE_TIMEOUT_MS); /* stored before it is told */
    narrate_result(mode->talk->tier, mode->round, !mode->talk->in_kiosk);
    narrate_reward(mode->talk->tier, player, mode->round, &reward);
}

static void warn_unless_saved(const struct line_mode *mode)
{
    const char *warning = save_status_warning(player_save_status(mode->player));
    if (warning)
        output_warning("%s", warning);
}

/* Piped lines are moves for a new round, never an answer. A day's puzzle has only the one try. */
static bool wants_to_resume(struct line_mode *mode, const struct saved_round *saved)
{
    if (!isatty(STDIN_FILENO))
        return saved->daily;
    output_text(mode->talk->tier,
                "You have an unfinished round of level %s. Resume it? (yes or no)\n", saved->level);
    fflush(stdout);
    return next_line(mode, WAIT_FOR_EVER, NULL) != LINE_READ ||
           strncasecmp(mode->talk->reader.line, "n", 1) != 0;
}

/* A round from the full screen ranks apart, and so cannot go on here. */
static bool may_give_up(struct line_mode *mode, const struct saved_round *saved)
{
    if (!isatty(STDIN_FILENO))
        return !saved->daily;
    output_text(
        mode->talk->tier,
        "You have an unfinished round of level %s on the full screen. Give it up? (yes or no)\n",
        saved->level);
    fflush(stdout);
    return next_line(mode, WAIT_FOR_EVER, NULL) == LINE_READ &&
           strncasecmp(mode->talk->reader.line, "y", 1) == 0;
}

static bool resume(struct line_mode *mode, const char *saved_id, struct error *error)
{
    int64_t resumed_ms = 0;
    mode->round = player_resume_round(mode->player, saved_id, &resumed_ms, error);
    set_clock(mode, resumed_ms);
    return mode->round != NULL;
}

static bool start(struct line_mode *mode, const struct round_setup *setup, const json_t *pack,
                  const json_t *puzzle, struct error *error)
{
    struct saved_round saved;
    const bool in_the_way = player_saved_in_the_way(mode->player, setup, &saved);
    if (in_the_way && !saved.line_mode && !may_give_up(mode, &saved))
        return fail(error, "your unfinished round is kept; resume it on the full screen");
    if (in_the_way && saved.line_mode && wants_to_resume(mode, &saved))
        return resume(mode, saved.id, error);
    if (puzzle)
        mode->round = player_start_puzzle(mode->player, setup, puzzle, error);
    else
        mode->round = player_start_round(mode->player, setup, pack, error);
    set_clock(mode, 0);
    return mode->round != NULL;
}

/* A game of memory that began on the full screen would give its answer away in lines. */
static bool may_go_on_here(const struct line_mode *mode, const char *saved_id)
{
    struct saved_round saved;
    for (int age = 0; player_saved_round(mode->player, age, &saved); age++)
        if (text_equal(saved.id, saved_id))
            return saved.line_mode ||
                   !rules_for_level(registry_find(saved.game, NULL)->rules, saved.level)
                        ->from_memory;
    return false;
}

static bool start_task(struct line_mode *mode, struct set_task task, struct error *error)
{
    const char *saved_id = set_task_work(task)->saved_id;
    /* Where tries are counted, one that was cut short goes on: a new one would use up another. */
    if (*saved_id && task.marked->assignment.tries != ANY_TRIES && may_go_on_here(mode, saved_id))
        return resume(mode, saved_id, error);
    struct round *dealt = set_task_deal(task, error);
    if (dealt)
        dealt->setup.line_mode = true;
    const bool started = dealt && start(mode, &dealt->setup, NULL, dealt->puzzle, error);
    round_free(dealt);
    return started;
}

static bool start_set_work(struct line_mode *mode, const struct round_setup *setup,
                           struct error *error)
{
    struct set_work work = {0};
    const struct set_task task =
        set_work_refresh(&work, player_store(mode->player), player_id(mode->player), error)
            ? set_work_find(&work, setup, error)
            : (struct set_task){0};
    const bool started = task.marked && start_task(mode, task, error);
    set_work_free(&work);
    return started;
}

/* Plays the round that has been started, and frees it. */
static bool play_out(struct line_mode *mode, struct error *error)
{
    narrate_example(mode->talk->tier, mode->player, mode->round);
    narrate_opening(mode->talk->tier, mode->round);
    line_drawings_help(mode->talk, mode->round);
    mode->talk->round = mode->round;
    const bool played = play_round(mode, error);
    mode->talk->round = NULL;
    conclude(mode, mode->player);
    player_put_down(mode->player);
    warn_unless_saved(mode);
    round_free(mode->round);
    return played;
}

bool line_mode_play(struct player *player, const struct round_setup *setup, const json_t *pack,
                    enum glyph_tier tier, struct error *error)
{
    struct line_talk talk = {.tier = tier, .reader = {.descriptor = STDIN_FILENO}};
    struct line_mode mode = {.talk = &talk, .player = player};
    if (!choose_player(&mode, player, error))
        return false;
    struct round_setup chosen = *setup;
    chosen.line_mode = true;
    if (!chosen.level[0])
        text_copy(chosen.level, sizeof chosen.level,
                  player_level_up_next(player, catalog_of(chosen.rules)).id);
    if (chosen.origin == SEED_FRESH)
        round_setup_fresh_seed(&chosen);
    if (setup->origin == SEED_ASSIGNED ? !start_set_work(&mode, setup, error)
                                       : !start(&mode, &chosen, pack, NULL, error))
        return false;
    output_text(tier, "Playing as %s.\n", player_name(player));
    return play_out(&mode, error);
}

bool line_mode_round(struct line_talk *talk, struct player *player, const struct round_setup *setup,
                     struct error *error)
{
    struct line_mode mode = {.talk = talk, .player = player};
    struct round_setup chosen = *setup;
    chosen.line_mode = true;
    return start(&mode, &chosen, NULL, NULL, error) && play_out(&mode, error);
}

bool line_mode_resume(struct line_talk *talk, struct player *player, const char *saved_id,
                      struct error *error)
{
    struct line_mode mode = {.talk = talk, .player = player};
    return resume(&mode, saved_id, error) && play_out(&mode, error);
}

bool line_mode_task(struct line_talk *talk, struct player *player, struct set_task task,
                    struct error *error)
{
    struct line_mode mode = {.talk = talk, .player = player};
    return start_task(&mode, task, error) && play_out(&mode, error);
}

bool line_mode_adopt(struct line_talk *talk, struct player *player, struct round *round, bool *left,
                     struct error *error)
{
    struct line_mode mode = {.talk = talk, .player = player, .round = round};
    round->setup.line_mode = true;
    set_clock(&mode, 0);
    const bool played = play_out(&mode, error);
    *left = mode.quit;
    return played;
}
