#include "ai/creature.h"

#include "ai/machine.h"

enum { MEMORY_TILES = 3, PATROL_PAUSE_PERCENT = 20, PATROL_TURN_PERCENT = 25 };

typedef struct {
    Mind *mind;
    World *world;
    ActorId id;
    Actor *self;
    Point quarry;
    Senses senses;
} Thought;

static void sense(Thought *thought)
{
    World *world = thought->world;
    const Point at = thought->self->at;
    Point party[PARTY_SIZE];
    int count = 0;
    int nearest = INT32_MAX;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!world->actors[id].present)
            continue;
        const Point footing = party[count++] = world->actors[id].footing;
        const int distance = point_distance_squared(at, footing);
        /* A toss settles a tie, so that neither seat draws more enemies. */
        if (distance < nearest || (distance == nearest && rng_percent(&world->rng, 50))) {
            nearest = distance;
            thought->quarry = footing;
        }
    }
    const int sight = mind_sight(thought->mind, thought->self);
    Senses *senses = &thought->senses;
    senses->in_sight = count > 0 && point_within(at, thought->quarry, sight);
    senses->in_mind = count > 0 && point_within(at, thought->quarry, sight + MEMORY_TILES);
    senses->steps = FIELD_UNREACHABLE;
    field_aim(&thought->mind->to_party, &world->grid, party, count);
    if (senses->in_mind)
        senses->steps = field_steps(&thought->mind->to_party, &world->grid, at);
}

static bool is_open(const Thought *thought, Point at)
{
    return grid_is_firm(&thought->world->grid, at) &&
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
        if (is_open(thought, to) && field_steps(&thought->mind->to_party, &world->grid, to) ==
                                        thought->senses.steps + change) {
            step(thought, direction);
            return true;
        }
    }
    return false;
}

static void patrol(const Thought *thought)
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
        if (is_open(thought, to) && !square.item && square.tile != TILE_EXIT) {
            step(thought, direction);
            return;
        }
    }
}

static void seek(const Thought *thought)
{
    step_by_field(thought, -1);
}

static void retreat(const Thought *thought)
{
    step_by_field(thought, +1);
}

static void watch(const Thought *thought)
{
    if (thought->senses.in_mind)
        thought->self->facing = direction_between(thought->self->at, thought->quarry);
}

void creature_awaken(const Mind *mind, World *world, ActorId id)
{
    const Tick reaction = mind_reaction(mind, &world->actors[id]);
    world_wake_in(world, id, reaction / 2 + 1 + rng_below(&world->rng, reaction));
}

void creature_think(Mind *mind, World *world, ActorId id)
{
    static void (*const actions[STATE_COUNT])(const Thought *) = {
        [STATE_NONE] = watch, [STATE_PATROL] = patrol,   [STATE_ALERT] = watch,
        [STATE_SEEK] = seek,  [STATE_RETREAT] = retreat, [STATE_WAIT] = watch,
    };
    Thought thought = {.mind = mind, .world = world, .id = id, .self = &world->actors[id]};
    sense(&thought);
    machine_advance(mind, world, id, &thought.senses);
    actions[thought.self->state](&thought);
    world_wake_in(world, id, mind_reaction(mind, thought.self));
}
