/* The words that class lists use, from data/classroom/list_words.json. */
#pragma once

#include "base/json.h"

/* A copy of the file, which the build makes. The caller releases it. */
json_t *list_words_data(void);

/* The data, with each word of its lists made a key. The caller releases it. */
json_t *list_words_load(void);

/* The text without case, accents, spaces or punctuation. The caller frees it. */
char *list_words_key(const char *text);

/* Where the key is in one of the data's lists, or -1. */
int list_words_find(const json_t *list, const char *key);

/* Whether the text, once made a key, is in the list. */
bool list_words_have(const json_t *list, const char *text);
