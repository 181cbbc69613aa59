#include "game/snapshot.h"
#include "store/game_json.h"
#include "support/play.h"

static Tile tile_at(int x, int y)
{
    return grid_tile(&world()->grid, (Point){x, y});
}

TEST(the_turn_key_makes_the_next_direction_only_turn)
{
    play("1.\n..\n..\n+.", "qs");
    assert_hero_at(0, 0);
    press("xd");
    assert_hero_at(1, 2);
    begin_mode(MODE_SOLO, 2, "12\n..\n..");
    press(";sv");
    assert_hero_at(0, 1);
    assert_at(SHURA, 1, 0);
}

TEST(each_rewind_goes_to_just_before_a_shot_that_changed_the_room)
{
    play("1~.o~~.+\n=======", "xddxqsx");
    assert_hero_at(6, 0);
    press("z");
    assert_hero_at(2, 0);
    assert_int_equal(world()->shots, 1);
    press("zz");
    assert_hero_at(0, 0);
    assert_int_equal(tile_at(1, 0), TILE_LAVA);
    assert_int_equal(tile_at(3, 0), TILE_CRATE);
    assert_int_equal(events_seen(EVENT_REWOUND), 2);
}

TEST(coins_keys_and_score_go_back_but_lost_lives_and_the_clock_do_not)
{
    play("1x$%(*)", "xdddd");
    assert_lives(3);
    assert_score(10);
    const Tick clock = world()->tick;
    press("z");
    assert_lives(2);
    assert_score(0);
    assert_int_equal(grid_item(&world()->grid, (Point){2, 0}), ITEM_COIN);
    assert_int_equal(tile_at(4, 0), TILE_KEY);
    assert_int_equal(tile_at(6, 0), TILE_DOOR);
    assert_true(world()->tick > clock);
}

TEST(a_beaten_enemy_comes_back_with_its_score_unearned)
{
    play("1x~s", "xx__x");
    assert_false(actor(FOE)->present);
    press("z");
    assert_int_equal(actor(FOE)->lives, 2);
    assert_score(0);
}

TEST(a_walk_through_a_gate_before_any_shot_can_be_taken_back)
{
    play("1uh.", "dz");
    assert_hero_at(1, 0);
    press("ddz");
    assert_hero_at(1, 0);
    assert_int_equal(tile_at(2, 0), TILE_OPEN_GATE);
}

TEST(there_is_none_in_versus_or_without_pieces)
{
    begin_mode(MODE_VERSUS, 2, "1~x\n2");
    press("xz");
    assert_hero_at(2, 0);
    play("1~.+", "xz");
    assert_hero_at(2, 0);
}

TEST(the_first_shot_can_still_be_taken_back_after_any_number)
{
    play("1~o\nx", "xqs");
    for (int i = 0; i < MAX_MOMENTS / 2 + 10; i++)
        press("xqwxqs");
    assert_int_equal(game->run.history.count, MAX_MOMENTS);
    while (game->run.history.count > 0)
        press("z");
    assert_int_equal(tile_at(2, 0), TILE_CRATE);
    assert_int_equal(world()->shots, 0);
}

static void assert_survives_storing(Game *copy)
{
    Problem problem;
    cJSON *json = game_to_json(game);
    const bool is_read = game_from_json(copy, json, &problem);
    cJSON_Delete(json);
    if (!is_read)
        fail_msg("%s", problem.text);
    assert_int_equal(game_hash(copy), game_hash(game));
}

TEST(random_play_with_pieces_and_rewinds_survives_saves_and_snapshots)
{
    Rng rng = {19};
    Game *copy = game_new(test_bestiary());
    Snapshot snapshot = {0};
    int rewinds = 0;
    for (int room = 0; room < 60 * testing_soak_factor(); room++) {
        begin_mode(room % 2 ? MODE_QUEST : MODE_SOLO, 2,
                   testing_format("party: %d\n---\n%s", 1 + (room % 3 == 0),
                                  random_grid(&rng, "..........~~~+ooxxuhyz:-_/()$&s")));
        for (int tick = 0; tick < 900 && game->run.status == RUN_PLAYING; tick++) {
            if (tick == 500)
                assert_survives_storing(copy);
            if (tick == 700) {
                snapshot_take(&snapshot, game);
                snapshot_restore(&snapshot, copy);
            }
            const Command commands[MAX_PLAYERS] = {tick % 9 ? random_command(&rng) : command_fire(),
                                                   random_command(&rng)};
            tick_with(commands[0], commands[1]);
            if (tick >= 500)
                tick_game(copy, commands);
            assert_true(tick < 500 || tick % 50 || game_hash(copy) == game_hash(game));
        }
        assert_survives_storing(copy);
        rewinds += events_seen(EVENT_REWOUND);
    }
    snapshot_free(&snapshot);
    game_free(copy);
    assert_true(rewinds > 50);
}
