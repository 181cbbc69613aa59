/* What each vault is made of. layout.c builds one from that and a seed. */
#pragma once

#include "modes/siege/siege.h"

enum { PLAN_ROWS = 7, PLANS_A_VAULT = 2 };

/* A plan has its junctions in the even rows and columns, and the lanes between them.
 *
 *     +  a junction               o  a corner, with a pylon on its inside
 *     O  a round yard and pylon   M  the Mind's hall
 *     - | / \  lanes              ( )  a hairpin, with a pylon in its bend
 */
typedef struct {
    const char *name, *advice;
    Theme theme;
    Tile fence;
    bool is_rough;  /* at the edges of its lanes */
    int half_width; /* of a lane, besides its middle */
    Point pitch;    /* the least tiles between junctions */
    int sealed;     /* of its crystals, of which each long lane has one */
    /* Dealt along the lanes: transistor, capacitor, resistors, chips (h), chips with a nest among
     * them, coins and fruit. */
    const char *litter;
    const char *plans[PLANS_A_VAULT][PLAN_ROWS];
} Vault;

extern const Vault vaults[SIEGE_VAULTS];
