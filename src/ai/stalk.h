/* How a sentinel walks: straight at its target, with no randomness and no sense, so that a player
 * can steer it and foresee it. */
#pragma once

#include <stdlib.h>

#include "base/point.h"

/* The ways it tries, in order: along the greater gap, then the lesser. Returns how many. */
static inline int stalk_ways(Point at, Point target, Direction ways[2])
{
    const Point gap = {target.x - at.x, target.y - at.y};
    int count = 0;
    for (int choice = 0; choice < 2; choice++) {
        const bool is_sideways = (abs(gap.x) >= abs(gap.y)) == (choice == 0);
        if ((is_sideways ? gap.x : gap.y) != 0)
            ways[count++] = direction_between(at, is_sideways ? (Point){target.x, at.y}
                                                              : (Point){at.x, target.y});
    }
    return count;
}
