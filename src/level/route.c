#include "level/route.h"

#include "world/collision.h"
#include "world/rules.h"
#include "world/tick.h"
#include "world/vent.h"
#include "world/walk.h"

/* Waits come in whole seconds; after this many the vents are back where they were. */
enum { LONGEST_WAIT = 5, MOST_KEYS_FOR_A_MOVE = 4 * GRID_MAX_SIDE };
_Static_assert(LONGEST_WAIT *TICKS_PER_SECOND % VENT_PERIOD == 0, "waits must cover every phase");

typedef struct {
    World *world, *checkpoint;
    char *keys;
    int length, capacity;
    bool has_failed;
} TestRun;

static void write_key(TestRun *test_run, char key)
{
    test_run->keys = with_space_at(test_run->keys, test_run->length, &test_run->capacity, 1);
    test_run->keys[test_run->length++] = key;
}

static void run_tick(TestRun *test_run, ActorId id, Command command)
{
    World *world = test_run->world;
    world_begin_tick(world);
    walk_obey(world, id, command);
    walk_resolve(world);
    world_end_tick(world);
    for (int i = 0; i < world->events.count; i++)
        test_run->has_failed |= world->events.events[i].type == EVENT_SCORCHED;
}

/* Turning on the spot is left to rooms with pieces, so that other routes suit every release. */
static Command puzzle_command(const World *world, const Move *move)
{
    const Actor *hero = &world->actors[move->member];
    const bool needs_hook =
        move_is_shot(move) ||
        collision_threatens(world, move->member, point_next(hero->at, move->direction));
    if (!needs_hook)
        return command_step(move->direction);
    return command_fire_toward(hero->facing, move->direction);
}

static bool is_made(const World *world, const Move *move, int shots_before)
{
    if (world->grid.is_puzzle && move_is_shot(move))
        return world->shots > shots_before;
    return room_state_equal(room_state_of(world, move->member), move->to);
}

static void make_move(TestRun *test_run, const Move *move)
{
    static const char *const keys[PAR_MEMBERS] = {ROUTE_KEYS, ROUTE_PARTNER_KEYS};
    World *world = test_run->world;
    const ActorId id = move->member;
    const int shots_before = world->shots;
    for (int tries = 0; !test_run->has_failed && !is_made(world, move, shots_before); tries++) {
        const Command command =
            world->grid.is_puzzle ? puzzle_command(world, move) : move_command(world, id, move);
        if (command.type == COMMAND_TURN)
            write_key(test_run, ROUTE_TURN_KEYS[id]);
        write_key(test_run,
                  keys[id][command.type == COMMAND_FIRE ? ROUTE_FIRE_KEY : (int)command.direction]);
        run_tick(test_run, id, command);
        test_run->has_failed |=
            tries == MOST_KEYS_FOR_A_MOVE || world->actors[id].lives < STARTING_LIVES;
        while (!test_run->has_failed && !walk_is_ready(world, id))
            run_tick(test_run, id, command_none());
    }
}

/* Makes moves that lead over vents, after whichever wait gets through unburnt. */
static void make_dash(TestRun *test_run, const Move *moves, int count)
{
    const int length = test_run->length;
    *test_run->checkpoint = *test_run->world;
    for (int seconds = 0; seconds < LONGEST_WAIT && (seconds == 0 || test_run->has_failed);
         seconds++) {
        *test_run->world = *test_run->checkpoint;
        test_run->length = length;
        test_run->has_failed = false;
        for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
            if (tick % TICKS_PER_SECOND == 0)
                write_key(test_run, ROUTE_WAIT_KEY);
            run_tick(test_run, FIRST_PLAYER, command_none());
        }
        for (int i = 0; i < count; i++)
            make_move(test_run, &moves[i]);
    }
}

static bool leaves_anyone_on_vent(const Grid *grid, const Move *move, Point at[PAR_MEMBERS],
                                  int members)
{
    at[move->member] = move->to.at;
    return grid_tile(grid, at[0]) == TILE_VENT || grid_tile(grid, at[members - 1]) == TILE_VENT;
}

char *route_keys(const Grid *grid, Party party, const Solution *solution, const Bestiary *bestiary)
{
    TestRun test_run = {.world = allocate(1, sizeof(World)),
                        .checkpoint = allocate(1, sizeof(World))};
    world_reset(test_run.world, grid, 0);
    for (ActorId id = 0; id < party.count; id++)
        world_seat(test_run.world, id,
                   actor_new(bestiary, bestiary_find(bestiary, "lidia"), party.at[id]));

    const Move *const end = solution->route + solution->route_length;
    for (const Move *move = solution->route; move < end && !test_run.has_failed; move++) {
        const Move *first = move;
        while (leaves_anyone_on_vent(grid, move, party.at, party.count) && move + 1 < end)
            move++;
        if (move_meets_vent(&test_run.world->grid, first))
            make_dash(&test_run, first, (int)(move - first) + 1);
        else
            make_move(&test_run, move);
    }
    write_key(&test_run, '\0');
    free(test_run.world);
    free(test_run.checkpoint);
    if (!test_run.has_failed)
        return test_run.keys;
    free(test_run.keys);
    return NULL;
}
