#include "ai/companion.h"

#include "ai/machine.h"
#include "ai/tactics.h"
#include "world/collision.h"
#include "world/motion.h"

enum {
    DEFENCE_RANGE = 2,
    DEFENCE_PERCENT = 45, /* she is slow to strike, so that she needs her escort */
    ERRAND_STEPS = 3,     /* how far from her leader she will go for an item */
};

typedef struct {
    const World *world;
    ActorId id;
    Point leader;
} Errand;

/* Danger is left out of it: prices that change as enemies move would make her dither. */
static int64_t following_cost(const void *context, const Move *move)
{
    (void)context;
    return move_duration(move);
}

static bool has_hero(const void *context, Point at)
{
    const World *world = ((const Errand *)context)->world;
    for (ActorId id = 0; id < HERO_COUNT; id++)
        if (world->actors[id].present && point_equal(world->actors[id].footing, at))
            return true;
    return false;
}

/* Errands are on foot, so that she can always walk back. */
static int64_t errand_cost(const void *context, const Move *move)
{
    const Errand *errand = context;
    const bool allowed =
        move->type == MOVE_STEP && point_steps(move->to, errand->leader) <= ERRAND_STEPS;
    return allowed ? 1 : SEARCH_FORBIDDEN;
}

static bool has_prize(const void *context, Point at)
{
    const Errand *errand = context;
    const Actor *self = &errand->world->actors[errand->id];
    return !point_equal(at, self->at) && tactics_item_worth(errand->world, errand->id, at) > 0;
}

static Command toward_goal(const Mind *mind, const World *world, ActorId id)
{
    if (search_visited_count(mind->search) == 1)
        return command_none();
    const Move move = search_first_move(mind->search, search_last(mind->search));
    return move_command(world, id, &move);
}

static Command run_errand(const Mind *mind, const Errand *errand)
{
    const World *world = errand->world;
    const SearchRules rules = {errand_cost, has_prize, errand, .passes_exits = true};
    if (search_run(mind->search, &world->grid, world->actors[errand->id].at, &rules))
        return toward_goal(mind, world, errand->id);
    return command_none();
}

static Command wander(World *world, ActorId id)
{
    const Direction direction = (Direction)rng_below(&world->rng, DIRECTION_COUNT);
    const Point to = point_next(world->actors[id].at, direction);
    const bool safe =
        grid_tile(&world->grid, to) == TILE_FLOOR && !collision_threatens(world, id, to);
    return safe ? command_step(direction) : command_none();
}

/* She is near only when she could walk the rest: across lava, two tiles is still far. */
static int steps_behind(const Search *search)
{
    enum { LONG_WAY = 8 };
    Move path[LONG_WAY];
    const int length = search_path_length(search, search_last(search));
    if (length > LONG_WAY)
        return length;
    search_path(search, search_last(search), path);
    for (int i = 0; i < length; i++)
        if (path[i].type != MOVE_STEP)
            return LONG_WAY;
    return length;
}

static Command decide(Mind *mind, World *world, ActorId id)
{
    const Actor *self = &world->actors[id];
    Errand errand = {world, id, self->at};
    const SearchRules rules = {following_cost, has_hero, &errand, .passes_exits = true};
    Senses senses = {.steps = FIELD_UNREACHABLE};
    if (search_run(mind->search, &world->grid, self->at, &rules)) {
        errand.leader = search_last(mind->search);
        senses.steps = steps_behind(mind->search);
        senses.in_sight = senses.in_mind =
            point_within(self->at, errand.leader, mind_sight(mind, self));
    }
    machine_advance(mind, world, id, &senses);

    const Command attack = tactics_attack(world, id, DEFENCE_RANGE);
    if (attack.type != COMMAND_NONE)
        return rng_percent(&world->rng, DEFENCE_PERCENT) ? attack : command_none();
    if (self->state == STATE_SEEK)
        return toward_goal(mind, world, id);
    if (self->state == STATE_WAIT)
        return run_errand(mind, &errand);
    return wander(world, id);
}

void companion_think(Mind *mind, World *world, ActorId id)
{
    const Actor *self = &world->actors[id];
    const Command command = decide(mind, world, id);
    motion_obey(world, id, command);
    if (self->activity == ACTIVITY_FREE)
        world_wake_in(world, id, max_int(self->wake - world->tick, mind_reaction(mind, self)));
}
