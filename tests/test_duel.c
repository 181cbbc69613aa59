/* Duel: its rules, its arenas and its computer player. */
#include "match/encore.h"
#include "modes/contest/room_order.h"
#include "modes/duel/closing.h"
#include "modes/duel/duel.h"
#include "modes/duel/sparring.h"
#include "support/play.h"

static const Command none = {COMMAND_NONE, 0};
static const Command fire = {COMMAND_FIRE, 0};
static const Command left = {COMMAND_STEP, DIRECTION_LEFT};
static const Command right = {COMMAND_STEP, DIRECTION_RIGHT};
static const Command down = {COMMAND_STEP, DIRECTION_DOWN};

enum { SETTLED_TICKS = 90 };

/* They face each other, and both are off balance. */
static void face_off(const char *text)
{
    begin_mode(MODE_DUEL, 2, text);
    actor(LIDIA)->facing = DIRECTION_RIGHT;
    actor(SHURA)->facing = DIRECTION_LEFT;
    for (ActorId id = LIDIA; id <= SHURA; id++)
        rival_part(actor(id))->off_balance_until = ROUND_TICKS;
}

static void assert_round_won_by(ActorId id)
{
    wait_ticks(SETTLED_TICKS);
    assert_status(RUN_ROOM_OVER);
    assert_int_equal(actor(id)->score, 1);
    assert_int_equal(actor(1 - id)->score, 0);
}

TEST(a_rival_is_dragged_over_the_shoulder_after_a_whirl)
{
    face_off("..1..2");
    tick_with(fire, none);
    wait_ticks(WHIRL_TICKS - 1);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 0);
    wait_ticks(SETTLED_TICKS);
    assert_at(SHURA, 1, 0);
    face_off("~1..2");
    tick_with(fire, none);
    assert_round_won_by(LIDIA);
}

TEST(with_nobody_in_line_the_hook_flies_at_once)
{
    face_off("1..+\n2...");
    tick_with(fire, none);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 1);
}

TEST(heels_hold_at_the_brink_once_and_again_after_six_seconds)
{
    face_off("1~.2");
    rival_part(actor(SHURA))->off_balance_until = 0;
    for (int dug_in = 1; dug_in <= 2; dug_in++) {
        wait_until(rivalry_has_balance(world(), actor(SHURA)), 6 * TICKS_PER_SECOND);
        tick_with(fire, none);
        wait_ticks(SETTLED_TICKS);
        assert_at(SHURA, 2, 0);
        assert_int_equal(events_seen(EVENT_DUG_IN), dug_in);
    }
    tick_with(fire, none);
    assert_round_won_by(LIDIA);
}

TEST(a_fling_never_ends_on_the_tile_of_the_thrower)
{
    static const char *const grids[] = {"~1..2", "=1..2"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        face_off(grids[i]);
        rival_part(actor(SHURA))->off_balance_until = 0;
        tick_with(fire, none);
        wait_ticks(SETTLED_TICKS);
        assert_at(SHURA, 2, 0);
    }
}

TEST(one_who_has_dug_in_has_a_second_to_get_away)
{
    face_off("1~2");
    rival_part(actor(SHURA))->off_balance_until = 0;
    while (!events_seen(EVENT_DUG_IN))
        tick_with(fire, none);
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        tick_with(fire, none);
    assert_status(RUN_PLAYING);
    assert_int_equal(events_seen(EVENT_HOOK_SLIPPED), 1);
}

TEST(a_step_aside_dodges)
{
    face_off("1~2\n~~.");
    tick_with(fire, none);
    wait_ticks(WHIRL_TICKS - 2);
    tick_with(none, down);
    wait_ticks(SETTLED_TICKS);
    assert_status(RUN_PLAYING);
}

TEST(the_later_whirl_parries_and_wins)
{
    for (Tick later = 5; later <= WHIRL_TICKS; later++) {
        face_off("1~~2");
        tick_with(fire, none);
        wait_ticks(later - 1);
        tick_with(none, fire);
        assert_round_won_by(SHURA);
        assert_int_equal(events_seen(EVENT_PARRIED), 1);
    }
}

TEST(a_bluff_draws_the_parry_out_and_beats_it)
{
    face_off(".1~~2");
    tick_with(fire, none);
    wait_ticks(15);
    tick_with(left, fire);
    assert_hero_at(1, 0);
    wait_ticks(15);
    tick_with(fire, none);
    assert_round_won_by(LIDIA);
}

TEST(neither_a_held_key_nor_a_mashed_one_checks_a_throw)
{
    face_off("1~~2");

    tick_with(fire, none);
    for (int i = 0; i < WHIRL_TICKS; i++)
        tick_with(i % 2 ? fire : right, none);
    assert_round_won_by(LIDIA);
}

TEST(hooks_that_meet_throw_both_back_and_a_double_fall_is_nobodys)
{
    face_off(".1...2.");
    tick_with(fire, fire);
    wait_ticks(SETTLED_TICKS);
    assert_hero_at(0, 0);
    assert_at(SHURA, 6, 0);
    face_off("~12~");
    tick_with(fire, fire);
    wait_ticks(SETTLED_TICKS);
    assert_status(RUN_ROOM_OVER);
    assert_int_equal(actor(LIDIA)->score + actor(SHURA)->score, 0);
}

TEST(a_shove_moves_a_rival_unless_they_guard)
{
    face_off("~12~");
    tick_with(right, none);
    assert_round_won_by(LIDIA);
    face_off("~12~");
    tick_with(none, fire);
    tick_with(right, none);
    assert_round_won_by(SHURA);
}

TEST(neither_seat_gets_a_tile_that_both_step_to)
{
    face_off("1.2");
    tick_with(right, left);
    assert_hero_at(0, 0);
    assert_at(SHURA, 2, 0);
}

TEST(only_rounds_score_and_five_end_the_match)
{
    face_off("1$&\n...\n2..");
    press("ddd");
    assert_score(0);
    assert_lives(1);
    face_off("1~2");
    for (int round = 1; round <= ROUNDS_TO_WIN; round++) {
        rival_part(actor(SHURA))->off_balance_until = ROUND_TICKS;
        tick_with(fire, none);
        wait_ticks(SETTLED_TICKS);
        assert_score(round);
        assert_status(round < ROUNDS_TO_WIN ? RUN_ROOM_OVER : RUN_WON);
        if (round < ROUNDS_TO_WIN)
            next_room(game);
    }
}

TEST(pick_ups_do_what_they_say)
{
    face_off("1.~2");
    spawn("snap", (Point){1, 0});
    press("d");
    tick_with(fire, none);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 1);
    face_off("1.~2");
    spawn("feather", (Point){1, 0});
    press("d");
    tick_with(none, fire);
    wait_ticks(SETTLED_TICKS);
    assert_int_equal(events_seen(EVENT_WARDED), 1);
    assert_status(RUN_PLAYING);
    face_off("=======\n=1....=\n=....2=\n=======");
    spawn("embers", (Point){2, 1});
    spawn("boots", (Point){3, 1});
    press("ddd");
    assert_int_equal(grid_count(&world()->grid, TILE_LAVA), 2);
    assert_true(actor(LIDIA)->swift);
}

TEST(every_arena_is_the_same_from_each_corner_and_gone_within_a_minute)
{
    assert_int_equal(room_order_count("maps/duel/"), DUEL_ARENAS);
    Setup setup = mode_setup(MODE_DUEL, 1);
    setup.players = MAX_PLAYERS;
    for (int arena = 1; arena <= DUEL_ARENAS; arena++) {
        begin_level(&setup, arena);
        const Grid *grid = &world()->grid;
        for (int i = 0; i < grid_area(grid); i++) {
            const Point at = grid_point(grid, i);
            const Footing footing = grid_footing(grid, at);
            assert_int_equal(footing, grid_footing(grid, (Point){grid->width - 1 - at.x, at.y}));
            assert_int_equal(footing, grid_footing(grid, (Point){at.x, grid->height - 1 - at.y}));
        }
        FOR_EACH_HERO (id, world())
            assert_int_equal(sparring_rival_at(world(), id, actor(id)->at), NO_ACTOR);
        wait_ticks(CLOSING_ENDS + 1);
        assert_int_equal(world_hero_count(world()), 0);
    }
}

TEST(an_encore_ends_as_the_round_did)
{
    Match *match = match_new(test_bestiary(), NULL);
    Game *spare = game_new(test_bestiary());
    Setup setup = mode_setup(MODE_DUEL, 5);
    setup.autoplay = true;
    Problem problem;
    assert_true(match_start(match, &setup, &(Origin){0}, false, &problem));
    for (int round = 0; round < 3; round++) {
        while (match->game->run.status == RUN_PLAYING)
            match_tick(match);
        Encore encore = encore_begin(match, spare, 30);
        int ticks = 0;
        while (encore_tick(&encore, match))
            ticks++;
        assert_int_equal(ticks, 30);
        assert_int_equal(game_hash(spare), game_hash(match->game));
        assert_true(
            match_act(match, action_now(match->game, LIDIA, ACTION_NEXT_ROOM, 0), &problem));
    }
    game_free(spare);
    match_free(match);
}

TEST(each_level_of_the_computer_beats_the_one_below)
{
    for (Skill skill = SKILL_ADEPT; skill <= SKILL_MASTER; skill++) {
        int wins = 0;
        for (uint64_t seed = 0; seed < GAMES_TO_PLAY(20); seed++) {
            Setup setup = mode_setup(MODE_DUEL, seed);
            setup.players = 1;
            setup.autoplay = true;
            setup.skill = skill;
            setup.rival_skill = skill - 1;
            begin_level(&setup, 0);
            play_out(MOST_ROUNDS * ROUND_TICKS);
            wins += actor(LIDIA)->score == ROUNDS_TO_WIN;
        }
        assert_true(10 * wins >= 7 * GAMES_TO_PLAY(20));
    }
}
