#include "term/term.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/numbers.h"
#include "term/ansi.h"
#include "term/flow.h"
#include "term/keys.h"
#include "term/painter.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STATUS_QUERY "\033[5n"
/* Two characters whose width Unicode leaves open, and a query for where they left the cursor. */
#define WIDTH_QUERY "\r─●\033[6n\r\033[K"
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

enum {
    DEFAULT_FPS = 60,
    READ_BYTES = 4096,
    COLUMN_AFTER_QUERY = 3,
    REMOTE_TRIP_US = 20000,
    LEAVE_STALL_US = 15000000, /* how long leaving waits for a terminal that reads nothing */
    LEAVE_REPLY_US = 2000000,  /* and for one more reply from a terminal that has answered */
};

enum widths { WIDTHS_UNKNOWN, WIDTHS_ASKED, WIDTHS_SINGLE, WIDTHS_DOUBLE };

struct term {
    struct abilities abilities;
    enum charset charset;
    enum widths widths;
    bool offers_direct_colour;
    bool has_been_slow; /* for good, as each change of depth sends the whole screen again */
    int columns, rows;
    bool over_ssh, synchronises, rings;
    struct tty tty;
    struct painter *painter;
    struct text frame;
    struct flow flow;

    struct keys *keys;
    struct framer framer;
    char received[READ_BYTES];
    size_t received_count, framed_count;
    int64_t received_us;
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static void ask_status(struct term *term)
{
    if (!term->abilities.is_ansi)
        return;
    tty_queue(&term->tty, STATUS_QUERY);
    flow_ask(&term->flow, clock_steady_us());
}

/* GNU screen passes COLORTERM on from the terminal outside it, but not the colours. */
static bool offers_direct_colour(const struct abilities *abilities)
{
    const char *offer = getenv("COLORTERM");
    return (text_equal(offer, "truecolor") || text_equal(offer, "24bit")) &&
           strncmp(abilities->name, "screen", strlen("screen")) != 0;
}

bool term_check(struct error *error)
{
    const char *name = getenv("TERM");
    const char *problem = !isatty(STDIN_FILENO)      ? "the input is not a terminal"
                          : !isatty(STDOUT_FILENO)   ? "the output is not a terminal"
                          : !name || !*name          ? "TERM is not set"
                          : text_equal(name, "dumb") ? "TERM is dumb"
                                                     : NULL;
    return !problem || fail(error,
                            "the arcade needs a full-screen terminal, but %s. To play line by "
                            "line, use \"matharcade play GAME --plain\"",
                            problem);
}

/* Everything but taking the terminal over. */
static struct term *prepare(int fps, struct error *error)
{
    const char *name = getenv("TERM");
    if (!term_check(error))
        return NULL;
    if (!signals_catch(tty_rescue)) {
        error_set(error, "cannot watch for signals: %s", strerror(errno));
        return NULL;
    }
    struct term *term = alloc_zeroed(1, sizeof *term);
    term->charset = charset_adopt();
    term->painter = painter_new(name, &term->abilities, error);
    if (!term->painter) {
        signals_release();
        free(term);
        return NULL;
    }
    term->offers_direct_colour = offers_direct_colour(&term->abilities);
    term->over_ssh = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
    term->synchronises = term->abilities.is_xterm_like && !is_set("MATHARCADE_NO_SYNC");
    flow_start(&term->flow, US_PER_S / (fps > 0 ? fps : DEFAULT_FPS));
    tty_open(&term->tty, &term->abilities);
    tty_size(&term->columns, &term->rows);
    return term;
}

static void enter(struct term *term)
{
    if (tty_enter(&term->tty))
        ask_status(term);
    tty_flush(&term->tty);
}

struct term *term_open(int fps, struct error *error)
{
    struct term *term = prepare(fps, error);
    if (term)
        enter(term);
    return term;
}

static void receive(struct term *term)
{
    term->received_count = tty_read(&term->tty, term->received, sizeof term->received);
    term->framed_count = 0;
    term->received_us = clock_steady_us();
}

static void ask_widths(struct term *term)
{
    if (term->widths != WIDTHS_UNKNOWN || !term->abilities.is_ansi)
        return;
    term->widths = WIDTHS_ASKED;
    tty_queue(&term->tty, WIDTH_QUERY);
    painter_forget(term->painter);
}

/* True if it is news. Unasked, it is no reply but F3 with a modifier. */
static bool take_position(struct term *term, const struct token *token)
{
    if (term->widths != WIDTHS_ASKED)
        return false;
    term->widths =
        ansi_read(token->bytes).second > COLUMN_AFTER_QUERY ? WIDTHS_DOUBLE : WIDTHS_SINGLE;
    return term->widths == WIDTHS_DOUBLE;
}

/* The next token among the bytes received, other than replies that change nothing on screen. */
static bool next_token(struct term *term, struct token *token)
{
    while (term->framed_count < term->received_count) {
        term->framed_count += framer_feed(&term->framer, term->received + term->framed_count,
                                          term->received_count - term->framed_count, token);
        if (token->kind == TOKEN_STATUS)
            flow_answer(&term->flow, term->received_us);
        else if (token->kind == TOKEN_POSITION ? take_position(term, token)
                                               : token->kind != TOKEN_NONE)
            return true;
    }
    return false;
}

static int64_t settle_deadline_us(const struct term *term, int64_t wrote_us)
{
    const struct flow *flow = &term->flow;
    if (tty_is_behind(&term->tty))
        return wrote_us + LEAVE_STALL_US;
    if (flow->replies_owed == 0 || (flow->state == FLOW_MUTE && flow->heard_us == 0))
        return 0;
    if (flow->state == FLOW_UNKNOWN)
        return flow_deadline_us(flow);
    return max_int64(wrote_us, flow->heard_us) + LEAVE_REPLY_US;
}

/* Sends what is queued and takes the replies still owed, which would otherwise reach the shell. */
static void settle(struct term *term)
{
    int64_t wrote_us = clock_steady_us();
    tty_flush(&term->tty);
    while (!term->tty.hung_up) {
        for (struct token dropped; next_token(term, &dropped);)
            continue;
        const int64_t left_us = settle_deadline_us(term, wrote_us) - clock_steady_us();
        if (left_us <= 0)
            break;
        const size_t unsent = term->tty.queued.length - term->tty.sent;
        if (tty_wait(&term->tty, left_us))
            receive(term);
        if (term->tty.queued.length - term->tty.sent < unsent)
            wrote_us = clock_steady_us();
    }
    term->framer = (struct framer){0};
}

static void leave(struct term *term)
{
    if (!tty_is_entered())
        return;
    tty_queue_leave(&term->tty);
    /* Its reply comes after the last mouse or focus report. */
    if (term->flow.state != FLOW_MUTE)
        ask_status(term);
    settle(term);
    tty_restore();
}

void term_close(struct term *term)
{
    if (!term)
        return;
    leave(term);
    if (term->keys)
        keys_free(term->keys);
    painter_free(term->painter);
    tty_close(&term->tty);
    signals_release();
    text_free(&term->frame);
    free(term);
}

void term_suspend(struct term *term)
{
    leave(term);
    signals_stop();
    enter(term);
    painter_forget(term->painter);
}

bool term_examine(struct term_facts *facts, struct error *error)
{
    struct term *term = prepare(0, error);
    if (!term)
        return false;
    const struct abilities found = term->abilities;
    const enum colour_depth depth = term_depth(term, DEPTH_NONE);
    const bool draws_shapes = term_glyphs(term) != GLYPHS_ASCII;
    term->abilities =
        (struct abilities){.is_ansi = found.is_ansi}; /* so the screen is left alone */
    if (tty_enter(&term->tty)) {
        if (draws_shapes)
            ask_widths(term);
        ask_status(term);
        settle(term);
        tty_restore();
    }
    term->abilities = found;
    *facts = (struct term_facts){.name_is_substitute = found.name_is_substitute,
                                 .depth = depth,
                                 .charset = term->charset,
                                 .glyphs = term_glyphs(term),
                                 .has_mouse = found.is_xterm_like,
                                 .draws_wide = term->widths == WIDTHS_DOUBLE,
                                 .columns = term->columns,
                                 .rows = term->rows,
                                 .round_trip_us = term->flow.round_trip_us};
    text_copy(facts->name, sizeof facts->name, found.name);
    term_close(term);
    return true;
}

static bool decode(struct term *term, const struct token *token, struct input *input)
{
    if (!term->keys) /* not before the first frame, which it would delay */
        term->keys = keys_new(term->abilities.name);
    if (token->kind == TOKEN_POSITION)
        *input = (struct input){.kind = INPUT_REDRAW};
    else if (!keys_decode(term->keys, token, input))
        return false;
    if (input->kind == INPUT_REDRAW)
        painter_forget(term->painter);
    return true;
}

static bool take_signal(struct term *term, struct input *input)
{
    enum input_kind kind = INPUT_QUIT;
    if (!term->tty.hung_up && !signals_take(&kind))
        return false;
    if (kind == INPUT_REDRAW) /* continued: a shell may have had the terminal */
        enter(term);
    if (kind == INPUT_RESIZE)
        tty_size(&term->columns, &term->rows);
    if (kind == INPUT_REDRAW || kind == INPUT_RESIZE)
        painter_forget(term->painter);
    *input = (struct input){.kind = kind};
    return true;
}

bool term_take(struct term *term, struct input *input)
{
    if (take_signal(term, input))
        return true;
    for (struct token token; next_token(term, &token);)
        if (decode(term, &token, input))
            return true;
    return false;
}

static int64_t framer_deadline_us(const struct term *term)
{
    const bool remote = term->over_ssh || term->flow.round_trip_us > REMOTE_TRIP_US;
    const int64_t timeout_us = framer_timeout_us(&term->framer, remote);
    return timeout_us < 0 ? INT64_MAX : term->received_us + timeout_us;
}

bool term_wait(struct term *term, int64_t timeout_us, struct input *input)
{
    const bool was_ready = term_is_ready(term);
    const bool was_seen = term->flow.frames_seen == term->flow.frames_sent;
    int64_t now_us = clock_steady_us();
    const int64_t end_us =
        timeout_us < 0 || timeout_us > INT64_MAX - now_us ? INT64_MAX : now_us + timeout_us;
    for (bool looked = false; !term_take(term, input); looked = true) {
        const bool is_seen = term->flow.frames_seen == term->flow.frames_sent;
        if ((looked && now_us >= end_us) || (!was_ready && term_is_ready(term)) ||
            (!was_seen && is_seen))
            return false;
        const int64_t wake_us =
            min_int64(end_us, min_int64(framer_deadline_us(term), flow_deadline_us(&term->flow)));
        const bool readable =
            tty_wait(&term->tty, wake_us == INT64_MAX ? -1 : max_int64(0, wake_us - now_us));
        now_us = clock_steady_us();
        if (readable) {
            receive(term);
            continue;
        }
        flow_expire(&term->flow, now_us);
        if (now_us >= framer_deadline_us(term)) {
            const struct token token = framer_expire(&term->framer);
            if (decode(term, &token, input))
                return true;
        }
    }
    return true;
}

void term_present(struct term *term, const struct canvas *canvas)
{
    struct tty *tty = &term->tty;
    term->frame.length = 0;
    if (tty_is_entered() && canvas->tier != GLYPHS_ASCII)
        ask_widths(term);
    if (tty_is_entered())
        painter_paint(term->painter, canvas, &term->frame);
    const size_t start = tty->queued.length;
    if (term->frame.length > 0) {
        tty_queue(tty, term->synchronises ? FRAME_BEGIN : "");
        text_add_bytes(&tty->queued, term->frame.bytes, term->frame.length);
        tty_queue(tty, term->synchronises ? FRAME_END : "");
    }
    if (term->rings)
        tty_queue(tty, "\a");
    term->rings = false;
    const size_t bytes = term->abilities.is_ansi ? tty->queued.length - start : 0;
    if (flow_send(&term->flow, clock_steady_us(), bytes))
        tty_queue(tty, STATUS_QUERY);
    tty_flush(tty);
    term->has_been_slow |= term->flow.is_narrow || (term->flow.round_trip_us > REMOTE_TRIP_US &&
                                                    term_frame_us(term) > term_beat_us(term));
}

void term_size(const struct term *term, int *columns, int *rows)
{
    *columns = term->columns;
    *rows = term->rows;
}

enum glyph_tier term_glyphs(const struct term *term)
{
    return term_has_unicode(term) ? charset_glyphs(term->charset, term->abilities.name)
                                  : GLYPHS_ASCII;
}

bool term_has_unicode(const struct term *term)
{
    return charset_is_unicode(term->charset) && term->widths != WIDTHS_DOUBLE;
}

enum colour_depth term_depth(const struct term *term, enum colour_depth wanted)
{
    const struct abilities *abilities = &term->abilities;
    if (!abilities->takes_any_depth) /* the eight have the same numbers at every depth */
        return wanted == DEPTH_8 && abilities->depth > DEPTH_8 ? DEPTH_8 : abilities->depth;
    if (wanted != DEPTH_NONE)
        return wanted;
    if (!term->offers_direct_colour)
        return abilities->depth;
    return term->has_been_slow ? DEPTH_256 : DEPTH_DIRECT;
}

bool term_has_colour(const struct term *term)
{
    return term->abilities.depth != DEPTH_NONE;
}

void term_set_colours(struct term *term, enum palette palette, enum colour_depth wanted)
{
    painter_set_colours(term->painter,
                        palette != PALETTE_NONE ? term_depth(term, wanted) : DEPTH_NONE,
                        palette == PALETTE_COLOUR_BLIND);
}

bool term_is_ready(const struct term *term)
{
    return !tty_is_behind(&term->tty) && flow_is_ready(&term->flow, clock_steady_us());
}

uint64_t term_frames_sent(const struct term *term)
{
    return term->flow.frames_sent;
}

uint64_t term_frames_seen(const struct term *term)
{
    return term->flow.frames_seen;
}

int64_t term_beat_us(const struct term *term)
{
    return flow_beat_us(&term->flow);
}

int64_t term_frame_us(const struct term *term)
{
    return flow_frame_us(&term->flow);
}

bool term_is_narrow(const struct term *term)
{
    return term->flow.is_narrow;
}

void term_bell(struct term *term)
{
    term->rings = true;
}
