/* Builds a vault: one of its plans, turned over and stretched by the seed, and then furnished. */
#pragma once

#include "content/bestiary.h"
#include "level/map.h"

/* `number` is from 1. */
void layout_make_vault(Map *map, int number, uint64_t seed, const Bestiary *bestiary);
