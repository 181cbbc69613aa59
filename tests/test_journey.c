/* Camps, rescues, coins and going back. */
#include "modes/journey/favours.h"
#include "modes/journey/visits.h"
#include "store/game_json.h"
#include "support/journey.h"
#include "world/rules.h"
#include "world/vent.h"

static bool allows(ActionType type, int choice)
{
    return game_allows(game, action_now(game, LIDIA, type, choice));
}

static void travel_to(const char *id)
{
    act(LIDIA, ACTION_TRAVEL, campaign_number_of(id));
    assert_room(id);
}

static void take_a_coin(void)
{
    const Grid *grid = &world()->grid;
    int index = 0;
    while (grid->squares[index].item != ITEM_COIN)
        assert_true(++index < grid_area(grid));
    world_place(world(), LIDIA, grid_point(grid, index));
    wait_ticks(2);
}

static void free_the(const char *trade)
{
    while (count_of(trade) == 0)
        leave_by('A');
    talk_to(trade);
}

/* At the camp with everyone freed. */
static void begin_rich(int coins)
{
    begin_room(MODE_SOLO, "camp");
    journey()->rescued = (1 << DUNGEON_COUNT) - 1;
    journey()->coins = coins;
}

/* In a room of our own that counts as the campaign's first. */
static void play_with(Ware ware, const char *text)
{
    static Map map;
    begin_rich(1000);
    act(LIDIA, ACTION_CHOOSE, (int)ware);
    map_copy(&map, map_of(text));
    map.number = 1;
    enter_room(&map);
}

TEST(the_camp_lies_between_dungeons_and_leads_on_to_the_next)
{
    begin_room(MODE_SOLO, "narrow-ledge");
    actor(LIDIA)->lives = 1;
    leave_by('A');
    assert_room("camp");
    assert_lives(STARTING_LIVES);
    leave_by('A');
    assert_room("02-stepping-stones");
}

TEST(no_clock_runs_in_a_peaceful_place)
{
    begin_room(MODE_SOLO, "camp");
    wait_ticks(300);
    assert_int_equal(run_clock(&game->run), 0);
    leave_by('A');
    assert_score(0);
    wait_ticks(30);
    assert_int_equal(run_clock(&game->run), 30);
}

TEST(a_room_for_two_is_passed_by_one_alone_and_played_by_two)
{
    for (int party = 0; party < 3; party++) {
        begin_room(party == 1 ? MODE_QUEST : MODE_SOLO, "old-well");
        if (party == 2)
            act(SHURA, ACTION_JOIN, 0);
        leave_by('A');
        assert_room(party ? "changing-guard" : "sally-port");
    }
}

TEST(versus_races_only_through_the_numbered_rooms)
{
    begin_room(MODE_VERSUS, "01-gatehouse");
    leave_by('A');
    assert_room("02-stepping-stones");
}

TEST(one_who_is_freed_leaves_the_dungeon_for_the_camp)
{
    begin_room(MODE_SOLO, "01-gatehouse");
    free_the("baker");
    const int prison = game->run.map.number;
    assert_int_equal(events_seen(EVENT_RESCUED), 1);
    wait_until(count_of("baker") == 0, TICKS_PER_SECOND);
    go_on_to("camp");
    assert_int_equal(count_of("baker"), 1);
    assert_int_equal(count_of("cobbler"), 0);
    act(LIDIA, ACTION_TRAVEL, prison);
    assert_int_equal(count_of("baker"), 0);
}

TEST(coins_are_kept_by_leaving_a_room_and_lost_by_restarting_it)
{
    begin_room(MODE_SOLO, "01-gatehouse");
    take_a_coin();
    assert_int_equal(journey_coins(&game->run), 1);
    act(LIDIA, ACTION_RESTART, 0);
    assert_int_equal(journey_coins(&game->run), 0);
    take_a_coin();
    leave_by('A');
    assert_int_equal(journey_coins(&game->run), 1);
}

TEST(only_a_room_that_has_been_entered_can_be_gone_to_and_it_pays_nothing_twice)
{
    begin_room(MODE_SOLO, "01-gatehouse");
    leave_by('A');
    const int score = actor(LIDIA)->score;
    assert_false(allows(ACTION_TRAVEL, campaign_number_of("old-well")));
    assert_false(allows(ACTION_TRAVEL, NO_ROOM));
    assert_false(allows(ACTION_TRAVEL, MOST_CAMPAIGN_ROOMS + 9));
    travel_to("01-gatehouse");
    for (int i = 0; i < grid_area(&world()->grid); i++)
        assert_int_equal(world()->grid.squares[i].item, ITEM_NONE);
    leave_by('A');
    assert_score(score);
}

TEST(going_back_to_the_camp_heals_nobody_and_it_leads_to_the_newest_room)
{
    begin_room(MODE_SOLO, "narrow-ledge");
    go_on_to("02-stepping-stones");
    actor(LIDIA)->lives = 1;
    leave_by('A');
    const int newest = game->run.map.number;
    travel_to("camp");
    assert_lives(1);
    leave_by('A');
    assert_int_equal(game->run.map.number, newest);
}

TEST(par_pays_once_and_may_be_come_back_for)
{
    begin_room(MODE_SOLO, "no-drawbridge");
    const int par = journey_room(&game->run)->par;
    static const struct {
        int over, score;
    } visits[] = {{1, 100}, {0, 200}, {0, 200}};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        world()->shots = par + visits[i].over;
        leave_by('A');
        assert_score(visits[i].score);
        assert_int_equal(visits_count(journey(), VISIT_IN_PAR), i > 0);
        travel_to("no-drawbridge");
    }
}

TEST(an_opened_chest_stays_open)
{
    begin_room(MODE_SOLO, "13-hoard");
    Grid *grid = &world()->grid;
    const int chests = grid_count(grid, TILE_CHEST);
    int last = grid_area(grid) - 1;
    while (grid->squares[last].tile != TILE_CHEST)
        last--;
    grid->squares[last].tile = TILE_OPEN_CHEST;
    leave_by('A');
    travel_to("13-hoard");
    assert_int_equal(grid->squares[last].tile, TILE_OPEN_CHEST);
    assert_int_equal(grid_count(grid, TILE_CHEST), chests - 1);
}

TEST(tallow_pays_for_a_favour_once)
{
    begin_room(MODE_SOLO, "camp");
    journey()->lured = favour_kinds[FAVOUR_LURES].wanted - 1;
    for (int talk = 0; talk < 3; talk++) {
        talk_to("guide");
        assert_int_equal(journey_coins(&game->run), talk ? favour_kinds[FAVOUR_LURES].coins : 0);
        journey()->lured++;
    }
}

TEST(buying_takes_coins_and_no_score_and_needs_the_seller)
{
    begin_rich(ware_kinds[WARE_BOOTS].price - 1);
    assert_false(allows(ACTION_CHOOSE, WARE_BOOTS));
    journey()->coins = 500;
    actor(LIDIA)->score = 70;
    act(LIDIA, ACTION_CHOOSE, WARE_BOOTS);
    assert_int_equal(journey_coins(&game->run), 500 - ware_kinds[WARE_BOOTS].price);
    assert_score(70);
    assert_false(allows(ACTION_CHOOSE, WARE_BOOTS));
    assert_false(allows(ACTION_CHOOSE, WARE_COUNT));
    assert_true(allows(ACTION_CHOOSE, WARE_BARB));
    journey()->rescued = 0;
    assert_false(allows(ACTION_CHOOSE, WARE_BARB));
}

TEST(a_pie_outlasts_a_restart_and_is_not_sold_to_the_full)
{
    begin_rich(500);
    act(LIDIA, ACTION_CHOOSE, WARE_PIE);
    act(LIDIA, ACTION_RESTART, 0);
    assert_lives(STARTING_LIVES + 1);
    actor(LIDIA)->lives = MAX_LIVES;
    assert_false(allows(ACTION_CHOOSE, WARE_PIE));
}

TEST(boots_are_quicker)
{
    Tick took[2];
    for (int has_boots = 0; has_boots < 2; has_boots++) {
        play_with(has_boots ? WARE_BOOTS : WARE_PIE, "1............");
        while (actor(LIDIA)->at.x < 12)
            push(DIRECTION_RIGHT);
        took[has_boots] = world()->tick;
    }
    assert_in_range(took[1] * 100 / took[0], 70, 80);
}

TEST(a_barb_fells_a_skeleton_in_one)
{
    play_with(WARE_BARB, "1~~s");
    press("_x_");
    assert_int_equal(count_of("skeleton"), 0);
}

TEST(a_lantern_shows_a_hidden_door)
{
    play_with(WARE_LANTERN, "exit S: end\nsecret: S\n---\n1.S");
    assert_false(grid_square(&world()->grid, (Point){2, 0}).secret);
}

TEST(clogs_stand_on_a_vent)
{
    play_with(WARE_CLOGS, "1^");
    press("d");
    wait_ticks(2 * VENT_PERIOD);
    assert_lives(STARTING_LIVES);
}

TEST(a_lodestone_draws_each_coin_once)
{
    play_with(WARE_LODESTONE, "1$~$~$");
    const int before = journey_coins(&game->run);
    press("d_");
    assert_int_equal(journey_coins(&game->run), before + 2);
    assert_score(2 * COIN_SCORE);
}

TEST(a_buckler_takes_the_first_hurt_of_a_room)
{
    play_with(WARE_BUCKLER, "1*.*");
    press("d");
    assert_lives(STARTING_LIVES);
    wait_ticks(3 * TICKS_PER_SECOND);
    press("dd");
    assert_lives(STARTING_LIVES - 1);
}

TEST(a_journey_is_saved_whole)
{
    begin_room(MODE_QUEST, "01-gatehouse");
    take_a_coin();
    free_the("baker");
    go_on_to("camp");
    const JourneyState before = *journey();
    cJSON *json = game_to_json(game);
    begin_room(MODE_SOLO, "13-hoard");
    assert_true(game_from_json(game, json, &(Problem){0}));
    cJSON_Delete(json);
    assert_string_equal(journey()->visits, before.visits);
    assert_int_equal(journey()->rescued, 1 << DUNGEON_GATEHOUSE);
    assert_true(journey()->coins > 0 && journey()->coins == before.coins);
    leave_by('A');
    assert_room("02-stepping-stones");
}

TEST(a_map_of_ones_own_has_no_journey)
{
    play("exit A: 02-stepping-stones\n---\n1$A", "d");
    assert_null(journey_of(&game->run));
    assert_false(allows(ACTION_TRAVEL, 1));
}
