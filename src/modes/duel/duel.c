#include "modes/duel/duel.h"

#include "modes/contest/room_order.h"
#include "modes/duel/closing.h"
#include "modes/duel/duellist.h"
#include "modes/duel/pick_ups.h"
#include "modes/duel/sparring.h"
#include "modes/dungeon.h"

#define FOLDER "maps/duel/"

static void choose_first_room(ModeState *state, int level)
{
    state->duel.arena = level;
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    const DuelState *duel = &run->state.duel;
    const int index = duel->arena ? duel->arena - 1
                                  : room_order_pick(FOLDER, run->setup.seed, run->rooms_entered);
    return duel->is_own_map || room_order_read(&run->map, FOLDER, index, bestiary, problem);
}

/* The third and the fourth start across from the first two, where there is ground. Each keeps the
 * side of their keys, but top and bottom change places every round. */
static Point start_of(const Run *run, ActorId seat)
{
    const Map *map = &run->map;
    const Point given = map->starts[seat % map->start_count];
    const Point across = {given.x, map->grid.height - 1 - given.y};
    const bool is_across = (seat >= MAP_STARTS) != (run->rooms_entered % 2 == 0);
    return is_across && grid_is_firm(&map->grid, across) ? across : given;
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run->state.duel.is_own_map |= !run->room_is_made;
    run_build_world(run, ai);

    world->grid.is_for_two = false;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!run_takes_part(run, seat))
            continue;
        Actor *hero = run_seat(run, ai, seat, start_of(run, seat));
        hero->lives = 1;
        hero->wards = rivalry_is_helped(run, seat);
    }
    rivalry_open_room(world);
    closing_begin(run);
}

/* Nothing but a round scores, nothing gives a second life, and so there is no talk of lives. */
static void forgo_gains(World *world)
{
    for (Event *event = world->events.events; event < world->events.events + world->events.count;
         event++) {
        Actor *actor = &world->actors[event->actor];
        actor->score -= event->score;
        actor->lives -= max_int(event->lives, 0);
        event->score = event->lives = 0;
    }
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    closing_tick(run);
    rivalry_move_yanked(&run->world, true);
    Command left[MAX_PLAYERS];
    sparring_obey(&run->world, commands, left);
    dungeon_tick(run, ai, left);
    sparring_settle(&run->world);
    pick_ups_tick(run, ai);
    forgo_gains(&run->world);
}

/* If the last fall together, nobody has the round. */
static void judge(Run *run)
{
    World *world = &run->world;
    const int standing = world_hero_count(world);
    if (standing > 1 && world->tick < ROUND_TICKS)
        return;
    const ActorId winner = world_lead(world);
    if (standing == 1)
        world_award(world, (Event){.type = EVENT_ROUND_WON,
                                   .actor = winner,
                                   .at = world->actors[winner].at,
                                   .score = 1});
    const bool is_over =
        world->actors[winner].score >= ROUNDS_TO_WIN || run->rooms_entered >= MOST_ROUNDS;
    run->status = is_over ? RUN_WON : RUN_ROOM_OVER;
    text_format(run->next_room, sizeof run->next_room, "%s", is_over ? MAP_END : ROOM_TO_BE_MADE);
}

static int exit_bonus(const Run *run)
{
    (void)run;
    return 0;
}

static const Field state_fields[] = {
    INT_FIELD("arena", DuelState, arena, 0, DUEL_ARENAS),
    BOOL_FIELD("own_map", DuelState, is_own_map),
    INT_FIELD("far_edge", DuelState, far_edge, 0, 4 * GRID_MAX_SIDE),
    {0},
};

const Mode duel_mode = {
    .title = "Duel",
    .default_players = 2,
    .min_players = 2,
    .max_players = MAX_PLAYERS,
    .levels = DUEL_ARENAS,
    .kinds = {[KIND_BOOTS] = "boots",
              [KIND_FEATHER] = "feather",
              [KIND_SNAP] = "snap",
              [KIND_EMBERS] = "embers"},
    .is_contest = true,
    .is_race = true,
    .is_final = true,
    .has_no_high_scores = true,
    .events = contest_events,
    .music = "boss",
    .greeting = "duel",
    .state_fields = state_fields,
    .part_fields = rival_part_fields,
    .choose_first_room = choose_first_room,
    .make_room = make_room,
    .build_room = build_room,
    .exit_bonus = exit_bonus,
    .tick = tick,
    .judge = judge,
    .autoplay = duellist_command,
};
