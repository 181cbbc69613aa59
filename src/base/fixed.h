/* Positions between tiles, and headings, in whole numbers so that every machine agrees. */
#pragma once

#include "base/point.h"
#include "base/tick.h"

/* In 4096ths of a tile. */
typedef int32_t Fixed;
enum { FIXED_ONE = 4096, FIXED_HALF = FIXED_ONE / 2 };

/* A speed, as the distance covered in a tick. */
#define TILES_PER_SECOND(tiles) ((tiles)*FIXED_ONE / TICKS_PER_SECOND)

typedef struct {
    Fixed x, y;
} Vector;

/* In sixteenths of a turn, clockwise from the right. */
typedef int32_t Heading;
enum { HEADINGS = 16, QUARTER_TURN = HEADINGS / 4, HALF_TURN = HEADINGS / 2 };

static inline Fixed fixed_times(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

/* `from`, moved at most `step` toward `to`. */
static inline Fixed fixed_toward(Fixed from, Fixed to, Fixed step)
{
    return abs(to - from) <= step ? to : from + (to > from ? step : -step);
}

static inline Vector vector_plus(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector vector_between(Vector from, Vector to)
{
    return (Vector){to.x - from.x, to.y - from.y};
}

static inline Vector vector_times(Vector vector, Fixed factor)
{
    return (Vector){fixed_times(vector.x, factor), fixed_times(vector.y, factor)};
}

static inline Fixed vector_dot(Vector a, Vector b)
{
    return fixed_times(a.x, b.x) + fixed_times(a.y, b.y);
}

/* Turned clockwise by the angle that `by` makes with the right, and scaled by its length. */
static inline Vector vector_turned(Vector vector, Vector by)
{
    return (Vector){fixed_times(vector.x, by.x) - fixed_times(vector.y, by.y),
                    fixed_times(vector.x, by.y) + fixed_times(vector.y, by.x)};
}

/* A quarter turn clockwise if `sense` is 1, and the other way if it is -1. */
static inline Vector vector_across(Vector vector, int sense)
{
    return (Vector){-vector.y * sense, vector.x * sense};
}

/* How far `vector` lies clockwise of the line along `unit`. */
static inline Fixed vector_aside(Vector unit, Vector vector)
{
    return fixed_times(unit.x, vector.y) - fixed_times(unit.y, vector.x);
}

/* The middle of a tile. */
static inline Vector vector_of(Point tile)
{
    return (Vector){tile.x * FIXED_ONE + FIXED_HALF, tile.y * FIXED_ONE + FIXED_HALF};
}

static inline Point vector_tile(Vector at)
{
    return (Point){at.x / FIXED_ONE - (at.x < 0), at.y / FIXED_ONE - (at.y < 0)};
}

static inline Vector vector_between_tiles(Point from, Point to)
{
    return vector_between(vector_of(from), vector_of(to));
}

Fixed vector_length(Vector vector);

/* In a straight line, rounded down. */
static inline int tiles_between(Point from, Point to)
{
    return vector_length(vector_between_tiles(from, to)) / FIXED_ONE;
}

/* The same direction at another length. Nothing stays nothing. */
Vector vector_sized(Vector vector, Fixed length);

static inline Heading heading_turned(Heading heading, int clockwise)
{
    return (heading + clockwise) & (HEADINGS - 1);
}

/* The shorter turn from one to the other; positive is clockwise. */
static inline int heading_gap(Heading from, Heading to)
{
    return heading_turned(to, HALF_TURN - from) - HALF_TURN;
}

Vector heading_vector(Heading heading, Fixed length);

/* The nearest one. */
Heading heading_of(Vector vector);
