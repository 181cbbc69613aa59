/* Walking, the hook, items and lives. */
#include "modes/dungeon.h"
#include "support/play.h"
#include "world/rules.h"

TEST(heroes_start_facing_right_with_three_lives)
{
    play("#1.#", "");
    assert_int_equal(actor(LIDIA)->facing, DIRECTION_RIGHT);
    assert_lives(3);
    assert_score(0);
}

TEST(a_key_turns_and_steps)
{
    play("...\n.1.\n...", "wass");
    assert_hero_at(0, 2);
    assert_int_equal(game->run.ticks, 4 * STEP_TICKS);
}

TEST(a_blocked_step_only_turns)
{
    static const char *const grids[] = {"#1", "=1", "+1", "&1", " 1", "~1"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        play(grids[i], "a");
        assert_hero_at(1, 0);
        assert_int_equal(actor(LIDIA)->facing, DIRECTION_LEFT);
    }
}

TEST(taps_never_walk_into_lava)
{
    play("1~", "dddddddddddddddddddddddddddddddddddddddddddddddddd");
    assert_hero_at(0, 0);
    assert_lives(3);
}

TEST(a_coin_is_ten)
{
    play("1$.", "dda");
    assert_score(10);
}

TEST(fruit_is_a_life_up_to_six)
{
    play("1%%%%", "d");
    assert_lives(4);
    press("ddd");
    assert_lives(6);
}

TEST(a_chest_opens_once)
{
    play("1&", "ddd");
    assert_hero_at(0, 0);
    assert_score(100);
    assert_lives(5);
}

TEST(a_step_toward_an_unfaced_bomb_only_turns)
{
    play("*1", "a");
    assert_hero_at(1, 0);
    assert_lives(3);
    press("a");
    assert_hero_at(0, 0);
    assert_lives(2);
    assert_int_equal(grid_item(&world()->grid, (Point){0, 0}), ITEM_NONE);
}

TEST(a_step_toward_an_unfaced_enemy_only_turns)
{
    play("s1", "a");
    assert_hero_at(1, 0);
    press("a");
    assert_lives(2);
}

TEST(being_hurt_gives_a_spell_of_safety)
{
    play("1***", "dd");
    assert_lives(2);
    press("__d");
    assert_lives(1);
}

TEST(the_last_life_ends_the_game)
{
    play("1***", "d__d__d");
    assert_status(RUN_LOST);
}

TEST(every_anchor_pulls_to_the_tile_before_it)
{
    static const char *const grids[] = {"#1.~~~~.#", "#1.~~~~.+", "#1.~~~~.&"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        play(grids[i], "dx");
        assert_hero_at(7, 0);
        assert_lives(3);
        assert_score(0);
    }
}

TEST(an_open_chest_still_holds)
{
    play("...1&", "daaadx");
    assert_hero_at(3, 0);
}

TEST(the_hook_reaches_six_tiles)
{
    play("1~~~~~.#", "x");
    assert_hero_at(0, 0);
    assert_int_equal(events_seen(EVENT_HOOK_BIT), 0);
}

TEST(the_hook_works_every_way)
{
    play(" #\n"
         " .~.#\n"
         " ~ ~\n"
         "#1~.\n"
         "   #",
         "wxdxsx");
    assert_hero_at(3, 3);
    press("ax");
    assert_hero_at(1, 3);
}

TEST(slick_walls_and_the_void_give_no_pull)
{
    static const char *const grids[] = {"1~.=#", "1~. #", "1~."};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        play(grids[i], "x");
        assert_hero_at(0, 0);
        assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 1);
    }
}

TEST(landing_in_lava_costs_a_life_and_puts_the_hero_back)
{
    play("1..~~#", "dx");
    assert_hero_at(1, 0);
    assert_lives(2);
    press("x");
    assert_lives(1);
}

TEST(the_hook_passes_over_an_exit_and_can_land_on_one)
{
    play("1~A.#", "x");
    assert_hero_at(3, 0);
    assert_status(RUN_PLAYING);
    play("1~~A#", "x");
    assert_status(RUN_WON);
}

TEST(the_hook_fetches_one_item_and_does_not_pull)
{
    play("1~$%*.#", "x");
    assert_score(10);
    assert_lives(3);
    press("x");
    assert_lives(4);
    press("x");
    assert_score(20);
    assert_hero_at(0, 0);
    press("x");
    assert_hero_at(5, 0);
    assert_lives(4);
}

TEST(the_hook_is_seen_to_fly_bite_and_pull)
{
    play("1~~.#", "");
    char stages[64] = "";
    tick_with(command_fire(), command_none());
    for (int i = 0; actor(LIDIA)->activity != ACTIVITY_FREE; i++, wait_ticks(1))
        stages[i] = (char)(" aA0"[actor(LIDIA)->activity] + actor(LIDIA)->chain);
    /* Small letters fly, capitals bite and digits pull; each counts the tiles of chain. */
    assert_string_equal(stages, "bbccddEEE3322");
}

TEST(an_empty_hook_is_seen_to_come_back)
{
    play("1~~~~~~~", "");
    tick_with(command_fire(), command_none());
    wait_ticks(14);
    assert_int_equal(actor(LIDIA)->activity, ACTIVITY_RETRACTING);
    assert_in_range(actor(LIDIA)->chain, 1, 5);
}

TEST(the_exit_bonus_shrinks_with_time)
{
    play("1A", "d");
    assert_status(RUN_WON);
    assert_score(199);
    play("1A", "______________________________d");
    assert_score(99);
    assert_true(dungeon_exit_bonus(60 * 60 * TICKS_PER_SECOND) >= 0);
}

TEST(lives_and_score_carry_over_and_a_restart_goes_back_to_them)
{
    play("exit A: next\n---\n1%$A", "ddd");
    assert_status(RUN_ROOM_OVER);
    assert_string_equal(game->run.next_room, "next");
    const int score = actor(LIDIA)->score;
    enter_room(map_of("1$*"));
    press("dd");
    assert_lives(3);
    assert_score(score + 10);
    act(LIDIA, ACTION_RESTART, 0);
    assert_hero_at(0, 0);
    assert_lives(4);
    assert_score(score);
    assert_int_equal(grid_item(&world()->grid, (Point){1, 0}), ITEM_COIN);
}

TEST(heroes_and_their_hooks_pass_through_friends)
{
    begin_mode(MODE_SOLO, 2, "12...#");
    press("dax");
    press("d");
    assert_hero_at(1, 0);
    press(">x");
    assert_hero_at(4, 0);
    assert_at(SHURA, 2, 0);
}
