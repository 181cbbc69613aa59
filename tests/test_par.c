/* The fewest shots, and the routes that take them. */
#include "level/puzzle_solver.h"
#include "level/verdict.h"
#include "support/play.h"

static int par_of(const char *text)
{
    Verdict verdict = verdict_of(map_of(text), 0, test_bestiary());
    const int par = verdict.solution.par;
    assert_false(verdict.solution.gave_up);
    verdict_free(&verdict);
    return par;
}

TEST(par_counts_shots_of_every_kind)
{
    assert_int_equal(par_of("1.A"), 0);
    assert_int_equal(par_of("1_A\n/"), 1);
    assert_int_equal(par_of("1~.o\n==.=\n==~=\n==A=\n==+="), 2);
    assert_int_equal(par_of("1~~x~~~x\n=======A"), 2);
    assert_int_equal(par_of("1~~.o\n===A="), NO_PAR);
}

TEST(a_piece_lost_with_a_bridge_does_not_come_back_with_it)
{
    assert_int_equal(par_of("1-.o\n.===\n/"), NO_PAR);
    assert_int_equal(par_of("=/==\n=1-o\n=_==\n=.==\n=~==\n=A=="), NO_PAR);
}

TEST(a_piece_sinks_too_when_the_lever_only_goes_back_to_where_it_began)
{
    assert_int_equal(par_of("~=_~._\n.Ao_1/"), 4);
}

TEST(two_are_proved_as_a_pair)
{
    static const char held_gate[] = "1u.h~~.A\n2=======";
    assert_int_equal(par_of("party: 2\n---\n12~~xA"), 3);
    assert_int_equal(par_of("party: 2\n---\n1u.h.A\n2====="), 0);
    assert_int_equal(par_of(testing_format("party: 2\n---\n%s", held_gate)), NO_PAR);
    assert_int_equal(par_of("1u.h.A\n2====="), NO_PAR);
}

TEST(a_search_gives_the_same_answer_in_slices_and_says_when_it_gives_up)
{
    const Map *map = map_of("1..o..====\n.o....~~oo\n......=A==");
    Par *par = par_new();
    par_begin(par, &map->grid, party_at_start(map, 0), PAR_CHECK_BUDGET);
    assert_int_equal(par_run(par, INT32_MAX), PAR_FOUND);
    const int32_t needed = par_states_seen(par);
    const int shots = par_shots(par);
    par_begin(par, &map->grid, party_at_start(map, 0), PAR_CHECK_BUDGET);
    for (int32_t states = 0; states < needed; states += 7)
        assert_int_equal(par_run(par, states), PAR_THINKING);
    assert_int_equal(par_run(par, needed), PAR_FOUND);
    assert_int_equal(par_shots(par), shots);
    par_begin(par, &map->grid, party_at_start(map, 0), needed - 1);
    assert_int_equal(par_run(par, INT32_MAX), PAR_GAVE_UP);
    par_free(par);
}

TEST(chests_and_exits_beyond_the_nearest_way_out_are_counted)
{
    Verdict verdict = verdict_of(map_of("A1~~x~~xB&\n====&====="), 0, test_bestiary());
    assert_int_equal(verdict.solution.par, 0);
    assert_int_equal(verdict.solution.exits_reachable, 2);
    assert_int_equal(verdict.solution.chests_reachable, 1);
    assert_string_equal(verdict_fault(&verdict), "a chest or an exit is out of reach");
    verdict_free(&verdict);
}

TEST(every_route_wins_unhurt_in_par_shots)
{
    Rng rng = {5};
    int shots = 0;
    for (int room = 0; room < 1500; room++) {
        const int party = 1 + (room % 4 == 0);
        const char *text = testing_format("party: %d\n---\n%s", party,
                                          random_grid(&rng, "...........~~~~~~~~~~~==+oxuhyz:$"));
        const Map *map = map_of(text);
        Par *par = par_new();
        par_begin(par, &map->grid, party_at_start(map, 0), 5000);
        const bool is_small = par_run(par, INT32_MAX) == PAR_FOUND;
        par_free(par);
        if (!is_small || !map->grid.is_puzzle)
            continue;
        Verdict verdict = verdict_of(map, 0, test_bestiary());
        begin_mode(MODE_SOLO, party, text);
        press(verdict.route);
        if (game->run.status != RUN_WON || world()->shots != verdict.solution.par)
            fail_msg("%s\n%s", text, verdict.route);
        assert_lives(3);
        shots += verdict.solution.par;
        verdict_free(&verdict);
    }
    assert_true(shots > 100);
}

static const char gate_for_two[] = "party: 2\n---\n1u.h.~~x.\n2======A=";

TEST(the_computer_plays_a_puzzle_in_par_and_rewinds_out_of_a_dead_end)
{
    static const char room[] = "1~.o\n~=.=\no=~=\n==A=\n==+=";
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.autoplay = true;
    begin(&setup, room);
    play_out(20 * TICKS_PER_SECOND);
    assert_status(RUN_WON);
    assert_int_equal(world()->shots, 2);

    play("+.~1~..A+\n===u=====", "qax");
    game->run.setup.autoplay = true;
    assert_hero_at(1, 0);
    play_out(20 * TICKS_PER_SECOND);
    assert_status(RUN_WON);
    assert_int_equal(game->run.rewinds, 1);
}

TEST(a_lone_hero_gets_a_partner_for_a_room_for_two)
{
    for (int quest = 0; quest < 2; quest++) {
        Setup setup = mode_setup(quest ? MODE_QUEST : MODE_SOLO, 1);
        setup.autoplay = true;
        begin(&setup, gate_for_two);
        assert_at(quest ? AVALON : SHURA, 0, 1);
        play_out(40 * TICKS_PER_SECOND);
        assert_status(RUN_WON);
        assert_at(quest ? AVALON : SHURA, 7, 1);
    }
    play("party: 2\nexit A: next\n---\n1A2", "d_");
    assert_status(RUN_ROOM_OVER);
    enter_room(map_of("1.A"));
    assert_false(actor(SHURA)->present);
}

TEST(in_a_room_for_one_avalon_makes_way_and_is_not_waited_for)
{
    begin_mode(MODE_QUEST, 1, "1..o\nx===\n~===\n~===\n~===\n~===\nxA==");
    world_move(world(), AVALON, (Point){1, 0});
    press("x");
    assert_int_equal(grid_tile(&world()->grid, (Point){1, 0}), TILE_CRATE);
    press("qsxxd");
    assert_status(RUN_WON);
}

TEST(the_partner_falls_in_with_a_plan_as_good_as_her_own)
{
    play("party: 2\n---\n1..=..\nu..h.A\n2..=..", "s___");
    assert_at(SHURA, 3, 1);
    assert_true(leg_awaits_partner(&game->bots[SHURA].leg));
    press("ddddd___");
    assert_status(RUN_WON);
}
