#include "game/game.h"

#include <string.h>

#include "game/hint.h"

#include "world/rules.h"
#include "world/tick.h"
#include "world/walk.h"

Game *game_new(const Bestiary *bestiary)
{
    Game *game = allocate(1, sizeof(Game));
    game->ai.bestiary = bestiary;
    game->ai.search = search_new();
    return game;
}

void game_free(Game *game)
{
    if (game)
        search_free(game->ai.search);
    free(game);
}

static void reset_bot(Game *game, ActorId seat)
{
    const Setup *setup = &game->run.setup;
    const Skill skill = seat < setup->players ? SKILL_MASTER : setup->rival_skill;
    game->bots[seat] =
        bot_new(skill, setup->seed + (uint64_t)(game->run.rooms_entered * HERO_COUNT + seat));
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
    ai_reset(&game->ai, run->setup.difficulty, game_mode(game)->kinds);
    game_mode(game)->build_room(run, &game->ai);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        reset_bot(game, seat);
    world_emit(
        &run->world,
        (Event){.type = EVENT_ROOM_ENTERED, .actor = LIDIA, .at = run->world.actors[LIDIA].at});
}

void game_retry_room(Game *game)
{
    for (CarriedStats *carried = game->run.on_entry; carried < game->run.on_entry + PARTY_SIZE;
         carried++) {
        carried->score -= carried->score * RETRY_COST_PERCENT / 100;
        carried->lives = max_int(carried->lives, STARTING_LIVES);
    }
    game_restart_room(game);
}

void game_set_difficulty(Game *game, Difficulty difficulty)
{
    game->run.setup.difficulty = game->ai.difficulty = difficulty;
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
        run->on_entry[seat] =
            (CarriedStats){game_mode(game)->has_seat(setup, seat), STARTING_LIVES, 0};
    open_room(game, map);
}

void game_enter_room(Game *game, const Map *map)
{
    Run *run = &game->run;
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++) {
        const Actor *actor = &run->world.actors[seat];
        if (actor->entered)
            run->on_entry[seat] =
                (CarriedStats){run->on_entry[seat].joined, actor->lives, actor->score};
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
    run_seat(&game->run, &game->ai, seat, world->actors[LIDIA].last_solid);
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
    reset_bot(game, SHURA);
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

const char *game_event_cause(const Game *game, const Event *event)
{
    const char *cause = mode_event_kind(game_mode(game), event->type)->cause;
    return cause ? cause : game_kind(game, event->other)->name;
}

static void note_fate(Game *game)
{
    const World *world = &game->run.world;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        if (event->lives < 0)
            text_format(game->run.fate, KIND_NAME_SIZE, "%s", game_event_cause(game, event));
}

void game_tick(Game *game, const Command commands[HERO_COUNT])
{
    Run *run = &game->run;
    World *world = &run->world;
    world_begin_tick(world);
    if (run->status != RUN_PLAYING)
        return;

    /* Both choose before either moves. */
    const Mode *mode = game_mode(game);
    Command chosen[HERO_COUNT];
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        const bool can_act =
            mode_walks(mode) ? walk_is_ready(world, seat) : world->actors[seat].present;
        chosen[seat] = game_is_computer(game, seat) ? command_none() : commands[seat];
        if (game_is_computer(game, seat) && can_act)
            chosen[seat] = mode->autoplay(&game->bots[seat], &game->ai, run, seat);
        if (chosen[seat].type == COMMAND_HINT && mode_walks(mode))
            hint_give(game, seat);
    }
    mode->tick(run, &game->ai, chosen);
    world_end_tick(world);
    run->ticks++;
    note_fate(game);
    mode->judge(run);
}

Tick game_quiet_ticks(const Game *game)
{
    const World *world = &game->run.world;
    if (!mode_walks(game_mode(game)))
        return 0;
    Tick next = world_next_busy_tick(world);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        if (game_is_computer(game, seat) && walk_is_ready(world, seat))
            next = min_int(next, max_int(world->tick, game->bots[seat].idle_until));
    return next - world->tick;
}
