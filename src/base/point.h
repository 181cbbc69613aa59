/* Grid positions and the four directions. y grows downward. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t x, y;
} Point;

/* Clockwise, so that turning is addition. */
typedef enum { DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_UP } Direction;
enum { DIRECTION_COUNT = 4 };

#define FOR_EACH_DIRECTION(name) \
    for (Direction name = DIRECTION_RIGHT; (name) <= DIRECTION_UP; (name)++)

static inline Direction direction_turned(Direction direction, int quarters_clockwise)
{
    return (Direction)(((int)direction + quarters_clockwise) & 3);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turned(direction, 2);
}

static inline bool direction_is_sideways(Direction direction)
{
    return direction == DIRECTION_RIGHT || direction == DIRECTION_LEFT;
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_toward(Point from, Direction direction, int tiles)
{
    static const Point unit[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (Point){from.x + unit[direction].x * tiles, from.y + unit[direction].y * tiles};
}

static inline Point point_next(Point from, Direction direction)
{
    return point_toward(from, direction, 1);
}

/* Steps from one to the other on open ground. */
static inline int point_steps(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int point_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Whether the straight-line distance is at most `radius`. */
static inline bool point_within(Point a, Point b, int radius)
{
    return point_distance_squared(a, b) <= (int64_t)radius * radius;
}

/* The direction that closes the longer of the two gaps. */
static inline Direction direction_between(Point from, Point to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x >= from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
    return to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
}
