/* The bosses of the campaign, and rooms that change as they weaken. */
#include "level/map_writer.h"
#include "support/journey.h"
#include "world/rules.h"

static const char *const arenas[] = {"roc-roost", "11-bull-pit", "warden-floor", "12-hollow-court"};

#define MINOTAUR \
    "tile m: pit minotaur\ntile c: post, floor, floor\ntile a: floor, lava, wall\n---\n"
#define WIZARD "tile w: court wizard\ntile c: falling mirror, falling mirror, falling mirror\n---\n"

static void dodge_a_charge(const char *text)
{
    play(text, "");
    wait_until(actor(FOE)->state == STATE_AIM, 300);
    press("s");
    wait_until(actor(FOE)->state != STATE_AIM && actor(FOE)->state != STATE_CHARGE, 300);
}

TEST(the_minotaur_stops_short_of_lava_but_is_dazed_by_a_post_and_wrecks_it)
{
    dodge_a_charge(MINOTAUR "~.1....m\n#.......\nc=======");
    assert_true(actor(FOE)->armoured);

    dodge_a_charge(MINOTAUR "c.1....m\n#.......\nc=======");
    assert_false(actor(FOE)->armoured);
    wait_ticks(1);
    assert_int_equal(grid_tile(&world()->grid, (Point){0, 0}), TILE_FLOOR);
}

TEST(an_opening_is_good_for_one_blow)
{
    dodge_a_charge(MINOTAUR "c.1....m\n#.......\nc=======");
    const int lives = actor(FOE)->lives;
    press("dwqaxxx");
    assert_int_equal(actor(FOE)->lives, lives - 1);
}

TEST(an_arena_warns_and_then_changes_with_each_phase)
{
    play(MINOTAUR "1a=c=m", "");
    static const Tile tiles[] = {TILE_FLOOR, TILE_LAVA, TILE_WALL};
    for (int stage = 1; stage < STAGE_COUNT; stage++) {
        actor(FOE)->lives -= 4;
        actor(LIDIA)->lives = MAX_LIVES;
        wait_until(events_seen(EVENT_TREMOR) == stage, 300);
        wait_ticks(TREMOR_TICKS - 2);
        assert_int_equal(grid_tile(&world()->grid, (Point){1, 0}), tiles[stage - 1]);
        wait_ticks(4);
        assert_int_equal(grid_tile(&world()->grid, (Point){1, 0}), tiles[stage]);
    }
}

TEST(the_wizard_turns_aside_a_straight_chain_and_not_a_bent_one)
{
    for (int is_bent = 0; is_bent < 2; is_bent++) {
        play(WIZARD "1~~c\n~~~~\n~~~w", "");
        wait_until(!actor(FOE)->armoured, 300);
        world_move(world(), FOE, is_bent ? (Point){3, 2} : (Point){2, 0});
        const int lives = actor(FOE)->lives;
        press("x");
        assert_int_equal(actor(FOE)->lives, lives - is_bent);
    }
}

TEST(the_roc_is_dazed_by_a_stone_left_where_she_dives)
{
    play("tile v: roc\n---\n1....x\n......\n.....v", "");
    wait_until(actor(FOE)->state == STATE_HEAVE && actor(FOE)->reach > 0, 300);
    press("x");
    wait_until(!actor(FOE)->armoured, 120);
    assert_lives(STARTING_LIVES);
}

TEST(the_warden_is_hurt_by_a_sinking_bridge_and_not_by_the_hook)
{
    play("tile v: warden\n---\n/..1~v.\n====~-.", "x");
    const int lives = game_kind(game, FOE)->health;
    assert_int_equal(actor(FOE)->lives, lives);
    world_move(world(), FOE, (Point){5, 1});
    world_wake_in(world(), FOE, 300);
    press("qax");
    assert_int_equal(actor(FOE)->lives, lives - 1);
}

TEST(standing_still_and_firing_beats_no_boss)
{
    for (int trial = 0; trial < COUNT_OF(arenas) * DIRECTION_COUNT; trial++) {
        begin_room(MODE_SOLO, arenas[trial / DIRECTION_COUNT]);
        actor(LIDIA)->facing = (Direction)(trial % DIRECTION_COUNT);
        while (game->run.status == RUN_PLAYING && world()->tick < 20000)
            tick_with(command_fire(), command_none());
        assert_int_equal(world()->bosses, 1);
    }
}

TEST(the_best_computer_player_wins_each_fight_but_not_quickly)
{
    static const int least_seconds[] = {20, 45, 20, 45};
    for (int arena = 0; arena < COUNT_OF(arenas); arena++) {
        enum { SEEDS = 8 };
        Tick ticks = 0;
        int wins = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Setup setup = mode_setup(MODE_SOLO, seed);
            setup.autoplay = true;
            begin_level(&setup, campaign_number_of(arenas[arena]));
            while (world()->bosses && game->run.status == RUN_PLAYING && world()->tick < 20000)
                wait_ticks(1);
            wins += world()->bosses == 0;
            ticks += world()->bosses ? 0 : world()->tick;
            assert_true(world()->bosses || events_seen(EVENT_TREMOR) >= STAGE_COUNT - 1);
        }
        assert_in_range(wins, SEEDS - 1, SEEDS);
        assert_in_range(ticks / max_int(wins, 1) / TICKS_PER_SECOND, least_seconds[arena], 120);
    }
}
