/* Linked only while the library has no store: a player whose progress is not kept. */
#include "progress/player.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
struct player {
    char n[300];
    struct settings s;
};
static struct player P = {"", {"auto", 1, 0, 0, 0, 1, 100}};
struct player *player_open(const char *p, struct error *e)
{
    return &P;
}
bool player_close(struct player *p, struct error *e)
{
    return 1;
}
bool player_choose(struct player *p, const char *n, struct error *e)
{
    text_copy(p->n, sizeof p->n, n);
    return 1;
}
bool player_choose_latest(struct player *p)
{
    return 0;
}
const char *player_name(const struct player *p)
{
    return p->n;
}
const struct settings *player_settings(const struct player *p)
{
    return &p->s;
}
void player_set_settings(struct player *p, const struct settings *s)
{
    p->s = *s;
}
int64_t player_xp(const struct player *p)
{
    return 0;
}
int player_level(const struct player *p)
{
    return 1;
}
int player_streak(const struct player *p, const char *g)
{
    return 0;
}
int player_game_stars(const struct player *p, const char *g)
{
    return 0;
}
bool player_has_played(const struct player *p, const char *g)
{
    return 0;
}
struct level_record player_level_record(const struct player *p, const char *g, const char *l)
{
    return (struct level_record){0};
}
struct round *player_start_round(struct player *p, const struct round_setup *s, const json_t *k,
                                 struct error *e)
{
    json_t *o = k ? json_pack("{sO}", "pack", k) : NULL;
    struct round *r = round_generate(s, o, e);
    json_decref(o);
    return r;
}
struct reward player_finish_round(struct player *p, const struct round *r)
{
    return (struct reward){0};
}
