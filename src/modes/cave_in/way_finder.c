#include "modes/cave_in/way_finder.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/grapple.h"
#include "modes/cave_in/storeys.h"

enum { NO_THREAT = 1000, SAFE_TICKS = 40, PATIENCE_TICKS = 15 * TICKS_PER_SECOND };

static const Command punch = {.type = COMMAND_PUNCH};
static const Command hook_up = {.type = COMMAND_FIRE_UP};

static Tick threat_to(const Run *run, Point at)
{
    const World *world = &run->world;
    const ActorId id = blocks_overhead(world, at);
    return id == NO_ACTOR ? NO_THREAT
                          : world->actors[id].wake - world->tick +
                                (at.y - world->actors[id].at.y - 1) * blocks_fall_ticks(run);
}

static bool is_open(const World *world, Point at)
{
    return !block_is_at(world, at);
}

/* Over what is low, through what is not, and down beside a wall that hangs in the way. */
static Command cross(const Run *run, Direction way)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Point ahead = point_next(hero->at, way);
    if (is_open(world, ahead)) {
        const Point landing = {ahead.x, blocks_landing(world, ahead)};
        return threat_to(run, landing) > min_int(SAFE_TICKS, threat_to(run, hero->at))
                   ? command_step(way)
                   : command_none();
    }
    if (hero->facing != way)
        return command_step(way);
    if (cave_in_part(hero)->airborne)
        return hero->body.velocity.y > 0 && cave_in_part(hero)->lean ? command_step(DIRECTION_DOWN)
                                                                     : command_none();
    for (int up = 1; up <= 2 && is_open(world, point_toward(hero->at, DIRECTION_UP, up)) &&
                     block_grips(run, ahead);
         up++) {
        const Point top = point_toward(ahead, DIRECTION_UP, up);
        if (is_open(world, top))
            return threat_to(run, top) > SAFE_TICKS && threat_to(run, hero->at) > SAFE_TICKS
                       ? command_step(DIRECTION_UP)
                       : command_none();
    }
    return grid_tile(&world->grid, ahead) == TILE_SLICK_WALL &&
                   is_open(world, point_next(hero->at, DIRECTION_UP))
               ? command_step(DIRECTION_UP)
               : punch;
}

static Command kick_up(const Run *run)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Point above = point_next(hero->at, DIRECTION_UP);
    if (block_rests_at(world, above) ||
        (is_open(world, above) && block_rests_at(world, point_next(above, DIRECTION_UP))))
        return punch;
    const bool is_by_wall = block_grips(run, point_next(hero->at, DIRECTION_LEFT)) ||
                            block_grips(run, point_next(hero->at, DIRECTION_RIGHT));
    const Point high = point_toward(hero->at, DIRECTION_UP, 2);
    const bool has_wall_above = block_grips(run, point_next(high, DIRECTION_LEFT)) ||
                                block_grips(run, point_next(high, DIRECTION_RIGHT));
    /* A block in the chimney is waited for, to be caught or to pass. */
    for (int side = -1; side <= 1; side++) {
        const Point beside = {hero->at.x + side, hero->at.y};
        if (blocks_is_under_hole(run, beside.x) && blocks_overhead(world, beside) != NO_ACTOR)
            return side && !cave_in_part(hero)->airborne &&
                           world->actors[blocks_overhead(world, beside)].state == STATE_AIM
                       ? command_step(side < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT)
                       : command_none();
    }
    if (!cave_in_part(hero)->airborne)
        return command_step(has_wall_above ? DIRECTION_UP : DIRECTION_RIGHT);
    if (is_by_wall)
        return hero->body.velocity.y > -FIXED_ONE / 12 ? command_step(DIRECTION_UP)
                                                       : command_none();
    return has_wall_above ? command_none() : command_step(hero->facing);
}

static Command take_rings(const Run *run, Way way)
{
    const Actor *hero = &run->world.actors[FIRST_PLAYER];
    const Direction inward = way.foot < way.column ? DIRECTION_RIGHT : DIRECTION_LEFT;
    const bool is_level = hero->at.y <= blocks_top_row(run) + 1;

    if (is_level && hero->at.x == way.column)
        return hook_up;
    if (is_level && block_rests_at(&run->world, point_next(hero->at, inward)))
        return hero->facing == inward ? punch : command_step(inward);
    if (is_level)
        return hero->facing == inward ? command_fire() : command_step(inward);
    if (cave_in_part(hero)->airborne)
        return command_none();
    if (block_rests_at(&run->world, point_next(hero->at, DIRECTION_UP)))
        return punch;
    if (threat_to(run, hero->at) < NO_THREAT)
        return command_none();
    return hero->at.y > blocks_top_row(run) + 2 ? hook_up : command_step(DIRECTION_UP);
}

/* The nearest, unless that has led nowhere for too long. */
static Way choose_way(Bot *bot, const Run *run, const Storey *storey)
{
    const World *world = &run->world;
    const int x = world->actors[FIRST_PLAYER].at.x;
    if (!bot->has_goal || bot->goal.y != run->state.cave_in.floor) {
        const bool is_second =
            storey->count > 1 && abs(storey->ways[1].foot - x) < abs(storey->ways[0].foot - x);
        bot->has_goal = true;
        bot->goal = (Point){is_second, run->state.cave_in.floor};
        bot->waypoint_since = world->tick;
    }
    return storey
        ->ways[(bot->goal.x + max_int(0, world->tick - bot->waypoint_since) / PATIENCE_TICKS) %
               storey->count];
}

static bool is_at(const Run *run, Way way)
{
    const Actor *hero = &run->world.actors[FIRST_PLAYER];
    const Point roof = {hero->at.x, blocks_top_row(run) - 1};
    const bool is_under_hole =
        grid_tile(&run->world.grid, roof) != TILE_WALL && abs(hero->at.x - way.column) <= 1;
    if (way.type == WAY_RINGS)
        return hero->at.x == way.foot || hero->at.y <= blocks_top_row(run) + 1;
    return is_under_hole;
}

static Command decide(const Run *run, Way way)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const ActorId block = blocks_overhead(world, hero->at);
    const bool is_there = is_at(run, way);
    if (block != NO_ACTOR && grapple_reaches(world, &world->actors[block]))
        return hook_up;
    if (hero->at.x == way.column && hero->at.y <= blocks_top_row(run) && way.type >= WAY_RINGS)
        return hero->body.velocity.y > 0 || !cave_in_part(hero)->airborne
                   ? command_step(DIRECTION_UP)
                   : command_none();
    if (!is_there)
        return cross(run, hero->at.x < way.foot ? DIRECTION_RIGHT : DIRECTION_LEFT);
    if (way.type == WAY_RINGS)
        return take_rings(run, way);
    if (way.type == WAY_CHUTE)
        return blocks_landing(world, hero->at) < blocks_top_row(run) + 3
                   ? command_step(DIRECTION_UP)
                   : command_none();
    return kick_up(run);
}

Command way_finder_command(Bot *bot, const Run *run)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[FIRST_PLAYER];
    const Storey storey = storeys_current(run);
    if (storey.count == 0 || hero->activity != ACTIVITY_FREE || world->tick < hero->wake ||
        world->tick < bot->idle_until)
        return command_none();
    const Command command = decide(run, choose_way(bot, run, &storey));
    /* Running is a key held down; all else takes a tap. */
    const bool runs = command.type == COMMAND_STEP && direction_is_sideways(command.direction);
    return command.type == COMMAND_NONE || runs || bot_may_tap(bot, world) ? command
                                                                           : command_none();
}
