#include "modes/cave_in/powers.h"

#include "modes/cave_in/cave_in.h"
#include "world/gravity.h"
#include "world/momentum.h"

enum {
    RELEASE_PERCENT = 28,
    POWER_SCORE = 25,
    TOSS_HEIGHT = 5 * FIXED_ONE,
    TOSS_SPEED = TILES_PER_SECOND(2)
};

ModeKind powers_draw(Rng *rng)
{
    return rng_below(rng, 2 * POWER_COUNT - 1) / 2;
}

void powers_perhaps_release(World *world, const AiContext *ai, Point at)
{
    if (!rng_percent(&world->rng, RELEASE_PERCENT))
        return;
    Actor power = momentum_afloat(run_new_actor(ai, powers_draw(&world->rng), at), 0);
    power.body.velocity = (Vector){rng_percent(&world->rng, 50) ? TOSS_SPEED : -TOSS_SPEED,
                                   -gravity_leap(TOSS_HEIGHT)};
    world_queue_arrival(world, power, 1);
}

static void toss(World *world, ActorId id)
{
    Actor *power = &world->actors[id];
    Body *body = &power->body;
    const Grid *grid = &world->grid;
    const Vector on = {body->at.x + body->velocity.x, body->at.y};
    if (grid_is_firm(grid, vector_tile(on)))
        momentum_place(world, id, on);
    if (gravity_pull(world, id, !grid_is_firm(grid, point_next(power->at, DIRECTION_UP)),
                     !grid_is_firm(grid, point_next(power->at, DIRECTION_DOWN)), FASTEST_FALL)) {
        body->velocity.x = 0;
        momentum_place(world, id, vector_of(power->at));
    }
}

void powers_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        ModeKind power = 0;
        while (power < POWER_COUNT && !ai_is(ai, actor, power))
            power++;
        if (power == POWER_COUNT)
            continue;
        if (!grid_is_firm(&world->grid, actor->at)) {
            world_emit(world, (Event){.type = EVENT_BLINK, .actor = id, .at = actor->at});
            world_queue_removal(world, id);
        } else if (actor->body.velocity.y >= 0 && world->actors[FIRST_PLAYER].lives > 0 &&
                   point_equal(actor->at, world->actors[FIRST_PLAYER].at)) {
            if (power != POWER_LIFE)
                run->state.cave_in.power_until[power] = world->tick + POWER_TICKS;
            world_award(world, (Event){.type = EVENT_POWER_UP,
                                       .actor = FIRST_PLAYER,
                                       .other = id,
                                       .at = actor->at,
                                       .score = POWER_SCORE,
                                       .lives = power == POWER_LIFE});
            world_queue_removal(world, id);
        } else {
            toss(world, id);
        }
    }
}
