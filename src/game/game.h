/* A tick of the game: commands in, those who are due think, the world moves, the mode judges. */
#pragma once

#include "modes/mode.h"

/* How a game gets the map that an exit names, since it opens no file itself. */
typedef struct {
    bool (*find)(const void *context, const char *name, Map *map, const Bestiary *bestiary,
                 Problem *problem);
    const void *context;
} MapFinder;

typedef struct {
    Run run;
    Bot bots[MAX_PLAYERS];
    AiContext ai;
    MapFinder finder;
} Game;

/* `bestiary` must outlive the game. */
Game *game_new(const Bestiary *bestiary);
void game_free(Game *game);

void game_start(Game *game, const Setup *setup, const Map *map);

/* In a room that the mode makes. */
bool game_start_at_level(Game *game, const Setup *setup, int level, Problem *problem);

/* Goes on with the lives and scores the party has now. On failure nothing has changed. */
bool game_next_room(Game *game, Problem *problem);

/* Back to the moment of entering. */
void game_restart_room(Game *game);

/* The same after a game over, with at least three lives and at a cost to every score. */
void game_retry_room(Game *game);

void game_give_up(Game *game);
void game_set_difficulty(Game *game, Difficulty difficulty);

/* A person takes a seat or leaves it. Where the mode needs that hero, the computer stands in. */
void game_join(Game *game, ActorId seat);
void game_leave(Game *game, ActorId seat);

bool game_is_computer(const Game *game, ActorId seat);

/* Runs a tick if the game is in play; its events are then in the world's queue. The commands of
 * seats the computer plays are ignored. */
void game_tick(Game *game, const Command commands[MAX_PLAYERS]);

/* How many ticks from now are sure to pass with nothing happening, given no commands. */
Tick game_quiet_ticks(const Game *game);

static inline const Mode *game_mode(const Game *game)
{
    return mode_get(game->run.setup.mode);
}

static inline const Kind *game_kind(const Game *game, ActorId id)
{
    return ai_kind(&game->ai, &game->run.world.actors[id]);
}

/* What a gain or a loss came from, in a word or two. */
const char *game_event_cause(const Game *game, const Event *event);
