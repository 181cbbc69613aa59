#include "modes/courier/course.h"

#include "modes/courier/courier.h"
#include "world/momentum.h"

enum {
    MARGIN = 6,
    SHORTEST_LEG = 18,
    LONGEST_LEG = 32,
    TOWER_SPACING = 12,
    CLEAR_AIR = 7, /* between a new balloon or bird and all else */
    TRIES = 200,
    BALLOONS = 2,
    BIRDS = 2,
};

const Actor *course_tower(const World *world, const AiContext *ai, int number)
{
    const Actor *found = &world->actors[FIRST_PLAYER];
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        if (courier_part(actor)->tower_number == min_int(number, COURIER_TOWERS) &&
            ai_is(ai, actor, number ? KIND_TOWER : KIND_BASE))
            found = actor;
    }
    return found;
}

static Point anywhere(World *world)
{
    const Grid *grid = &world->grid;
    const int margin = min_int(MARGIN, (min_int(grid->width, grid->height) - 1) / 2);
    const int x = rng_between(&world->rng, margin, grid->width - 1 - margin);
    return (Point){x, rng_between(&world->rng, margin, grid->height - 1 - margin)};
}

static bool is_clear(const World *world, Point at, int radius)
{
    for (ActorId id = 0; id < world->actor_count; id++)
        if (world->actors[id].present && point_within(world->actors[id].at, at, radius))
            return false;
    return true;
}

static Point open_air(World *world)
{
    Point at = anywhere(world);
    for (int i = 0; i < TRIES && !is_clear(world, at, CLEAR_AIR); i++)
        at = anywhere(world);
    return at;
}

static Actor new_drifter(World *world, const AiContext *ai, ModeKind kind)
{
    const Point at = open_air(world);
    Actor actor = momentum_afloat(run_new_actor(ai, kind, at), rng_below(&world->rng, HEADINGS));
    if (actor.layer == LAYER_THING) {
        CourierPart *balloon = courier_part(&actor);
        balloon->balloon_size = (uint8_t)rng_between(&world->rng, 2, 4);
        balloon->fuel = balloon->balloon_size * FUEL_PER_SIZE;
    }
    return actor;
}

void course_replace(World *world, const AiContext *ai, ActorId id)
{
    world->actors[id].lives = 0;
    world_queue_removal(world, id);
    const ModeKind kind = ai_is(ai, &world->actors[id], KIND_BIRD) ? KIND_BIRD : KIND_BALLOON;
    world_queue_arrival(world, new_drifter(world, ai, kind), 1);
}

static void raise_towers(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Point last = run->map.starts[0];
    world_spawn(world, run_new_actor(ai, KIND_BASE, last));
    run->state.courier.course_tiles = 0;
    for (int number = 1; number <= COURIER_TOWERS; number++) {
        Point at = anywhere(world);
        for (int i = 0; i < TRIES && (point_within(at, last, SHORTEST_LEG) ||
                                      !point_within(at, last, LONGEST_LEG) ||
                                      !is_clear(world, at, TOWER_SPACING));
             i++)
            at = anywhere(world);
        Actor tower = run_new_actor(ai, KIND_TOWER, at);
        courier_part(&tower)->tower_number = (uint8_t)number;
        world_spawn(world, tower);
        run->state.courier.course_tiles +=
            vector_length(vector_between(vector_of(last), vector_of(at))) / FIXED_ONE;
        last = at;
    }
}

void course_restart_race(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    run->state.courier.racer_towers = 0;
    FOR_EACH_CREATURE (id, world) {
        Actor *skiff = &world->actors[id];
        if (!ai_is(ai, skiff, KIND_RACER))
            continue;
        momentum_place(world, id, vector_of(point_toward(run->map.starts[0], DIRECTION_DOWN, 3)));
        skiff->body.heading = heading_of(actor_offset_to(skiff, course_tower(world, ai, 1)));
    }
}

void course_lay(Run *run, const AiContext *ai)
{
    static const ModeKind skiffs[] = {KIND_RACER, KIND_RAMMER, KIND_CIRCLER};
    World *world = &run->world;
    raise_towers(run, ai);
    for (int i = 0; i < BALLOONS + BIRDS; i++)
        world_wake_in(
            world,
            world_spawn(world, new_drifter(world, ai, i < BALLOONS ? KIND_BALLOON : KIND_BIRD)), 1);
    for (int i = 0; i < COUNT_OF(skiffs); i++) {
        const Point corner = {i == 1 ? world->grid.width - 1 : 0, world->grid.height / 2};
        world_wake_in(
            world, world_spawn(world, momentum_afloat(run_new_actor(ai, skiffs[i], corner), 0)), 1);
    }
    course_restart_race(run, ai);
}
