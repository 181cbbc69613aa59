#include "game/snapshot.h"

#include <string.h>

typedef struct {
    size_t offset, size;
} Part;

enum { PARTS = 14 };

#define PART(member, size) ((Part){offsetof(Game, member), size})

/* The size of each depends only on those before it, so they can be restored in order. */
static Part part_of(const Game *game, int index)
{
    const Map *map = &game->run.map;
    const World *world = &game->run.world;
    const History *history = &game->run.history;
    const size_t actors = (size_t)world->actor_count;
    const size_t tiles = (size_t)grid_area(&map->grid);
    const size_t grid_header = offsetof(Grid, squares);
    const Part parts[PARTS] = {
        PART(run, offsetof(Run, map.creatures)),
        PART(run.map.creatures, (size_t)map->creature_count * sizeof(Placement)),
        PART(run.map.grid, grid_header),
        PART(run.map.grid.squares, tiles * sizeof(Square)),
        PART(run.history, offsetof(History, moments)),
        PART(run.history.moments, (size_t)history->count * sizeof(Moment)),
        PART(run.history.squares, (size_t)history->square_count * sizeof(PastSquare)),
        PART(run.history.actors, (size_t)history->actor_count * sizeof(PastActor)),
        PART(run.world, offsetof(World, schedule)),
        PART(run.world.schedule, schedule_size(world->actor_count)),
        PART(run.world.actors, actors * sizeof(Actor)),
        PART(run.world.grid, grid_header + tiles * sizeof(Square)),
        PART(run.world.first_on_tile, tiles * sizeof world->first_on_tile[0]),
        PART(run.world.next_on_tile, actors * sizeof world->next_on_tile[0]),
    };
    return parts[index];
}

void snapshot_take(Snapshot *snapshot, const Game *game)
{
    snapshot->bytes.length = 0;
    bytes_append(&snapshot->bytes, (const char *)game->bots, sizeof game->bots);
    for (int i = 0; i < PARTS; i++) {
        const Part part = part_of(game, i);
        bytes_append(&snapshot->bytes, (const char *)game + part.offset, part.size);
    }
}

void snapshot_restore(const Snapshot *snapshot, Game *game)
{
    World *world = &game->run.world;
    memset(&world->schedule, 0, schedule_size(world->actor_count));
    memcpy(game->bots, snapshot->bytes.data, sizeof game->bots);
    const char *next = snapshot->bytes.data + sizeof game->bots;
    for (int i = 0; i < PARTS; i++) {
        const Part part = part_of(game, i);
        memcpy((char *)game + part.offset, next, part.size);
        next += part.size;
    }
    world->events.count = 0;
    ai_reset(&game->ai, game->run.setup.difficulty, game_mode(game)->kinds);
}

void snapshot_free(Snapshot *snapshot)
{
    bytes_free(&snapshot->bytes);
}
