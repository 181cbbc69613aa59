/* A start and its actions decide a game, however it is stopped and taken up again. */
#include <string.h>

#include "game/bots.h"
#include "game/snapshot.h"
#include "store/game_json.h"
#include "store/map_loader.h"
#include "support/home.h"

enum { MOST_ACTIONS = 20000, TICKS = 700 };

static Problem problem;
static Action actions[MOST_ACTIONS];
static int action_count, types_seen[ACTION_TYPE_COUNT];

static int trial_count(void)
{
    return (testing_soaks() ? 30 : 2) * MODE_COUNT;
}

static Setup random_setup(int trial, Rng *rng)
{
    Setup setup = mode_setup((ModeId)(trial % MODE_COUNT), rng_next(rng));
    const int seats = rng_between(rng, 1, mode_get(setup.mode)->max_players);
    setup.players = rng_between(rng, 1, seats);
    setup.computers = seats - setup.players;
    setup.autoplay = rng_percent(rng, 60);
    setup.difficulty = (Difficulty)rng_below(rng, DIFFICULTY_COUNT);
    return setup;
}

static void attempt(Action action)
{
    if (!game_act(game, action, &problem))
        return;
    assert_true(action_count < MOST_ACTIONS);
    actions[action_count++] = action;
    types_seen[action.type]++;
}

/* Commands from everyone, and now and then any other action. */
static void play_at_random(Rng *rng, Tick ticks)
{
    while (ticks-- > 0) {
        const ActionType type = (ActionType)rng_below(rng, ACTION_TYPE_COUNT);
        const bool sets_back =
            type == ACTION_RESTART || type == ACTION_GIVE_UP || type == ACTION_TRAVEL;
        const ActorId player = rng_below(rng, MAX_PLAYERS);
        const int choice = type == ACTION_TRAVEL ? game->run.map.number
                                                 : rng_below(rng, type == ACTION_CHOOSE ? 8 : 4);
        if (game->run.status != RUN_PLAYING
                ? !sets_back
                : type == ACTION_CHOOSE || rng_below(rng, sets_back ? 150 : 15) == 0)
            attempt(action_now(game, player, type, choice));
        for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
            Action action = action_command(game, seat, random_command(rng));
            if (game_is_computer(game, seat) ? bots_choose(game, seat, &action)
                                             : action.command.type != COMMAND_NONE)
                attempt(action);
        }
        game_tick(game);
    }
}

static Origin origin;

static Rng begin_trial(int trial)
{
    Rng rng = {(uint64_t)trial};
    const Setup setup = random_setup(trial, &rng);
    origin.level = random_level(setup.mode, &rng);
    begin_level(&setup, origin.level);
    assert_true(map_load_and_start(spare_game(), &origin, &setup, &problem));
    action_count = 0;
    return rng;
}

/* With no computer player asked: what they did is among the actions. */
static void assert_catches_up(Game *other, int trial)
{
    for (int i = 0; i <= action_count; i++) {
        const Tick due = i < action_count ? actions[i].tick : game->run.ticks;
        while (other->run.ticks < due && other->run.status == RUN_PLAYING)
            game_tick(other);
        if (i < action_count && !game_act(other, actions[i], &problem))
            fail_msg("trial %d: action %d is refused", trial, i);
    }
    if (game_hash(other) != game_hash(game))
        fail_msg("trial %d differs in %s", trial, game->run.map.id);
}

TEST(a_start_and_its_actions_give_the_same_state)
{
    for (int trial = 0; trial < trial_count(); trial++) {
        Rng rng = begin_trial(trial);
        play_at_random(&rng, 3 * TICKS);
        assert_catches_up(spare_game(), trial);
    }
    for (ActionType type = 0; type < ACTION_TYPE_COUNT; type++)
        assert_true(types_seen[type] > 0 || type == ACTION_CHOOSE);
}

TEST(saving_loading_and_playing_on_equals_playing_straight_through)
{
    for (int trial = 0; trial < trial_count(); trial++) {
        Rng rng = begin_trial(trial);
        play_at_random(&rng, rng_below(&rng, 2 * TICKS));
        cJSON *json = cJSON_Parse(state_of(game));
        if (!game_from_json(spare_game(), json, &problem))
            fail_msg("trial %d: %s", trial, problem.text);
        cJSON_Delete(json);
        assert_int_equal(game_hash(spare_game()), game_hash(game));
        action_count = 0;
        play_at_random(&rng, TICKS);
        assert_catches_up(spare_game(), trial);
    }
}

TEST(a_snapshot_goes_back_over_whatever_has_happened_since)
{
    Snapshot snapshot = {0};
    for (int trial = 0; trial < trial_count(); trial++) {
        Rng rng = begin_trial(trial);
        play_at_random(&rng, rng_below(&rng, TICKS));
        snapshot_take(&snapshot, game);
        Rng same = rng;
        play_at_random(&rng, TICKS);
        const uint64_t first = game_hash(game);
        if (trial % 2)
            begin_trial(trial + 1);
        snapshot_restore(&snapshot, game);
        play_at_random(&same, TICKS);
        assert_int_equal(game_hash(game), first);
    }
    snapshot_free(&snapshot);
}

TEST(an_action_at_the_wrong_time_or_by_the_wrong_player_changes_nothing)
{
    begin_mode(MODE_WILDS, 1, "1..A");
    wait_ticks(5);
    const uint64_t before = game_hash(game);
    const Action refused[] = {
        {4, LIDIA, ACTION_GIVE_UP, {0}, 0},
        {6, LIDIA, ACTION_GIVE_UP, {0}, 0},
        {5, SHURA, ACTION_GIVE_UP, {0}, 0},
        {5, MAX_PLAYERS, ACTION_JOIN, {0}, 0},
        {5, SHURA, ACTION_JOIN, {0}, 0},
        {5, LIDIA, ACTION_LEAVE, {0}, 0},
        {5, LIDIA, ACTION_CHOOSE, {0}, 0},
        {5, LIDIA, ACTION_NEXT_ROOM, {0}, 0},
        {5, LIDIA, ACTION_RESTART, {0}, 0},
        {5, LIDIA, ACTION_RETRY, {0}, 0},
        {5, LIDIA, ACTION_SET_DIFFICULTY, {0}, DIFFICULTY_COUNT},
        {5, LIDIA, ACTION_COMMAND, {COMMAND_COUNT, DIRECTION_UP}, 0},
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(game_act(game, refused[i], &problem));
    assert_int_equal(game_hash(game), before);
    act(LIDIA, ACTION_SET_DIFFICULTY, DIFFICULTY_HARD);
    assert_int_not_equal(game_hash(game), before);
}
