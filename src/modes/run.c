#include "modes/run.h"

#include <string.h>

#include "ai/creature.h"
#include "level/scatter.h"
#include "world/rules.h"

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

void run_build_world(Run *run, AiContext *ai)
{
    const Map *map = &run->map;
    World *world = &run->world;
    Rng rooms = {run->setup.seed + (uint64_t)run->rooms_entered * UINT64_C(0x100000001)};
    const uint64_t seed = rng_next(&rooms);
    world_reset(world, &map->grid, seed);
    scatter_items(&world->grid, map, seed);
    const int casting = rng_below(&rooms, INT16_MAX);
    for (int i = 0; i < map->creature_count; i++) {
        creature_awaken(ai, world,
                        world_spawn(world, cast(ai->bestiary, &map->creatures[i], i, casting)));
    }
}

Actor *run_seat(Run *run, const AiContext *ai, ActorId seat, Point at)
{
    static const char *const kinds[PARTY_SIZE] = {"lidia", "shura", "avalon"};
    const CarriedStats *carried = &run->on_entry[seat];
    Actor actor = actor_new(ai->bestiary, bestiary_find(ai->bestiary, kinds[seat]), at);
    actor.lives = carried->lives > 0 ? carried->lives : STARTING_LIVES;
    actor.score = carried->score;
    world_seat(&run->world, seat, actor);
    return &run->world.actors[seat];
}

bool run_seats_players(const Setup *setup, ActorId seat)
{
    return seat < setup->players;
}

void run_finish_room(Run *run, ActorId id, int bonus, const char *next_room)
{
    run->exit_bonus[id] = bonus;
    world_award(&run->world, (Event){.type = EVENT_EXIT_TAKEN,
                                     .actor = id,
                                     .at = run->world.actors[id].at,
                                     .score = bonus});
    text_format(run->next_room, MAP_ID_SIZE, "%s", next_room);
    const bool is_last =
        strcmp(next_room, MAP_END) == 0 || run->rooms_entered == run->setup.room_limit;
    run->status = is_last ? RUN_WON : RUN_ROOM_OVER;
}

ActorId run_leader(const Run *run)
{
    const int lead = run->world.actors[LIDIA].score - run->world.actors[SHURA].score;
    if (lead == 0)
        return NO_ACTOR;
    return lead > 0 ? LIDIA : SHURA;
}
