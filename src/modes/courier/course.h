/* The course, and everything on it but the heroes' skiffs. */
#pragma once

#include "modes/run.h"

/* Towers, masts and balloons; and in places that the seed picks, the birds and the other skiffs. */
void course_lay(Run *run, const AiContext *ai);

/* The tower with this number, from 1; or the last if there is none higher. */
const Actor *course_tower(const World *world, int number);

/* To the finish, by straight lines from tower to tower. */
int course_tiles_left(const World *world, const Actor *skiff);

/* Takes a balloon or a bird away, and puts another somewhere else. */
void course_replace(World *world, const AiContext *ai, ActorId id);
