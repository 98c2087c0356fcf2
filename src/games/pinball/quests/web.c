#include "games/pinball/quests/web.h"

#include <ctype.h>
#include <string.h>

enum { SWAY_DEGREES = 15, STRAY_MAX = 11, LANE_MIN = 10, NARROWEST_DEGREES = 32 };
/* A rail that only looked level would tempt a pupil to reason from parallels. */
enum { TILT_MIN = 4, TILT_MAX = 5 };

/* No point lies on more than two lines that earlier points have pinned down. So every heading is
 * free, and an angle that no marks lead to really could be another size. */
/* clang-format off */
static const struct web_sketch sketches[WEB_FORMS] = {
    [WEB_ZIGZAG] = {"BEFACDGPQ", {"PABCQ", "DEFG", "AD", "AE", "BE", "BF", "CF", "CG"},
        {"ADE", "ABE", "BEF", "BCF", "CFG"}, 0,
        {{19, 42}, {58, 42}, {97, 42}, {0, 0}, {39, 0}, {77, 0}, {116, 0}, {0, 0}, {-4, 42}, {120, 42}}},
    [WEB_CROSS] = {"BEAFDGC", {"ABC", "EFG", "AE", "ADF", "BDE", "BG", "CG"},
        {"ADE", "ABD", "DEF", "BCG", "ABE", "AEF", "BEG", "BDFG"}, 0,
        {{4, 42}, {58, 42}, {116, 42}, {30, 22}, {0, 0}, {58, 0}, {96, 0}}},
    [WEB_GAP] = {"BFCGAEDPQ", {"PABCQ", "DEFG", "AD", "AE", "BF", "CF", "CG"},
        {"ADE", "BCF", "CFG", "ABFE"}, 0,
        {{17, 42}, {60, 42}, {99, 42}, {0, 0}, {38, 0}, {76, 0}, {116, 0}, {0, 0}, {-4, 42}, {120, 42}}},
    [WEB_RAILS] = {"BEFACDGPQRS", {"PABCQ", "RDEFGS", "AD", "AE", "BE", "BF", "CF", "CG"},
        {"ADE", "ABE", "BEF", "BCF", "CFG"}, 0,
        {{17, 42}, {52, 42}, {87, 42}, {0, 0}, {35, 0}, {69, 0}, {104, 0}, {0, 0}, {-8, 42}, {112, 42}, {-17, 0}, {121, 0}}},
    [WEB_LADDER] = {"BFCGAEDPQRS", {"PABCQ", "RDEFGS", "AD", "AE", "BF", "CF", "CG"},
        {"ADE", "BCF", "CFG", "ABFE"}, 0,
        {{17, 42}, {54, 42}, {88, 42}, {0, 0}, {35, 0}, {69, 0}, {104, 0}, {0, 0}, {-8, 42}, {112, 42}, {-17, 0}, {121, 0}}},
    [WEB_PENTAGON] = {"ABCDEFG", {"AB", "BC", "CD", "DE", "EA", "BE", "BF", "CF", "DG", "EG"},
        {"ABCDE", "BCF", "DEG"}, 5,
        {{0, 43.0876}, {-22.6525, 26.6296}, {-14, 0}, {14, 0}, {22.6525, 26.6296}, {-56, 19}, {56, 19}}},
    [WEB_HEXAGON] = {"ABCDEFGH", {"AB", "BC", "CD", "DE", "EF", "FA", "BE", "BG", "CG", "EH", "FH"},
        {"ABCDEF", "BCG", "EFH"}, 6,
        {{-12.5, 43.3013}, {-25, 21.6506}, {-12.5, 0}, {12.5, 0}, {25, 21.6506}, {12.5, 43.3013}, {-50, 14}, {50, 29}}},
    [WEB_GATE] = {"BECFGADPQRS", {"PABCQ", "RDEFGS", "AD", "AE", "BE", "CF", "CG"},
        {"ADE", "ABE", "CFG", "BCFE"}, 0,
        {{17, 42}, {50, 42}, {87, 42}, {0, 0}, {35, 0}, {69, 0}, {104, 0}, {0, 0}, {-8, 42}, {112, 42}, {-17, 0}, {121, 0}}},
};
/* clang-format on */

const struct web_sketch *pinball_web_sketch(const struct web *web)
{
    return &sketches[web->form];
}

int pinball_web_line_count(const struct web *web)
{
    int count = 0;
    while (count < WEB_LINES && sketches[web->form].lines[count])
        count++;
    return count;
}

static int number_of(char letter)
{
    return (int)(strchr(WEB_LETTERS, letter) - WEB_LETTERS);
}

int pinball_web_point(const struct web *web, char letter)
{
    const char capital = (char)toupper((unsigned char)letter);
    return capital && strchr(sketches[web->form].order, capital) ? number_of(capital) : NO_POINT;
}

static struct vec sketched(const struct web *web, char letter)
{
    const struct vec at = sketches[web->form].points[number_of(letter)];
    return vec_of(at.x, web->is_upturned ? -at.y : at.y);
}

static int sketched_heading(const struct web *web, int line)
{
    const char *letters = sketches[web->form].lines[line];
    return round_int(vec_angle(vec_sub(sketched(web, letters[1]), sketched(web, letters[0]))));
}

/* How far a line turns from its sketch, either way. */
struct sway {
    int least, most;
};

static struct sway sway_of(const struct web *web, int line)
{
    const int sides = sketches[web->form].sides;
    if (line == 0 && !sides && !web->has_parallels)
        return (struct sway){TILT_MIN, TILT_MAX};
    return (struct sway){0, line < max_int(sides + 1, 2) ? 0 : SWAY_DEGREES};
}

static bool place_points(struct web *web)
{
    const struct web_sketch *sketch = &sketches[web->form];
    const int line_count = pinball_web_line_count(web);
    char pins[WEB_LINES] = {0};
    for (const char *letter = sketch->order; *letter; letter++) {
        struct vec at = sketched(web, *letter);
        struct vec along = {0, 0};
        bool is_on_a_line = false;
        for (int line = 0; line < line_count; line++) {
            if (!strchr(sketch->lines[line], *letter))
                continue;
            if (!pins[line]) {
                pins[line] = *letter;
                continue;
            }
            const struct vec pin = web->points[number_of(pins[line])];
            const struct vec way = vec_at_angle(web->headings[line]);
            const double reach = is_on_a_line
                                     ? vec_cross(vec_sub(at, pin), along) / vec_cross(way, along)
                                     : vec_dot(vec_sub(at, sketched(web, pins[line])), way);
            at = vec_add(pin, vec_scale(way, reach));
            along = way;
            is_on_a_line = true;
        }
        if (!(vec_distance(at, sketched(web, *letter)) <= STRAY_MAX))
            return false;
        web->points[number_of(*letter)] = at;
    }
    return true;
}

static bool join_points(struct web *web)
{
    memset(web->line_of, NO_LINE, sizeof web->line_of);
    for (int line = 0; line < pinball_web_line_count(web); line++)
        for (const char *letter = sketches[web->form].lines[line]; letter[1]; letter++) {
            const int a = number_of(letter[0]);
            const int b = number_of(letter[1]);
            web->line_of[a][b] = web->line_of[b][a] = (int16_t)line;
            if (vec_distance(web->points[a], web->points[b]) < LANE_MIN)
                return false;
        }
    return true;
}

int pinball_web_heading(const struct web *web, int from, int to)
{
    const int line = web->line_of[from][to];
    const char *letters = sketches[web->form].lines[line];
    const bool is_back = strchr(letters, WEB_LETTERS[to]) < strchr(letters, WEB_LETTERS[from]);
    return wrap_int(web->headings[line] + (is_back ? HALF_TURN : 0), FULL_TURN);
}

int pinball_web_turn(const struct web *web, int from, int vertex, int to)
{
    const int heading = pinball_web_heading(web, vertex, from);
    const int turn = turn_between(heading, pinball_web_heading(web, vertex, to));
    if (turn != -HALF_TURN)
        return turn;
    /* A straight angle is taken on the side that faces the middle of the table. */
    const double inwards = sketched(web, 'A').y / 2 - web->points[vertex].y;
    return vec_at_angle(heading).x * inwards > 0 ? HALF_TURN : turn;
}

static bool add_angle(struct web *web, int from, int vertex, int to)
{
    const int turn = pinball_web_turn(web, from, vertex, to);
    struct web_angle angle = {from, vertex, to, abs(turn), abs(turn) < HALF_TURN};
    for (int other = 0; other < WEB_POINTS; other++)
        if (web_joins(web, vertex, other)) {
            const int part = pinball_web_turn(web, from, vertex, other);
            angle.is_single &= part * turn <= 0 || abs(part) >= abs(turn);
        }
    web->angle_of[from][vertex][to] = web->angle_of[to][vertex][from] = (int16_t)web->angle_count;
    web->angles[web->angle_count++] = angle;
    /* One that was nearly straight would be taken for straight. */
    return angle.degrees >= NARROWEST_DEGREES &&
           (web->line_of[vertex][from] == web->line_of[vertex][to] ||
            angle.degrees <= HALF_TURN - SWAY_DEGREES);
}

static bool list_angles(struct web *web)
{
    memset(web->angle_of, NO_ANGLE, sizeof web->angle_of);
    web->angle_count = 0;
    for (int vertex = 0; vertex < WEB_CUPS; vertex++)
        for (int from = 0; from < WEB_POINTS; from++)
            for (int to = from + 1; web_joins(web, vertex, from) && to < WEB_POINTS; to++)
                if (web_joins(web, vertex, to) && !add_angle(web, from, vertex, to))
                    return false;
    return true;
}

bool pinball_web_build(struct web *web)
{
    for (int line = 0; line < pinball_web_line_count(web); line++) {
        const int turn = abs(turn_between(sketched_heading(web, line), web->headings[line]));
        if (turn < sway_of(web, line).least || turn > sway_of(web, line).most)
            return false;
    }
    return place_points(web) && join_points(web) && list_angles(web);
}

/* Two lines that were parallel by chance would make angles equal for no reason that shows. */
static bool has_chance_parallels(const struct web *web, int line_count)
{
    bool has = false;
    for (int line = 0; line < line_count; line++)
        for (int other = 0; sway_of(web, line).most > 0 && other < line; other++)
            has |= acute_angle(web->headings[line] - web->headings[other]) < TILT_MIN - 1;
    return has;
}

void pinball_web_deal(struct web *web, struct rng *rng)
{
    const int line_count = pinball_web_line_count(web);
    int usual[WEB_LINES];
    for (int line = 0; line < line_count; line++)
        usual[line] = sketched_heading(web, line);
    do {
        for (int line = 0; line < line_count; line++) {
            const struct sway sway = sway_of(web, line);
            const int turn = rng_between(rng, sway.least, sway.most);
            web->headings[line] = wrap_int(usual[line] + rng_sign(rng) * turn, FULL_TURN);
        }
    } while (has_chance_parallels(web, line_count) || !place_points(web) || !join_points(web) ||
             !list_angles(web));
}

/* The neighbour that lies on the way to a point further along a line. */
static int towards(const struct web *web, char from, char to)
{
    const char *const *line = sketches[web->form].lines;
    while (!strchr(*line, from) || !strchr(*line, to))
        line++;
    const char *at = strchr(*line, from);
    return number_of(strchr(at, to) ? at[1] : at[-1]);
}

int pinball_web_corner(const struct web *web, const char *shape, int corner)
{
    const int count = (int)strlen(shape);
    const char vertex = shape[corner];
    return web->angle_of[towards(web, vertex, shape[wrap_int(corner - 1, count)])]
                        [number_of(vertex)][towards(web, vertex, shape[(corner + 1) % count])];
}

angle_set pinball_web_angles_on(const struct web *web, int a, int b)
{
    angle_set set = 0;
    for (int other = 0; other < WEB_POINTS; other++) {
        if (web->angle_of[a][b][other] != NO_ANGLE)
            set |= angle_bit(web->angle_of[a][b][other]);
        if (web->angle_of[b][a][other] != NO_ANGLE)
            set |= angle_bit(web->angle_of[b][a][other]);
    }
    return set;
}

struct phrase pinball_web_name(const struct web *web, int angle)
{
    const struct web_angle *named = &web->angles[angle];
    return phrase_of("%c%c%c", WEB_LETTERS[named->from], WEB_LETTERS[named->vertex],
                     WEB_LETTERS[named->to]);
}

json_t *pinball_web_json_of_points(const int *points, int count)
{
    struct phrase letters = {""};
    for (int i = 0; i < count; i++)
        text_append(letters.text, sizeof letters.text, "%c", WEB_LETTERS[points[i]]);
    return json_string(letters.text);
}
