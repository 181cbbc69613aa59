/* The course, and everything on it but the heroes' skiffs. */
#pragma once

#include "modes/run.h"

enum { LANDING_RADIUS = FIXED_ONE * 3 / 2, MID_AIR_RADIUS = FIXED_ONE * 5 / 4 };

/* Towers, balloons, birds and the other skiffs, from the seed. */
void course_lay(Run *run, const AiContext *ai);

/* The tower with this number, or the last if there is none higher. The home base is 0. */
const Actor *course_tower(const World *world, const AiContext *ai, int number);

/* Takes a balloon or a bird away, and puts another somewhere else. */
void course_replace(World *world, const AiContext *ai, ActorId id);

/* The racer goes back to the base. */
void course_restart_race(Run *run, const AiContext *ai);
