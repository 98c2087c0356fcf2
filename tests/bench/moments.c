#include "bench/moments.h"

#include "base/alloc.h"
#include "base/clock.h"

enum { SETTLE_MS = 300 };

#define LARGEST_CIRCLES                                                                            \
    "+++:amp 1 3\r:amp 2 3\r:amp 3 3\r:amp 4 3\r:freq 1 6\r:freq 2 7\r:freq 3 8\r:freq 4 9\r"

const struct moment invaders_moment = {"ninvaders", NULL, "", "", " ", 500, 3000};

static const struct moment moments[] = {
    {"money", "expert", "", "", " ", 650, 3000},
    {"plinko", "8", "", "s", ":drop 1000\r", 800, 3000},
    {"vector", "6", "", ":vector 3 7\r:vector 7 -5\r:vector 5 3\r:vector 5 -3\r", " ", 200, 3000},
    {"pinball", "7", "", "", " ", 100, 2500},
    {"trig", "5", " ", LARGEST_CIRCLES, "ss", 1200, 3000},
    {"algebra", "master", "@", "4x + 2 = 10\r4x = 8\r", "x = 2\r", 300, 1200},
};

const struct moment *moment_after(const struct bench *bench, const struct moment *last)
{
    for (const struct moment *next = last ? last + 1 : moments; next < moments + COUNT_OF(moments);
         next++)
        if (!bench->game || text_equal(bench->game, next->game))
            return next;
    return NULL;
}

void moment_open(const struct moment *moment, struct bench *bench, struct seat *seat,
                 struct setting setting)
{
    const struct path database = bench_new_path(bench);
    const char *const *game = WORDS(ARCADE, "play", moment->game, "--level", moment->level,
                                    "--seed", "bench", "--profile", PLAYER, "--db", database.text);
    seat_open(seat, moment->level ? game : WORDS("/usr/games/ninvaders"), setting);
    seat_await(seat, 0, moment->level ? "menu" : "SPACE");
}

/* Also waits for the link to carry the first, whole screen. */
static void settle(struct seat *seats, int count)
{
    const int64_t behind_us = seats->link_free_us - clock_steady_us();
    seats_run(seats, count,
              SETTLE_MS + seats->setting.round_trip_ms +
                  (behind_us > 0 ? (int)behind_us / US_PER_MS : 0));
}

void moment_reach(const struct moment *moment, struct bench *bench, struct seat *seats, int count,
                  struct setting setting)
{
    for (int i = 0; i < count; i++) {
        moment_open(moment, bench, &seats[i], setting);
        seat_type(&seats[i], moment->set_up);
        seats_run(seats, i + 1, 1); /* those already playing expect replies */
    }
    settle(seats, count);
    for (int i = 0; i < count; i++)
        seat_type(&seats[i], moment->trigger);
    seats_run(seats, count, moment->lead_ms);
}
