/* Falling, for rooms seen from the side. */
#pragma once

#include "world/world.h"

enum { GRAVITY = 36, FASTEST_FALL = TILES_PER_SECOND(16) };

/* The upward speed that carries a body this high. */
Fixed gravity_leap(Fixed height);

/* A tick of rising or falling, between whatever it would meet overhead and underfoot. Returns
 * whether it has come to rest. */
bool gravity_pull(World *world, ActorId id, bool has_roof, bool has_floor, Fixed fastest);
