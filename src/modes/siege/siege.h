/* Siege: smash every memory crystal in a vault with the rune cart, while its defences wake. */
#pragma once

#include "modes/mode.h"
#include "modes/vehicle.h"
#include "world/momentum.h"

enum { SIEGE_VAULTS = 6, AIM_LENGTH = 8 * FIXED_ONE };

typedef struct ACTOR_PART_TYPE {
    Vehicle cart;
    int32_t planned_steps; /* of an ant, as `astar_plan` gives them */
    bool aimed_true;       /* an Amalgam, on its last charge */
    bool has_struck;       /* a Worm, on this pass */
    bool sweeps_clockwise; /* the Mind's beams */
    Tick goes_off_at;      /* a capacitor that is broken */
    Vector aim;            /* of a Worm, or of the Mind's first beam; AIM_LENGTH long */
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
    KIND_WORM,
    KIND_SEALED,
    KIND_TRANSISTOR,
    KIND_CAPACITOR,
    KIND_RESISTOR,
    KIND_CHIP,
    KIND_PYLON,
    KIND_MIND
};

static inline bool siege_is_crystal(const AiContext *ai, const Actor *actor)
{
    return ai_is(ai, actor, KIND_CRYSTAL) || ai_is(ai, actor, KIND_SEALED);
}

/* The nearest crystal, or with none left the Mind, or NO_ACTOR. */
ActorId siege_nearest_target(const AiContext *ai, const World *world);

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
    EVENT_IGNITED,                   /* the cart has begun to blaze */
    EVENT_CHARGED,                   /* and before that, a drift has become enough for it */
    EVENT_GLANCED,                   /* off `other`, which is sealed */
    EVENT_DETONATED,
    EVENT_DAMPED,
    EVENT_MENDED,
    EVENT_MIND_WOKE,
};
