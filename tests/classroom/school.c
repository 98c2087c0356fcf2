#include "classroom/school.h"

#include "classroom/assignments.h"
#include "classroom/enrol.h"
#include "classroom/roster.h"
#include "games/registry.h"
#include "store/profiles.h"
#include "support/suite.h"

void school_enrol(struct store *store)
{
    struct error error;
    json_t *listed = roster_read(
        "Name,Class,ID\nAda Lovelace,9A,01\nCarl Gauss,9A,02\nEmmy Noether,9B,03\n", NULL, &error);
    json_t *changes = enrol(store, listed, false, &error);
    ck_assert_msg(changes, "%s", error.text);
    json_decref(changes);
    json_decref(listed);
}

const char *school_id(struct store *store, const char *name)
{
    static char id[STORE_ID_BYTES];
    json_t *profile = store_profile_named(store, name);
    ck_assert_ptr_nonnull(profile);
    text_copy(id, sizeof id, json_text_at(profile, "id"));
    json_decref(profile);
    return id;
}

void school_give_pin(struct store *store, const char *name, char pin[PIN_DIGITS + 1])
{
    struct error error;
    json_t *pupils = json_pack("[{ss}]", "id", school_id(store, name));
    ck_assert_msg(pins_make(pupils, &error) && pins_store(store, pupils, &error), "%s", error.text);
    text_copy(pin, PIN_DIGITS + 1, json_text_at(json_array_get(pupils, 0), "pin"));
    json_decref(pupils);
}

json_t *school_assign(struct store *store, const char *game, const char *levels, int due_day,
                      int time_percent)
{
    const struct assignment_request request = {registry_find(game, NULL)->rules, levels, due_day,
                                               time_percent, NULL};
    struct error error;
    json_t *assignment = assignment_make(&request, &error);
    ck_assert_msg(assignment, "%s", error.text);
    store_begin(store);
    assignment_set(store, assignment, "9A");
    ck_assert_msg(store_commit(store, &error), "%s", error.text);
    return assignment;
}

struct round *school_start(struct player *player, const json_t *assignment, size_t task)
{
    const json_t *entry = json_array_get(json_object_get(assignment, "tasks"), task);
    struct round_setup setup;
    struct error error;
    ck_assert(assignment_setup(assignment, entry, &setup, &error));
    struct round *round =
        player_start_puzzle(player, &setup, json_object_get(entry, "puzzle"), &error);
    ck_assert_msg(round, "%s", error.text);
    return round;
}
