/* Linked only while the library has no store: opening fails, so the rest is never called. */
#include "progress/player.h"

#include <stdlib.h>

struct player *player_open(const char *database_path, struct error *error)
{
    error_set(error, "this build cannot open %s", database_path);
    return NULL;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* clang-format off */
bool player_close(struct player *p, struct error *e) { abort(); }
bool player_choose(struct player *p, const char *n, struct error *e) { abort(); }
bool player_choose_latest(struct player *p) { abort(); }
const char *player_name(const struct player *p) { abort(); }
int64_t player_xp(const struct player *p) { abort(); }
struct level_record player_level_record(const struct player *p, const char *g, const char *l) { abort(); }
struct round *player_start_round(struct player *p, const struct round_setup *s, const json_t *j, struct error *e) { abort(); }
struct reward player_finish_round(struct player *p, const struct round *r) { abort(); }
