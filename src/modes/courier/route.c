#include "modes/courier/route.h"

#include <string.h>

#include "modes/courier/courier.h"
#include "modes/courier/course.h"

enum { UNREACHED = UINT8_MAX };

/* From each block to one of them, in steps. */
typedef struct {
    Point size;
    uint8_t steps[PLAN_MOST_BLOCKS];
} Distances;

static int steps_at(const Distances *distances, Point block)
{
    const Point size = distances->size;
    const bool is_inside = block.x >= 0 && block.y >= 0 && block.x < size.x && block.y < size.y;
    return is_inside ? distances->steps[block.y * size.x + block.x] : UNREACHED;
}

static Distances distances_to(const Plan *plan, Point tile)
{
    Distances distances = {.size = plan_size(plan)};
    memset(distances.steps, UNREACHED, sizeof distances.steps);
    Point queue[PLAN_MOST_BLOCKS] = {block_of(tile)};
    if (plan_block(plan, queue[0]) == '#')
        return distances;
    distances.steps[queue[0].y * distances.size.x + queue[0].x] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        FOR_EACH_DIRECTION (direction) {
            const Point next = point_next(queue[head], direction);
            if (steps_at(&distances, next) != UNREACHED || plan_block(plan, next) == '#')
                continue;
            distances.steps[next.y * distances.size.x + next.x] =
                (uint8_t)(steps_at(&distances, queue[head]) + 1);
            queue[tail++] = next;
        }
    }
    return distances;
}

bool route_is_clear(const Plan *plan, Point from, Point to)
{
    const int steps = plan ? max_int(abs(to.x - from.x), abs(to.y - from.y)) : 0;
    for (int i = 1; i < steps; i++) {
        const Point at = {from.x + (to.x - from.x) * i / steps,
                          from.y + (to.y - from.y) * i / steps};
        /* A tile to spare each way, except for one who sets out from beside a wall. */
        FOR_EACH_DIRECTION (side)
            if (plan_block(plan, block_of(point_toward(at, side, i > 2))) == '#')
                return false;
    }
    return true;
}

/* Of the blocks that are a step nearer, the one most in line with `to`. */
static Point step_toward(const Distances *distances, Point block, Point to)
{
    Point best = block;
    FOR_EACH_DIRECTION (direction) {
        const Point next = point_next(block, direction);
        if (steps_at(distances, next) < steps_at(distances, block) &&
            (point_equal(best, block) ||
             point_distance_squared(next, to) < point_distance_squared(best, to)))
            best = next;
    }
    return best;
}

Point route_toward(const Plan *plan, Point from, Point to)
{
    if (route_is_clear(plan, from, to))
        return to;
    const Distances distances = distances_to(plan, to);
    Point block = step_toward(&distances, block_of(from), block_of(to));
    for (;;) {
        const Point next = step_toward(&distances, block, block_of(to));
        if (point_equal(next, block) || !route_is_clear(plan, from, block_middle(next)))
            return block_middle(block);
        block = next;
    }
}

static void add(Route *route, Stop stop)
{
    route->goal += route->goal == route->count && stop.type == STOP_BALLOON;
    route->stops[route->count++] = stop;
}

/* The symbol of the tower if it is in sight, or else of a mast in sight that is nearer to it. */
static const char *goal_in_city(const Plan *plan, Point from, const char *tower)
{
    const Point to = plan_find(plan, *tower);
    if (route_is_clear(plan, from, to))
        return tower;
    const Distances distances = distances_to(plan, to);
    for (const char *stop = tower; stop > plan->stops && plan_stop_type(*--stop) != STOP_TOWER;) {
        const Point at = plan_find(plan, *stop);
        if (plan_stop_type(*stop) == STOP_MAST && route_is_clear(plan, from, at) &&
            steps_at(&distances, block_of(at)) < steps_at(&distances, block_of(from)))
            return stop;
    }
    return tower;
}

static Route route_in_city(const Plan *plan, Point from, int served)
{
    const char *stop = goal_in_city(plan, from, strchr(plan->stops, '1' + served));
    while (stop > plan->stops && plan_stop_type(stop[-1]) == STOP_BALLOON)
        stop--;
    Route route = {0};
    for (; *stop; stop++)
        add(&route, (Stop){plan_stop_type(*stop), plan_find(plan, *stop),
                           plan_balloon_size(*stop) * FUEL_PER_SIZE});
    return route;
}

/* A balloon that is drained moves, so only the nearest on each of the next legs is counted on. */
static Route route_in_open(const World *world, const AiContext *ai, Point from, int served)
{
    enum { LEGS_FORESEEN = 3 };
    Route route = {0};
    for (int number = served + 1; number <= COURIER_TOWERS; number++) {
        const Point to = course_tower(world, number)->at;
        const ActorId id =
            ai_nearest(ai, world, KIND_BALLOON, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
        if (id != NO_ACTOR && number <= served + LEGS_FORESEEN)
            add(&route,
                (Stop){STOP_BALLOON, world->actors[id].at, courier_part(&world->actors[id])->fuel});
        add(&route, (Stop){STOP_TOWER, to, 0});
        from = to;
    }
    return route;
}

Route route_from(const Run *run, const AiContext *ai, Point from, int served)
{
    served = min_int(served, COURIER_TOWERS - 1);
    return plan_of(run) ? route_in_city(plan_of(run), from, served)
                        : route_in_open(&run->world, ai, from, served);
}

Route route_after(const Run *run, const AiContext *ai, const Actor *skiff, Point anchor)
{
    const int served = courier_part(skiff)->towers_served;
    return route_from(run, ai, anchor,
                      served + point_equal(anchor, course_tower(&run->world, served + 1)->at));
}
