/* Crates, swapstones, plates and gates in a room that is being played. */
#pragma once

#include "world/world.h"

/* Whether anyone but `except` has their weight on the tile. */
bool pieces_is_trodden(const World *world, Point at, ActorId except);

/* Whether a piece put there would land on, or in the way of, anyone but `except`. */
bool pieces_is_in_use(const World *world, Point at, ActorId except);

/* Carries out a drag or a swap, unless somebody has got in its way. */
void pieces_move(World *world, const Change *change);

/* Reports those that stand on bridges. Call it before the bridges sink. */
void pieces_report_losses(World *world);

/* Opens and shuts the gates to suit the plates. */
void pieces_settle_gates(World *world);
