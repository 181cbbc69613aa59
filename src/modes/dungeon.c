#include "modes/dungeon.h"

#include "ai/companion.h"
#include "ai/creature.h"
#include "modes/mode.h"
#include "world/walk.h"

enum { FULL_BONUS = 200, HALF_BONUS_TICKS = 30 * TICKS_PER_SECOND };

void dungeon_seat_heroes(Run *run, const AiContext *ai, bool swapped)
{
    const Mode *mode = mode_get(run->setup.mode);
    if (run->map.grid.is_for_two && !mode->has_companion && mode->max_players > 1 &&
        run_count_players(run, CONTROLLER_NOBODY) == MAX_PLAYERS - 1)
        run->players[run_takes_part(run, FIRST_PLAYER)] =
            (Player){.controller = CONTROLLER_COMPUTER, .is_guest = true};
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (run_takes_part(run, seat))
            run_seat(run, ai, seat, run->map.starts[(seat + swapped) % run->map.start_count]);
}

bool dungeon_is_at_exit(const Run *run, ActorId id)
{
    const Actor *actor = &run->world.actors[id];
    return !world_exits_are_sealed(&run->world) && actor_is_grounded(actor) &&
           grid_tile(&run->world.grid, actor->at) == TILE_EXIT;
}

int dungeon_exit_bonus(Tick ticks)
{
    return FULL_BONUS * HALF_BONUS_TICKS / (HALF_BONUS_TICKS + ticks);
}

int dungeon_bonus_now(const Run *run)
{
    const Mode *mode = mode_get(run->setup.mode);
    return mode->exit_bonus ? mode->exit_bonus(run) : dungeon_exit_bonus(run->world.tick);
}

void dungeon_leave(Run *run, ActorId id)
{
    const World *world = &run->world;
    /* Of two exits taken in one tick the earlier letter counts, whoever took it. */
    const char letter = grid_square(&world->grid, world->actors[id].at).letter;
    if (!run->exit_taken || letter < run->exit_taken)
        run->exit_taken = letter;
    run_finish_room(run, id, dungeon_bonus_now(run), run->map.exits[run->exit_taken - 'A']);
    run_pay_for_hints(run, id);
}

void dungeon_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    World *world = &run->world;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        walk_obey(world, seat, commands[seat]);
    for (ActorId id = world_next_due(world, COMPANION); id != NO_ACTOR;
         id = world_next_due(world, id + 1)) {
        if (id != COMPANION)
            creature_think(ai, world, id);
        else if (walk_is_ready(world, id))
            companion_think(ai, world, id, &run->companion_leg, &run->orders, !run->setup.autoplay);
    }
    walk_resolve(world);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        run_pay_for_hints(run, seat);
}

void dungeon_judge(Run *run)
{
    if (!run_has_hero(run))
        run->status = RUN_LOST;
    const Members pair = planner_pair(&run->world);
    for (int i = 0; i < pair.count && run->world.grid.is_for_two; i++)
        if (!dungeon_is_at_exit(run, pair.ids[i]))
            return;
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (dungeon_is_at_exit(run, id))
            dungeon_leave(run, id);
}
