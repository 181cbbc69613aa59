#include "game/game.h"

#include <string.h>

#include "game/hint.h"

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

void game_give_up(Game *game)
{
    game->run.status = RUN_LOST;
}

void game_restart_room(Game *game)
{
    Run *run = &game->run;
    run->status = RUN_PLAYING;
    run->exit_taken = 0;
    run->next_room[0] = run->fate[0] = '\0';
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
    if (map != &run->map)
        map_copy(&run->map, map);
    run->rooms_entered++;
    game_restart_room(game);
}

void game_start(Game *game, const Setup *setup, const Map *map)
{
    Run *run = &game->run;
    run->setup = *setup;
    run->rooms_entered = run->ticks = 0;
    memset(run->tally, 0, sizeof run->tally);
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
    run_seat(&game->run, &game->mind, seat, world->actors[LIDIA].refuge);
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

static void note_fate(Game *game)
{
    const World *world = &game->run.world;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        if (event->lives < 0)
            text_format(game->run.fate, KIND_NAME_SIZE, "%s",
                        event_cause(event, world->actors, game->mind.bestiary));
}

void game_tick(Game *game, const Command commands[HERO_COUNT])
{
    Run *run = &game->run;
    World *world = &run->world;
    motion_begin_tick(world);
    if (run->status != RUN_PLAYING)
        return;

    /* Both choose before either moves. */
    const Mode *mode = game_mode(game);
    Command chosen[HERO_COUNT];
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        const bool can_act =
            mode_walks(mode) ? motion_is_ready(world, seat) : world->actors[seat].present;
        chosen[seat] = game_is_computer(game, seat) ? command_none() : commands[seat];
        if (game_is_computer(game, seat) && can_act)
            chosen[seat] = mode->autoplay(&game->pilots[seat], &game->mind, run, seat);
        if (chosen[seat].type == COMMAND_HINT && mode_walks(mode))
            hint_give(game, seat);
    }
    mode->tick(run, &game->mind, chosen);
    motion_end_tick(world);
    run->ticks++;
    note_fate(game);
    mode->judge(run);
}

Tick game_quiet_ticks(const Game *game)
{
    const World *world = &game->run.world;
    if (!mode_walks(game_mode(game)))
        return 0;
    Tick next = motion_next_tick(world);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        if (game_is_computer(game, seat) && motion_is_ready(world, seat))
            next = min_int(next, max_int(world->tick, game->pilots[seat].idle_until));
    return next - world->tick;
}
