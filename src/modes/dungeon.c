#include "modes/dungeon.h"

#include <string.h>

#include "ai/creature.h"
#include "level/scatter.h"
#include "world/rules.h"

enum { FULL_BONUS = 200, HALF_BONUS_TICKS = 30 * TICKS_PER_SECOND };

/* Townsfolk take trades and names in turn from a place the seed picks, so that few are alike. */
static Actor cast(const Bestiary *bestiary, const Placement *placement, int number, int casting)
{
    const int variants = bestiary->kinds[placement->kind].variants;
    if (variants == 0)
        return actor_new(bestiary, placement->kind, placement->at);
    Actor actor =
        actor_new(bestiary, placement->kind + 1 + (casting + number) % variants, placement->at);
    actor.given_name = 1 + (casting / variants + number) % bestiary->given_name_count;
    return actor;
}

void dungeon_furnish(Run *run, Mind *mind)
{
    const Map *map = &run->map;
    World *world = &run->world;
    Rng rooms = {run->setup.seed + (uint64_t)run->rooms_entered * UINT64_C(0x100000001)};
    const uint64_t seed = rng_next(&rooms);
    world_reset(world, &map->grid, seed);
    scatter_items(&world->grid, map, seed);
    const int casting = rng_below(&rooms, INT16_MAX);
    for (int i = 0; i < map->creature_count; i++) {
        creature_awaken(mind, world,
                        world_spawn(world, cast(mind->bestiary, &map->creatures[i], i, casting)));
    }
}

void dungeon_seat(Run *run, const Mind *mind, ActorId seat, Point at)
{
    static const char *const kinds[PARTY_SIZE] = {"lidia", "shura", "avalon"};
    const Purse *purse = &run->on_entry[seat];
    world_seat(&run->world, seat,
               actor_new(mind->bestiary, bestiary_find(mind->bestiary, kinds[seat]), at));
    run->world.actors[seat].lives = purse->lives > 0 ? purse->lives : STARTING_LIVES;
    run->world.actors[seat].score = purse->score;
}

void dungeon_seat_heroes(Run *run, const Mind *mind, bool swapped)
{
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        if (run->on_entry[seat].joined)
            dungeon_seat(run, mind, seat, run->map.starts[(seat + swapped) % run->map.start_count]);
}

bool dungeon_is_at_exit(const Run *run, ActorId id)
{
    const Actor *actor = &run->world.actors[id];
    return run->world.bosses == 0 && actor_is_grounded(actor) &&
           grid_tile(&run->world.grid, actor->at) == TILE_EXIT;
}

int dungeon_exit_bonus(Tick ticks)
{
    return FULL_BONUS * HALF_BONUS_TICKS / (HALF_BONUS_TICKS + ticks);
}

void dungeon_leave(Run *run, ActorId id)
{
    World *world = &run->world;
    Actor *hero = &world->actors[id];
    run->exit_bonus[id] = dungeon_exit_bonus(world->tick);
    hero->score += run->exit_bonus[id];
    world_emit(world, (Event){.type = EVENT_EXIT_TAKEN,
                              .actor = id,
                              .at = hero->at,
                              .score = run->exit_bonus[id]});

    /* Of two exits taken in one tick the earlier letter counts, whoever took it. */
    const char letter = grid_square(&world->grid, hero->at).letter;
    if (!run->exit_taken || letter < run->exit_taken)
        run->exit_taken = letter;
    const bool is_last =
        strcmp(run_next_room(run), MAP_END) == 0 || run->rooms_entered == run->setup.room_limit;
    run->status = is_last ? RUN_WON : RUN_ROOM_OVER;
}

bool dungeon_has_hero(const Run *run)
{
    return run->world.actors[LIDIA].present || run->world.actors[SHURA].present;
}

void dungeon_judge(Run *run)
{
    if (!dungeon_has_hero(run))
        run->status = RUN_LOST;
    for (ActorId id = 0; id < HERO_COUNT; id++)
        if (dungeon_is_at_exit(run, id))
            dungeon_leave(run, id);
}
