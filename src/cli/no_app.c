/* Linked only while the library has no screens. */
#include "app/app.h"

bool app_run(struct player *player, const struct app_options *options, struct error *error)
{
    (void)player, (void)options;
    return fail(error, "this build has no screens; use --plain");
}
