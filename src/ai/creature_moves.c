#include "ai/creature_turn.h"
#include "ai/stalk.h"
#include "world/arena.h"

enum { PATROL_PAUSE_PERCENT = 20, PATROL_TURN_PERCENT = 25, CIRCLE_RADIUS = 5 };

bool creature_can_enter(const CreatureTurn *turn, Point at)
{
    return !creature_is_beyond_lair(turn, at) &&
           tile_is_passable(grid_tile(&turn->world->grid, at), turn->self->flies) &&
           !(actor_is(turn->self, TRAIT_SWIMS) && grid_is_firm(&turn->world->grid, at)) &&
           world_find_at(turn->world, at, turn->self->layer) == NO_ACTOR;
}

static void step(const CreatureTurn *turn, Direction direction)
{
    turn->self->facing = direction;
    world_move(turn->world, turn->id, point_next(turn->self->at, direction));
}

/* Takes any open step that changes the distance to the party by `change`; false if there is none.
 */
static bool step_by_distance(const CreatureTurn *turn, int change)
{
    World *world = turn->world;
    const Direction first = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    for (int quarters = 0; quarters < DIRECTION_COUNT && turn->senses.steps != UNREACHABLE;
         quarters++) {
        const Direction direction = direction_turned(first, quarters);
        const Point to = point_next(turn->self->at, direction);
        if (creature_can_enter(turn, to) &&
            distance_map_steps(ai_distances(turn->ai, turn->self), &world->grid, to) ==
                turn->senses.steps + change) {
            step(turn, direction);
            return true;
        }
    }
    return false;
}

void creature_patrol(const CreatureTurn *turn)
{
    World *world = turn->world;
    if (rng_percent(&world->rng, PATROL_PAUSE_PERCENT))
        return;
    Direction first = turn->self->facing;
    if (rng_percent(&world->rng, PATROL_TURN_PERCENT))
        first = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    const int side = rng_percent(&world->rng, 50) ? 1 : 3;
    const int turns[DIRECTION_COUNT] = {0, side, 4 - side, 2};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const Direction direction = direction_turned(first, turns[i]);
        const Point to = point_next(turn->self->at, direction);
        const Square square = grid_square(&world->grid, to);
        /* Standing on an item or an exit would hide it, and a vent takes luring on to. */
        if (creature_can_enter(turn, to) && !square.item && square.tile != TILE_EXIT &&
            square.tile != TILE_KEY && square.tile != TILE_VENT) {
            step(turn, direction);
            return;
        }
    }
}

void creature_seek(const CreatureTurn *turn)
{
    step_by_distance(turn, -1);
}

void creature_retreat(const CreatureTurn *turn)
{
    step_by_distance(turn, +1);
}

void creature_watch(const CreatureTurn *turn)
{
    if (turn->senses.remembered)
        turn->self->facing = direction_between(turn->self->at, turn->target);
}

/* Clockwise round the target, keeping its distance. It turns back only when it must. */
void creature_circle(const CreatureTurn *turn)
{
    const Point at = turn->self->at;
    const Point offset = {at.x - turn->target.x, at.y - turn->target.y};
    int best = INT32_MIN;
    Direction chosen = DIRECTION_RIGHT;
    FOR_EACH_DIRECTION (direction) {
        const Point to = point_next(at, direction);
        const int onward = offset.x * (to.y - at.y) - offset.y * (to.x - at.x);
        const int astray =
            abs(point_distance_squared(to, turn->target) - CIRCLE_RADIUS * CIRCLE_RADIUS);
        const int merit = 3 * onward - astray - (point_equal(to, turn->self->came_from) ? 1000 : 0);
        if (creature_can_enter(turn, to) && !point_equal(to, turn->target) && merit > best) {
            best = merit;
            chosen = direction;
        }
    }
    if (best > INT32_MIN)
        step(turn, chosen);
}

/* The line is chosen once, so that stepping out of it is a dodge. */
void creature_aim(const CreatureTurn *turn)
{
    if (turn->self->thoughts == 1)
        creature_watch(turn);
}

void creature_charge(const CreatureTurn *turn)
{
    if (creature_can_enter(turn, point_next(turn->self->at, turn->self->facing)))
        step(turn, turn->self->facing);
}

void creature_fly(const CreatureTurn *turn)
{
    if (tile_is_passable(
            grid_tile(&turn->world->grid, point_next(turn->self->at, turn->self->facing)), true))
        step(turn, turn->self->facing);
    else
        world_queue_removal(turn->world, turn->id);
}

void creature_stalk(const CreatureTurn *turn)
{
    Direction ways[2];
    const int count = turn->senses.in_sight ? stalk_ways(turn->self->at, turn->target, ways) : 0;
    for (int i = 0; i < count; i++) {
        if (creature_can_enter(turn, point_next(turn->self->at, ways[i]))) {
            step(turn, ways[i]);
            return;
        }
    }
}

void creature_stagger(const CreatureTurn *turn)
{
    if (turn->self->thoughts > 1)
        return;
    const Point at = turn->self->at;
    const Point wall = turn->self->flies ? at : point_next(at, turn->self->facing);
    world_emit(turn->world, (Event){.type = EVENT_CRASH, .actor = turn->id, .at = wall});
    arena_wreck(turn->world, turn->id, wall);
}
