/* How much thought a small room asks of one hero. A position is all the states that differ only by
 * a walk. It takes no account of keys or levers. */
#pragma once

#include "world/grid.h"

enum { DEPTH_MAX_TILES = 128 };

typedef struct {
    int par; /* -1 if there is no way out, or there are too many positions */
    int positions;
} Depth;

/* Working memory, to be used for one room after another. */
typedef struct DepthGauge DepthGauge;

DepthGauge *depth_gauge_new(void);
void depth_gauge_free(DepthGauge *gauge);

Depth depth_measure(DepthGauge *gauge, const Grid *grid, Point start, int most_positions);

/* Of the room last measured, which must have a par: in how many of `trials` a player with a memory
 * but no plan gets out within twice par shots. It stops counting above `most`. */
int depth_blind_wins(DepthGauge *gauge, int trials, int most);

/* Whether the hero can ever stand on that tile of it. */
bool depth_reaches(const DepthGauge *gauge, int index);

/* All the effort it has spent, in units of about a tile looked at. */
int64_t depth_work(const DepthGauge *gauge);
