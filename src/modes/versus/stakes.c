#include "modes/versus/stakes.h"

#include <string.h>

#include "modes/dungeon.h"
#include "world/patch.h"
#include "world/rules.h"

enum {
    POT_STEP = 5, /* a second */
    FULL_POT = 225,
    RESPITE_TICKS = 4 * TICKS_PER_SECOND,
    YANK_COINS = 3,
    LEADER_COINS = 5, /* from one who is ahead of the yanker */
    HURT_COINS = 3,
    SPILL_STEPS = 5,
    WELL_BEHIND = 100,
};

int stakes_multiple(const Run *run)
{
    const bool is_last =
        run->rooms_entered == run->setup.room_limit || strcmp(run->map.exits[0], MAP_END) == 0;
    return is_last && run->rooms_entered > 1 ? 2 : 1;
}

/* The exit is sealed at first, or whoever leads would end the match by running for it. */
void stakes_open_room(Run *run)
{
    World *world = &run->world;
    rivalry_open_room(world);
    world->exits_open_at = RESTOCK_TICKS * stakes_multiple(run);
    FOR_EACH_HERO (id, world)
        world->actors[id].lives = STARTING_LIVES;
}

int stakes_pot(const Run *run)
{
    return min_int(run->world.tick / TICKS_PER_SECOND * POT_STEP, FULL_POT) * stakes_multiple(run);
}

int stakes_score_to_beat(const Run *run, ActorId id)
{
    int best = 0;
    FOR_EACH_HERO (other, &run->world)
        best = other == id ? best : max_int(best, run->world.actors[other].score);
    return best;
}

bool stakes_has_second_wind(const Run *run, ActorId id)
{
    return rivalry_is_helped(run, id) ||
           run->world.actors[id].score + WELL_BEHIND <= stakes_score_to_beat(run, id);
}

bool stakes_can_be_yanked(const World *world, ActorId id)
{
    const Tick last = rival_part(&world->actors[id])->yanked_at;
    return !last || world->tick >= last + RESPITE_TICKS;
}

static bool takes_coin(const World *world, Point at)
{
    const Square square = grid_square(&world->grid, at);
    return (square.tile == TILE_FLOOR || square.tile == TILE_ICE) && !square.item &&
           world_first_at(world, at) == NO_ACTOR;
}

static void drop_coin(World *world, ActorId id, Point at)
{
    grid_edit(&world->grid, at)->item = ITEM_COIN;
    world_emit(world, (Event){.type = EVENT_COIN_FELL, .actor = id, .at = at});
}

/* They fall about `around`, for anyone to take. One with the handicap loses half as many. */
static void spill(Run *run, ActorId id, Point around, int coins)
{
    World *world = &run->world;
    const int worth = COIN_SCORE * stakes_multiple(run);
    coins = min_int(coins >> rivalry_is_helped(run, id), world->actors[id].score / worth);
    Patch patch;
    patch_around(&patch, &world->grid, around, SPILL_STEPS);
    int spilt = 0;
    for (int left = patch.count; left > 0 && spilt < coins; left--) {
        /* The nearer the likelier. */
        const int pick = rng_below(&world->rng, min_int(left, 3 * coins));
        const Point at = patch.tiles[pick];
        memmove(&patch.tiles[pick], &patch.tiles[pick + 1], (size_t)(left - pick - 1) * sizeof at);
        if (takes_coin(world, at)) {
            drop_coin(world, id, at);
            spilt++;
        }
    }
    if (spilt > 0)
        world_award(world, (Event){.type = EVENT_SPILLED,
                                   .actor = id,
                                   .at = world->actors[id].at,
                                   .score = -spilt * worth});
}

/* The coins fly to the yanker's feet. */
static void yank(Run *run, ActorId id, ActorId caught, Direction toward, int tiles)
{
    World *world = &run->world;
    Event event = {
        .type = EVENT_HOOK_SLIPPED, .actor = id, .other = caught, .at = world->actors[caught].at};
    if (stakes_can_be_yanked(world, caught)) {
        event.type = EVENT_YANKED;
        rivalry_yank(world, caught, toward, tiles);
        spill(run, caught, world->actors[id].last_solid,
              world->actors[caught].score > world->actors[id].score ? LEADER_COINS : YANK_COINS);
    }
    world_emit(world, event);
}

/* No lives are at stake, so that nobody sits a room out. */
static void settle_gains(Run *run)
{
    World *world = &run->world;
    for (int i = 0, count = world->events.count; i < count; i++) {
        Event *event = &world->events.events[i];
        if (event->actor >= MAX_PLAYERS)
            continue;
        Actor *hero = &world->actors[event->actor];
        const bool is_hurt = event->lives < 0;
        hero->lives -= event->lives;
        event->lives = 0;
        if (event->score > 0) {
            const int worth = (event->type == EVENT_CHEST ? CONTESTED_CHEST_SCORE : event->score) *
                              stakes_multiple(run);
            hero->score += worth - event->score;
            event->score = worth;
        }
        if (is_hurt)
            spill(run, event->actor, hero->last_solid, HURT_COINS);
    }
}

static void restock(Run *run)
{
    World *world = &run->world;
    for (int i = 0; i < grid_area(&world->grid); i++) {
        const Point at = grid_point(&world->grid, i);
        if (world->grid.squares[i].tile == TILE_OPEN_CHEST)
            world_queue_square(world, at, (Square){.tile = TILE_CHEST});
        if (run->map.grid.squares[i].item == ITEM_COIN && takes_coin(world, at))
            grid_edit(&world->grid, at)->item = ITEM_COIN;
    }
    world_announce(world, EVENT_RESTOCKED, world_lead(world));
}

void stakes_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    World *world = &run->world;
    FOR_EACH_HERO (id, world)
        world->actors[id].swift = stakes_has_second_wind(run, id);
    if (world->tick > 0 && world->tick % RESTOCK_TICKS == 0)
        restock(run);
    if (world->tick == world->exits_open_at)
        world_announce(world, EVENT_EXITS_OPENED, world_lead(world));
    rivalry_move_yanked(world, false);
    dungeon_tick(run, ai, commands);
    settle_gains(run);

    Catch catches[MAX_PLAYERS];
    rivalry_settle_hooks(world, catches);
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (catches[id].rival != NO_ACTOR)
            yank(run, id, catches[id].rival, catches[id].inward,
                 clamp_int(catches[id].distance - 1, 0, MOST_YANK_TILES));
}
