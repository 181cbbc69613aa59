/* What sets a creature apart, besides its states. They combine freely. */
#pragma once

#include <stdint.h>

typedef enum {
    TRAIT_HEAVY,    /* holds the hook like a post, and is never stunned or moved */
    TRAIT_LIGHT,    /* the hook drags it */
    TRAIT_SHIELD,   /* proof from the front */
    TRAIT_SLICK,    /* the hook glances off */
    TRAIT_CUTS,     /* likewise, and is jammed for a while */
    TRAIT_RIDES,    /* comes back along the chain */
    TRAIT_SWAPS,    /* trades places with whoever hooks it */
    TRAIT_GHOSTLY,  /* the hook passes through */
    TRAIT_SPINY,    /* hurts a fist, though not a boot */
    TRAIT_STEALS,   /* takes coins, and no life */
    TRAIT_EXPLODES, /* when it is gone */
    TRAIT_SPLITS,
    TRAIT_HEALS,
    TRAIT_HEARS, /* finds a hero only by the noise of the hook */
    TRAIT_SHY,   /* stands still while faced */
    TRAIT_SWIMS,
    TRAIT_DISGUISED, /* as a chest, while it waits */
    TRAIT_MEEK,      /* harmless to touch */
    TRAIT_SHOOTS,    /* its aim reaches over lava */
    TRAIT_FIREPROOF,
    TRAIT_BLASTPROOF,
    TRAIT_FLOATS,  /* lava only soaks it */
    TRAIT_BRITTLE, /* blasts hurt it through its armour */
    TRAIT_COUNT
} Trait;

extern const char *const trait_names[TRAIT_COUNT];

/* A bit for each. */
typedef uint32_t Traits;

static inline Traits trait_bit(Trait trait)
{
    return UINT32_C(1) << trait;
}
