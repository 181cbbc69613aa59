/* Which sound goes with what. The names are those of data/sound.json. */
#pragma once

#include "game/game.h"

const char *cues_theme(const Run *run);

/* NULL for an event that makes no sound. */
const char *cues_effect(const Run *run, const Event *event);

/* Whether it is worth the terminal's bell, where there is no other sound. */
bool cues_ring_bell(const Event *event);
