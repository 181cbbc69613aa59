/* The campaign as a whole. */
#include "level/puzzle_solver.h"
#include "level/route.h"
#include "level/solver.h"
#include "store/map_loader.h"
#include "support/play.h"

enum { SEEDS = 20, LONGEST_GAME = 60 * 60 * TICKS_PER_SECOND, MINOTAUR = 11, WIZARD = 12 };

static Map map;

static void load_level(int level)
{
    Problem problem;
    assert_true(map_load_level(&map, level, test_bestiary(), &problem));
}

TEST(the_dungeons_climb_in_pulls_and_have_chests_and_fair_starts)
{
    for (int level = 1; level <= campaign_level_count(); level++) {
        load_level(level);
        Solution first = solver_solve(&map.grid, map.starts[LIDIA]);
        Solution second = solver_solve(&map.grid, map.starts[SHURA]);
        if (level <= CAMPAIGN_DUNGEONS) {
            assert_in_range(first.pulls, level, level < CAMPAIGN_DUNGEONS ? level : 20);
            assert_int_equal(first.chests, level > 1);
        }
        assert_int_equal(first.pulls, second.pulls);
        if (abs(first.route_length - second.route_length) > 2)
            fail_msg("level %d: %d moves against %d", level, first.route_length,
                     second.route_length);
        char *keys = route_keys(&map.grid, party_at_start(&map, 0), &first, test_bestiary());
        assert_non_null(keys);
        free(keys);
        solution_free(&first);
        solution_free(&second);
    }
}

/* Returns a bit for each level entered. */
static uint32_t autoplay(ModeId mode, int players, uint64_t seed, int first_level)
{
    Setup setup = mode_setup(mode, seed);
    setup.autoplay = true;
    setup.players = players;
    setup.room_limit = 0;
    begin_level(&setup, first_level);
    uint32_t levels = 0;
    while (game->run.status == RUN_PLAYING && game->run.ticks < LONGEST_GAME) {
        wait_ticks(1);
        if (game->run.status != RUN_ROOM_OVER)
            continue;
        next_room(game);
        levels |= UINT32_C(1) << campaign_level_of(&game->run.map);
    }
    assert_int_not_equal(game->run.status, RUN_PLAYING);
    return levels;
}

static int wins_of(ModeId mode)
{
    int wins = 0;
    uint32_t levels = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        levels |= autoplay(mode, 1, seed, 1);
        wins += game->run.status == RUN_WON;
    }
    assert_true((levels >> 5 & 1) && (levels >> 6 & 1));
    return wins;
}

TEST(the_computer_wins_solo_by_both_branches)
{
    assert_in_range(wins_of(MODE_SOLO), 18, SEEDS);
}

TEST(the_computer_wins_quest_by_both_branches)
{
    assert_in_range(wins_of(MODE_QUEST), 14, SEEDS);
}

TEST(two_heroes_never_deadlock_and_the_hidden_room_leads_on)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        autoplay(MODE_VERSUS, 2, seed, 4);
        autoplay(MODE_QUEST, 2, seed, 4);
    }
    for (ModeId mode = 0; mode <= MODE_QUEST; mode++)
        assert_true((autoplay(mode, 1, 1, 13) | autoplay(mode, 1, 2, 13)) >> 8 & 1);
}

/* Only enemies count against this runner: what the room itself takes is given back. */
static void make_blindly(const Move *move)
{
    while (game->run.status == RUN_PLAYING && actor(LIDIA)->lives > 0 && world()->tick < 6000 &&
           !room_state_equal(room_state_of(world(), LIDIA), move->to)) {
        const int lives = ++actor(LIDIA)->lives;
        const int blows = events_seen(EVENT_STRUCK);
        Command command = move_command(world(), LIDIA, move);
        if (move->type <= MOVE_SLIDE &&
            world_find_at(world(), move_along(move, 1), LAYER_ENEMY) != NO_ACTOR)
            command = command_step(move->direction);
        tick_with(command, command_none());
        actor(LIDIA)->lives =
            max_int(actor(LIDIA)->lives, lives - (events_seen(EVENT_STRUCK) - blows)) - 1;
    }
}

/* Each dungeon by its shortest route at full speed, stopping for nothing. The bosses,
 * who would simply bar the way, are left out. */
static bool survives_running_blind(uint64_t seed)
{
    const Setup setup = mode_setup(MODE_SOLO, seed);
    begin_level(&setup, 1);
    for (int level = 1; level <= CAMPAIGN_DUNGEONS; level += level == 4 + (int)(seed % 2) ? 2 : 1) {
        load_level(level);
        if (level > 1)
            enter_room(&map);
        Solution solution = solver_solve(&map.grid, map.starts[LIDIA]);
        for (int i = 0; i < solution.route_length; i++)
            make_blindly(&solution.route[i]);
        solution_free(&solution);
        if (actor(LIDIA)->lives <= 0)
            return false;
    }
    return true;
}

TEST(a_hero_who_only_runs_the_route_usually_dies)
{
    int survivors = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        survivors += survives_running_blind(seed);
    assert_in_range(survivors, 0, SEEDS / 4);
}

TEST(standing_still_and_firing_beats_no_boss)
{
    for (int game_number = 0; game_number < 16; game_number++) {
        const Setup setup = mode_setup(MODE_SOLO, (uint64_t)game_number);
        begin_level(&setup, game_number % 2 ? MINOTAUR : WIZARD);
        actor(LIDIA)->facing = (Direction)(game_number / 2 % DIRECTION_COUNT);
        while (game->run.status == RUN_PLAYING && world()->tick < 20000)
            tick_with(command_fire(), command_none());
        assert_int_equal(world()->bosses, 1);
    }
}
