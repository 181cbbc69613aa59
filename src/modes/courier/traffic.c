#include "modes/courier/traffic.h"

#include "modes/courier/courier.h"
#include "modes/courier/course.h"

#include "world/momentum.h"

enum {
    BIRD_SPEED = TILES_PER_SECOND(3),
    CHASE_TILES = 14,
    CIRCLE_PERCENT = 36, /* of the shorter side of the map */
};

static Fixed traffic_speed(Difficulty difficulty)
{
    static const Fixed speeds[DIFFICULTY_COUNT] = {TILES_PER_SECOND(4), TILES_PER_SECOND(5),
                                                   TILES_PER_SECOND(13) / 2};
    return speeds[difficulty];
}

/* A skiff's state picks its strategy, so that changing the state swaps it. */
typedef Vector Strategy(const Run *run, const Actor *self);

/* Too slow to catch up, it lies in wait along the leg after next. It sheers off after a hit. */
static Vector ram(const Run *run, const Actor *self)
{
    const World *world = &run->world;
    const Actor *prey = &world->actors[world_nearest_hero(world, self->at)];
    if (world->tick < prey->safe_until || !skiff_is_racing(prey))
        return actor_offset_to(prey, self);
    if (point_within(self->at, prey->at, CHASE_TILES))
        return actor_offset_to(self, prey);
    const int next = courier_part(prey)->towers_served + 1;
    return vector_plus(actor_offset_to(self, course_tower(world, next + 1)),
                       actor_offset_to(self, course_tower(world, next + 2)));
}

static Vector circle(const Run *run, const Actor *self)
{
    const Grid *grid = &run->world.grid;
    const Vector middle = vector_of((Point){grid->width / 2, grid->height / 2});
    const Heading onward = heading_turned(heading_of(vector_between(middle, self->body.at)), 1);
    const Fixed radius = min_int(grid->width, grid->height) * FIXED_ONE / 100 * CIRCLE_PERCENT;
    return vector_between(self->body.at, vector_plus(middle, heading_vector(onward, radius)));
}

static void steer(Run *run, const AiContext *ai, Actor *self)
{
    static Strategy *const strategies[STATE_COUNT] = {[STATE_SEEK] = ram, [STATE_CIRCLE] = circle};
    Body *body = &self->body;
    Strategy *strategy = strategies[self->state];
    const int turn = strategy ? heading_gap(body->heading, heading_of(strategy(run, self)))
                              : rng_between(&run->world.rng, -1, 1);
    body->heading = heading_turned(body->heading, clamp_int(turn, -1, 1));
    body->velocity =
        heading_vector(body->heading, strategy ? traffic_speed(ai->difficulty) : BIRD_SPEED);
}

void traffic_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    FOR_EACH_CREATURE (id, world) {
        Actor *actor = &world->actors[id];
        if (actor->layer != LAYER_ENEMY || !actor->body.floats || skiff_is_rival(actor))
            continue;
        if (actor->wake == world->tick) {
            steer(run, ai, actor);
            world_wake_in(world, id, ai_rule(ai, actor)->reaction);
        }
        if (!momentum_fly(world, id) && ai_is(ai, actor, KIND_BIRD)) {
            actor->body.heading = heading_turned(actor->body.heading, HALF_TURN);
            actor->body.velocity = heading_vector(actor->body.heading, BIRD_SPEED);
        }
    }
}
