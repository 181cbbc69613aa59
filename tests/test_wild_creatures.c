/* Each trait of the creatures of the Wilds. */
#include "support/wilds.h"
#include "world/rules.h"

#define assert_foe_lost(harm) \
    assert_int_equal(game_kind(game, FOE)->health - actor(FOE)->lives, harm)

TEST(there_are_many_kinds_each_with_a_note_and_no_two_made_alike)
{
    const Bestiary *bestiary = test_bestiary();
    int at_home[HOME_COUNT] = {0};
    for (const Kind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count; kind++) {
        if (!kind->page)
            continue;
        at_home[kind->home]++;
        assert_in_range(strlen(kind->note), 20, KIND_NOTE_SIZE - 2);
        for (const Kind *other = bestiary->kinds; other < kind; other++)
            if (other->page && other->traits == kind->traits &&
                memcmp(other->states, kind->states, sizeof kind->states) == 0)
                fail_msg("%s is like %s", kind->id, other->id);
    }
    for (Home home = HOME_SURFACE; home < HOME_COUNT; home++)
        assert_true(at_home[home] >= 6);
}

TEST(a_heavy_one_is_an_anchor_and_cannot_be_kicked_away)
{
    brawl("golem", "1~~~.a~");
    strike(COMMAND_FIRE);
    assert_hero_at(4, 0);
    assert_foe_lost(0);
    strike(COMMAND_KICK);
    assert_at(FOE, 5, 0);
    assert_foe_lost(1);
}

TEST(a_light_one_is_dragged_to_the_hero_or_into_lava)
{
    brawl("imp", "1...a");
    strike(COMMAND_FIRE);
    assert_at(FOE, 1, 0);
    brawl("imp", "1.~.a");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("imp"), 0);
}

TEST(an_eel_dies_on_the_bank)
{
    brawl("eel", "1.,,a");
    world_move(world(), FOE, (Point){3, 0});
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("eel"), 0);
}

TEST(a_shield_turns_hook_and_fist_from_the_front_until_it_is_kicked)
{
    brawl("pikeman", "1a=");
    actor(FOE)->facing = DIRECTION_LEFT;
    strike(COMMAND_FIRE);
    strike(COMMAND_PUNCH);
    strike(COMMAND_KICK);
    assert_foe_lost(0);
    strike(COMMAND_PUNCH);
    assert_foe_lost(1);

    brawl("pikeman", "1.a=");
    strike(COMMAND_FIRE);
    assert_foe_lost(1);
}

TEST(shears_jam_the_hook_for_two_seconds)
{
    brawl("shears", "1.a");
    strike(COMMAND_FIRE);
    strike(COMMAND_FIRE);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 1);
    assert_foe_lost(0);
    wait_ticks(2 * TICKS_PER_SECOND);
    strike(COMMAND_FIRE);
    assert_int_equal(events_seen(EVENT_HOOK_FIRED), 2);
}

TEST(a_leech_rides_the_chain_home)
{
    brawl("leech", "1.,,,a");
    strike(COMMAND_FIRE);
    assert_at(FOE, 1, 0);
    wait_until(events_seen(EVENT_STRUCK), 30);
}

TEST(a_fox_trades_places)
{
    brawl("fox", "1~~~a");
    strike(COMMAND_FIRE);
    assert_hero_at(4, 0);
    assert_at(FOE, 0, 0);
}

TEST(the_hook_goes_through_a_wraith)
{
    brawl("wraith", "1.a.#");
    strike(COMMAND_FIRE);
    assert_hero_at(3, 0);
    assert_foe_lost(0);
}

TEST(spines_hurt_a_fist_and_not_a_boot)
{
    brawl("clinker", "1a=");
    strike(COMMAND_KICK);
    assert_lives(3);
    strike(COMMAND_PUNCH);
    assert_lives(2);
}

TEST(a_thief_takes_coins_and_no_life_and_pays_interest)
{
    brawl("magpie", "1.a=");
    wilds()->coins = 20;
    wake_foes();
    wait_until(events_seen(EVENT_ROBBED), 120);
    assert_int_equal(wilds()->coins, 5);
    wait_ticks(60);
    strike(COMMAND_FIRE);
    assert_int_equal(wilds()->coins, 23);
    assert_lives(3);
}

TEST(a_blast_is_marked_first_and_hurts_foe_and_hero_alike)
{
    brawl("firebug", "1.as");
    strike(COMMAND_FIRE);
    assert_int_equal(count_of("blast"), 1);
    assert_lives(3);
    wait_until(count_of("blast") == 0, 90);
    assert_lives(2);
    assert_int_equal(count_of("skeleton"), 0);
}

TEST(an_ooze_splits_unless_it_is_drowned)
{
    for (int drowns = 0; drowns < 2; drowns++) {
        brawl("ooze", drowns ? "1a,.\n==.." : "1a=.\n....");
        actor(FOE)->lives = 1 + drowns;
        strike(drowns ? COMMAND_KICK : COMMAND_FIRE);
        assert_int_equal(count_of("ooze"), 0);
        assert_int_equal(count_of("droplet"), drowns ? 0 : 3);
    }
}

TEST(an_angler_hauls_one_who_stays_in_its_line)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        brawl("angler", "1.....a\n.======");
        wake_foes();
        wait_until(actor(FOE)->state == STATE_AIM, 120);
        press(dodges ? "s" : "");
        wait_until(actor(FOE)->state == STATE_REEL, 120);
        assert_hero_at(dodges ? 0 : 4, dodges);
        assert_lives(2 + dodges);
    }
}

TEST(a_listener_wakes_to_the_hook_and_not_to_steps)
{
    brawl("listener", "1....\n.....\n....a");
    wake_foes();
    press("dd__");
    assert_int_equal(actor(FOE)->state, STATE_WAIT);
    press("x");
    assert_int_not_equal(actor(FOE)->state, STATE_WAIT);
}

TEST(an_ice_maiden_moves_only_when_she_is_not_faced)
{
    brawl("statue", "1....a");
    wake_foes();
    wait_ticks(300);
    assert_at(FOE, 5, 0);
    press("qa");
    wait_until(events_seen(EVENT_STRUCK), 300);
}

TEST(a_troll_heals)
{
    brawl("troll", "1~a");
    actor(FOE)->lives = 1;
    wait_ticks(10 * TICKS_PER_SECOND);
    assert_foe_lost(0);
}

TEST(a_mimic_is_not_made_out_until_it_stirs)
{
    brawl("mimic", "1...a");
    wake_foes();
    wait_ticks(60);
    assert_int_equal(events_seen(EVENT_MET), 0);
    press("x_");
    assert_int_equal(events_seen(EVENT_MET), 1);
}

TEST(a_bolt_hits_whatever_foe_is_in_its_way)
{
    brawl("salamander", "1~s~~a");
    world_wake_in(world(), FOE + 1, 1);
    wait_until(count_of("skeleton") == 0, 200);
    assert_lives(3);
}

TEST(only_a_blast_cracks_the_kiln)
{
    brawl("kiln", "1..ba");
    world_remove(world(), FOE);
    world_wake_in(world(), spawn("firebug", (Point){3, 0}), 1000);
    const ActorId kiln = nearest("kiln");
    strike(COMMAND_FIRE);
    wait_until(count_of("blast") == 0, 90);
    assert_int_equal(actor(kiln)->lives, game_kind(game, kiln)->health - 3);
    press("ddd");
    strike(COMMAND_PUNCH);
    assert_int_equal(actor(kiln)->lives, game_kind(game, kiln)->health - 3);
}
