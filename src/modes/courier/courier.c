#include "modes/courier/courier.h"

#include "level/country.h"
#include "modes/courier/course.h"
#include "modes/courier/skiff.h"
#include "modes/vehicle.h"

enum { WIDTH = 76, HEIGHT = 54, KEY_TICKS = 6 };

/* The country far below, with lakes where the Wilds have cliffs. */
static bool make_room(Map *map, const char *id, const Setup *setup, const Bestiary *bestiary,
                      Problem *problem)
{
    (void)bestiary;
    Rng rng = rng_stream(setup->seed, STREAM_LAND);
    if (!country_lay(map, WIDTH, HEIGHT, &rng, problem))
        return false;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Point at = grid_point(&map->grid, i);
        const Tile tile = grid_tile(&map->grid, at);
        if (at.x % (WIDTH - 1) == 0 || at.y % (HEIGHT - 1) == 0)
            map_put(map, at, TILE_CLIFF);
        else if (tile == TILE_CLIFF)
            map_put(map, at, TILE_WATER);
        else if (tile == TILE_TREE || tile == TILE_BUSH)
            map_put(map, at, tile == TILE_TREE ? TILE_BUSH : TILE_FLOOR);
    }
    map->start_count = HERO_COUNT;
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        map->starts[seat] = (Point){WIDTH / 4, HEIGHT / 2 - 2 * seat};
        map_put(map, map->starts[seat], TILE_FLOOR);
    }
    text_format(map->id, sizeof map->id, "%s", id);
    text_format(map->name, sizeof map->name, "Over Eldoria");
    return true;
}

static void build_room(Run *run, Mind *mind)
{
    run_furnish(run, mind);
    run->tally[COURIER_WINNER] = 0;
    course_lay(run, mind);
    for (ActorId seat = 0; seat < run->setup.players; seat++) {
        run_seat(run, mind, seat, run->map.starts[LIDIA]);
        skiff_launch(run, mind, seat);
    }
}

static void tick(Run *run, Mind *mind, const Command commands[HERO_COUNT])
{
    World *world = &run->world;
    course_tick(run, mind);
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        if (vehicle_is_due_back(world, seat)) {
            skiff_launch(run, mind, seat);
            /* One pilot's crash must not set back the other's rival. */
            if (!world->actors[LIDIA + SHURA - seat].present)
                course_restart_race(run, mind);
        }
        if (vehicle_is_running(&world->actors[seat]))
            skiff_tick(run, mind, seat, commands[seat]);
    }
}

static void judge(Run *run)
{
    World *world = &run->world;
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        if (!world->actors[seat].present || world->actors[seat].rank < COURIER_TOWERS)
            continue;
        run->tally[COURIER_WINNER] |= 1 << seat;
        run_finish_room(run, seat, 0, MAP_END);
        world->actors[seat].score = tick_hundredths(world->tick);
    }
    if (run->status == RUN_PLAYING &&
        (!run_has_hero(run) || run->tally[COURIER_RIVAL_RANK] >= COURIER_TOWERS))
        run->status = RUN_LOST;
}

static Fixed distance_between(const Actor *a, const Actor *b)
{
    return vector_length(actor_offset_to(a, b));
}

/* The next tower, unless a balloon is on the way or the tank would not last to one after it. */
static const Actor *destination(const Mind *mind, const Run *run, const Actor *skiff)
{
    const World *world = &run->world;
    const Actor *tower = course_tower(world, mind, skiff->rank + 1);
    const ActorId nearest = mind_nearest(mind, world, "balloon", skiff->at);
    if (nearest == NO_ACTOR)
        return tower;
    const Actor *balloon = &world->actors[nearest];
    const Actor *later = &world->actors[mind_nearest(mind, world, "balloon", tower->at)];
    const Fixed direct = distance_between(skiff, tower);
    const Fixed detour =
        distance_between(skiff, balloon) + distance_between(balloon, tower) - direct;
    const Fixed onward = skiff->rank + 1 < COURIER_TOWERS ? distance_between(tower, later) : 0;
    const bool must = skiff->fuel < skiff_fuel_for(run, direct + onward) * 3 / 2;
    return must || (detour < 8 * FIXED_ONE && skiff->fuel < FULL_TANK * 6 / 10) ? balloon : tower;
}

static Command autoplay(Pilot *pilot, Mind *mind, const Run *run, ActorId seat)
{
    const Actor *skiff = &run->world.actors[seat];
    if (run->world.tick < pilot->idle_until || skiff->body.side)
        return command_none();
    pilot->idle_until = run->world.tick + KEY_TICKS + rng_below(&pilot->rng, 3);
    const Chassis chassis = skiff_chassis(skiff);
    const Actor *goal = destination(mind, run, skiff);
    const Heading wanted = heading_of(actor_offset_to(skiff, goal));
    const bool is_close = point_within(skiff->at, goal->at, SWING_RANGE - 1);
    if (is_close && mind_is(mind, goal, "tower"))
        return command_fire();
    /* Too fast, it would circle for ever. */
    const bool overshoots = is_close && abs(heading_gap(skiff->body.heading, wanted)) > 2;
    const Command throttle =
        momentum_throttle_toward(&skiff->body, overshoots ? 2 : chassis.forward);
    const Command turn = momentum_turn_toward(&skiff->body, &chassis, wanted);
    return turn.type == COMMAND_NONE || (overshoots && skiff->body.throttle > 2) ? throttle : turn;
}

const Mode courier_mode = {
    .id = "courier",
    .title = "Courier",
    .default_players = 1,
    .levels = 1,
    .handling = HANDLING_DRIVE,
    .is_race = true,
    .is_timed = true,
    .music = "courier",
    .greeting = "race",
    .tallies = {"length", "rival_rank", "winner"},
    .make_room = make_room,
    .has_seat = run_seats_players,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
};
