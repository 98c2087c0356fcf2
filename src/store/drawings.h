/* Drawings kept in a profile. A row has name, saved_ms and drawing. */
#pragma once

#include "store/store.h"

/* By name. */
json_t *store_drawings(struct store *store, const char *profile, const char *game);

/* Keeps {profile, game, name, saved_ms, drawing}, unless a later one has that name. */
void store_drawing_merge(struct store *store, const json_t *drawing);

/* The same for one just drawn, which replaces its namesake whatever the clock says. */
void store_drawing_save(struct store *store, const json_t *drawing);

/* Takes {profile, game, name}. */
void store_drawing_delete(struct store *store, const json_t *drawing);
