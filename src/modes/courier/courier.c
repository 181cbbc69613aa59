#include "modes/courier/courier.h"

#include "modes/courier/city.h"
#include "modes/courier/course.h"
#include "modes/courier/cup.h"
#include "modes/courier/pilot.h"
#include "modes/courier/rivals.h"
#include "modes/courier/skiff.h"
#include "modes/courier/traffic.h"

static void choose_first_room(ModeState *state, int level)
{
    state->courier.course = level;
    state->courier.easiest = DIFFICULTY_HARD;
}

static void choose_next_room(Run *run)
{
    run->state.courier.course++;
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    (void)bestiary;
    CourierState *state = &run->state.courier;
    if (state->course > COURIER_COURSES)
        return FAIL(problem, "there is no course %d", state->course);
    if (state->course == 0) {
        state->course = 1;
        state->is_cup = true;
    }
    city_lay(&run->map, plan_of(run));
    text_format(run->map.id, sizeof run->map.id, "courier-%d", state->course);
    return true;
}

static Point start_of(const Run *run, ActorId seat)
{
    return run->map.starts[seat % run->map.start_count];
}

static void note_difficulty(Run *run)
{
    if (run->setup.difficulty < run->state.courier.easiest)
        run->state.courier.easiest = run->setup.difficulty;
}

static void build_room(Run *run, AiContext *ai)
{
    note_difficulty(run);
    run_build_world(run, ai);
    run->state.courier.racer_towers = run->state.courier.closes_at = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (run_takes_part(run, seat))
            run_seat(run, ai, seat, start_of(run, seat));
    course_lay(run, ai);
    rivals_launch(run, ai);
    FOR_EACH_HERO (seat, &run->world)
        skiff_launch(run, ai, seat, start_of(run, seat));
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    World *world = &run->world;
    note_difficulty(run);
    traffic_tick(run, ai);
    rivals_tick(run, ai);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const Actor *skiff = &world->actors[seat];
        const int served = courier_part(skiff)->towers_served;
        if (vehicle_is_due_back(world, seat))
            skiff_launch(run, ai, seat,
                         served ? course_tower(world, served)->at : start_of(run, seat));
        if (skiff_is_racing(skiff))
            skiff_tick(run, ai, seat, commands[seat]);
    }
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const bool stands_in = run->players[seat].controller == CONTROLLER_PERSON;
    return pilot_command(run, ai, seat, stands_in ? run->setup.skill : bot->skill);
}

static const char *course_name(int course)
{
    return plan_get(course)->name;
}

static Lap lap(const Run *run, ActorId seat)
{
    const CourierState *state = &run->state.courier;
    const CourierPart *part = courier_part(&run->world.actors[seat]);
    return (Lap){state->course, state->is_cup, state->easiest, part->towers_served,
                 part->served_at};
}

#define POINTS_FIELD(name, number) INT_FIELD(name, CourierState, points[number], 0, 1000)

static const Field state_fields[] = {
    INT_FIELD("course", CourierState, course, 0, COURIER_COURSES),
    BOOL_FIELD("cup", CourierState, is_cup),
    CHOICE_FIELD("easiest", CourierState, easiest, difficulty_names),
    COUNT_FIELD("length", CourierState, course_tiles),
    INT_FIELD("rival_rank", CourierState, racer_towers, 0, COURIER_TOWERS),
    COUNT_FIELD("closes_at", CourierState, closes_at),
    POINTS_FIELD("points_1", 0),
    POINTS_FIELD("points_2", 1),
    POINTS_FIELD("points_3", 2),
    POINTS_FIELD("points_4", 3),
    POINTS_FIELD("racer_points", 4),
    POINTS_FIELD("clipper_points", 5),
    POINTS_FIELD("plodder_points", 6),
    COUNT_FIELD("total_1", CourierState, totals[0]),
    COUNT_FIELD("total_2", CourierState, totals[1]),
    COUNT_FIELD("total_3", CourierState, totals[2]),
    COUNT_FIELD("total_4", CourierState, totals[3]),
    {0},
};

static const Field part_fields[] = {
    VEHICLE_FIELDS,
    INT_FIELD("fuel", CourierPart, fuel, 0, FULL_TANK),
    INT_FIELD("towers_served", CourierPart, towers_served, 0, COURIER_TOWERS),
    COUNT_FIELD("served_at", CourierPart, served_at),
    INT_FIELD("swing", CourierPart, swing, -1, 1),
    COUNT_FIELD("taut_at", CourierPart, taut_at),
    COUNT_FIELD("released_at", CourierPart, released_at),
    COUNT_FIELD("alarm_until", CourierPart, alarm_until),
    INT_FIELD("last_balloon", CourierPart, last_balloon, 0, MAX_ACTORS - 1),
    BYTE_FIELD("release", CourierPart, release, RELEASE_PERFECT),
    BYTE_FIELD("streak", CourierPart, streak, LONGEST_STREAK),
    BOOL_FIELD("towed", CourierPart, is_towed),
    BYTE_FIELD("rival", CourierPart, rival, COURIER_RIVALS),
    BYTE_FIELD("spurt", CourierPart, spurt, MOST_SPURT),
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
    [EVENT_SLUNG] = {.name = "slung", .sound = "jump", .animation = "puff"},
    [EVENT_SLUNG_PERFECTLY] = {.name = "slung-perfectly",
                               .sound = "power",
                               .occasion = "sling",
                               .animation = "whirl"},
};

const Mode courier_mode = {
    .title = "Courier",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .levels = COURIER_COURSES,
    .retired_scores = "before the cup",
    .handling = HANDLING_DRIVE,
    .kinds = {[KIND_BASE] = "base",
              [KIND_TOWER] = "tower",
              [KIND_MAST] = "mast",
              [KIND_BALLOON] = "balloon",
              [KIND_BIRD] = "bird",
              [KIND_RACER] = "racer",
              [KIND_CLIPPER] = "clipper",
              [KIND_PLODDER] = "plodder",
              [KIND_RAMMER] = "rammer",
              [KIND_CIRCLER] = "circler"},
    .is_race = true,
    .is_timed = true,
    .music = "courier",
    .greeting = "race",
    .state_fields = state_fields,
    .part_fields = part_fields,
    .events = events,
    .choose_first_room = choose_first_room,
    .choose_next_room = choose_next_room,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = cup_judge,
    .course_name = course_name,
    .lap = lap,
    .autoplay = autoplay,
};
