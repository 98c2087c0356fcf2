/* Paths: hang buckets under bins, as the counterweight that hauls a lift to its ledge. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { PATHS_ONE, PATHS_TWO, PATHS_ALL_BUT_ONE, PATHS_PASCAL, PATHS_SAME_LEAN, PATHS_GIVEN };
enum { BUCKETS_MAX = 2, HOPPER_MAX = 300, SACKS_MAX = 3 };
enum { FRACTION_ROWS_MAX = 2 }; /* a deeper board's pegs are shown in percent */

/* Each bin alone, and each pair. */
enum { PLACINGS_MAX = (QUEST_ROWS_MAX + 1) * (QUEST_ROWS_MAX + 2) / 2 };

struct bucket {
    int bin;  /* that it hangs under; for the wide bucket, the one that is plugged */
    int size; /* 0 if it is not used */
};

struct rig {
    struct bucket buckets[BUCKETS_MAX];
    int balls; /* to pour */
};

struct hoist {
    struct machine machine;
    struct peg given;     /* only the balls that meet this peg count */
    int low, high;        /* the weights, in balls, that bring the lift to the ledge */
    int hopper;           /* the pour; or its limit, where the player chooses it */
    int sacks[SACKS_MAX]; /* or the few pours that are on offer */
    int sack_count;
    struct rig rig;
};

extern const struct quest plinko_paths_quest;

/* What a level allows. */
int plinko_hoist_buckets(const struct hoist *hoist);
bool plinko_hoist_is_wide(const struct hoist *hoist);
bool plinko_hoist_chooses_pour(const struct hoist *hoist);
bool plinko_hoist_has_hook(const struct hoist *hoist, int bin);
bool plinko_hoist_can_pour(const struct hoist *hoist, int balls);

/* Whether the task gives that number: as an end of the window, or as a pour. */
bool plinko_hoist_states(const struct hoist *hoist, int number);
bool plinko_hoist_reaches_ledge(const struct hoist *hoist, int weight);

/* Such as "40, 60 or 100". */
struct phrase plinko_hoist_sacks_text(const struct hoist *hoist);

/* For a bucket at that bin: the bins that feed it, the paths to those, and its share. */
unsigned plinko_hoist_feeders(const struct hoist *hoist, int bin);
struct paths plinko_hoist_paths(const struct hoist *hoist, int bin);
struct exact plinko_hoist_share(const struct hoist *hoist, int bin);

/* The balls that it gets, less those that it holds. */
struct exact plinko_hoist_excess(const struct hoist *hoist, struct bucket bucket);

int plinko_rig_weight(const struct rig *rig);

/* What hauls the lift: nothing, unless every bucket in use is exactly full. */
int plinko_hoist_pull(const struct hoist *hoist);

/* A rig for each placing that can win, with its least pour; lone buckets first. Returns how many.
 */
int plinko_hoist_wins(const struct hoist *hoist, struct rig wins[PLACINGS_MAX]);

/* paths_deal.c */

json_t *plinko_paths_generate(int stage, struct rng *rng);

/* paths_advice.c */

/* Whether some mistake gives these right sizes too. */
bool plinko_hoist_rewards_a_slip(const struct hoist *hoist, const struct rig *win);

/* Whether some mistake at this bin and pour gives an end of the window. */
bool plinko_hoist_hides_a_slip(const struct hoist *hoist, const struct rig *win);

/* Whether the level's likeliest mistake, made at any bucket of this rig, can be told from every
 * other. */
bool plinko_hoist_shows_its_slip(const struct hoist *hoist, const struct rig *win);
void plinko_hoist_diagnose(const struct hoist *hoist, struct verdict *verdict);
void plinko_paths_hint(const void *board, enum hint hint, struct text *out);
