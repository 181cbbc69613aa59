/* Fighting and path-finding for anyone the computer steers who carries a hook. */
#pragma once

#include "ai/mind.h"

/* Turns to or fires at the nearest enemy in line within `range`; no command if there is none. */
Command tactics_attack(const World *world, ActorId id, int range);

/* The time a move takes, plus a price for the bombs and enemies around it. */
int64_t tactics_move_cost(const World *world, ActorId id, const Move *move);

/* What picking up the item `at` is worth to `id`, in ticks of detour. */
int tactics_item_worth(const World *world, ActorId id, Point at);
