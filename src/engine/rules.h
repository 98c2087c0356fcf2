/* The contract between the engine and a game's rules, which have no canvas, clock or I/O. */
#pragma once

#include "base/json.h"
#include "engine/event.h"
#include "engine/game_options.h"
#include "engine/level.h"
#include "engine/move.h"
#include "engine/pack.h"

enum { STARS_MAX = 3, FACTS_MAX = 6, NO_DEADLINE = -1 };
enum { TIME_NORMAL = 100, TIME_MAX = 400, TIME_OFF = 0, STREAK_MAX = 1000000 };

/* Everything besides the puzzle and the moves that a result depends on. Replays store it. */
struct round_inputs {
    int version; /* of the rules that the round is played by; until it starts, 0 means the latest */
    char seed[SEED_MAX_BYTES + 1];
    int streak;       /* wins in a row before this round */
    int time_percent; /* the time allowance: TIME_NORMAL to TIME_MAX, or TIME_OFF */
    struct game_options options;
};

/* What a puzzle may be made from besides its seed. Either may be NULL. */
struct puzzle_sources {
    const json_t *pack;    /* what read_pack returned */
    const json_t *history; /* the telemetry of the player's latest rounds, if the seed is fresh */
};

struct puzzle_request {
    const struct level *level;
    const char *seed;
    struct puzzle_sources sources;
};

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST };

/* A labelled value for the results card and the line mode, such as "Match" and "96%". */
struct fact {
    const char *label;
    char value[48];
};

/* How a round has gone, in the same terms for every game. Slips are named by events. */
struct measures {
    int wrong_tries, hints, puzzles_solved;
};

enum { COUNTS_MAX = 12 };

/* What a finished round adds to the running counts that the game's achievements rest on. The names
 * are stored, so a new one counts only rounds that are played or imported from then on. */
struct counts {
    struct {
        const char *name;
        int amount;
    } items[COUNTS_MAX];
    int count;
};

enum pay {
    PAY_FOR_STARS, /* each of a level's stars pays XP once */
    PAY_THE_SCORE, /* every round pays its score as XP */
};

struct status {
    enum outcome outcome;
    int score, stars;
    int64_t deadline_ms; /* the play time of the next timeout move, or NO_DEADLINE */
    struct measures measures;
    bool unscored;      /* a free-play level: it never ends and is never stored */
    char reason[96];    /* how the score came about, once the round is over */
    char next_star[48]; /* and what one more star needs, such as "a match of 95%" */
    struct fact facts[FACTS_MAX];
    int fact_count;
};

struct rules {
    const char *id;
    int version;           /* the latest; raise it when the same replay would give another result */
    json_t *(*data)(void); /* makes a copy of data/ID.json; see catalog.h */
    const struct verb *verbs;
    size_t verb_count;
    size_t state_size; /* plain data without pointers: the engine applies moves to a copy */

    /* A game's quests and gauntlet have rules of their own (quest_round.h), under the same id. Each
     * of the two points to the other. */
    const struct rules *quests, *classic;

    bool timed;         /* the score depends on time, so pause and help hide the puzzle */
    bool has_allowance; /* round_inputs.time_percent applies */
    bool once_only;     /* a known seed gives the answer away, so playing it is practice */
    bool from_memory;   /* the line mode gives the answer away, so it ranks apart */
    bool keeps_streak;  /* wins in a row are counted, and walking away ends them */
    enum pay pay;

    /* Makes the puzzle; NULL with an error if it cannot. Check the level's entry as a puzzle is. */
    json_t *(*generate)(const struct puzzle_request *request, struct error *error);
    /* Fills a zeroed state. An imported puzzle may hold anything: check every type and range. */
    bool (*start)(void *state, const json_t *puzzle, const struct round_inputs *inputs,
                  struct error *error);
    /* Makes a move, or says why not; the engine then discards the state and events. It is not
     * called once the round is over. A timeout move must clear the deadline or put it later. */
    bool (*apply)(void *state, const struct move *move, struct events *events, struct error *why);
    /* Optional: whether a verb has any use just now, for lists of moves. */
    bool (*offers)(const void *state, int verb);
    /* Fills in a status that starts as: playing, no score, no deadline. */
    void (*status)(const void *state, struct status *status);
    /* The position in sentences, each line ending in \n, for the line mode. */
    void (*describe)(const void *state, struct text *out);
    /* Optional: the same for what the level kept secret, once the round is over. */
    void (*disclose)(const void *state, const struct level *level, const char *seed,
                     struct text *out);
    /* The "state" of `sim`. Keys may be added, but never removed or changed. */
    json_t *(*to_json)(const void *state);
    /* Lines of moves that earn the best rating from a freshly started state. */
    bool (*solve)(const void *state, struct text *moves, struct error *error);
    /* A small object of figures about the round, for scripts and for the game itself. */
    json_t *(*telemetry)(const void *state);
    /* Optional: see struct counts. */
    void (*count)(const void *state, struct counts *counts);
    /* Optional: appends the move that a player's shorthand stands for, or else the line as it is.
     */
    void (*spell_out)(const void *state, const char *typed, struct text *move);
    /* Optional: turns a teacher's text file into a pack, or names its bad lines. Either way it
     * fills the empty report with how each line was read. */
    json_t *(*read_pack)(const struct pack_file *file, struct pack_report *report,
                         struct error *error);
    /* Optional, with drawing_svg: a free-play round's drawing as it is saved; NULL, with why, if it
     * is not one yet. */
    json_t *(*drawing)(const void *state, struct error *why);
    /* Optional: appends a saved drawing as a standalone SVG file. It may hold anything. */
    bool (*drawing_svg)(const json_t *drawing, const char *name, struct text *out,
                        struct error *error);
    /* With it: appends the lines of moves that put a saved drawing in place of the round's. */
    bool (*drawing_moves)(const void *state, const json_t *drawing, struct text *moves,
                          struct error *error);
};

struct status rules_status(const struct rules *rules, const void *state);

bool rules_offer(const struct rules *rules, const void *state, size_t verb);

/* Appends the move that a person means by a typed line. Scripts and replays have no shorthand. */
void rules_spell_out(const struct rules *rules, const void *state, const char *typed,
                     struct text *move);

/* Whether a typed line starts with a number, a sign or a bracket, and so has no verb. */
bool typed_is_bare(const char *typed);

/* `label` must be a string constant. Facts past FACTS_MAX are dropped. */
void status_add_fact(struct status *status, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* `name` must be a string constant. An amount of 0 is left out. */
void counts_add(struct counts *counts, const char *name, int amount);

/* "playing", "won" or "lost". */
const char *outcome_name(enum outcome outcome);

/* The rating of a match from 0 to 100: stars at 60, 80 and 95. */
int stars_for_match(int match);
