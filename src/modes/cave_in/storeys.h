/* A shaft is a pile of storeys, each with a way or two up through its roof. */
#pragma once

#include "modes/cave_in/cave_in.h"

enum { STOREY_ROWS = 8, MOST_STOREYS = 10, MOST_WAYS = 2 };

typedef enum {
    WAY_CHIMNEY, /* two hanging walls to kick between */
    WAY_PLUG,    /* a chimney shut with dirt, below and above */
    WAY_RINGS,   /* one to hook up to, and then one beside it */
    WAY_CHUTE,   /* nothing but the blocks that drop from it */
    WAY_TYPE_COUNT
} WayType;

typedef struct {
    WayType type;
    int column; /* of its hole; a chimney's is wider, to the right */
    int foot;   /* the column to start from */
    /* A chimney drops blocks, and half of a plug's lid is stone: -1 the left, 1 the right. It is 0
     * where the way is being taught. */
    int hard_side;
} Way;

typedef struct {
    int count;
    Way ways[MOST_WAYS];
    int spare; /* a column for a cairn, or 0 */
} Storey;

/* The one that the hero is in. It has no ways in a room without storeys. */
Storey storeys_current(const Run *run);
int storeys_in_shaft(int shaft);

void storeys_make_map(Run *run);
/* Hangs the rings, and hides the power-ups. */
void storeys_furnish(Run *run, const AiContext *ai);
/* Feeds the chutes, and shuts a roof behind the hero once she is through it. */
void storeys_tick(Run *run, const AiContext *ai);
