/* What the modes played in dungeon rooms share. */
#pragma once

#include "modes/run.h"

/* Heroes obey, those who are due think, hooks fly, and every meeting is settled. */
void dungeon_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS]);

/* Seats the players' heroes, at starts 1 and 2 or the other way round. In a room for two, one who
 * is alone gets the computer for a partner. */
void dungeon_seat_heroes(Run *run, const AiContext *ai, bool swapped);

/* An open one: they are sealed while a boss stands. */
bool dungeon_is_at_exit(const Run *run, ActorId id);

/* Ends the room by the exit `id` stands on, and pays them the bonus. */
void dungeon_leave(Run *run, ActorId id);

/* Any hero on an exit leaves, in a room for two once both are on one; with no hero left the game is
 * lost. */
void dungeon_judge(Run *run);

/* For leaving a room after this long. */
int dungeon_exit_bonus(Tick ticks);

/* What the mode pays for leaving now. */
int dungeon_bonus_now(const Run *run);
