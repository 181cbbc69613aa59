/* The built-in rooms of a contest, in an order that the seed decides. */
#pragma once

#include "modes/run.h"

/* Of those in a folder such as "maps/duel/". */
int room_order_count(const char *folder);

/* Which of them, from 0, comes after that many. None comes again until all have. */
int room_order_pick(const char *folder, uint64_t seed, int played);

bool room_order_read(Map *map, const char *folder, int index, const Bestiary *bestiary,
                     Problem *problem);
