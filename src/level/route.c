#include "level/route.h"

#include "world/motion.h"

typedef struct {
    World *world;
    char *keys;
    size_t length, capacity;
} Rehearsal;

static void press(Rehearsal *rehearsal, Command command)
{
    if (rehearsal->length + 1 == rehearsal->capacity) {
        rehearsal->capacity *= 2;
        rehearsal->keys = reallocate(rehearsal->keys, rehearsal->capacity, 1);
    }
    rehearsal->keys[rehearsal->length++] =
        ROUTE_KEYS[command.type == COMMAND_FIRE ? ROUTE_FIRE_KEY : (int)command.direction];
    World *world = rehearsal->world;
    do {
        motion_begin_tick(world);
        motion_obey(world, LIDIA, command);
        motion_end_tick(world);
        command = command_none();
    } while (!motion_is_ready(world, LIDIA));
}

char *route_keys(const Grid *grid, const Solution *solution, const Bestiary *bestiary)
{
    World *world = allocate(1, sizeof(World));
    world_reset(world, grid, 0);
    world_seat(world, LIDIA, bestiary, bestiary_find(bestiary, "lidia"), solution->route[0].from);

    Rehearsal rehearsal = {.world = world, .keys = allocate(64, 1), .capacity = 64};
    for (int i = 0; i < solution->route_length; i++) {
        const Move *move = &solution->route[i];
        while (!point_equal(world->actors[LIDIA].at, move->to))
            press(&rehearsal, move_command(world, LIDIA, move));
    }
    rehearsal.keys[rehearsal.length] = '\0';
    free(world);
    return rehearsal.keys;
}
