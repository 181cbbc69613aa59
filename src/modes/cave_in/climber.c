#include "modes/cave_in/climber.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/powers.h"
#include "world/gravity.h"
#include "world/momentum.h"
#include "world/rulebook.h"
#include "world/rules.h"

enum {
    JUMP_HEIGHT = FIXED_ONE * 12 / 5, /* clears two blocks, but not three */
    SPRING_HEIGHT = FIXED_ONE * 22 / 5,
    SLIDING_SPEED = TILES_PER_SECOND(2),
    HASTY_RUN_TICKS = 3,
    PUNCH_TICKS = 12,
    BLOCK_SCORE = 5,
};

static Direction toward(int side)
{
    return side < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

static int side_of(Direction direction)
{
    return direction == DIRECTION_LEFT ? -1 : 1;
}

static void shift(World *world, Direction direction)
{
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Vector to = vector_of(point_next(hero->at, direction));
    momentum_place(world, FIRST_PLAYER,
                   (Vector){to.x, direction_is_sideways(direction) ? hero->body.at.y : to.y});
}

/* One who is stopped leans on, with no key held: she slides down the wall, or steps onto it as soon
 * as a jump has cleared it. */
static void step(Run *run, const AiContext *ai, Direction direction)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    const Point to = point_next(hero->at, direction);
    hero->facing = direction;
    const bool pushes = !cave_in_part(hero)->airborne && cave_in_has(run, POWER_STRENGTH) &&
                        blocks_push(run, ai, to, direction);
    cave_in_part(hero)->lean = block_is_at(world, to) ? side_of(direction) : 0;
    if (cave_in_part(hero)->lean)
        return;
    shift(world, direction);
    world_wake_in(world, FIRST_PLAYER,
                  (cave_in_has(run, POWER_HASTE) ? HASTY_RUN_TICKS : RUN_TICKS) * (1 + pushes));
}

static void leap(Run *run)
{
    Actor *hero = &run->world.actors[FIRST_PLAYER];
    hero->body.velocity.y =
        -gravity_leap(cave_in_has(run, POWER_SPRING) ? SPRING_HEIGHT : JUMP_HEIGHT);
    cave_in_part(hero)->airborne = COYOTE_TICKS + 1;
    cave_in_part(hero)->jump_wanted_until = 0;
    world_emit(&run->world, (Event){.type = EVENT_JUMPED, .actor = FIRST_PLAYER, .at = hero->at});
}

/* The shaft's own walls are too slick to kick from. */
static void try_jump(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    if (cave_in_part(hero)->airborne <= COYOTE_TICKS) {
        cave_in_part(hero)->lean =
            block_rests_at(world, point_next(hero->at, hero->facing)) ? side_of(hero->facing) : 0;
        leap(run);
        return;
    }
    const bool about_to_land =
        hero->body.velocity.y > 0 && block_is_at(world, point_next(hero->at, DIRECTION_DOWN));
    for (int turn = 0; turn < DIRECTION_COUNT && !about_to_land; turn += 2) {
        const Direction wall = direction_turned(hero->facing, turn);
        if (block_rests_at(world, point_next(hero->at, wall))) {
            step(run, ai, direction_opposite(wall));
            leap(run);
            return;
        }
    }
}

static void punch(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    const Point at = point_next(hero->at, hero->facing);
    const Tile tile = grid_tile(&world->grid, at);
    if (world->tick < cave_in_part(hero)->punch_ready_at)
        return;
    cave_in_part(hero)->punch_ready_at = world->tick + PUNCH_TICKS;
    world_emit(world, (Event){.type = EVENT_PUNCH, .actor = FIRST_PLAYER, .at = at});
    if (tile == TILE_DIRT || (tile == TILE_ROCK && cave_in_has(run, POWER_STRENGTH))) {
        blocks_break(run, ai, at);
        hero->score += BLOCK_SCORE;
        cave_in_part(hero)->lean = 0;
    } else if (tile == TILE_ROCK) {
        world_emit(world, (Event){.type = EVENT_HOOK_SLIPPED, .actor = FIRST_PLAYER, .at = at});
    }
    if (tile == TILE_DIRT)
        powers_perhaps_release(world, ai, at);
}

/* It bites on a resting block, or on one of the rings that hang in the shaft. */
static void fire(World *world, const AiContext *ai, Direction direction)
{
    Actor *hero = &world->actors[FIRST_PLAYER];
    Outcome shot = rulebook_bare_shot(&world->grid, hero->at, direction);
    for (int tiles = shot.distance; tiles > 0; tiles--) {
        const Point at = point_toward(hero->at, direction, tiles);
        const ActorId thing = world_find_at(world, at, LAYER_THING);
        if (thing != NO_ACTOR && ai_is(ai, &world->actors[thing], KIND_RING))
            shot = (Outcome){.type = OUTCOME_BITES, .distance = tiles, .target = at};
    }
    const bool bites = shot.type == OUTCOME_BITES;
    cave_in_part(hero)->faced_left = hero->facing == DIRECTION_LEFT;
    hero->facing = direction;
    hero->chain = shot.distance;
    hero->activity = bites ? ACTIVITY_PULLED : ACTIVITY_RETRACTING;
    world_wake_in(world, FIRST_PLAYER, HOOK_BITE_TICKS);
    world_emit(world, (Event){.type = bites ? EVENT_HOOK_BIT : EVENT_HOOK_FIRED,
                              .actor = FIRST_PLAYER,
                              .at = shot.target});
}

/* A pull ends with her clinging to the block, or flung up past the ring. */
static void wind_in(Run *run)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    const bool is_pulled = hero->activity == ACTIVITY_PULLED;
    const bool is_stopped = is_pulled && block_is_at(world, point_next(hero->at, hero->facing));
    if (--hero->chain > 0 && !is_stopped) {
        if (is_pulled)
            shift(world, hero->facing);
        world_wake_in(world, FIRST_PLAYER, is_pulled ? HOOK_PULL_TICKS : HOOK_RETRACT_TICKS);
        return;
    }
    hero->chain = 0;
    hero->activity = ACTIVITY_FREE;
    hero->facing = cave_in_part(hero)->faced_left ? DIRECTION_LEFT : DIRECTION_RIGHT;
    if (!is_pulled)
        return;
    hero->body.velocity.y = 0;
    cave_in_part(hero)->lean = is_stopped ? side_of(hero->facing) : 0;
    if (!is_stopped)
        leap(run);
}

static void obey(Run *run, const AiContext *ai, Command command)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    CaveInPart *climber = cave_in_part(hero);
    const bool steps = command.type == COMMAND_STEP;
    if (steps && command.direction == DIRECTION_DOWN)
        climber->lean = 0;
    else if (steps && direction_is_sideways(command.direction) && world->tick >= hero->wake)
        step(run, ai, command.direction);
    else if (command.type == COMMAND_PUNCH)
        punch(run, ai);
    else if (command.type == COMMAND_FIRE || command.type == COMMAND_FIRE_UP)
        fire(world, ai, command.type == COMMAND_FIRE_UP ? DIRECTION_UP : hero->facing);
    else if (climber->lean && climber->airborne &&
             !block_is_at(world, point_next(hero->at, toward(climber->lean))))
        step(run, ai, toward(climber->lean));
    if (world->tick < climber->jump_wanted_until && hero->activity == ACTIVITY_FREE)
        try_jump(run, ai);
}

void climber_tick(Run *run, const AiContext *ai, Command command)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    CaveInPart *climber = cave_in_part(hero);
    if (command.type == COMMAND_STEP && command.direction == DIRECTION_UP)
        climber->jump_wanted_until = world->tick + EARLY_JUMP_TICKS;
    if (hero->activity == ACTIVITY_FREE)
        obey(run, ai, command);
    else if (world->tick >= hero->wake)
        wind_in(run);
    if (hero->activity == ACTIVITY_PULLED)
        return;
    const bool slides =
        climber->lean && block_rests_at(world, point_next(hero->at, toward(climber->lean)));
    const bool stands =
        gravity_pull(world, FIRST_PLAYER, block_is_at(world, point_next(hero->at, DIRECTION_UP)),
                     block_is_at(world, point_next(hero->at, DIRECTION_DOWN)),
                     slides ? SLIDING_SPEED : FASTEST_FALL);
    climber->airborne = stands ? 0 : min_int(climber->airborne + 1, COYOTE_TICKS + 1);
    climber->lean = stands && !slides ? 0 : climber->lean;
}
