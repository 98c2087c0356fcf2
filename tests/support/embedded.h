/* build-aux/embed.awk checks nothing, so what it made of each data file is held against that. */
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "support/suite.h"

/* `name` is the file's path below data/, without its ending. */
static inline void assert_embeds(const json_t *embedded, const char *name)
{
    struct text path = {0};
    text_add(&path, "%s/data/%s.json", SOURCE_DIR, name);
    json_error_t syntax;
    json_t *file = json_load_file(path.bytes, JSON_REJECT_DUPLICATES, &syntax);
    ck_assert_msg(file, "%s, line %d: %s", path.bytes, syntax.line, syntax.text);
    ck_assert_msg(json_equal(embedded, file), "%s differs from what is compiled in", path.bytes);
    json_decref(file);
    text_free(&path);
}
