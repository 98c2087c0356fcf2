/* Proof Pinball: bank a ball off walls and mirrors to hit every target. */
#pragma once

#include "engine/rules.h"
#include "games/pinball/rules/events.h"
#include "games/pinball/rules/folds.h"

/* What can be turned: this, or a mirror by its number from 1. */
enum { THE_AIM = 0 };

enum { NO_PREDICTION = -1, PAR_MAX = 20, MIRROR_STEP = 15 };

/* The faces that the player has unfolded the room in: walls by their index, then mirrors. */
struct picks {
    int faces[BOUNCES_MAX];
    int count;
};

struct pinball {
    struct room room;
    int par;
    int prediction; /* how many bounces it shows, or NO_PREDICTION */
    double first_aim, first_mirrors[MIRRORS_MAX];

    double aim;
    target_set standing;
    int shots, bounces; /* in the whole round */
    double precision;   /* each hit adds from 0, for a graze, to 1, for the centre */
    struct shot shot;   /* the last one */
    struct picks picks;
};

extern const struct rules pinball_rules, pinball_quest_rules;

json_t *pinball_generate(const struct puzzle_request *request, struct error *error);
bool pinball_start(void *state, const json_t *puzzle, const struct round_inputs *inputs,
                   struct error *error);
bool pinball_solve(const void *state, struct text *moves, struct error *error);
void pinball_describe(const void *state, struct text *out);
json_t *pinball_to_json(const void *state);

/* Makes the room, par and first aim of an endless level; stage 0 is the first of them. */
void pinball_invent(struct pinball *pinball, const char *seed, int stage);

bool pinball_room_is_won_by(const struct room *room, double aim);

/* How forgiving a room is with its mirrors as they stand, over every tenth of a degree: whether the
 * aims that win in one shot have a run `width` tenths wide, and whether they are over `most`. */
bool pinball_room_has_a_run(const struct room *room, int width);
bool pinball_room_has_more_wins(const struct room *room, int most);

/* Whether a whole degree of aim wins in one shot without a curve, at any MIRROR_STEP of the first
 * mirror. */
bool pinball_room_is_won_without_a_curve(struct room room);

/* What a win with this many shots earns. */
int pinball_stars(const struct pinball *pinball, int shots);

/* Such as "(70, 12.5)". */

struct phrase pinball_place(struct vec point);

/* Which target the last shot came nearest to in aim, and what turn would hit it. */
void pinball_describe_miss(const struct pinball *pinball, struct text *out);

bool pinball_unfold(struct pinball *pinball, const struct move *move, struct events *events,
                    struct error *why);
void pinball_describe_images(const struct pinball *pinball, struct text *out);
struct folds pinball_picked_folds(const struct room *room, const struct picks *picks);
const struct wall *pinball_face(const struct room *room, int face);
/* Such as "3" or "M1". */
struct phrase pinball_face_name(const struct room *room, int face);

static inline int room_faces(const struct room *room)
{
    return room->wall_count + room->mirror_count;
}

/* Left and right would be the ball's, which are not the screen's when it travels down. */
static inline const char *side_of_turn(double anticlockwise)
{
    return anticlockwise > 0 ? "anticlockwise" : "clockwise";
}

/* To so many parts of a unit, and never -0. */
static inline double rounded_to(double value, double parts)
{
    return floor(value * parts + 0.5) / parts;
}
