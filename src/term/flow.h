/* Flow control. An SSH server buffers without limit, so the only sign of lag is how long the
 * terminal takes to answer a status query sent after a frame. This module keeps about one round
 * trip's worth of bytes unanswered. It does no I/O and reads no clock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FLOW_QUERIES_MAX = 64 };

enum flow_state {
    FLOW_UNKNOWN, /* the first answer may still come */
    FLOW_ANSWERING,
    FLOW_MUTE,
};

struct flow_query {
    int64_t sent_us;
    int64_t bytes;       /* of the frame before it */
    int64_t bytes_ahead; /* unanswered when it was sent */
    uint64_t frame;
};

struct flow {
    enum flow_state state;
    int64_t beat_us;
    uint64_t frames_sent, frames_seen;

    struct flow_query queries[FLOW_QUERIES_MAX]; /* a ring of the unanswered */
    int oldest, query_count;
    int64_t unanswered_bytes, unasked_bytes;
    int64_t asked_us, heard_us;
    int replies_owed; /* also for queries that were given up on */
    int silences;     /* how often in a row that happened */
    int64_t doubtful_until_us;

    int64_t round_trip_us; /* with nothing queued; -1 until measured */
    int64_t last_trip_us;
    int64_t carried_per_s;  /* bytes that the link has been seen to carry */
    int64_t capacity_per_s; /* bytes that it probably could, or 0 for no known limit */
    bool is_narrow;         /* it has been found to carry less than about 128 kbit/s */
    int64_t frame_bytes, frame_sent_us;
};

void flow_start(struct flow *flow, int64_t beat_us);

/* Notes a query with no frame before it, which measures the bare round trip. */
void flow_ask(struct flow *flow, int64_t now_us);

/* Notes a frame, which may be empty. True if a query must follow it. */
bool flow_send(struct flow *flow, int64_t now_us, size_t bytes);

void flow_answer(struct flow *flow, int64_t now_us);

/* When to give up on the unanswered queries, or INT64_MAX; flow_expire does so once it is time. */
int64_t flow_deadline_us(const struct flow *flow);
void flow_expire(struct flow *flow, int64_t now_us);

bool flow_is_ready(const struct flow *flow, int64_t now_us);

/* The shortest time allowed between frames, and the time that the link is likely to need. */
int64_t flow_beat_us(const struct flow *flow);
int64_t flow_frame_us(const struct flow *flow);
