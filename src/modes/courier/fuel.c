#include "modes/courier/fuel.h"

#include "modes/courier/skiff.h"
#include "modes/courier/swing.h"

enum {
    OPEN_RANGE_PERCENT = 70, /* of a course in open country, so that every line needs a balloon */
    EASED_PERCENT = 45,      /* on the hook, in a sling or in a slipstream */
    BALLOON_TILES = 3,       /* lost in turning there without the hook */
    DRY_TILES = 1000,        /* for each stop that is never reached */
};

/* On the way that far at full throttle, with no help from the hook. */
static int fuel_for(const Run *run, int tiles)
{
    const int64_t range =
        plan_of(run) ? plan_of(run)->range
                     : (int64_t)run->state.courier.course_tiles * OPEN_RANGE_PERCENT / 100 + 1;
    return (int)((int64_t)tiles * FULL_TANK / range);
}

int fuel_burn(const Run *run, const Actor *skiff)
{
    /* Half throttle goes furthest. */
    static const int percents[FULL_THROTTLE + 1] = {12, 22, 38, 64, 100};
    const bool is_eased = skiff_is_swinging(skiff) || courier_part(skiff)->is_towed ||
                          swing_sling(skiff, run->world.tick) > 0;
    const int percent = percents[clamp_int(skiff->body.throttle, 0, FULL_THROTTLE)];
    return fuel_for(run, CRUISE_TILES_A_SECOND) / TICKS_PER_SECOND *
           (is_eased ? min_int(percent, EASED_PERCENT) : percent) / 100;
}

typedef struct {
    const Route *route;
    int per_tile;
} Journey;

/* In tiles, from `from` to stop number `next` and on by the best way. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a route is long
static int cost_by_way_of(const Journey *journey, Point from, int fuel, int next)
{
    const Route *route = journey->route;
    const Stop *stop = &route->stops[next];
    const int tiles =
        tiles_between(from, stop->at) + (stop->type == STOP_BALLOON ? BALLOON_TILES : 0);
    fuel -= tiles * journey->per_tile;
    if (fuel < 0)
        return tiles + (route->count - next) * DRY_TILES;
    int least = next + 1 < route->count ? INT32_MAX : 0;
    for (int i = next + 1; i < route->count; i++) {
        least = min_int(
            least, cost_by_way_of(journey, stop->at, min_int(fuel + stop->fuel, FULL_TANK), i));
        if (route->stops[i].type != STOP_BALLOON)
            break;
    }
    return tiles + least;
}

int fuel_next_stop(const Run *run, const Route *route, const Actor *skiff, int thrift)
{
    if (route->goal == 0)
        return 0;
    const CourierPart *part = courier_part(skiff);
    const Point from = skiff->at;
    const int fuel = part->fuel;
    const Journey journey = {route, fuel_for(run, 1) * thrift / 100};
    int best = 0;
    int least = INT32_MAX;
    for (int stop = 0; stop <= route->goal; stop++) {
        if (stop < route->goal && part->last_balloon &&
            point_equal(route->stops[stop].at, run->world.actors[part->last_balloon].at))
            continue;
        const bool is_hopeless =
            tiles_between(from, route->stops[stop].at) * journey.per_tile > fuel;
        /* With too little for any of them, the nearest balloon is the best hope. */
        const int cost = is_hopeless ? MAX_STOPS * DRY_TILES * (1 + (stop == route->goal)) +
                                           tiles_between(from, route->stops[stop].at)
                                     : cost_by_way_of(&journey, from, fuel, stop);
        if (cost < least) {
            least = cost;
            best = stop;
        }
    }
    return best;
}

int fuel_towers_in_range(const Run *run, const Route *route, const Actor *skiff)
{
    Point from = skiff->at;
    int tiles = 0;
    int towers = 0;
    for (const Stop *stop = route->stops; stop < route->stops + route->count; stop++) {
        if (stop->type == STOP_BALLOON)
            continue;
        tiles += tiles_between(from, stop->at);
        from = stop->at;
        towers +=
            stop->type == STOP_TOWER && fuel_for(run, tiles) * 4 / 5 <= courier_part(skiff)->fuel;
    }
    return towers;
}
