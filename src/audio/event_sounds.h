/* Which sound goes with what. The names are those of data/sound.json. */
#pragma once

#include "game/game.h"

const char *music_for_room(const Run *run);

/* NULL for an event that makes no sound. */
const char *sound_for_event(const Run *run, const Event *event);

/* Whether it is worth the terminal's bell, where there is no other sound. */
bool event_rings_bell(const Event *event);
