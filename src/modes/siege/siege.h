/* Siege: smash every memory crystal in a vault with the rune cart, while its defences wake. */
#pragma once

#include "modes/mode.h"
#include "world/momentum.h"

/* Its places in `run->tally`. The last two are ticks of the room; 0 for not yet. */
enum { SIEGE_SMASHED, SIEGE_LEFT, SIEGE_AMALGAM_DUE, SIEGE_SWOOPER_DUE };

enum { SIEGE_VAULTS = 6 };

enum {
    KIND_CRYSTAL,
    KIND_PART,
    KIND_NEST,
    KIND_ANT,
    KIND_AMALGAM,
    KIND_MOTE,
    KIND_SWOOPER,
    KIND_GLOB,
    KIND_WORM
};

/* Of the ground, as a percentage of that of grass. */
int siege_friction(Theme theme);
Chassis siege_chassis(Theme theme);

enum {
    EVENT_DENTED = FIRST_MODE_EVENT, /* `actor` took damage from `other` */
    EVENT_SMASHED,                   /* `actor` destroyed the crystal `other` */
    EVENT_SHATTERED,                 /* `actor` broke `other` apart */
    EVENT_ROUSED,                    /* `actor` has woken a great enemy */
};
