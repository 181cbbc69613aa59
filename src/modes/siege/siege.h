/* Siege: smash every memory crystal in a vault with the rune cart, while its defences wake. */
#pragma once

#include "modes/mode.h"
#include "modes/vehicle.h"
#include "world/momentum.h"

enum { SIEGE_VAULTS = 6 };

typedef struct ACTOR_PART_TYPE {
    Vehicle cart;
    int32_t planned_steps; /* of an ant, as `astar_plan` gives them */
    bool aimed_true;       /* an Amalgam, on its last charge */
    bool has_struck;       /* a Worm, on this pass */
} SiegePart;

#define siege_part(actor) ACTOR_PART(SiegePart, actor)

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

/* What results and progress call a vault. */
void siege_vault_id(char id[MAP_ID_SIZE], int vault);

/* Of the ground, as a percentage of that of grass. */
int siege_friction(Theme theme);
Chassis siege_chassis(Theme theme);

enum {
    EVENT_DENTED = FIRST_MODE_EVENT, /* `actor` took damage from `other` */
    EVENT_SMASHED,                   /* `actor` destroyed the crystal `other` */
    EVENT_SHATTERED,                 /* `actor` broke `other` apart */
    EVENT_ROUSED,                    /* `actor` has woken a great enemy */
};
