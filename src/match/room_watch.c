#include "match/room_watch.h"

#include "level/puzzle_solver.h"

enum { STATES_A_SLICE = 10000, NOTICE_TICKS = 3 * TICKS_PER_SECOND };

bool room_has_par(const Game *game)
{
    const Mode *mode = game_mode(game);
    /* A fight asks for more shots than the way through does. */
    const int number = game->run.map.number;
    if (number > NUMBERED_ROOMS && campaign_room(number) && !campaign_room(number)->par)
        return false;
    return mode_walks(mode) && !mode->is_contest && !game->run.map.is_peaceful &&
           !grid_is_arena(&game->run.map.grid) &&
           (!game->run.room_is_made || game->run.map.grid.is_puzzle);
}

void room_watch_begin(RoomWatch *watch, const Game *game)
{
    *watch = (RoomWatch){.search = watch->search,
                         .is_for_par = room_has_par(game),
                         .par = NO_PAR,
                         .asked_at = -TICK_NEVER};
}

void room_watch_free(RoomWatch *watch)
{
    par_free(watch->search);
}

static void begin_search(RoomWatch *watch, const Grid *grid, Party party)
{
    watch->search = watch->search ? watch->search : par_new();
    watch->is_searching = true;
    par_begin(watch->search, grid, party, PAR_PLAY_BUDGET);
}

/* A room that is lost stays lost, unless it is rewound or somebody joins or leaves. */
static bool is_outdated(const RoomWatch *watch, const Run *run)
{
    return watch->rewinds != run->rewinds || watch->heroes != world_hero_count(&run->world);
}

/* The solver knows nothing of creatures, so it would take a gate that one holds for shut. */
static bool has_creature_on_plate(const World *world)
{
    FOR_EACH_CREATURE (id, world)
        if (!world->actors[id].flies && grid_tile(&world->grid, world->actors[id].at) == TILE_PLATE)
            return true;
    return false;
}

static void look_for_way_out(RoomWatch *watch, const Run *run)
{
    const World *world = &run->world;
    const int heroes = world_hero_count(world);
    const Members members =
        heroes > 1 ? planner_pair(world) : planner_members(world, world_lead(world));
    if (is_outdated(watch, run))
        watch->is_searching = watch->found_none = false;
    const bool has_changed =
        is_outdated(watch, run) || planner_last_change(world, members) >= watch->asked_at;
    if (watch->is_searching || watch->found_none || !has_changed || heroes > PAR_MEMBERS ||
        has_creature_on_plate(world) || !planner_can_ask(world, members))
        return;
    watch->asked_at = world->tick;
    watch->rewinds = run->rewinds;
    watch->heroes = heroes;
    begin_search(watch, &world->grid, planner_party(world, members));
}

void room_watch_think(RoomWatch *watch, const Game *game)
{
    const Run *run = &game->run;
    if (watch->is_for_par && !watch->is_searching)
        begin_search(watch, &run->map.grid, party_at_start(&run->map, 0));
    else if (!watch->is_for_par && run->world.grid.is_puzzle && !grid_is_arena(&run->world.grid) &&
             mode_walks(game_mode(game)) && !run->world.is_contested)
        look_for_way_out(watch, run);
    if (!watch->is_searching)
        return;
    const ParStatus status =
        par_run(watch->search, par_states_seen(watch->search) + STATES_A_SLICE);
    if (status == PAR_THINKING)
        return;
    if (watch->is_for_par && status == PAR_FOUND)
        watch->par = par_shots(watch->search);
    watch->found_none = !watch->is_for_par && status == PAR_NONE;
    watch->is_searching = watch->is_for_par = false;
}

bool room_watch_is_dead_end(const RoomWatch *watch, const Game *game)
{
    const Run *run = &game->run;
    return watch->found_none && !is_outdated(watch, run) && run->status == RUN_PLAYING &&
           run->world.tick - watch->asked_at >= NOTICE_TICKS;
}
