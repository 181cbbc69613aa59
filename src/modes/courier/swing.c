#include "modes/courier/swing.h"

#include "modes/courier/course.h"
#include "modes/courier/skiff.h"

enum {
    CAST_TICKS = 20, /* for which a hook thrown too soon can still bite */
    LONGEST_SWING = 4 * TICKS_PER_SECOND,
    REEL_SPEED = TILES_PER_SECOND(11),
    SWING_SPEED = TILES_PER_SECOND(8), /* any faster, and nobody could time letting go */
    TAUT_SLACK = FIXED_ONE / 3,
    HEAD_ON = FIXED_ONE * 3 / 2, /* aside from the anchor: within this it takes the short way */
    /* Sines. At SWING_SPEED these are 70 and 190 ms each side of the moment. */
    PERFECT_ERROR = FIXED_ONE * 24 / 100,
    GOOD_ERROR = FIXED_ONE * 62 / 100,
    SLING_SPEED = TILES_PER_SECOND(5),
    SLING_FADE_TICKS = 100,
    GOOD_SLING_TICKS = 80,
    STREAK_TICKS = 25,
};

ActorId swing_anchor_in_reach(const World *world, const AiContext *ai, const Actor *skiff)
{
    const Vector ahead = heading_vector(skiff->body.heading, FIXED_ONE);
    FOR_EACH_CREATURE (id, world) {
        const Actor *anchor = &world->actors[id];
        const bool is_next =
            courier_part(anchor)->tower_number == courier_part(skiff)->towers_served + 1;
        /* One just left must not be caught again by a second press. */
        if ((ai_is(ai, anchor, KIND_TOWER) || ai_is(ai, anchor, KIND_MAST)) &&
            point_within(skiff->at, anchor->at, SWING_RANGE) &&
            (is_next || vector_dot(ahead, vector_between_tiles(skiff->at, anchor->at)) > FIXED_ONE))
            return id;
    }
    return NO_ACTOR;
}

Point swing_aim(const Run *run, const Route *route, int stop, Point anchor)
{
    return route_toward(plan_of(run), anchor, route->stops[stop].at);
}

int swing_short_way(Point from, Point anchor, Point to)
{
    const Vector in = vector_sized(vector_between_tiles(from, anchor), FIXED_ONE);
    return vector_aside(in, vector_between_tiles(anchor, to)) >= 0 ? 1 : -1;
}

Fixed swing_left_to_turn(const Actor *skiff, Point aim)
{
    const Vector course = vector_sized(skiff->body.velocity, FIXED_ONE);
    const Vector wanted = vector_sized(vector_between(skiff->body.at, vector_of(aim)), FIXED_ONE);
    return vector_dot(course, wanted) > 0
               ? courier_part(skiff)->swing * vector_aside(course, wanted)
               : FIXED_ONE;
}

Fixed swing_sling(const Actor *skiff, Tick now)
{
    const CourierPart *part = courier_part(skiff);
    if (part->release < RELEASE_GOOD)
        return 0;
    const Tick length = part->release == RELEASE_GOOD
                            ? GOOD_SLING_TICKS
                            : SLING_FADE_TICKS + part->streak * STREAK_TICKS;
    return SLING_SPEED * clamp_int(part->released_at + length - now, 0, SLING_FADE_TICKS) /
           SLING_FADE_TICKS;
}

void swing_cancel(Actor *skiff)
{
    CourierPart *part = courier_part(skiff);
    if (skiff->activity == ACTIVITY_FIRING)
        skiff->activity = ACTIVITY_FREE;
    part->swing = part->taut_at = part->streak = 0;
    part->release = RELEASE_NONE;
}

/* It goes round whichever way it was passing the anchor. */
static void bite(Run *run, const AiContext *ai, ActorId id, Point anchor)
{
    Actor *skiff = &run->world.actors[id];
    const Fixed aside = vector_aside(heading_vector(skiff->body.heading, FIXED_ONE),
                                     vector_between(skiff->body.at, vector_of(anchor)));
    const Route route = route_after(run, ai, skiff, anchor);
    const int passing = aside > 0 ? 1 : -1;
    courier_part(skiff)->swing =
        abs(aside) > HEAD_ON
            ? passing
            : swing_short_way(skiff->at, anchor, swing_aim(run, &route, route.goal, anchor));
    vehicle_of(skiff)->tether = anchor;
    world_wake_in(&run->world, id, LONGEST_SWING);
    skiff_tell(&run->world, (Event){.type = EVENT_HOOK_BIT, .actor = id, .at = anchor});
}

/* A release may be aimed at the way on, or at a balloon beside it. */
static Point best_aim(const Run *run, const AiContext *ai, const Actor *skiff)
{
    const Point anchor = vehicle_of(skiff)->tether;
    const Route route = route_after(run, ai, skiff, anchor);
    Point best = swing_aim(run, &route, route.goal, anchor);
    for (int balloon = 0; balloon < route.goal; balloon++) {
        const Point aim = swing_aim(run, &route, balloon, anchor);
        if (abs(swing_left_to_turn(skiff, aim)) < abs(swing_left_to_turn(skiff, best)))
            best = aim;
    }
    return best;
}

static Release judge_release(const Actor *skiff, Point aim, Tick now)
{
    const Fixed left = swing_left_to_turn(skiff, aim);
    const Tick taut_at = courier_part(skiff)->taut_at;
    if (!taut_at || now < taut_at + LEAST_SWING_TICKS)
        return RELEASE_EARLY;
    if (abs(left) <= GOOD_ERROR)
        return abs(left) <= PERFECT_ERROR ? RELEASE_PERFECT : RELEASE_GOOD;
    const Fixed aside =
        vector_aside(skiff->body.velocity, vector_between(skiff->body.at, vector_of(aim)));
    return aside * courier_part(skiff)->swing > 0 ? RELEASE_EARLY : RELEASE_LATE;
}

static void let_go(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *skiff = &world->actors[id];
    CourierPart *part = courier_part(skiff);
    const Point aim = best_aim(run, ai, skiff);
    const Release release = judge_release(skiff, aim, world->tick);
    const int streak = release == RELEASE_PERFECT ? min_int(part->streak + 1, LONGEST_STREAK) : 0;
    swing_cancel(skiff);
    part->release = (uint8_t)release;
    part->streak = (uint8_t)streak;
    part->released_at = world->tick;
    if (release < RELEASE_GOOD)
        return;
    const int error = heading_gap(skiff->body.heading,
                                  heading_of(vector_between(skiff->body.at, vector_of(aim))));
    skiff->body.heading = heading_turned(
        skiff->body.heading, release == RELEASE_PERFECT ? error : clamp_int(error, -1, 1));
    skiff->body.velocity = heading_vector(skiff->body.heading, skiff_chassis(run, id).top_speed);
    skiff_tell(world, (Event){.type = streak ? EVENT_SLUNG_PERFECTLY : EVENT_SLUNG,
                              .actor = id,
                              .at = skiff->at});
}

void swing_press(Run *run, const AiContext *ai, ActorId id)
{
    Actor *skiff = &run->world.actors[id];
    const Vector reach = heading_vector(skiff->body.heading, SWING_RANGE * FIXED_ONE);
    if (skiff_is_swinging(skiff)) {
        let_go(run, ai, id);
        return;
    }
    courier_part(skiff)->swing = courier_part(skiff)->taut_at = 0;
    vehicle_cast(&run->world, id, vector_tile(vector_plus(skiff->body.at, reach)), CAST_TICKS);
}

bool swing_tick(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *skiff = &world->actors[id];
    CourierPart *part = courier_part(skiff);
    if (skiff_is_swinging(skiff) && world->tick >= skiff->wake)
        swing_cancel(skiff);
    vehicle_reel_in(world, id);
    if (skiff->activity == ACTIVITY_FIRING && !part->swing) {
        const ActorId anchor = swing_anchor_in_reach(world, ai, skiff);
        if (anchor != NO_ACTOR)
            bite(run, ai, id, world->actors[anchor].at);
    }
    if (!skiff_is_swinging(skiff))
        return false;

    const Vector inward = vector_between(skiff->body.at, vector_of(vehicle_of(skiff)->tether));
    const Fixed slack = vector_length(inward) - SWING_RADIUS;
    if (!part->taut_at && slack <= TAUT_SLACK)
        part->taut_at = world->tick + 1;
    /* Nearly the tangent from here to the circle, and on the circle its own. */
    const Vector onward =
        vector_plus(vector_sized(vector_across(inward, -part->swing), SWING_RADIUS),
                    vector_sized(inward, 3 * slack));
    skiff->body.velocity = vector_sized(onward, part->taut_at ? SWING_SPEED : REEL_SPEED);
    skiff->body.heading = heading_of(onward);
    return true;
}
