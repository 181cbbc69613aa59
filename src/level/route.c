#include "level/route.h"

#include "world/motion.h"
#include "world/vent.h"

/* Waits come in whole seconds; after this many the vents are back where they were. */
enum { LONGEST_WAIT = 5 };
_Static_assert(LONGEST_WAIT *TICKS_PER_SECOND % VENT_PERIOD == 0, "waits must cover every phase");

typedef struct {
    World *world, *checkpoint;
    char *keys;
    size_t length, capacity;
    bool scorched;
} Rehearsal;

static void write_key(Rehearsal *rehearsal, char key)
{
    if (rehearsal->length + 1 >= rehearsal->capacity) {
        rehearsal->capacity = 2 * rehearsal->capacity + 64;
        rehearsal->keys = reallocate(rehearsal->keys, rehearsal->capacity, 1);
    }
    rehearsal->keys[rehearsal->length++] = key;
}

static void run_tick(Rehearsal *rehearsal, Command command)
{
    World *world = rehearsal->world;
    motion_begin_tick(world);
    motion_obey(world, LIDIA, command);
    motion_resolve(world);
    motion_end_tick(world);
    for (int i = 0; i < world->events.count; i++)
        rehearsal->scorched |= world->events.events[i].type == EVENT_SCORCHED;
}

static void make_move(Rehearsal *rehearsal, const Move *move)
{
    while (!rehearsal->scorched && !spot_equal(spot_of(rehearsal->world, LIDIA), move->to)) {
        const Command command = move_command(rehearsal->world, LIDIA, move);
        write_key(
            rehearsal,
            ROUTE_KEYS[command.type == COMMAND_FIRE ? ROUTE_FIRE_KEY : (int)command.direction]);
        run_tick(rehearsal, command);
        while (!rehearsal->scorched && !motion_is_ready(rehearsal->world, LIDIA))
            run_tick(rehearsal, command_none());
    }
}

/* Makes moves that lead over vents, after whichever wait gets through unburnt. */
static void make_dash(Rehearsal *rehearsal, const Move *moves, int count)
{
    const size_t length = rehearsal->length;
    *rehearsal->checkpoint = *rehearsal->world;
    for (int seconds = 0; seconds < LONGEST_WAIT && (seconds == 0 || rehearsal->scorched);
         seconds++) {
        *rehearsal->world = *rehearsal->checkpoint;
        rehearsal->length = length;
        rehearsal->scorched = false;
        for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
            if (tick % TICKS_PER_SECOND == 0)
                write_key(rehearsal, ROUTE_WAIT_KEY);
            run_tick(rehearsal, command_none());
        }
        for (int i = 0; i < count; i++)
            make_move(rehearsal, &moves[i]);
    }
}

char *route_keys(const Grid *grid, const Solution *solution, const Bestiary *bestiary)
{
    Rehearsal rehearsal = {.world = allocate(1, sizeof(World)),
                           .checkpoint = allocate(1, sizeof(World))};
    world_reset(rehearsal.world, grid, 0);
    world_seat(rehearsal.world, LIDIA,
               actor_new(bestiary, bestiary_find(bestiary, "lidia"), solution->route[0].from.at));

    const Move *const end = solution->route + solution->route_length;
    for (const Move *move = solution->route; move < end && !rehearsal.scorched; move++) {
        const Move *first = move;
        while (grid_tile(grid, move->to.at) == TILE_VENT)
            move++;
        if (move_meets_vent(&rehearsal.world->grid, first))
            make_dash(&rehearsal, first, (int)(move - first) + 1);
        else
            make_move(&rehearsal, move);
    }
    write_key(&rehearsal, '\0');
    free(rehearsal.world);
    free(rehearsal.checkpoint);
    if (!rehearsal.scorched)
        return rehearsal.keys;
    free(rehearsal.keys);
    return NULL;
}
