/* A game from its start, a tick at a time. game/action.h has all else that changes it. */
#pragma once

#include "modes/mode.h"

/* How a game gets the map that an exit names, since it opens no file itself. */
typedef struct {
    bool (*find)(const void *context, const char *name, Map *map, const Bestiary *bestiary,
                 Problem *problem);
    const void *context;
} MapFinder;

/* Hands over the room that the mode would make next, if it has been made ahead of time. */
typedef struct {
    bool (*take)(void *context, char exit, Map *map); /* may be NULL */
    void *context;
} RoomSupplier;

typedef struct {
    Run run;
    Bot bots[MAX_PLAYERS];
    AiContext ai;
    MapFinder finder;
    RoomSupplier supplier;
} Game;

/* `bestiary` must outlive the game. */
Game *game_new(const Bestiary *bestiary);
void game_free(Game *game);

void game_start(Game *game, const Setup *setup, const Map *map);

/* In a room that the mode makes. */
bool game_start_at_level(Game *game, const Setup *setup, int level, Problem *problem);

bool game_is_computer(const Game *game, ActorId seat);

/* Runs a tick, with the commands given since the last, if the game is in play. Its events are then
 * in the world's queue. */
void game_tick(Game *game);

/* How many ticks from now are sure to pass with nothing happening, given no commands. */
Tick game_quiet_ticks(const Game *game);

static inline const Mode *game_mode(const Game *game)
{
    return mode_get(game->run.setup.mode);
}

/* Whether time is shown, and counts, in this room. */
static inline bool game_has_clock(const Game *game)
{
    return !game_mode(game)->has_no_clock && !game->run.map.is_peaceful;
}

static inline int game_due_choice(const Game *game)
{
    const Mode *mode = game_mode(game);
    return mode->due_choice && game->run.status == RUN_PLAYING ? mode->due_choice(&game->run)
                                                               : NO_CHOICE;
}

/* Whether nothing but time is needed for it to go on. */
static inline bool game_can_run(const Game *game)
{
    return game->run.status == RUN_PLAYING && game_due_choice(game) == NO_CHOICE;
}

static inline const Kind *game_kind(const Game *game, ActorId id)
{
    return ai_kind(&game->ai, &game->run.world.actors[id]);
}

/* What a gain or a loss came from, in a word or two. */
const char *game_event_cause(const Game *game, const Event *event);
