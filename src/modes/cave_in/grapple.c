#include "modes/cave_in/grapple.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/climber.h"
#include "world/momentum.h"
#include "world/rulebook.h"
#include "world/rules.h"

enum { CATCH_SCORE = 15 };

static ActorId catchable_at(const World *world, const AiContext *ai, Point at)
{
    for (ActorId id = world_first_at(world, at); id != NO_ACTOR; id = world_next_at(world, id))
        if (ai_is(ai, &world->actors[id], KIND_RING) ||
            (world->actors[id].layer == LAYER_MISSILE && world->actors[id].state == STATE_CHARGE))
            return id;
    return NO_ACTOR;
}

/* The nearest within `distance`. Sideways, a row up or down is near enough, since both she and a
 * block are through a row in a tenth of a second. */
static ActorId find_catch(const World *world, const AiContext *ai, Direction direction,
                          int distance)
{
    static const int rows[] = {0, -1, 1};
    const Point hero = world->actors[FIRST_PLAYER].at;
    ActorId best = NO_ACTOR;
    for (int i = 0; i < (direction_is_sideways(direction) ? COUNT_OF(rows) : 1); i++) {
        Point at = {hero.x, hero.y + rows[i]};
        ActorId id = NO_ACTOR;
        for (int tiles = 1; tiles <= distance && grid_is_firm(&world->grid, at) && id == NO_ACTOR;
             tiles++) {
            at = point_next(at, direction);
            id = grid_is_firm(&world->grid, at) ? catchable_at(world, ai, at) : NO_ACTOR;
        }
        /* A ring is more likely what she meant. */
        if (id != NO_ACTOR && ai_is(ai, &world->actors[id], KIND_RING))
            return id;
        best = best == NO_ACTOR ? id : best;
    }
    return best;
}

static void catch_block(Run *run, const AiContext *ai, ActorId id, bool is_overhead)
{
    World *world = &run->world;
    const Point at = world->actors[id].at;
    if (is_overhead)
        world_emit(world, (Event){.type = EVENT_BLOCK_BROKEN, .actor = FIRST_PLAYER, .at = at});
    else
        blocks_settle(world, ai, id);
    run->state.cave_in.broken += is_overhead;
    world_remove(world, id);
    world_award(
        world,
        (Event){.type = EVENT_CAUGHT, .actor = FIRST_PLAYER, .at = at, .score = CATCH_SCORE});
}

static bool is_ring(const World *world, const AiContext *ai, ActorId id)
{
    return id != NO_ACTOR && ai_is(ai, &world->actors[id], KIND_RING);
}

bool grapple_reaches(const World *world, const Actor *block)
{
    const int rows = world->actors[FIRST_PLAYER].at.y - block->at.y;
    return block->state == STATE_CHARGE && rows > 0 && rows < HOOK_RANGE;
}

bool grapple_would_clear_roof(const Run *run, const Actor *block)
{
    return grapple_reaches(&run->world, block) && blocks_is_under_hole(run, block->at.x) &&
           block->at.y - CATCH_ROWS < blocks_top_row(run) - 1;
}

/* There is no turning on the spot in mid-air, so she turns to a ring that is behind her. */
static Direction aim(const Run *run, const AiContext *ai, Direction facing)
{
    const World *world = &run->world;
    const Direction behind = direction_opposite(facing);
    const bool turns = cave_in_has_storeys(run) && direction_is_sideways(facing) &&
                       !is_ring(world, ai, find_catch(world, ai, facing, HOOK_RANGE - 1)) &&
                       is_ring(world, ai, find_catch(world, ai, behind, HOOK_RANGE - 1));
    return turns ? behind : facing;
}

/* A ring, a falling block, or whatever is in the way. */
static Outcome shoot(Run *run, const AiContext *ai, Direction direction)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    CaveInPart *climber = cave_in_part(hero);
    const ActorId above = direction == DIRECTION_UP && cave_in_has_storeys(run)
                              ? blocks_overhead(world, hero->at)
                              : NO_ACTOR;
    /* Rather than a ring beneath it, which would pull her up into the block. */
    const ActorId caught = above != NO_ACTOR && grapple_reaches(world, &world->actors[above])
                               ? above
                               : find_catch(world, ai, direction, HOOK_RANGE - 1);
    const bool takes_block =
        caught != NO_ACTOR && !is_ring(world, ai, caught) && cave_in_has_storeys(run);
    climber->has_caught = takes_block && direction == DIRECTION_UP;
    climber->is_flung = is_ring(world, ai, caught) || climber->has_caught;
    if (!climber->is_flung && !takes_block)
        return rulebook_bare_shot(&world->grid, hero->at, direction);
    const Point at = world->actors[caught].at;
    if (direction_is_sideways(direction))
        momentum_place(world, FIRST_PLAYER, vector_of((Point){hero->at.x, at.y}));
    if (takes_block)
        catch_block(run, ai, caught, direction == DIRECTION_UP);
    /* She is pulled right into what flings her. */
    return (Outcome){.type = OUTCOME_BITES,
                     .distance = point_steps(hero->at, at) + climber->is_flung,
                     .target = at};
}

void grapple_fire(Run *run, const AiContext *ai, Direction direction)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    direction = aim(run, ai, direction);
    const Outcome shot = shoot(run, ai, direction);
    /* There is nothing to do under a roof but to fall. */
    const bool is_roof = direction == DIRECTION_UP && cave_in_has_storeys(run) &&
                         grid_tile(&world->grid, shot.target) == TILE_WALL;
    const bool bites = shot.type == OUTCOME_BITES && !is_roof;
    cave_in_part(hero)->faced_left =
        (direction_is_sideways(direction) ? direction : hero->facing) == DIRECTION_LEFT;
    hero->facing = direction;
    hero->chain = shot.distance;
    hero->activity = bites ? ACTIVITY_PULLED : ACTIVITY_RETRACTING;
    world_wake_in(world, FIRST_PLAYER, HOOK_BITE_TICKS);
    world_emit(world, (Event){.type = bites ? EVENT_HOOK_BIT : EVENT_HOOK_FIRED,
                              .actor = FIRST_PLAYER,
                              .at = shot.target});
}

/* A pull ends with her clinging to the block, or flung on. */
void grapple_wind_in(Run *run)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    CaveInPart *climber = cave_in_part(hero);
    const bool is_pulled = hero->activity == ACTIVITY_PULLED;
    const bool is_stopped = is_pulled && block_is_at(world, point_next(hero->at, hero->facing));
    if (--hero->chain > 0 && !is_stopped) {
        if (is_pulled)
            climber_shift(world, hero->facing);
        world_wake_in(world, FIRST_PLAYER, is_pulled ? HOOK_PULL_TICKS : HOOK_RETRACT_TICKS);
        return;
    }
    const bool has_arrived = hero->chain == 0 && climber->is_flung;
    hero->chain = 0;
    hero->activity = ACTIVITY_FREE;
    hero->facing = climber->faced_left ? DIRECTION_LEFT : DIRECTION_RIGHT;
    if (!is_pulled)
        return;
    hero->body.velocity.y = 0;
    climber->lean = is_stopped && !has_arrived ? 1 - 2 * climber->faced_left : 0;
    if (!is_stopped || has_arrived)
        climber_leap(run, climber->has_caught);
}
