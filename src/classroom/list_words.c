#include "classroom/list_words.h"

#include "base/text.h"
#include "store/names.h"

#include <stdlib.h>
#include <string.h>

char *list_words_key(const char *text)
{
    char *straight = name_key(text);
    char *key = name_sort_key(straight);
    free(straight);
    char *end = key;
    for (const char *letter = key; *letter; letter++)
        if (!strchr(" _-.,/:'()*#", *letter))
            *end++ = *letter;
    *end = '\0';
    return key;
}

static void make_keys(json_t *value)
{
    const char *name = NULL;
    json_t *member = NULL;
    json_object_foreach (value, name, member)
        make_keys(member);
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        if (json_is_string(item)) {
            char *key = list_words_key(json_string_value(item));
            json_string_set(item, key);
            free(key);
        } else {
            make_keys(item);
        }
    }
}

json_t *list_words_load(void)
{
    json_t *words = list_words_data();
    make_keys(words);
    return words;
}

int list_words_find(const json_t *list, const char *key)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (text_equal(json_string_value(json_array_get(list, i)), key))
            return (int)i;
    return -1;
}

bool list_words_have(const json_t *list, const char *text)
{
    char *key = list_words_key(text);
    const bool found = list_words_find(list, key) >= 0;
    free(key);
    return found;
}
