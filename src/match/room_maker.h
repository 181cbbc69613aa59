/* Makes a room that is slow to make on another thread, while this one is played. */
#pragma once

#include "game/game.h"

typedef struct RoomOrder RoomOrder;

/* Starts as {0}. */
typedef struct {
    RoomOrder *order;
} RoomMaker;

/* Starts on the room after this one, unless it has already. */
void room_maker_begin(RoomMaker *maker, const Game *game);

/* Lets a game take what it has made. `maker` must outlast the game's use of it. */
RoomSupplier room_maker_supplier(RoomMaker *maker);

/* Does not wait for the thread. */
void room_maker_cancel(RoomMaker *maker);
