/* Reading and writing the cursor moves that every ANSI terminal knows. */
#pragma once

#include "base/text.h"

enum { ESC = 0x1B };

/* A cell, counted from 0. */
struct place {
    int x, y;
};

struct csi {
    int first, second; /* parameters, 1 if left out */
    char final;        /* 0 if anything but parameters comes before it */
    const char *end;
};

static inline bool ansi_is_csi(const char *bytes)
{
    return bytes[0] == ESC && bytes[1] == '[';
}

struct csi ansi_read(const char *start);

/* Moves `place` as the sequence would move the cursor. False if it is no move. */
bool ansi_follow_move(struct place *place, struct csi csi);

/* Appends the shortest move, which may hold line feeds. `from` is NULL if it is unknown. */
void ansi_move(const struct place *from, struct place to, struct text *out);
