/* The terminal: the only way to ncurses, libtermkey, signals and the tty. One may be open at a
 * time. However the program ends, short of SIGKILL, the terminal is left as it was found. */
#pragma once

#include "base/error.h"
#include "base/input.h"
#include "gfx/canvas.h"
#include "term/charset.h"
#include "term/palette.h"

struct term;

enum palette { PALETTE_NORMAL, PALETTE_COLOUR_BLIND, PALETTE_NONE };

/* False without a tty, or under TERM=dumb; the error points to --plain. It changes nothing. */
bool term_check(struct error *error);

/* `fps` is the most frames a second, or 0 for 60. It makes term_check first. */
struct term *term_open(int fps, struct error *error);
void term_close(struct term *term);

void term_size(const struct term *term, int *columns, int *rows);

/* The richest tier that the terminal and locale are likely to show. */
enum glyph_tier term_glyphs(const struct term *term);

/* False if the locale can carry nothing beyond ASCII, whatever tier the player asks for. It also
 * turns false, with an INPUT_REDRAW, if lines and shapes prove to take two columns each. */
bool term_has_unicode(const struct term *term);

bool term_has_colour(const struct term *term);

/* The colours that are used if the player asks for `wanted`; DEPTH_NONE leaves it to the terminal.
 */
enum colour_depth term_depth(const struct term *term, enum colour_depth wanted);
void term_set_colours(struct term *term, enum palette palette, enum colour_depth wanted);

/* Sleeps until there is input (true), or until the timeout passes or the link's state changes
 * (false). A timeout of -1 is for ever; 0 only takes what has already arrived. Once it has given
 * INPUT_RESIZE, term_size has the new size; after INPUT_REDRAW the next frame is sent whole. */
bool term_wait(struct term *term, int64_t timeout_us, struct input *input);

/* As term_wait, but only of what has been read already. */
bool term_take(struct term *term, struct input *input);

/* False while the link is too far behind for another frame; term_wait returns when that changes. */
bool term_is_ready(const struct term *term);

/* Sends what differs from the last frame. The canvas has the terminal's size. */
void term_present(struct term *term, const struct canvas *canvas);

/* Frames presented so far, and how many of them the player is known, or must be assumed, to have
 * seen. term_wait returns when the second number catches up with the first. */
uint64_t term_frames_sent(const struct term *term);
uint64_t term_frames_seen(const struct term *term);

/* The shortest time between frames: from --fps, or longer if the terminal never answers. */
int64_t term_beat_us(const struct term *term);

/* How far apart frames in motion really reach the player, which on a slow link is longer. */
int64_t term_frame_us(const struct term *term);

/* True if the link is so slow that decoration would hold up the game. */
bool term_is_narrow(const struct term *term);

/* Rings with the next frame. */
void term_bell(struct term *term);

/* Hands the terminal back, stops the process, and returns when it is continued. */
void term_suspend(struct term *term);

/* What was found out about the terminal, for `doctor`. */
struct term_facts {
    char name[64];           /* the description in use */
    bool name_is_substitute; /* the one that TERM names is not installed */
    enum colour_depth depth;
    enum charset charset;
    enum glyph_tier glyphs;
    bool has_mouse;
    bool draws_wide; /* lines and shapes take more than one column */
    int columns, rows;
    int64_t round_trip_us; /* -1 if the terminal does not answer */
};

/* Use it while no terminal is open. It draws nothing, takes up to a second if nothing answers, and
 * fails as term_open does. */
bool term_examine(struct term_facts *facts, struct error *error);
