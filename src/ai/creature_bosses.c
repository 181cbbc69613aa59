#include "ai/creature_turn.h"
#include "world/chain_path.h"
#include "world/collision.h"
#include "world/patch.h"
#include "world/rules.h"

enum { TOSS_RADIUS = 6, LAIR_STEPS = 9 };

/* The mark is set once, so that leaving it is a dodge. */
void creature_wind_up(const CreatureTurn *turn)
{
    Actor *self = turn->self;
    if (self->thoughts > 1)
        return;
    creature_watch(turn);
    self->mark = self->state == STATE_BRACE ? self->at : turn->target;
    self->reach = ai_rule(turn->ai, self)->count;
}

void creature_smash(const CreatureTurn *turn)
{
    collision_quake(turn->world, turn->id);
}

void creature_pounce(const CreatureTurn *turn)
{
    world_move(turn->world, turn->id, grid_clamp(&turn->world->grid, turn->self->mark));
    turn->self->came_from = turn->self->at;
    collision_quake(turn->world, turn->id);
}

/* She flings away the stone that she came down on. */
void creature_toss(const CreatureTurn *turn)
{
    World *world = turn->world;
    const Point at = turn->self->at;
    Point place;
    if (grid_tile(&world->grid, at) != TILE_SWAPSTONE ||
        !creature_find_place(turn, turn->target, TOSS_RADIUS, &place))
        return;
    world_queue_square(world, at, square_bare(grid_square(&world->grid, at)));
    world_queue_square(world, place,
                       square_with_piece(grid_square(&world->grid, place), TILE_SWAPSTONE));
    world_emit(world, (Event){.type = EVENT_CRASH, .actor = turn->id, .at = place});
}

/* One of many, each as likely, without a list of them. */
typedef struct {
    Point place;
    int seen;
} Pick;

static void consider(const CreatureTurn *turn, Pick *pick, Point at)
{
    const World *world = turn->world;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present && point_steps(world->actors[id].at, at) < ELBOW_ROOM)
            return;
    if (creature_can_enter(turn, at) && rng_below(&turn->world->rng, ++pick->seen) == 0)
        pick->place = at;
}

/* The tiles that a shot from `from` reaches after a mirror. */
static void consider_bends(const CreatureTurn *turn, Pick *pick, Point from, Direction direction)
{
    const Grid *grid = &turn->world->grid;
    bool is_bent = false;
    for (int tiles = 1; tiles <= HOOK_RANGE; tiles++) {
        const Point at = chain_link(grid, from, direction, tiles).at;
        const HookResponse response = tile_kinds[grid_tile(grid, at)].hook;
        if (response != HOOK_TURNS && response != HOOK_PASSES)
            return;
        if (is_bent && !grid_is_firm(grid, at) && point_steps(at, turn->target) >= LAIR_STEPS)
            consider(turn, pick, at);
        is_bent |= response == HOOK_TURNS;
    }
}

bool creature_choose_lair(const CreatureTurn *turn, Point *place)
{
    const Grid *grid = &turn->world->grid;
    Pick pick = {0};
    if (turn->self->weakness == WEAKNESS_SINKING) {
        Patch island;
        patch_of_island(
            &island, grid,
            turn->world->actors[world_nearest_hero(turn->world, turn->self->at)].last_solid);
        for (int i = 0; i < island.count; i++)
            consider(turn, &pick, island.tiles[i]);
        if (pick.seen == 0)
            pick = (Pick){grid_nearest_firm(grid, turn->self->at), 1};
    }
    for (int i = 0; turn->self->weakness == WEAKNESS_BENT_CHAIN && i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_FLOOR)
            FOR_EACH_DIRECTION (direction)
                consider_bends(turn, &pick, grid_point(grid, i), direction);
    *place = pick.place;
    return pick.seen > 0;
}
