/* Fights in the Wilds as tiny maps. */
#pragma once

#include "journey.h"
#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

/* Lidia faces right, and the creatures keep still until they are woken. In the grid, `a` is one of
 * that kind, which may be NULL. */
void brawl(const char *kind, const char *text);
void brawl_with(Goods relic, const char *kind, const char *text);
void wake_foes(void);

/* And waits for it to be over. */
void strike(CommandType type);

/* Starts a run, and goes straight to that floor of that cave, from 1. */
void begin_floor(uint64_t seed, int cave, int floor);

static inline WildsState *wilds(void)
{
    return &game->run.state.wilds;
}
