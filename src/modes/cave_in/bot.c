#include "modes/cave_in/bot.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/cave_in.h"
#include "modes/cave_in/climber.h"

enum { NO_THREAT = 1000, CLIMB_TICKS = 16, MARGIN_TICKS = 14, JUMP_ROWS = 2, LOOK_COLUMNS = 8 };

/* Ticks until something comes down to `row` of a column. */
static Tick threat_to(const Run *run, int column, int row)
{
    const World *world = &run->world;
    for (int y = blocks_surface(run, column); y >= 0; y--) {
        const ActorId id = world_find_at(world, (Point){column, y}, LAYER_MISSILE);
        if (id != NO_ACTOR)
            return world->actors[id].wake - world->tick + (row - y - 1) * blocks_fall_ticks(run);
    }
    return NO_THREAT;
}

/* Safety first, then height, then prizes. */
static int merit_of(const Run *run, int column)
{
    const int row = blocks_surface(run, column);
    const bool has_prize =
        world_find_at(&run->world, (Point){column, row}, LAYER_THING) != NO_ACTOR;
    return threat_to(run, column, row) - 12 * row + 40 * has_prize;
}

/* The best column it can get to in time on one side. */
static int best_merit(const Run *run, int side)
{
    const World *world = &run->world;
    int column = world->actors[FIRST_PLAYER].at.x;
    int row = blocks_surface(run, column);
    int best = INT32_MIN;
    Tick taken = 0;
    for (int away = 1; away <= LOOK_COLUMNS; away++) {
        const int next = blocks_surface(run, column + side);
        if (next < 0 || row - next > JUMP_ROWS)
            break;
        taken += next < row ? CLIMB_TICKS : RUN_TICKS + 5 * (next - row);
        const int highest = next < row ? row - JUMP_ROWS : row;
        if (threat_to(run, column + side, highest) < taken + MARGIN_TICKS ||
            (next < row && threat_to(run, column, highest) < taken))
            break;
        column += side;
        row = next;
        best = max_int(best, merit_of(run, column) - 2 * away);
    }
    return best;
}

/* Kicks from wall to wall, or against one and back to it. */
static Command scale_wall(const Actor *hero, Direction wall)
{
    if (hero->facing != wall || !cave_in_part(hero)->lean)
        return command_step(wall);
    return !cave_in_part(hero)->airborne || hero->body.velocity.y >= 0 ? command_step(DIRECTION_UP)
                                                                       : command_none();
}

Command cave_in_bot_command(const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[seat];
    if (world->tick < hero->wake)
        return command_none();
    const int here = merit_of(run, hero->at.x);
    const int left = best_merit(run, -1);
    const int right = best_merit(run, 1);
    const bool is_safe = threat_to(run, hero->at.x, hero->at.y) == NO_THREAT;
    if (is_safe && hero->at.y <= SHAFT_TOP_ROW + JUMP_ROWS && !cave_in_part(hero)->airborne)
        return command_step(DIRECTION_UP);
    if (max_int(left, right) > here) {
        const Direction way = left > right ? DIRECTION_LEFT : DIRECTION_RIGHT;
        const bool must_jump = hero->facing == way && !cave_in_part(hero)->airborne &&
                               block_rests_at(world, point_next(hero->at, way));
        return command_step(must_jump ? DIRECTION_UP : way);
    }
    if (is_safe)
        return command_none();
    /* Hemmed in: up the lower side. */
    const int left_row = blocks_surface(run, hero->at.x - 1);
    const int right_row = blocks_surface(run, hero->at.x + 1);
    const Direction wall = left_row > right_row ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return block_rests_at(world, point_next(hero->at, wall)) ? scale_wall(hero, wall)
                                                             : command_none();
}
