/* The campaign as a whole. */
#include "content/embedded.h"
#include "level/puzzle_solver.h"
#include "level/solver.h"
#include "modes/journey/visits.h"
#include "store/map_loader.h"
#include "support/journey.h"
#include "ui/atlas.h"
#include "world/chain_path.h"
#include "world/rules.h"

enum { LONGEST_GAME = 60 * 60 * TICKS_PER_SECOND };

static const Map *room_numbered(int number)
{
    static Map map;
    Problem problem;
    if (!map_load_level(&map, number, test_bestiary(), &problem))
        fail_msg("%s", problem.text);
    return &map;
}

static const Atlas *atlas(void)
{
    static Atlas read;
    atlas_read(&read, test_bestiary());
    return &read;
}

TEST(the_table_lists_every_map_with_its_par)
{
    int files = 0;
    for (int i = 0; i < embedded_file_count; i++)
        files += strstr(embedded_files[i].path, "maps/campaign/") != NULL;
    assert_int_equal(files, campaign_room_count());
    for (int number = 1; number <= campaign_room_count(); number++) {
        const Map *map = room_numbered(number);
        const int par = map->grid.is_puzzle && map->creature_count == 0 ? par_of_map(map) : 0;
        if (par != campaign_room(number)->par)
            fail_msg("%s has par %d", map->id, par);
        assert_int_equal(strtol(map->id, NULL, 10), number <= NUMBERED_ROOMS ? number : 0);
    }
}

/* It would take the hook just as the player had found the answer. */
TEST(no_coin_lies_in_the_line_of_a_puzzles_solution)
{
    int found = 0;
    for (int number = 1; number <= campaign_room_count(); number++) {
        const Map *map = room_numbered(number);
        if (!map->grid.is_puzzle || grid_is_arena(&map->grid))
            continue;
        static Grid grid;
        grid_copy(&grid, &map->grid);
        Solution solution = puzzle_solve(&grid, party_at_start(map, 0));
        for (const Move *move = solution.route; move < solution.route + solution.route_length;
             move++) {
            Point at = move->from.at;
            for (int tiles = 1;
                 move_is_shot(move) && !point_equal(at, move->target) && tiles <= HOOK_RANGE;
                 tiles++) {
                at = chain_link(&grid, move->from.at, move->direction, tiles).at;
                if (grid_item(&grid, at) == ITEM_COIN && ++found)
                    print_message("%s has a coin at %d,%d\n", map->id, at.x, at.y);
            }
            grid_edit(&grid, move->to.at)->item = ITEM_NONE;
        }
        solution_free(&solution);
    }
    assert_int_equal(found, 0);
}

TEST(every_room_fits_the_screen_and_has_a_place_of_its_own_on_the_world_map)
{
    for (int number = 1; number <= campaign_room_count(); number++) {
        const Map *map = room_numbered(number);
        assert_true(map->grid.width <= 27 && map->grid.height <= 21);
        assert_in_range(grid_count(&map->grid, TILE_CHEST), 0, MOST_CHESTS_IN_A_ROOM);
        assert_in_range(atlas()->rooms[number].column, 0, ATLAS_COLUMNS - 1);
        for (int other = 1; other < number; other++)
            if (point_equal(atlas_place(atlas(), number), atlas_place(atlas(), other)))
                fail_msg("%s lies on %s", map->id, campaign_room(other)->id);
    }
}

TEST(a_room_is_found_by_its_title_or_its_file_name)
{
    for (int number = 1; number <= campaign_room_count(); number += 7) {
        assert_int_equal(map_find_level(room_numbered(number)->name, test_bestiary()), number);
        assert_int_equal(map_find_level(campaign_room(number)->id, test_bestiary()), number);
    }
    assert_int_equal(map_find_level("bull pit", test_bestiary()), 11);
    assert_int_equal(map_find_level("the", test_bestiary()), NO_ROOM);
}

TEST(each_captive_is_held_in_one_room_that_no_way_misses)
{
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++) {
        int prisons = 0;
        for (int number = 1; number <= campaign_room_count(); number++) {
            const AtlasRoom *room = &atlas()->rooms[number];
            if (campaign_room(number)->dungeon != dungeon || !room->has_captive)
                continue;
            prisons++;
            assert_true(room->lane == LANE_WAY && !room->is_for_two);
        }
        assert_int_equal(prisons, dungeons[dungeon].captive != NULL);
    }
}

TEST(ten_rooms_need_two)
{
    int count = 0;
    for (int number = 1; number <= campaign_room_count(); number++) {
        if (!atlas()->rooms[number].is_for_two)
            continue;
        count++;
        const Map *map = room_numbered(number);
        static Grid alone;
        grid_copy(&alone, &map->grid);
        alone.is_for_two = false;
        int ways_out = 0;
        for (int start = 0; start < map->start_count; start++) {
            Solution solution =
                puzzle_solve(&alone, (Party){.count = 1, .at = {map->starts[start]}});
            ways_out += solution.route_length > 0;
            solution_free(&solution);
        }
        if (ways_out == map->start_count)
            fail_msg("nobody in %s needs the other", map->id);
    }
    assert_true(count >= 10);
}

TEST(the_rooms_that_versus_races_in_have_fair_starts)
{
    for (int number = 1; number <= NUMBERED_ROOMS; number++) {
        const Map *map = room_numbered(number);
        if (grid_is_arena(&map->grid))
            continue; /* its exit opens with the heroes anywhere */
        Solution first = solver_solve(&map->grid, map->starts[LIDIA]);
        Solution second = solver_solve(&map->grid, map->starts[SHURA]);
        if (first.pulls != second.pulls || abs(first.route_length - second.route_length) > 2)
            fail_msg("%s: %d moves against %d", map->id, first.route_length, second.route_length);
        solution_free(&first);
        solution_free(&second);
    }
}

static void autoplay(ModeId mode, int players, uint64_t seed, int first_room)
{
    Setup setup = mode_setup(mode, seed);
    setup.autoplay = true;
    setup.players = players;
    setup.room_limit = 0;
    begin_level(&setup, first_room);
    play_out(LONGEST_GAME);
    if (game->run.status == RUN_PLAYING)
        fail_msg("seed %d never leaves %s", (int)seed, game->run.map.id);
}

static void assert_wins_most(ModeId mode)
{
    const int seeds = testing_soaks() ? 20 : 1;
    int wins = 0;
    int by_forge = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        autoplay(mode, 1, seed, 1);
        if (game->run.status != RUN_WON)
            continue;
        wins++;
        by_forge += visits_reach(journey(), DUNGEON_FORGE);
        assert_true(visits_count(journey(), VISIT_CLEARED) > 36);
    }
    assert_in_range(wins, (seeds * 17 + 19) / 20, seeds);
    assert_true(seeds == 1 || (by_forge > 0 && by_forge < wins));
}

TEST(the_computer_wins_solo_and_in_a_soak_by_both_stairs)
{
    assert_wins_most(MODE_SOLO);
}

TEST(the_computer_wins_quest_and_in_a_soak_by_both_stairs)
{
    assert_wins_most(MODE_QUEST);
}

TEST(two_heroes_never_deadlock)
{
    static const ModeId modes[] = {MODE_QUEST, MODE_VERSUS, MODE_SOLO};
    for (uint64_t seed = 1; seed <= 1U + testing_soaks(); seed++)
        for (int i = 0; i < (testing_soaks() ? COUNT_OF(modes) : 1); i++)
            autoplay(modes[i], 2, seed, 1);
}

TEST(the_computer_gets_out_of_every_side_room)
{
    for (int number = 1; number <= campaign_room_count(); number++) {
        if (atlas()->rooms[number].lane == LANE_WAY)
            continue;
        Setup setup = mode_setup(MODE_QUEST, 1);
        setup.autoplay = true;
        setup.room_limit = 1;
        begin_level(&setup, number);
        play_out(LONGEST_GAME / 10);
        if (game->run.status != RUN_WON)
            fail_msg("%s", game->run.map.id);
    }
}
