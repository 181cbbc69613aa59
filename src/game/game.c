#include "game/game.h"

#include <stddef.h>
#include <string.h>

#include "ai/companion.h"
#include "ai/creature.h"
#include "game/hint.h"
#include "modes/dungeon.h"
#include "world/motion.h"
#include "world/rules.h"

Game *game_new(const Bestiary *bestiary)
{
    Game *game = allocate(1, sizeof(Game));
    game->mind.bestiary = bestiary;
    game->mind.search = search_new();
    return game;
}

void game_free(Game *game)
{
    if (game)
        search_free(game->mind.search);
    free(game);
}

static void brief_pilot(Game *game, ActorId seat)
{
    const Setup *setup = &game->run.setup;
    const Skill skill = seat < setup->players ? SKILL_MASTER : setup->rival_skill;
    game->pilots[seat] =
        pilot_new(skill, setup->seed + (uint64_t)(game->run.rooms_entered * HERO_COUNT + seat));
}

void game_restart_room(Game *game)
{
    Run *run = &game->run;
    run->status = RUN_PLAYING;
    run->exit_taken = 0;
    memset(run->exit_bonus, 0, sizeof run->exit_bonus);
    memset(run->hints, 0, sizeof run->hints);
    mind_reset(&game->mind, run->setup.difficulty);
    game_mode(game)->build_room(run, &game->mind);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        brief_pilot(game, seat);
    world_emit(
        &run->world,
        (Event){.type = EVENT_ROOM_ENTERED, .actor = LIDIA, .at = run->world.actors[LIDIA].at});
}

void game_retry_room(Game *game)
{
    game->run.retries++;
    for (Purse *purse = game->run.on_entry; purse < game->run.on_entry + PARTY_SIZE; purse++) {
        purse->score -= purse->score * RETRY_COST_PERCENT / 100;
        purse->lives = max_int(purse->lives, STARTING_LIVES);
    }
    game_restart_room(game);
}

void game_set_difficulty(Game *game, Difficulty difficulty)
{
    game->run.setup.difficulty = game->mind.difficulty = difficulty;
}

static void open_room(Game *game, const Map *map)
{
    Run *run = &game->run;
    if (map != &run->map) {
        memcpy(&run->map, map,
               offsetof(Map, creatures) + (size_t)map->creature_count * sizeof(Placement));
        grid_copy(&run->map.grid, &map->grid);
    }
    run->rooms_entered++;
    game_restart_room(game);
}

void game_start(Game *game, const Setup *setup, const Map *map)
{
    Run *run = &game->run;
    run->setup = *setup;
    run->rooms_entered = run->ticks = run->retries = 0;
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++)
        run->on_entry[seat] = (Purse){game_mode(game)->has_seat(setup, seat), STARTING_LIVES, 0};
    open_room(game, map);
}

void game_enter_room(Game *game, const Map *map)
{
    Run *run = &game->run;
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++) {
        const Actor *actor = &run->world.actors[seat];
        if (actor->entered)
            run->on_entry[seat] = (Purse){run->on_entry[seat].joined, actor->lives, actor->score};
    }
    open_room(game, map);
}

/* One who left comes back as they were, so that leaving is no way to heal. */
static void join(Game *game, ActorId seat)
{
    World *world = &game->run.world;
    const Actor before = world->actors[seat];
    if (before.entered && before.lives == 0)
        return;
    dungeon_seat(&game->run, &game->mind, seat, world->actors[LIDIA].refuge);
    Actor *actor = &world->actors[seat];
    actor->safe_until = world->tick + SAFETY_TICKS;
    if (before.entered) {
        actor->lives = before.lives;
        actor->score = before.score;
    }
}

void game_set_players(Game *game, int players)
{
    Run *run = &game->run;
    run->setup.players = players;
    brief_pilot(game, SHURA);
    const bool joined = game_mode(game)->has_seat(&run->setup, SHURA);
    if (joined == run->on_entry[SHURA].joined)
        return;
    run->on_entry[SHURA].joined = joined;
    if (joined)
        join(game, SHURA);
    else
        world_remove(&run->world, SHURA);
}

bool game_is_computer(const Game *game, ActorId seat)
{
    return game->run.setup.autoplay || seat >= game->run.setup.players;
}

void game_tick(Game *game, const Command commands[HERO_COUNT])
{
    Run *run = &game->run;
    World *world = &run->world;
    motion_begin_tick(world);
    if (run->status != RUN_PLAYING)
        return;

    /* Both choose before either moves. */
    Command chosen[HERO_COUNT];
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        chosen[seat] = game_is_computer(game, seat) ? command_none() : commands[seat];
        if (game_is_computer(game, seat) && motion_is_ready(world, seat))
            chosen[seat] = game_mode(game)->autoplay(&game->pilots[seat], &game->mind, run, seat);
    }
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        if (chosen[seat].type == COMMAND_HINT)
            hint_give(game, seat);
        motion_obey(world, seat, chosen[seat]);
    }

    for (ActorId id = world_next_due(world, AVALON); id != NO_ACTOR;
         id = world_next_due(world, id + 1)) {
        if (id != AVALON)
            creature_think(&game->mind, world, id);
        else if (motion_is_ready(world, id))
            companion_think(&game->mind, world, id);
    }
    motion_end_tick(world);
    run->ticks++;
    game_mode(game)->judge(run);
}

Tick game_quiet_ticks(const Game *game)
{
    const World *world = &game->run.world;
    Tick next = motion_next_tick(world);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        if (game_is_computer(game, seat) && motion_is_ready(world, seat))
            next = min_int(next, max_int(world->tick, game->pilots[seat].idle_until));
    return next - world->tick;
}
