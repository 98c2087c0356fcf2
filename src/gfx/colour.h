/* Colour roles. Everything is drawn in RGB; the terminal layer maps that to what it can show. */
#pragma once

#include <stdint.h>

/* 0xRRGGBB with a marker bit, so that zero is free to mean COLOUR_KEEP. */
typedef uint32_t colour;

#define RGB(hex) ((colour)(0x1000000 | (hex)))
#define COLOUR_KEEP ((colour)0)

/* The shared roles. Each game names its own beside them. */
#define COLOUR_PAPER RGB(0x14142b)
#define COLOUR_PANEL RGB(0x2e2e4a)
#define COLOUR_TEXT RGB(0xe4e4ee)
#define COLOUR_BRIGHT RGB(0xffffff)
#define COLOUR_MUTED RGB(0x9a9ab0)
#define COLOUR_FAINT RGB(0x56566e)
#define COLOUR_ACCENT RGB(0x4fc3f7)
#define COLOUR_GOLD RGB(0xffd32a)
#define COLOUR_GOOD RGB(0x5fd75f)
#define COLOUR_WARN RGB(0xffaf3c)
#define COLOUR_BAD RGB(0xff5555)

static inline int colour_red(colour value)
{
    return (int)(value >> 16 & 0xFF);
}

static inline int colour_green(colour value)
{
    return (int)(value >> 8 & 0xFF);
}

static inline int colour_blue(colour value)
{
    return (int)(value & 0xFF);
}

/* From `from` at share 0 to `to` at 1, in eight steps: each new shade costs bytes on the wire. */
colour colour_mix(colour from, colour to, double share);

/* Bad at share 0, through gold, to good at 1. */
colour colour_rating(double share);
