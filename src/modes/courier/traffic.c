#include "modes/courier/traffic.h"

#include "modes/courier/courier.h"
#include "modes/courier/course.h"
#include "world/momentum.h"

enum {
    BIRD_SPEED = TILES_PER_SECOND(3),
    CIRCLE_PERCENT = 36, /* of the shorter side of the map */
};

Fixed traffic_speed(Difficulty difficulty)
{
    static const Fixed speeds[DIFFICULTY_COUNT] = {TILES_PER_SECOND(4), TILES_PER_SECOND(5),
                                                   TILES_PER_SECOND(13) / 2};
    return speeds[difficulty];
}

/* A skiff's state picks its strategy, so that changing the state swaps it. */
typedef Vector Strategy(Run *run, const AiContext *ai, const Actor *self);

/* It sheers off after a hit. */
static Vector ram(Run *run, const AiContext *ai, const Actor *self)
{
    (void)ai;
    const Actor *prey = &run->world.actors[world_nearest_hero(&run->world, self->at)];
    return run->world.tick < prey->safe_until ? actor_offset_to(prey, self)
                                              : actor_offset_to(self, prey);
}

static Vector race(Run *run, const AiContext *ai, const Actor *self)
{
    int32_t *served = &run->state.courier.racer_towers;
    *served += actor_is_within(self, course_tower(&run->world, ai, *served + 1), LANDING_RADIUS);
    return actor_offset_to(self, course_tower(&run->world, ai, *served + 1));
}

static Vector circle(Run *run, const AiContext *ai, const Actor *self)
{
    (void)ai;
    const Grid *grid = &run->world.grid;
    const Vector middle = vector_of((Point){grid->width / 2, grid->height / 2});
    const Heading onward = heading_turned(heading_of(vector_between(middle, self->body.at)), 1);
    const Fixed radius = min_int(grid->width, grid->height) * FIXED_ONE / 100 * CIRCLE_PERCENT;
    return vector_between(self->body.at, vector_plus(middle, heading_vector(onward, radius)));
}

static void steer(Run *run, const AiContext *ai, Actor *self)
{
    static Strategy *const strategies[STATE_COUNT] = {
        [STATE_SEEK] = ram, [STATE_CHARGE] = race, [STATE_CIRCLE] = circle};
    Body *body = &self->body;
    Strategy *strategy = strategies[self->state];
    const int turn = strategy ? heading_gap(body->heading, heading_of(strategy(run, ai, self)))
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
        if (actor->layer != LAYER_ENEMY || !actor->body.floats)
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
