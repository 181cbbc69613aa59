#include "modes/cave_in/climber.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/grapple.h"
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
    PUNCHES_FOR_STONE = 3,
};

static Direction toward(int side)
{
    return side < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

static int side_of(Direction direction)
{
    return direction == DIRECTION_LEFT ? -1 : 1;
}

void climber_shift(World *world, Direction direction)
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
    climber_shift(world, direction);
    world_wake_in(world, FIRST_PLAYER,
                  (cave_in_has(run, POWER_HASTE) ? HASTY_RUN_TICKS : RUN_TICKS) * (1 + pushes));
}

void climber_leap(Run *run, bool has_caught)
{
    Actor *hero = &run->world.actors[FIRST_PLAYER];
    const Fixed own = cave_in_has(run, POWER_SPRING) ? SPRING_HEIGHT : JUMP_HEIGHT;
    hero->body.velocity.y =
        -gravity_leap(has_caught ? CATCH_ROWS * FIXED_ONE + FIXED_ONE * 2 / 5 : own);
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
            block_grips(run, point_next(hero->at, hero->facing)) ? side_of(hero->facing) : 0;
        climber_leap(run, false);
        return;
    }
    const bool about_to_land =
        hero->body.velocity.y > 0 && block_is_at(world, point_next(hero->at, DIRECTION_DOWN));
    for (int turn = 0; turn < DIRECTION_COUNT && !about_to_land; turn += 2) {
        const Direction wall = direction_turned(hero->facing, turn);
        if (block_grips(run, point_next(hero->at, wall))) {
            step(run, ai, direction_opposite(wall));
            climber_leap(run, false);
            return;
        }
    }
}

/* What is ahead; or else overhead; or, with her face to a wall, underfoot. */
static Point punch_target(const Run *run)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Point ahead = point_next(hero->at, hero->facing);
    if (block_rests_at(world, ahead) || !cave_in_has_storeys(run))
        return ahead;
    for (int up = 1;
         up <= 2 && grid_is_firm(&world->grid, point_toward(hero->at, DIRECTION_UP, up - 1)); up++)
        if (block_rests_at(world, point_toward(hero->at, DIRECTION_UP, up)))
            return point_toward(hero->at, DIRECTION_UP, up);
    const Point below = point_next(hero->at, DIRECTION_DOWN);
    return !grid_is_firm(&world->grid, ahead) && block_rests_at(world, below) ? below : ahead;
}

/* Among storeys it gives way in the end, or a fall of stone could shut the only way up. */
static bool stone_gives(Run *run, Point at)
{
    CaveInState *state = &run->state.cave_in;
    state->cracks = point_equal(state->cracked, at) ? state->cracks + 1 : 1;
    state->cracked = at;
    const bool gives = cave_in_has(run, POWER_STRENGTH) ||
                       (cave_in_has_storeys(run) && state->cracks >= PUNCHES_FOR_STONE);
    state->cracks = gives || !cave_in_has_storeys(run) ? 0 : state->cracks;
    return gives;
}

static void punch(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Actor *hero = &world->actors[FIRST_PLAYER];
    const Point at = punch_target(run);
    const Tile tile = grid_tile(&world->grid, at);
    if (world->tick < cave_in_part(hero)->punch_ready_at)
        return;
    cave_in_part(hero)->punch_ready_at = world->tick + PUNCH_TICKS;
    world_emit(world, (Event){.type = EVENT_PUNCH, .actor = FIRST_PLAYER, .at = at});
    if (tile == TILE_DIRT || (tile == TILE_ROCK && stone_gives(run, at))) {
        blocks_break(run, ai, at);
        hero->score += BLOCK_SCORE;
        cave_in_part(hero)->lean *= at.y != hero->at.y;
    } else if (tile == TILE_ROCK) {
        world_emit(world, (Event){.type = EVENT_CRACKED, .actor = FIRST_PLAYER, .at = at});
    }
    if (tile == TILE_DIRT)
        powers_perhaps_release(world, ai, at);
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
        grapple_fire(run, ai, command.type == COMMAND_FIRE_UP ? DIRECTION_UP : hero->facing);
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
        grapple_wind_in(run);
    if (hero->activity == ACTIVITY_PULLED)
        return;
    const bool slides =
        climber->lean && block_grips(run, point_next(hero->at, toward(climber->lean)));
    const bool stands =
        gravity_pull(world, FIRST_PLAYER, block_is_at(world, point_next(hero->at, DIRECTION_UP)),
                     block_is_at(world, point_next(hero->at, DIRECTION_DOWN)),
                     slides ? SLIDING_SPEED : FASTEST_FALL);
    climber->airborne = stands ? 0 : min_int(climber->airborne + 1, COYOTE_TICKS + 1);
    climber->lean = stands && !slides ? 0 : climber->lean;
}
