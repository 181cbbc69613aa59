/* Siege: smash every memory crystal in a vault with the rune cart, while its defences wake. */
#pragma once

#include "modes/mode.h"
#include "world/momentum.h"

/* Its places in `run->tally`. The last two are ticks of the room; 0 for not yet. */
enum { SIEGE_SMASHED, SIEGE_LEFT, SIEGE_AMALGAM_DUE, SIEGE_SWOOPER_DUE };

enum { SIEGE_VAULTS = 6 };

extern const Mode siege_mode;

/* Of the ground, as a percentage of that of grass. */
int siege_friction(Theme theme);
Chassis siege_chassis(Theme theme);
