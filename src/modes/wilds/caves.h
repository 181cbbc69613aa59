/* The rooms of the caves: hook puzzles, made and proved on the spot. */
#pragma once

#include "level/map.h"

/* The last floor of each cave has a boss. */
enum { FLOORS_PER_CAVE = 4, DEEPEST = 99 };

/* The fewest pulls that a room at this depth takes. Depths count from 1. */
int caves_pulls(int depth);

/* `cave`, from 0, sets its look. Its one exit leads to `leads_to`. */
void caves_make_floor(Map *map, uint64_t seed, int depth, int cave, const char *leads_to,
                      const Bestiary *bestiary);
