#include "modes/run.h"

#include <string.h>

#include "ai/creature.h"
#include "level/map_lines.h"
#include "level/scatter.h"
#include "modes/mode.h"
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
        Actor creature = cast(ai->bestiary, &map->creatures[i], i, casting);
        creature.talks = map_lines_has_teller(map, map->creatures[i].kind);
        creature_awaken(ai, world, world_spawn(world, creature));
    }
}

KindId run_usual_kind(const Bestiary *bestiary, ActorId seat)
{
    static const char *const kinds[PARTY_SIZE] = {"lidia", "shura", "bram",
                                                  "tansy", [COMPANION] = "avalon"};
    return bestiary_find(bestiary, kinds[seat]);
}

Actor *run_seat(Run *run, const AiContext *ai, ActorId seat, Point at)
{
    const CarriedStats *carried = &run->on_entry[seat];
    Actor actor = actor_new(ai->bestiary, run_usual_kind(ai->bestiary, seat), at);
    actor.lives = carried->lives > 0 ? carried->lives : STARTING_LIVES;
    actor.score = carried->score;
    world_seat(&run->world, seat, actor);
    return &run->world.actors[seat];
}

bool run_takes_part(const Run *run, ActorId seat)
{
    return seat == COMPANION ? mode_get(run->setup.mode)->has_companion
                             : run->players[seat].controller != CONTROLLER_NOBODY;
}

int run_count_players(const Run *run, Controller controller)
{
    int count = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        count += run->players[seat].controller == controller;
    return count;
}

void run_finish_room(Run *run, ActorId id, int bonus, const char *next_room)
{
    run->players[id].exit_bonus = bonus;
    world_award(&run->world, (Event){.type = EVENT_EXIT_TAKEN,
                                     .actor = id,
                                     .at = run->world.actors[id].at,
                                     .score = bonus});
    text_format(run->next_room, MAP_ID_SIZE, "%s", next_room);
    const bool is_last =
        strcmp(next_room, MAP_END) == 0 || run->rooms_entered == run->setup.room_limit;
    run->status = is_last ? RUN_WON : RUN_ROOM_OVER;
}

int run_pay_for_hints(Run *run, ActorId seat)
{
    const Actor *hero = &run->world.actors[seat];
    const int paid = min_int(run->players[seat].hint_debt, hero->score);
    run->players[seat].hint_debt -= paid;
    run->players[seat].hints_paid += paid;
    if (paid > 0)
        world_award(&run->world,
                    (Event){.type = EVENT_HINT, .actor = seat, .at = hero->at, .score = -paid});
    return paid;
}

ActorId run_leader(const Run *run)
{
    ActorId leader = NO_ACTOR;
    int best = -1;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const int score = run_takes_part(run, seat) ? run->world.actors[seat].score : -1;
        if (score >= best)
            leader = score > best ? seat : NO_ACTOR;
        best = max_int(best, score);
    }
    return leader;
}
