#include "level/route.h"

#include "world/tick.h"
#include "world/vent.h"
#include "world/walk.h"

/* Waits come in whole seconds; after this many the vents are back where they were. */
enum { LONGEST_WAIT = 5 };
_Static_assert(LONGEST_WAIT *TICKS_PER_SECOND % VENT_PERIOD == 0, "waits must cover every phase");

typedef struct {
    World *world, *checkpoint;
    char *keys;
    size_t length, capacity;
    bool scorched;
} TestRun;

static void write_key(TestRun *test_run, char key)
{
    if (test_run->length + 1 >= test_run->capacity) {
        test_run->capacity = 2 * test_run->capacity + 64;
        test_run->keys = reallocate(test_run->keys, test_run->capacity, 1);
    }
    test_run->keys[test_run->length++] = key;
}

static void run_tick(TestRun *test_run, Command command)
{
    World *world = test_run->world;
    world_begin_tick(world);
    walk_obey(world, FIRST_PLAYER, command);
    walk_resolve(world);
    world_end_tick(world);
    for (int i = 0; i < world->events.count; i++)
        test_run->scorched |= world->events.events[i].type == EVENT_SCORCHED;
}

static void make_move(TestRun *test_run, const Move *move)
{
    while (!test_run->scorched &&
           !room_state_equal(room_state_of(test_run->world, FIRST_PLAYER), move->to)) {
        const Command command = move_command(test_run->world, FIRST_PLAYER, move);
        write_key(
            test_run,
            ROUTE_KEYS[command.type == COMMAND_FIRE ? ROUTE_FIRE_KEY : (int)command.direction]);
        run_tick(test_run, command);
        while (!test_run->scorched && !walk_is_ready(test_run->world, FIRST_PLAYER))
            run_tick(test_run, command_none());
    }
}

/* Makes moves that lead over vents, after whichever wait gets through unburnt. */
static void make_dash(TestRun *test_run, const Move *moves, int count)
{
    const size_t length = test_run->length;
    *test_run->checkpoint = *test_run->world;
    for (int seconds = 0; seconds < LONGEST_WAIT && (seconds == 0 || test_run->scorched);
         seconds++) {
        *test_run->world = *test_run->checkpoint;
        test_run->length = length;
        test_run->scorched = false;
        for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
            if (tick % TICKS_PER_SECOND == 0)
                write_key(test_run, ROUTE_WAIT_KEY);
            run_tick(test_run, command_none());
        }
        for (int i = 0; i < count; i++)
            make_move(test_run, &moves[i]);
    }
}

char *route_keys(const Grid *grid, const Solution *solution, const Bestiary *bestiary)
{
    TestRun test_run = {.world = allocate(1, sizeof(World)),
                        .checkpoint = allocate(1, sizeof(World))};
    world_reset(test_run.world, grid, 0);
    world_seat(test_run.world, FIRST_PLAYER,
               actor_new(bestiary, bestiary_find(bestiary, "lidia"), solution->route[0].from.at));

    const Move *const end = solution->route + solution->route_length;
    for (const Move *move = solution->route; move < end && !test_run.scorched; move++) {
        const Move *first = move;
        while (grid_tile(grid, move->to.at) == TILE_VENT)
            move++;
        if (move_meets_vent(&test_run.world->grid, first))
            make_dash(&test_run, first, (int)(move - first) + 1);
        else
            make_move(&test_run, move);
    }
    write_key(&test_run, '\0');
    free(test_run.world);
    free(test_run.checkpoint);
    if (!test_run.scorched)
        return test_run.keys;
    free(test_run.keys);
    return NULL;
}
