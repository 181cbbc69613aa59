#include "ai/danger.h"

#include "ai/distance_map.h"
#include "ai/ricochet.h"
#include "world/arena.h"
#include "world/patch.h"

enum { LONGEST_CHARGE = 26, BALL_FORESIGHT = 4 };

static void add(Danger *danger, ActorId source, Point at)
{
    if (danger->count < MAX_DANGERS) {
        danger->sources[danger->count] = source;
        danger->tiles[danger->count++] = at;
    }
}

static void add_charge(Danger *danger, const World *world, ActorId id)
{
    const Actor *actor = &world->actors[id];
    for (int tiles = 1; tiles <= LONGEST_CHARGE; tiles++) {
        const Point at = point_toward(actor->at, actor->facing, tiles);
        if (!tile_is_passable(grid_tile(&world->grid, at),
                              actor->flies || actor_is(actor, TRAIT_SHOOTS)))
            return;
        add(danger, id, at);
    }
}

static void add_missile(Danger *danger, const World *world, ActorId id)
{
    const Actor *ball = &world->actors[id];
    Point at = ball->at;
    Point course = ball->course;
    int energy = ball->lives;
    add(danger, id, at);
    for (int moves = 0; moves < BALL_FORESIGHT && energy > 0; moves++) {
        energy -= ricochet_advance(&world->grid, &at, &course);
        add(danger, id, at);
    }
    for (int i = 0; ball->lives == 0 && i < 9; i++)
        add(danger, id, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
}

static void add_patch(Danger *danger, const World *world, ActorId id, Point from, int steps)
{
    Patch patch;
    patch_around(&patch, &world->grid, from, steps);
    for (int i = 0; i < patch.count; i++)
        add(danger, id, patch.tiles[i]);
}

static void add_shifts(Danger *danger, const World *world)
{
    const Grid *grid = &world->grid;
    for (const Shift *shift = grid->shifts; shift < grid->shifts + grid->shift_count; shift++) {
        const Point at = grid_point(grid, shift->index);
        if (grid_is_firm(grid, at) &&
            tile_kinds[arena_tile_to_come(world, shift)].footing != FOOTING_FIRM)
            add(danger, world_lead(world), at);
    }
}

void danger_survey(Danger *danger, const World *world, Point center, int radius)
{
    danger->count = 0;
    if (world->shifts_at)
        add_shifts(danger, world);
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        if (!actor->present || !point_within(actor->at, center, radius))
            continue;
        if (actor->reach > 0)
            add_patch(danger, world, id, actor->mark, actor->reach);
        else if (actor->state == STATE_STALK)
            add_patch(danger, world, id, actor->at, 1);
        else if (actor->state == STATE_FLY || actor->state == STATE_AIM ||
                 actor->state == STATE_CHARGE)
            add_charge(danger, world, id);
        else if (actor->layer == LAYER_MISSILE)
            add_missile(danger, world, id);
    }
}

ActorId danger_at(const Danger *danger, Point at)
{
    for (int i = 0; i < danger->count; i++)
        if (point_equal(danger->tiles[i], at))
            return danger->sources[i];
    return NO_ACTOR;
}

void danger_forget_stalkers(Danger *danger, const World *world)
{
    const int count = danger->count;
    danger->count = 0;
    for (int i = 0; i < count; i++)
        if (world->actors[danger->sources[i]].state != STATE_STALK)
            add(danger, danger->sources[i], danger->tiles[i]);
}
