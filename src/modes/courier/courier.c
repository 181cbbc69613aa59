#include "modes/courier/courier.h"

#include "level/terrain.h"
#include "modes/courier/bot.h"
#include "modes/courier/course.h"
#include "modes/courier/skiff.h"
#include "modes/courier/traffic.h"
#include "modes/vehicle.h"

enum { WIDTH = 76, HEIGHT = 54 };

/* The country far below, with lakes where the Wilds have cliffs. */
static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    (void)bestiary;
    Map *map = &run->map;
    Rng rng = rng_stream(run->setup.seed, STREAM_LAND);
    if (!terrain_lay(map, WIDTH, HEIGHT, &rng, problem))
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
    map->start_count = MAP_STARTS;
    for (int i = 0; i < MAP_STARTS; i++) {
        map->starts[i] = (Point){WIDTH / 4, HEIGHT / 2 - 2 * i};
        map_put(map, map->starts[i], TILE_FLOOR);
    }
    text_format(map->id, sizeof map->id, "courier-1");
    text_format(map->name, sizeof map->name, "Over Eldoria");
    return true;
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);

    course_lay(run, ai);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!run_takes_part(run, seat))
            continue;
        run_seat(run, ai, seat, run->map.starts[0]);
        skiff_launch(run, ai, seat);
    }
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    World *world = &run->world;
    traffic_tick(run, ai);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (vehicle_is_due_back(world, seat)) {
            skiff_launch(run, ai, seat);
            /* One player's crash must not set the racer back for the others. */
            if (world_hero_count(world) == 1)
                course_restart_race(run, ai);
        }
        if (vehicle_is_running(&world->actors[seat]))
            skiff_tick(run, ai, seat, commands[seat]);
    }
}

static void judge(Run *run)
{
    World *world = &run->world;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!world->actors[seat].present ||
            courier_part(&world->actors[seat])->towers_served < COURIER_TOWERS)
            continue;

        run_finish_room(run, seat, 0, MAP_END);
        world->actors[seat].score = tick_hundredths(world->tick);
    }
    if (run->status == RUN_PLAYING &&
        (!run_has_hero(run) || run->state.courier.racer_towers >= COURIER_TOWERS))
        run->status = RUN_LOST;
}

static const Field state_fields[] = {
    COUNT_FIELD("length", CourierState, course_tiles),
    INT_FIELD("rival_rank", CourierState, racer_towers, 0, COURIER_TOWERS),
    {0},
};

static const Field part_fields[] = {
    VEHICLE_FIELDS,
    INT_FIELD("fuel", CourierPart, fuel, 0, FULL_TANK),
    INT_FIELD("towers_served", CourierPart, towers_served, 0, COURIER_TOWERS),
    INT_FIELD("swing", CourierPart, swing, -1, 1),
    COUNT_FIELD("alarm_until", CourierPart, alarm_until),
    BYTE_FIELD("tower_number", CourierPart, tower_number, COURIER_TOWERS),
    BYTE_FIELD("balloon_size", CourierPart, balloon_size, FULL_TANK / FUEL_PER_SIZE),
    {0},
};

static const EventKind events[EVENT_TYPE_COUNT] = {
    [EVENT_RAN_DRY] = {.name = "ran-dry",
                       .cause = "empty tank",
                       .sound = "blast",
                       .occasion = "wrecked",
                       .animation = "blast"},
    [EVENT_DELIVERED] = {.name = "delivered",
                         .sound = "bell",
                         .occasion = "tower",
                         .animation = "treasure"},
    [EVENT_TURNED_AWAY] = {.name = "turned-away",
                           .sound = "alarm",
                           .occasion = "wrong tower",
                           .animation = "wound"},
    [EVENT_REFUELLED] = {.name = "refuelled",
                         .sound = "refuel",
                         .occasion = "refuel",
                         .animation = "glint"},
    [EVENT_BIRD_STRIKE] = {.name = "bird-strike",
                           .sound = "squawk",
                           .occasion = "bird",
                           .animation = "feathers"},
    [EVENT_RAMMED] = {.name = "rammed",
                      .sound = "crash",
                      .occasion = "rammed",
                      .animation = "rubble"},
};

const Mode courier_mode = {
    .title = "Courier",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .levels = 1,
    .handling = HANDLING_DRIVE,
    .kinds = {[KIND_BASE] = "base",
              [KIND_TOWER] = "tower",
              [KIND_BALLOON] = "balloon",
              [KIND_BIRD] = "bird",
              [KIND_RACER] = "racer",
              [KIND_RAMMER] = "rammer",
              [KIND_CIRCLER] = "circler"},
    .is_race = true,
    .is_timed = true,
    .music = "courier",
    .greeting = "race",
    .state_fields = state_fields,
    .part_fields = part_fields,
    .events = events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .autoplay = courier_bot_command,
};
