/* Relics, things, and the places that offer them. */
#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/offers.h"
#include "modes/wilds/relics.h"
#include "modes/wilds/things.h"
#include "support/wilds.h"
#include "world/rules.h"

static bool allows(Goods goods)
{
    return game_allows(game, action_now(game, LIDIA, ACTION_CHOOSE, (int)goods));
}

static Goods first_offered(void)
{
    return (Goods)__builtin_ctzll(wilds()->offered);
}

TEST(a_third_of_the_relics_have_a_price_and_every_school_has_several)
{
    int priced = 0;
    int of_school[SCHOOL_COUNT] = {0};
    for (const GoodsKind *kind = goods_kinds; kind < goods_kinds + RELIC_COUNT; kind++) {
        assert_true(kind->name && kind->effect);
        priced += kind->price != NULL;
        of_school[kind->school]++;
    }
    assert_true(3 * priced >= RELIC_COUNT);
    for (School school = 0; school < SCHOOL_COUNT; school++)
        assert_true(of_school[school] >= 4);
}

TEST(relics_add_to_the_harm_of_hook_or_fist)
{
    static const struct {
        Goods relic;
        const char *grid, *keys;
        int harm;
    } cases[] = {
        {RELIC_BARB, "1.a", "x", 2},          {RELIC_PLUMB, "1..a", "x", 1},
        {RELIC_PLUMB, "1...a", "x", 3},       {RELIC_GLASS, "1.a", "x", 4},
        {RELIC_SILK, "1.a", "x", 3},          {RELIC_SILK, "1a", "e", 0},
        {RELIC_KNUCKLES, "1a", "c", 2},       {RELIC_BRAID, "1a", "c", 4},
        {RELIC_ANVIL, "1a", "c", 3},          {RELIC_ANVIL, "1.a", "xx", 1},
        {RELIC_DRUM, "1a", "c", 2},           {RELIC_SHOE, "1a..#", "c", 1},
        {RELIC_SHOE, "1a.#", "c", 3},         {RELIC_CROWN, "1a", "c", 2},
        {RELIC_BLINDFOLD, "1.a", "x", 3},     {RELIC_SPURS, "1~.#\n==a", "x", 2},
        {RELIC_BELT, "1~.#\n==a", "xqsc", 4}, {RELIC_RING, "1a", "c", 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        brawl_with(cases[i].relic, "skeleton", cases[i].grid);
        wilds()->coins = 45;
        actor(FOE)->lives = 9;
        press(cases[i].keys);
        if (actor(FOE)->lives != 9 - cases[i].harm)
            fail_msg("%s did %d", goods_kinds[cases[i].relic].name, 9 - actor(FOE)->lives);
    }
}

TEST(relics_ward_off_the_ground_and_spines)
{
    static const struct {
        Goods relic;
        const char *grid, *keys;
    } cases[] = {
        {RELIC_APRON, "1*", "d"},   {RELIC_APRON, "1^", "d_________"}, {RELIC_WINGS, "1~~#", "x_"},
        {RELIC_GLOVES, "1a=", "c"}, {RELIC_CHARM, "1*", "d"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int has_it = 0; has_it < 2; has_it++) {
            brawl_with(has_it ? cases[i].relic : RELIC_SANDALS, "hedgehog", cases[i].grid);
            press(cases[i].keys);
            assert_int_equal(actor(LIDIA)->lives == 3, has_it);
        }
    }
}

TEST(the_barb_pierces_and_the_spark_jumps)
{
    brawl_with(RELIC_BARB, NULL, "1.s.s...");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("skeleton"), 0);
    brawl_with(RELIC_SPARK, NULL, "1.s..s\n...s..");
    strike(COMMAND_FIRE);
    assert_int_equal(actor(FOE + 1)->lives, 2);
    assert_int_equal(actor(FOE + 2)->lives, 1);
}

TEST(the_fork_strikes_behind_and_the_palm_from_afar)
{
    brawl_with(RELIC_FORK, NULL, "s..1..");
    strike(COMMAND_FIRE);
    assert_int_equal(actor(FOE)->lives, 1);
    brawl_with(RELIC_PALM, NULL, "1.s.ss");
    strike(COMMAND_PUNCH);
    assert_int_equal(actor(FOE)->lives, 1);
    assert_int_equal(actor(FOE + 1)->lives, 1);
    assert_int_equal(actor(FOE + 2)->lives, 2);
}

TEST(the_gale_sinks_those_near_a_landing_and_the_match_lights_a_charge)
{
    brawl_with(RELIC_GALE, NULL, "1...+\n...s.\n...~.");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("skeleton"), 0);
    brawl_with(RELIC_MATCH, NULL, "1.s");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("blast"), 0);
    brawl_with(RELIC_MATCH, NULL, "1..s");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("blast"), 1);
}

TEST(the_gaff_drags_anyone_and_the_purse_pays_for_it)
{
    brawl_with(RELIC_GAFF, "troll", "1~.a");
    relics_take(&game->run, RELIC_PURSE);
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("troll"), 0);
    assert_int_equal(wilds()->coins, 3);
}

TEST(the_awl_bites_shears_and_hoarfrost_freezes_them)
{
    brawl_with(RELIC_AWL, "shears", "1.a");
    relics_take(&game->run, RELIC_FROST);
    strike(COMMAND_FIRE);
    assert_int_equal(actor(FOE)->lives, 2);
    assert_true(actor(FOE)->stunned_until > world()->tick + TICKS_PER_SECOND);
}

TEST(the_helm_lands_by_a_foe_and_so_sets_off_boots_and_cloak)
{
    brawl_with(RELIC_HELM, "troll", "1~~.a\n===s=");
    relics_take(&game->run, RELIC_BOOTS);
    relics_take(&game->run, RELIC_CLOAK);
    strike(COMMAND_FIRE);
    assert_hero_at(3, 0);
    assert_true(actor(FOE + 1)->stunned_until > world()->tick);
    assert_true(actor(LIDIA)->safe_until > world()->tick);
}

TEST(the_boots_do_not_draw_out_the_opening_of_a_boss)
{
    brawl_with(RELIC_BOOTS, NULL, "1~~.#\n~~~w#");
    actor(FOE)->armoured = false;
    world_wake_in(world(), FOE, 40);
    const Tick closes_at = actor(FOE)->wake;
    strike(COMMAND_FIRE);
    assert_int_equal(events_seen(EVENT_ARC), 1);
    assert_int_equal(actor(FOE)->wake, closes_at);
}

TEST(the_horn_sets_off_a_chain_and_the_trail_leaves_a_charge)
{
    brawl_with(RELIC_HORN, NULL, "1~~~s.s.s");
    press("xx");
    wait_until(count_of("skeleton") == 0, 200);
    brawl_with(RELIC_TRAIL, NULL, "1~~~.#\ns=====");
    press("x");
    wait_until(count_of("skeleton") == 0, 90);
    assert_lives(3);
}

TEST(the_sash_and_the_bell_recharge_the_spin)
{
    brawl_with(RELIC_SASH, NULL, "1..");
    command(COMMAND_SPIN);
    assert_int_equal(wilds_part(actor(LIDIA))->spin_ready_at, SPIN_RECHARGE_TICKS / 3);
    brawl_with(RELIC_BELL, NULL, "1s.");
    press("ee");
    assert_int_equal(events_seen(EVENT_SPIN), 2);
}

TEST(the_sandals_are_quick_and_the_lodestone_draws_coins)
{
    brawl_with(RELIC_SANDALS, NULL, "1.~$.");
    relics_take(&game->run, RELIC_LODESTONE);
    push(DIRECTION_RIGHT);
    assert_int_equal(actor(LIDIA)->wake, ROAD_STEP_TICKS);
    assert_int_equal(wilds()->coins, 1);
}

TEST(the_fang_gives_a_life_for_thirty_victories)
{
    brawl_with(RELIC_FANG, NULL, "s1s");
    wilds()->fang_victories = 28;
    strike(COMMAND_SPIN);
    assert_lives(STARTING_LIVES + 1);
}

TEST(a_ransom_or_the_feather_pays_for_a_hurt_once)
{
    brawl_with(RELIC_RANSOM, NULL, "1*.*");
    wilds()->coins = 60;
    press("d______dd");
    assert_int_equal(wilds()->coins, 10);
    assert_lives(2);

    brawl_with(RELIC_FEATHER, NULL, "1*.*");
    actor(LIDIA)->lives = 1;
    press("d");
    assert_lives(2);
    assert_false(goods_holds(wilds(), RELIC_FEATHER));
}

TEST(one_ransom_for_two_hurts_gives_nobody_a_life)
{
    brawl_with(RELIC_RANSOM, NULL, "1*\n2*");
    run_seat(&game->run, &game->ai, SHURA, (Point){0, 1});
    game->run.players[SHURA].controller = CONTROLLER_PERSON;
    wilds()->coins = 60;
    tick_with(command_step(DIRECTION_RIGHT), command_step(DIRECTION_RIGHT));
    wait_ticks(5);
    assert_int_equal(wilds()->coins, 0);
    assert_lives(3);
    assert_int_equal(actor(SHURA)->lives, 3);
}

TEST(a_life_that_a_relic_forbids_is_not_announced)
{
    for (int i = 0; i < 2; i++) {
        brawl_with(i ? RELIC_GLASS : RELIC_BRAID, NULL, "1%");
        push(DIRECTION_RIGHT);
        assert_int_equal(events_seen(EVENT_FRUIT), 1);
        for (int event = 0; event < world()->events.count; event++)
            assert_int_equal(world()->events.events[event].lives, 0);
    }
}

TEST(a_pedlar_does_not_offer_again_a_relic_found_since_he_stocked_it)
{
    brawl("pedlar", "1a");
    wilds()->stock |= goods_bit(RELIC_PACT);
    wilds()->held |= goods_bit(RELIC_PACT);
    wilds()->coins = 200;
    push(DIRECTION_RIGHT);
    act(LIDIA, ACTION_CHOOSE, THING_TONIC);
    assert_false(allows(RELIC_PACT));
}

TEST(prices_are_paid)
{
    brawl_with(RELIC_GLASS, NULL, "1%");
    press("d");
    assert_lives(3);
    brawl_with(RELIC_BRAID, NULL, "1%");
    press("d");
    assert_lives(3);
    brawl_with(RELIC_PACT, NULL, "1~s");
    assert_lives(6);
    assert_int_equal(actor(FOE)->lives, 4);
    brawl_with(RELIC_DRUM, NULL, "1~s");
    assert_true(actor(FOE)->haste > 0);
    brawl_with(RELIC_RING, NULL, "1*");
    wilds()->coins = 20;
    press("d");
    assert_int_equal(wilds()->coins, 5);
}

TEST(the_chart_shows_the_way_down_and_costs_oil)
{
    begin_floor(1, 1, 1);
    const Tick oil = lamp_ticks_left(&game->run);
    relics_take(&game->run, RELIC_CHART);
    assert_int_equal(lamp_ticks_left(&game->run), oil - 50 * TICKS_PER_SECOND);
    for (int i = 0; i < grid_area(&world()->grid); i++)
        assert_true(world()->grid.squares[i].tile != TILE_EXIT ||
                    lamp_has_shown(wilds(), grid_point(&world()->grid, i)));
}

TEST(a_chest_offers_three_relics_and_a_thing_and_no_life)
{
    brawl(NULL, "1&.");
    while (!events_seen(EVENT_CHEST))
        push(DIRECTION_RIGHT);
    assert_int_equal(__builtin_popcountll(wilds()->offered), 4);
    assert_lives(3);
    const Goods relic = first_offered();
    act(LIDIA, ACTION_CHOOSE, (int)relic);
    assert_true(wilds()->held == goods_bit(relic) && !wilds()->offered);
    assert_false(allows(GOODS_NOTHING));
}

TEST(a_pedlar_sells_each_thing_once_to_those_who_can_pay)
{
    brawl("pedlar", "1a");
    wilds()->coins = 34;
    push(DIRECTION_RIGHT);
    assert_false(allows(THING_TONIC));
    wilds()->coins = 100;
    act(LIDIA, ACTION_CHOOSE, THING_TONIC);
    assert_int_equal(wilds()->coins, 65);
    assert_false(allows(THING_TONIC));
    act(LIDIA, ACTION_CHOOSE, GOODS_NOTHING);
    press("_z");
    assert_lives(4);
    assert_int_equal(things_at(wilds(), 0), GOODS_NOTHING);
}

TEST(a_shrine_takes_a_life_but_never_the_last)
{
    brawl("shrine", "1a");
    push(DIRECTION_RIGHT);
    actor(LIDIA)->lives = 1;
    assert_false(allows(first_offered()));
    actor(LIDIA)->lives = 2;
    act(LIDIA, ACTION_CHOOSE, (int)first_offered());
    assert_true(wilds()->held && !wilds()->blessings && wilds()->chronicle.lives_given == 1);
}

TEST(things_are_used_newest_first)
{
    brawl(NULL, "1*...s\n~~~s==");
    things_add(wilds(), THING_KEG);
    things_add(wilds(), THING_FLASH);
    things_add(wilds(), THING_SMOKE);
    assert_false(things_has_room(wilds()));
    press("zd");
    assert_lives(3);
    actor(FOE)->lives = 5;
    press("z");
    assert_int_equal(count_of("skeleton"), 1);
    press("z");
    wait_until(count_of("skeleton") == 0, 90);
}
