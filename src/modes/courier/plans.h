/* The courses of the cup. They never vary, so that times and ghosts can be compared. */
#pragma once

#include "modes/run.h"

/* A plan is drawn in blocks, a character each:
 *   .  houses     ,  park     ~  water     #  too tall to fly over     < > ^ v  wind
 *   H  the base   1-9  towers     a-e  masts     p-s  small balloons     P-S  large ones */
enum { BLOCK_TILES = 5, PLAN_MOST_BLOCKS = 32 * 20 };

typedef enum { MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_NONE } Medal;

typedef struct {
    const char *name, *idea;
    const char *const *rows;
    int height;
    /* In the order flown. Masts stand at corners, and any balloon may be left out. */
    const char *stops;
    char open_ground; /* under a balloon or the wind */
    int range;        /* in tiles, of a full tank at full throttle */
    Fixed breeze;     /* to the right, wherever no other wind blows */
    int birds, rammers;
    int medal_tenths[MEDAL_NONE];
} Plan;

const Plan *plan_get(int course);

/* NULL in open country. */
static inline const Plan *plan_of(const Run *run)
{
    return run->state.courier.course ? plan_get(run->state.courier.course) : NULL;
}

/* In blocks. */
Point plan_size(const Plan *plan);

/* Everything outside it is too tall. */
char plan_block(const Plan *plan, Point block);

static inline Point block_of(Point tile)
{
    return (Point){tile.x / BLOCK_TILES, tile.y / BLOCK_TILES};
}

static inline Point block_middle(Point block)
{
    return (Point){block.x * BLOCK_TILES + BLOCK_TILES / 2,
                   block.y * BLOCK_TILES + BLOCK_TILES / 2};
}

/* The tile on which the base or a stop stands. */
Point plan_find(const Plan *plan, char symbol);

typedef enum { STOP_TOWER, STOP_MAST, STOP_BALLOON, STOP_NONE } StopType;

StopType plan_stop_type(char symbol);

/* In quarters of a tank. */
int plan_balloon_size(char symbol);

/* Whether a stream of wind crosses the tile, and which way it blows. */
bool plan_has_stream(const Plan *plan, Point tile, Direction *toward);

/* What the air adds to a skiff's velocity. `plan` may be NULL. */
Vector plan_wind(const Plan *plan, Point tile);

Medal plan_medal(const Plan *plan, Tick ticks);
