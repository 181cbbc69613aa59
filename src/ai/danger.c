#include "ai/danger.h"

#include "ai/distance_map.h"
#include "ai/ricochet.h"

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
        if (!tile_is_passable(grid_tile(&world->grid, at), actor->flies))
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

void danger_survey(Danger *danger, const World *world, Point center, int radius)
{
    danger->count = 0;
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        if (!actor->present || !point_within(actor->at, center, radius))
            continue;
        if (actor->layer == LAYER_MISSILE)
            add_missile(danger, world, id);
        else if (actor->state == STATE_AIM || actor->state == STATE_CHARGE)
            add_charge(danger, world, id);
    }
}

ActorId danger_at(const Danger *danger, Point at)
{
    for (int i = 0; i < danger->count; i++)
        if (point_equal(danger->tiles[i], at))
            return danger->sources[i];
    return NO_ACTOR;
}
