#include "game/game.h"

#include "game/hint.h"

#include "game/rewind.h"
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
    if (!game)
        return;
    search_free(game->ai.search);
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        planner_free(&game->ai.planners[id]);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        planner_free(&game->ai.hint_planners[seat]);
    free(game);
}

bool game_is_computer(const Game *game, ActorId seat)
{
    const Controller controller = game->run.players[seat].controller;
    return controller == CONTROLLER_COMPUTER ||
           (controller == CONTROLLER_PERSON && game->run.setup.autoplay);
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

void game_tick(Game *game)
{
    Run *run = &game->run;
    World *world = &run->world;
    world_begin_tick(world);
    if (run->status != RUN_PLAYING)
        return;

    const Mode *mode = game_mode(game);
    Command commands[MAX_PLAYERS];
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        commands[seat] = run->players[seat].command;
        run->players[seat].command = command_none();
        if (commands[seat].type == COMMAND_HINT && mode_walks(mode) && !world->is_contested)
            hint_give(game, seat);
        if (commands[seat].type == COMMAND_REWIND && walk_accepts(world, seat, COMMAND_REWIND))
            rewind_take_back(game, seat);
        hint_think(game, seat);
    }
    mode->tick(run, &game->ai, commands);
    rewind_note_tick(game);
    world_end_tick(world);
    run->ticks++;
    run->peace_ticks += run->map.is_peaceful;
    note_fate(game);
    mode->judge(run);
}

Tick game_quiet_ticks(const Game *game)
{
    const World *world = &game->run.world;
    if (!mode_walks(game_mode(game)) || world->is_contested)
        return 0;
    Tick next = world_next_busy_tick(world);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (game_is_computer(game, seat) && walk_is_ready(world, seat))
            next = min_int(next, max_int(world->tick, game->bots[seat].idle_until));
        if (game->run.players[seat].hint.type == HINT_THINKING && world->actors[seat].present)
            next = world->tick;
    }
    return next - world->tick;
}
