/* What the party can see and has seen, and the oil that it costs to linger. */
#pragma once

#include "modes/wilds/wilds.h"

/* The lamp grows dim for this long before it is out. */
enum { GUTTERING_TICKS = 30 * TICKS_PER_SECOND };

/* Fills it, and forgets the last room. */
void lamp_light(Run *run);
void lamp_tick(Run *run, const AiContext *ai);
void lamp_refill(Run *run, const AiContext *ai, Tick ticks);

/* Negative once it is out; TICK_NEVER where it does not burn down. */
Tick lamp_ticks_left(const Run *run);

/* Whether any hero has that tile in sight now. */
bool lamp_shows(const Run *run, Point at);
bool lamp_has_shown(const WildsState *wilds, Point at);
void lamp_chart(Run *run);

/* False too for one that passes for a chest. */
bool lamp_reveals(const Run *run, const Actor *creature);
