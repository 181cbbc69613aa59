/* Everything that changes a game, besides the passing of a tick. A start and its actions give the
 * same state on every machine. */
#pragma once

#include "game/game.h"

typedef enum {
    ACTION_COMMAND, /* to the player's hero, carried out in the next tick */
    ACTION_CHOOSE,  /* among what the mode offers */
    ACTION_JOIN,
    ACTION_LEAVE, /* where the mode needs that hero, the computer stands in */
    ACTION_NEXT_ROOM,
    ACTION_RESTART,
    ACTION_RETRY,
    ACTION_GIVE_UP,
    ACTION_SET_DIFFICULTY,
    ACTION_TRAVEL,    /* to a room of the campaign; the one in play is left as by a restart */
    ACTION_HAND_OVER, /* a person's hero to the computer, in any mode */
    ACTION_TAKE_OVER, /* and the other way */
    ACTION_TYPE_COUNT
} ActionType;

typedef struct {
    Tick tick; /* of the run, before which it happens */
    ActorId player;
    ActionType type;
    Command command;
    int32_t choice; /* or the Difficulty, or the room */
} Action;

/* Whether it is for this moment, and the mode and the state of the game allow it. */
bool game_allows(const Game *game, Action action);

/* The world's queue of events then holds what it caused, unless it is a command. On failure nothing
 * has changed. */
bool game_act(Game *game, Action action, Problem *problem);

static inline Action action_now(const Game *game, ActorId player, ActionType type, int choice)
{
    return (Action){.tick = game->run.ticks, .player = player, .type = type, .choice = choice};
}

static inline Action action_command(const Game *game, ActorId player, Command command)
{
    return (Action){
        .tick = game->run.ticks, .player = player, .type = ACTION_COMMAND, .command = command};
}
