#include "games/pinball/quests/table.h"

#include "base/exact.h"

const struct event_type pinball_roll_event = STEP_EVENT("roll");
const struct event_type pinball_flip_event = STEP_EVENT("flip");
const struct event_type pinball_reason_event = STEP_EVENT("reason");
const struct event_type pinball_plan_event = {.name = "plan"};
const struct event_type pinball_halt_event = {.name = "halt"};

void pinball_table_enclose(struct table *table, const struct vec *corners, int count)
{
    for (int i = 0; i < count; i++)
        table->room.walls[i] = (struct wall){corners[i], corners[(i + 1) % count]};
    table->room.wall_count = count;
}

void pinball_table_serve(struct table *table)
{
    table->shot = (struct shot){.points = {table->room.launcher}};
}

void pinball_table_roll_to(struct table *table, struct vec point)
{
    struct shot *shot = &table->shot;
    const int leg = shot->legs++;
    shot->points[leg + 1] = point;
    shot->travelled[leg + 1] = shot->travelled[leg] + vec_distance(shot->points[leg], point);
}

bool pinball_read_degrees(const char *typed, int low, int high, int *degrees, struct error *why)
{
    struct exact angle;
    if (!exact_read(typed, &angle, why))
        return false;
    angle = exact_degrees(angle);
    if (angle.bottom != 1 || angle.top < low || angle.top > high)
        return fail(why, "the angle must be a whole number of degrees, from %d to %d", low, high);
    *degrees = (int)angle.top;
    return true;
}

bool pinball_set_aim(int *aim, const struct move *move, struct events *events, struct error *why)
{
    if (!pinball_read_degrees(move->text, 1, HALF_TURN - 1, aim, why))
        return false;
    events_add(events, &pinball_plan_event, "The launch angle is %d°.", *aim);
    return true;
}
