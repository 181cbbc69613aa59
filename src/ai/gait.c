#include "ai/thought.h"

enum { PATROL_PAUSE_PERCENT = 20, PATROL_TURN_PERCENT = 25, CIRCLE_RADIUS = 5 };

bool gait_is_open(const Thought *thought, Point at)
{
    return field_passable(grid_tile(&thought->world->grid, at), thought->self->flies) &&
           world_find_at(thought->world, at, thought->self->layer) == NO_ACTOR;
}

static void step(const Thought *thought, Direction direction)
{
    thought->self->facing = direction;
    world_move(thought->world, thought->id, point_next(thought->self->at, direction));
}

/* Takes any open step that changes the distance to the party by `change`; false if there is none.
 */
static bool step_by_field(const Thought *thought, int change)
{
    World *world = thought->world;
    const Direction first = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    for (int turn = 0; turn < DIRECTION_COUNT && thought->senses.steps != FIELD_UNREACHABLE;
         turn++) {
        const Direction direction = direction_turned(first, turn);
        const Point to = point_next(thought->self->at, direction);
        if (gait_is_open(thought, to) &&
            field_steps(mind_field(thought->mind, thought->self), &world->grid, to) ==
                thought->senses.steps + change) {
            step(thought, direction);
            return true;
        }
    }
    return false;
}

void gait_patrol(const Thought *thought)
{
    World *world = thought->world;
    if (rng_percent(&world->rng, PATROL_PAUSE_PERCENT))
        return;
    Direction first = thought->self->facing;
    if (rng_percent(&world->rng, PATROL_TURN_PERCENT))
        first = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    const int side = rng_percent(&world->rng, 50) ? 1 : 3;
    const int turns[DIRECTION_COUNT] = {0, side, 4 - side, 2};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const Direction direction = direction_turned(first, turns[i]);
        const Point to = point_next(thought->self->at, direction);
        const Square square = grid_square(&world->grid, to);
        /* Standing on an item or an exit would hide it. */
        if (gait_is_open(thought, to) && !square.item && square.tile != TILE_EXIT &&
            square.tile != TILE_KEY) {
            step(thought, direction);
            return;
        }
    }
}

void gait_seek(const Thought *thought)
{
    step_by_field(thought, -1);
}

void gait_retreat(const Thought *thought)
{
    step_by_field(thought, +1);
}

void gait_watch(const Thought *thought)
{
    if (thought->senses.in_mind)
        thought->self->facing = direction_between(thought->self->at, thought->quarry);
}

/* Clockwise round the quarry, keeping its distance. It turns back only when it must. */
void gait_circle(const Thought *thought)
{
    const Point at = thought->self->at;
    const Point offset = {at.x - thought->quarry.x, at.y - thought->quarry.y};
    int best = INT32_MIN;
    Direction chosen = DIRECTION_RIGHT;
    FOR_EACH_DIRECTION (direction) {
        const Point to = point_next(at, direction);
        const int onward = offset.x * (to.y - at.y) - offset.y * (to.x - at.x);
        const int astray =
            abs(point_distance_squared(to, thought->quarry) - CIRCLE_RADIUS * CIRCLE_RADIUS);
        const int merit =
            3 * onward - astray - (point_equal(to, thought->self->came_from) ? 1000 : 0);
        if (gait_is_open(thought, to) && !point_equal(to, thought->quarry) && merit > best) {
            best = merit;
            chosen = direction;
        }
    }
    if (best > INT32_MIN)
        step(thought, chosen);
}

/* The line is chosen once, so that stepping out of it is a dodge. */
void gait_aim(const Thought *thought)
{
    if (thought->self->beats == 1)
        gait_watch(thought);
}

void gait_charge(const Thought *thought)
{
    if (gait_is_open(thought, point_next(thought->self->at, thought->self->facing)))
        step(thought, thought->self->facing);
}

void gait_reel(const Thought *thought)
{
    if (thought->self->beats == 1)
        world_emit(thought->world,
                   (Event){.type = EVENT_CRASH,
                           .actor = thought->id,
                           .at = point_next(thought->self->at, thought->self->facing)});
}
