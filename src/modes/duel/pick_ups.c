#include "modes/duel/pick_ups.h"

#include "modes/duel/closing.h"

enum {
    FIRST_TICK = 3 * TICKS_PER_SECOND,
    EVERY_TICKS = 6 * TICKS_PER_SECOND,
    MOST_LYING = 2,
    PLACES_TRIED = 24,
    EMBERS_TICKS = 4 * TICKS_PER_SECOND,
};

ModeKind pick_ups_kind_of(const AiContext *ai, const Actor *actor)
{
    ModeKind kind = 0;
    while (kind < PICK_UP_KINDS && !ai_is(ai, actor, kind))
        kind++;
    return kind;
}

/* How much nearer the nearest hero is than the next. */
static int unfairness(const World *world, Point at)
{
    int nearest = GRID_MAX_TILES;
    int next = GRID_MAX_TILES;
    FOR_EACH_HERO (id, world) {
        const int steps = point_steps(world->actors[id].at, at);
        next = min_int(next, max_int(nearest, steps));
        nearest = min_int(nearest, steps);
    }
    return nearest < 3 ? GRID_MAX_TILES : next - nearest;
}

static void drop_one(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Point best = {0};
    int least = GRID_MAX_TILES;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const Point at = grid_point(&world->grid, rng_below(&world->rng, grid_area(&world->grid)));
        if (grid_tile(&world->grid, at) == TILE_FLOOR && !grid_item(&world->grid, at) &&
            world_first_at(world, at) == NO_ACTOR && closing_ticks_left(run, at) > EVERY_TICKS &&
            unfairness(world, at) < least) {
            least = unfairness(world, at);
            best = at;
        }
    }
    if (least == GRID_MAX_TILES)
        return;
    world_queue_arrival(world, run_new_actor(ai, rng_below(&world->rng, PICK_UP_KINDS), best), 1);
    world_emit(world, (Event){.type = EVENT_PICK_UP_FELL, .actor = world_lead(world), .at = best});
}

static void give(World *world, ActorId id, ModeKind kind)
{
    Actor *hero = &world->actors[id];
    RivalPart *part = rival_part(hero);
    hero->swift = part->has_boots |= kind == KIND_BOOTS;
    part->has_snap |= kind == KIND_SNAP;
    if (kind == KIND_FEATHER)
        hero->wards = 1;
    if (kind == KIND_EMBERS)
        part->embers_until = world->tick + EMBERS_TICKS;
}

/* Only behind a step, and never from under anyone. */
static void burn_trails(World *world)
{
    FOR_EACH_HERO (id, world) {
        const Actor *hero = &world->actors[id];
        if (world->tick < rival_part(hero)->embers_until && hero->moved_at == world->tick &&
            hero->activity == ACTIVITY_FREE && world_first_at(world, hero->came_from) == NO_ACTOR)
            closing_crumble(world, hero->came_from);
    }
}

void pick_ups_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    burn_trails(world);
    int lying = 0;
    FOR_EACH_CREATURE (id, world) {
        const Point at = world->actors[id].at;
        const ModeKind kind = pick_ups_kind_of(ai, &world->actors[id]);
        if (kind == PICK_UP_KINDS)
            continue;
        bool is_gone = !grid_is_firm(&world->grid, at);
        FOR_EACH_HERO (hero, world) {
            if (!actor_is_grounded(&world->actors[hero]) ||
                !point_equal(world->actors[hero].at, at))
                continue;
            give(world, hero, kind);
            world_emit(world,
                       (Event){.type = EVENT_PICKED_UP, .actor = hero, .other = id, .at = at});
            is_gone = true;
        }
        if (is_gone)
            world_queue_removal(world, id);
        lying += !is_gone;
    }
    if (world->tick % EVERY_TICKS == FIRST_TICK && lying < MOST_LYING)
        drop_one(run, ai);
}
