#include "games/algebra/view/quests/sprites.h"

#include "gfx/easing.h"
#include "ui/effects.h"

struct sprite {
    const char *pixels[2 * PRIZE_ROWS]; /* two to a cell, each a colour's initial */
    const char *outline[PRIZE_ROWS];    /* for where there are no half blocks, or no colours */
    char outline_ink;
};

/* clang-format off */
static const struct sprite prizes[PRIZES] = {
    {{"y   y   y",
      "y  yyy  y",
      "yy yyy yy",
      "yyyyyyyyy",
      "yryybyyry",
      "yryybyyry",
      "yyyyyyyyy",
      "ooooooooo"}, {"o   o   o", "|\\ / \\ /|", "| * * * |", "|_______|"}, 'y'},
    {{"  bbbbb  ",
      " bwwbbbb ",
      "bwwbbbbbb",
      "vvvvvvvvv",
      " bbbbbbv ",
      "  bbbbv  ",
      "   bbv   ",
      "    v    "}, {"  _____  ", " /_/_\\_\\ ", " \\ \\ / / ", "   \\V/   "}, 'b'},
    {{"    r    ",
      "   rrr   ",
      "   www   ",
      "   wbw   ",
      "   www   ",
      "  rwwwr  ",
      " rr o rr ",
      "   oyo   "}, {"    ^    ", "   /o\\   ", "  /| |\\  ", "   vVv   "}, 'r'},
    {{" o     o ",
      " oo   oo ",
      " ooooooo ",
      " ogooogo ",
      " ooooooo ",
      "wwoopooww",
      " oowwwoo ",
      "  ooooo  "}, {" /\\___/\\ ", "( o   o )", "=(  v  )=", "  '---'  "}, 'o'},
    {{"yyyyyyyyy",
      "y ywyyy y",
      "y ywyyy y",
      " yyyyyyy ",
      "   yyy   ",
      "    y    ",
      "   yyy   ",
      "  ooooo  "}, {" _______ ", "(|  1  |)", "  \\___/  ", "  _|_|_  "}, 'y'},
    {{" g     g ",
      "  g   g  ",
      " ggggggg ",
      "gwwgggwwg",
      "gwvgggvwg",
      "ggggggggg",
      " g ggg g ",
      "gg     gg"}, {" \\_   _/ ", " (o) (o) ", " (_===_) ", " _/   \\_ "}, 'g'},
    {{"  yyy    ",
      " yyvy    ",
      "ooyyy    ",
      "  yyy   y",
      " yyyyyyyy",
      " yyoooyyy",
      "  yyyyyy ",
      "bbbbbbbbb"}, {"  __     ", "<(o )___ ", " ( <__ / ", "~~'---'~~"}, 'y'},
    {{"  o o o  ",
      "  b b b  ",
      "  b b b  ",
      " wwwwwww ",
      " pwpwpwp ",
      " ppppppp ",
      " prprprp ",
      "wwwwwwwww"}, {"  i i i  ", " |~~~~~| ", " |o o o| ", "=========" }, 'p'},
};

static const struct sprite bird = {
    {"   bbb  ",
     "b  bwbb ",
     "bbbbbboo",
     "bvvbrro ",
     " bbrrr  ",
     "  o o   "}, {"   ,-.  ", "\\__(o)>", " \\(_/  "}, 'b'};

static const struct sprite cannon = {
    {"    www",
     "  wwww ",
     " wwww  ",
     "ooooo  "}, {"  _.-'/", "(O)--' "}, 'w'};

static const struct sprite ship = {
    {"  rr ",
     " www ",
     "wwww ",
     "  o  ",
     "ooooo",
     " ooo "}, {"  |> ", " /|\\ ", "\\___/"}, 'o'};

static const struct sprite frog = {
    {" w w ",
     " ggg ",
     "ggrgg",
     "g   g"}, {" @_@ ", "/(_)\\"}, 'g'};

static const struct sprite figures[] = {
    [FIGURE_INVADER] = {
    {"g   g",
     " g g ",
     "ggggg",
     "grgrg",
     "ggggg",
     "g g g"}, {" \\ / ", "{@_@}", "/^^^\\"}, 'g'},
    [FIGURE_CREW] = {
    {" www ",
     " wbb ",
     " www ",
     "wwoww",
     " www ",
     " w w "}, {" (_) ", " /|\\ ", " / \\ "}, 'w'},
    [FIGURE_CHEERING] = {
    {" www ",
     " wbb ",
     "wwwww",
     " wow ",
     " www ",
     "w   w"}, {"\\(_)/", "  |  ", " / \\ "}, 'w'},
    [FIGURE_FALLEN] = {
    {"     ",
     "y y  ",
     " y   ",
     "ww  w",
     "bwoww",
     "wwwww"}, {" ow! ", "     ", "()-<<"}, 'w'},
};

static const struct sprite gunship = {
    {"     bbb     ",
     "w  wwbbbww  w",
     "wwwwwwwwwwwww",
     "o    yyy    o"}, {"|___/^^^\\___|", "'   \\_V_/   '"}, 'b'};
/* clang-format on */

static colour colour_of(char initial)
{
    static const colour colours[] = {
        ['b'] = RGB(0x5fd7ff), ['g'] = RGB(0x5fd75f), ['o'] = RGB(0xff8700), ['p'] = RGB(0xff87d7),
        ['r'] = RGB(0xff5f5f), ['v'] = RGB(0x5f5fd7), ['w'] = RGB(0xffffff), ['y'] = RGB(0xffd700)};
    return colours[(unsigned char)initial];
}

static void draw_sprite(struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
    const bool has_pixels = canvas->tier == GLYPHS_FULL && !canvas->monochrome;
    for (size_t row = 0; row < PRIZE_ROWS && sprite->outline[row]; row++, y++) {
        for (int i = 0; !has_pixels && sprite->outline[row][i]; i++)
            canvas_put(canvas, x + i, y, (uint32_t)sprite->outline[row][i],
                       bold(colour_of(sprite->outline_ink)));
        for (int i = 0; has_pixels && sprite->pixels[2 * row][i]; i++) {
            const colour upper = colour_of(sprite->pixels[2 * row][i]);
            const colour lower = colour_of(sprite->pixels[2 * row + 1][i]);
            if (upper)
                canvas_put(canvas, x + i, y, U'▀', (struct style){upper, lower, 0});
            else if (lower)
                canvas_put(canvas, x + i, y, U'▄', ink(lower));
        }
    }
}

void algebra_draw_prize(struct canvas *canvas, struct rect place, int prize, double risen)
{
    if (risen <= 0)
        return;
    draw_burst(canvas,
               &(struct burst){plot_cell_centre(place.x + place.w / 2, place.y + place.h / 2), 30,
                               6, 20, COLOUR_GOLD, U'✦'},
               risen);
    const struct rect clip = canvas_clip(canvas, place);
    draw_sprite(canvas, &prizes[prize], place.x,
                place.y + round_int(PRIZE_ROWS * (1 - ease_out(risen))));
    canvas->clip = clip;
}

void algebra_draw_bird(struct canvas *canvas, int x, int y)
{
    draw_sprite(canvas, &bird, x + 1 - BIRD_COLUMNS, y - 1);
}

void algebra_draw_cannon(struct canvas *canvas, int x, int y)
{
    draw_sprite(canvas, &cannon, x, y);
}

void algebra_draw_ship(struct canvas *canvas, int x, int y)
{
    draw_sprite(canvas, &ship, x, y);
}

void algebra_draw_frog(struct canvas *canvas, int x, int y)
{
    draw_sprite(canvas, &frog, x, y);
}

void algebra_draw_figure(struct canvas *canvas, int x, int y, enum figure_kind kind)
{
    draw_sprite(canvas, &figures[kind], x, y);
}

void algebra_draw_gunship(struct canvas *canvas, int x, int y)
{
    draw_sprite(canvas, &gunship, x, y);
}
