/* Turns the framer's tokens into input that is the same on every terminal. The only user of
 * libtermkey. */
#pragma once

#include "base/input.h"
#include "term/framer.h"

/* No text field holds more, so the rest of a longer paste is dropped unread. */
enum { PASTE_MAX_CHARACTERS = 4096 };

struct keys;

struct keys *keys_new(const char *terminal_name);
void keys_free(struct keys *keys);

/* False if the token means nothing here. In a paste, each run of line ends and tabs becomes one
 * space, and other control characters are dropped. */
bool keys_decode(struct keys *keys, const struct token *token, struct input *input);
