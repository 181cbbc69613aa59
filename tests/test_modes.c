/* Versus, Quest, joining and leaving, and the computer player. */
#include "level/puzzle_solver.h"
#include "level/route.h"
#include "level/solver.h"
#include "support/play.h"
#include "world/rules.h"

static const Command right = {COMMAND_STEP, DIRECTION_RIGHT};
static const Command left = {COMMAND_STEP, DIRECTION_LEFT};

TEST(the_first_to_the_exit_ends_the_room_and_takes_the_bonus)
{
    begin_mode(MODE_VERSUS, 2, "1.2A");
    press(">");
    assert_status(RUN_WON);
    assert_score(0);
    assert_int_equal(actor(SHURA)->score, 199);
    assert_int_equal(run_leader(&game->run), SHURA);
}

TEST(ties_on_one_tick_favour_neither_seat)
{
    static const char *const grids[] = {"1A2", "1$2", "1&2", "1*2"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        begin_mode(MODE_VERSUS, 2, grids[i]);
        tick_with(command_none(), (Command){COMMAND_TURN, DIRECTION_LEFT});
        tick_with(right, left);
        assert_true(actor(LIDIA)->score > 0 || actor(LIDIA)->lives < 3);
        assert_score(actor(SHURA)->score);
        assert_lives(actor(SHURA)->lives);
        assert_int_equal(run_leader(&game->run), NO_ACTOR);
    }
}

TEST(two_hooks_in_one_tick_both_count)
{
    begin_mode(MODE_VERSUS, 2, "1~$~2");
    press("<");
    tick_with(command_fire(), command_fire());
    wait_ticks(20);
    assert_int_equal(events_seen(EVENT_COIN), 2);
    tick_with(command_fire(), command_fire());
    wait_ticks(20);
    assert_int_equal(events_seen(EVENT_HERO_STUNNED), 2);
}

TEST(hooking_the_rival_stuns_them_without_a_pull)
{
    begin_mode(MODE_VERSUS, 2, "1.2.#");
    press("x");
    assert_hero_at(0, 0);
    tick_with(command_none(), right);
    assert_at(SHURA, 2, 0);
    wait_ticks(HERO_STUN_TICKS);
    tick_with(command_none(), right);
    assert_at(SHURA, 3, 0);
    assert_int_equal(actor(SHURA)->lives, 3);
}

TEST(there_is_no_stun_lock)
{
    begin_mode(MODE_VERSUS, 2, "1.2");
    int stunned = 0;
    for (int i = 0; i < 1000; i++) {
        tick_with(command_fire(), command_none());
        stunned += world()->tick < actor(SHURA)->stunned_until;
    }
    assert_in_range(stunned, 100, 280);
}

TEST(starts_swap_each_room_and_the_match_has_its_length)
{
    static const char room[] = "exit A: again\n---\n1A2";
    begin_mode(MODE_VERSUS, 2, room);
    for (int number = 1; number <= 5; number++) {
        assert_hero_at(number % 2 ? 0 : 2, 0);
        press(number % 2 ? "d" : "a");
        assert_status(number < 5 ? RUN_ROOM_OVER : RUN_WON);
        enter_room(map_of(room));
    }
}

TEST(a_player_out_of_lives_sits_out_and_returns_with_three)
{
    begin_mode(MODE_VERSUS, 2, "exit A: next\n---\n1$~#\n2A");
    press("xxxx");
    assert_false(actor(LIDIA)->present);
    assert_status(RUN_PLAYING);
    press(">");
    enter_room(map_of("12"));
    assert_lives(3);
    assert_score(10);
}

TEST(both_out_ends_the_match)
{
    begin_mode(MODE_VERSUS, 2, "1~#\n2~#");
    press("xxx...");
    assert_status(RUN_LOST);
}

static Tick ticks_for_rival(Skill skill)
{
    Setup setup = mode_setup(MODE_VERSUS, 1);
    setup.players = 1;
    setup.rival_skill = skill;
    begin(&setup, "1=====\n2.~~.+\n=.=..=\n=..=.A");
    wait_ticks(2000);
    assert_status(RUN_WON);
    return game->run.ticks;
}

TEST(the_computer_rival_has_three_strengths)
{
    assert_true(ticks_for_rival(SKILL_MASTER) < ticks_for_rival(SKILL_ADEPT));
    assert_true(ticks_for_rival(SKILL_ADEPT) < ticks_for_rival(SKILL_NOVICE));
}

TEST(a_second_player_joins_and_leaves_without_healing)
{
    play("1.*", "d");
    act(SHURA, ACTION_JOIN, 0);
    assert_at(SHURA, 1, 0);
    press("__>");
    act(SHURA, ACTION_LEAVE, 0);
    assert_false(actor(SHURA)->present);
    act(SHURA, ACTION_JOIN, 0);
    assert_int_equal(actor(SHURA)->lives, 2);
}

TEST(in_versus_the_computer_takes_over_from_one_who_leaves)
{
    begin_mode(MODE_VERSUS, 2, "1=2..A");
    act(SHURA, ACTION_LEAVE, 0);
    wait_ticks(300);
    assert_status(RUN_WON);
}

TEST(four_players_share_the_two_starts_and_the_highest_score_leads)
{
    begin_mode(MODE_VERSUS, MAX_PLAYERS, "1$A\n2..");
    assert_at(2, 0, 0);
    assert_at(3, 0, 1);
    tick_game(game, (Command[MAX_PLAYERS]){[2] = right, [3] = right});
    assert_int_equal(run_leader(&game->run), 2);
}

TEST(four_computer_players_get_through_every_mode_that_takes_them)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Setup setup = mode_setup(mode, 1);
        setup.autoplay = true;
        setup.players = 1;
        setup.computers = mode_get(mode)->max_players - 1;
        setup.rival_skill = SKILL_MASTER;
        if (setup.computers == 0)
            continue;
        /* Where there is a campaign, the first two dungeons of it. */
        setup.room_limit = mode_get(mode)->make_room || testing_soaks() ? setup.room_limit : 12;
        begin_level(&setup, mode_get(mode)->lap ? 0 : 1);
        assert_int_equal(world_hero_count(world()), MAX_PLAYERS);
        play_out(20 * 60 * TICKS_PER_SECOND);
        assert_int_not_equal(game->run.status, RUN_PLAYING);
        assert_true(game->run.rooms_entered > 1);
    }
}

TEST(avalon_follows_then_waits)
{
    begin_mode(MODE_QUEST, 1, ".1........");
    press("ddddd");
    assert_int_equal(actor(AVALON)->state, STATE_SEEK);
    press("__");
    assert_at(AVALON, 4, 0);
    assert_int_equal(actor(AVALON)->state, STATE_WAIT);
}

TEST(avalon_crosses_lava_with_her_own_hook)
{
    begin_mode(MODE_QUEST, 1, ".1~~~~.#");
    press("x__");
    assert_at(AVALON, 6, 0);
    assert_int_equal(actor(AVALON)->lives, 3);
}

TEST(avalon_picks_things_up_for_herself)
{
    begin_mode(MODE_QUEST, 1, "$.1\n.%.");
    press("___");
    assert_int_equal(actor(AVALON)->score, 10);
    assert_int_equal(actor(AVALON)->lives, 4);
    assert_score(0);
}

TEST(the_exit_waits_for_avalon)
{
    begin_mode(MODE_QUEST, 1, ".1~~~~A#");
    press("x");
    assert_status(RUN_PLAYING);
    press("__");
    assert_status(RUN_WON);
}

TEST(avalon_patrols_when_she_has_no_way_to_a_hero)
{
    begin_mode(MODE_QUEST, 1, "..1=.");
    world_move(world(), LIDIA, (Point){4, 0});
    press("_");
    assert_int_equal(actor(AVALON)->state, STATE_PATROL);
}

TEST(enemies_go_for_avalon_and_her_fall_loses_the_quest)
{
    begin_mode(MODE_QUEST, 1, "sssssssss=\nsssssss.1=.\nsssssssss=");
    world_move(world(), LIDIA, (Point){10, 1});
    wait_ticks(3000);
    assert_status(RUN_LOST);
    assert_int_equal(actor(AVALON)->lives, 0);
    assert_lives(3);
}

/* A random map with no traps, or NULL. The caller frees the keys. */
static const char *sound_grid(Rng *rng, const char *palette, char **keys)
{
    const char *grid = random_grid(rng, palette);
    const Map *map = map_of(grid);
    Solution solution = solver_solve(&map->grid, map->starts[LIDIA]);
    const bool sound = solution.solvable && solution.traps == 0 && solution.pulls > 0;
    *keys =
        sound ? route_keys(&map->grid, party_at_start(map, 0), &solution, test_bestiary()) : NULL;
    solution_free(&solution);
    return sound ? grid : NULL;
}

static void check_avalon_keeps_to_the_rules(Point before)
{
    assert_true(point_steps(before, actor(AVALON)->at) <= 1);
    assert_true(actor(AVALON)->lives >= 3);
}

TEST(avalon_follows_through_random_maps)
{
    Rng rng = {3};
    for (int played = 0; played < 300;) {
        char *keys;
        const char *grid = sound_grid(&rng, "........~~~~~##=+&*$", &keys);
        free(keys);
        if (!grid)
            continue;
        Setup setup = mode_setup(MODE_QUEST, (uint64_t)played++);
        setup.autoplay = true;
        begin(&setup, grid);
        while (game->run.status == RUN_PLAYING && world()->tick < 10000) {
            const Point before = actor(AVALON)->at;
            wait_ticks(1);
            check_avalon_keeps_to_the_rules(before);
        }
        if (game->run.status != RUN_WON)
            fail_msg("Avalon is at %d,%d in\n%s", actor(AVALON)->at.x, actor(AVALON)->at.y, grid);
    }
}

TEST(avalon_catches_up_with_a_hero_who_does_not_wait)
{
    Rng rng = {4};
    for (int played = 0; played < 300;) {
        char *keys;
        const char *grid = sound_grid(&rng, "........~~~~~##=+", &keys);
        if (!grid)
            continue;
        begin_mode(MODE_QUEST, 1, grid);
        press(keys);
        free(keys);
        wait_ticks(1200);
        if (game->run.status != RUN_WON || events_seen(EVENT_BURNED))
            fail_msg("Avalon is at %d,%d in\n%s", actor(AVALON)->at.x, actor(AVALON)->at.y, grid);
        played++;
    }
}

TEST(the_computer_collects_fights_and_keeps_out_of_traps)
{
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.autoplay = true;
    begin(&setup, "=======&===\n1..*..s..$A\n=~=========\n=~=\n=.$\n=#=");
    wait_ticks(3000);
    assert_status(RUN_WON);
    assert_lives(5);
    assert_int_equal(events_seen(EVENT_ENEMY_BEATEN), 1);
    assert_int_equal(events_seen(EVENT_COIN), 1);
}
