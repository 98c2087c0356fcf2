/* The shelf (ui/shelf.h) of the player at the keyboard: their profile, and their files. */
#pragma once

#include "store/store.h"
#include "ui/shelf.h"

/* Without `files`, drawings can be kept but not exported. */
struct shelf drawing_shelf(struct player *player, const char *game, bool files);

/* Writes the file whole or not at all, and never over the player's database. */
bool drawing_write_file(struct store *store, const char *path, const char *text,
                        struct error *error);
