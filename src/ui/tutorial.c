#include "ui/tutorial.h"

#include "base/json.h"
#include "base/text.h"

static const char *step_member(const struct tutorial *tutorial, size_t step, const char *key)
{
    return json_text_at(json_array_get(tutorial->steps, step), key);
}

bool tutorial_is_running(const struct tutorial *tutorial)
{
    return tutorial->step < json_array_size(tutorial->steps);
}

const char *tutorial_text(const struct tutorial *tutorial)
{
    return step_member(tutorial, tutorial->step, "text");
}

const char *tutorial_pointer(const struct tutorial *tutorial)
{
    return step_member(tutorial, tutorial->step, "point");
}

void tutorial_notice(struct tutorial *tutorial, const char *name)
{
    /* A repeat of the step just done is not a sign of being ahead. */
    for (size_t done = 0; done < tutorial->step; done++)
        if (text_equal(step_member(tutorial, done, "until"), name) &&
            !text_equal(step_member(tutorial, tutorial->step, "until"), name))
            return;
    for (size_t step = tutorial->step; step < json_array_size(tutorial->steps); step++)
        if (text_equal(step_member(tutorial, step, "until"), name)) {
            tutorial->step = step + 1;
            return;
        }
}
