/* What a match stores, and when, with no terminal. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "content/json.h"
#include "match/match.h"
#include "match/scoring.h"
#include "store/progress.h"
#include "support/home.h"

static Problem problem;
static Profile profile;
static Match *match;

static void free_match(void *argument)
{
    match_free(argument);
}

static void open_match(void)
{
    home_enter();
    profile = (Profile){0};
    profile_open(&profile, "ann", &(Overrides){0});
    match = match_new(test_bestiary(), &profile);
    testing_defer(free_match, match);
}

static void start(ModeId mode, bool ranked)
{
    const Setup setup = mode_setup(mode, 1);
    assert_true(match_start(match, &setup, &(Origin){.level = 1}, ranked, &problem));
}

static void give(ActorId player, ActionType type)
{
    assert_true(match_act(match, action_now(match->game, player, type, 0), &problem));
}

/* The computer's choices, given as a person's. */
static void finish_room(void)
{
    Game *own = match->game;
    while (own->run.status == RUN_PLAYING) {
        const Command command =
            game_mode(own)->autoplay(&own->bots[LIDIA], &own->ai, &own->run, LIDIA);
        match_act(match, action_command(own, LIDIA, command), &problem);
        match_tick(match);
    }
}

static int count_files(const char *folder)
{
    glob_t found = files_newest((Path[]){files_data("profiles/ann/%s", folder)}, "*.json");
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static int count_scores(const char *table)
{
    HighScore entries[SCORES_KEPT];
    return scores_read(table, entries, &problem);
}

TEST(nothing_is_written_before_the_first_frame_or_for_the_computer)
{
    open_match();
    start(MODE_SOLO, true);
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.autoplay = true;
    assert_true(match_start(match, &setup, &(Origin){.level = 1}, true, &problem));
    while (match->game->run.status == RUN_PLAYING)
        match_tick(match);
    match_close(match);
    assert_false(files_exists((Path[]){files_data("profiles")}));
}

TEST(a_closed_match_resumes_where_it_was_and_finds_its_next_room)
{
    open_match();
    start(MODE_QUEST, true);
    finish_room();
    const uint64_t hash = game_hash(match->game);
    const Path path = match->persistence.save.path;
    start(MODE_SIEGE, false);
    assert_true(match_resume(match, &path));
    assert_int_equal(game_hash(match->game), hash);
    give(LIDIA, ACTION_NEXT_ROOM);
    assert_string_equal(match->game->run.map.id, "no-drawbridge");
    assert_int_equal(count_files("replays"), 1);
}

TEST(giving_up_removes_the_save_and_only_a_ranked_game_is_scored)
{
    open_match();
    for (int ranked = 0; ranked < 2; ranked++) {
        start(MODE_SOLO, ranked);
        match_settle(match);
        assert_int_equal(count_files("saves"), 1);
        give(LIDIA, ACTION_GIVE_UP);
        match_close(match);
        assert_int_equal(count_files("saves"), 0);
        assert_int_equal(count_scores("solo"), ranked);
    }
}

/* As another program would find it after this one was killed. */
static const Run *run_on_disk(void)
{
    match_settle(match);
    autosave_finish(match->persistence.autosave);
    cJSON *data = checked_peek(&match->persistence.save.path).data;
    assert_true(game_from_json(spare_game(), json_member(data, "game"), &problem));
    cJSON_Delete(data);
    return &spare_game()->run;
}

TEST(a_game_is_saved_on_a_lost_life_and_every_five_seconds)
{
    open_match();
    const Setup setup = mode_setup(MODE_SOLO, 1);
    assert_true(match_start(match, &setup, &(Origin){testing_write("bomb.map", "---\n1*."), 1},
                            true, &problem));
    match_tick(match);
    assert_true(match_act(match, action_command(match->game, LIDIA, command_step(DIRECTION_RIGHT)),
                          &problem));
    match_tick(match);
    assert_int_equal(run_on_disk()->world.actors[LIDIA].lives, 2);
    for (int i = 0; i < 7 * TICKS_PER_SECOND; i++)
        match_tick(match);
    assert_int_equal(run_on_disk()->ticks, 2 + 5 * TICKS_PER_SECOND);
}

static void give_up_on_a_full_disk(void)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    match_act(match, action_now(match->game, LIDIA, ACTION_GIVE_UP, 0), &problem);
    match_close(match);
    setrlimit(RLIMIT_FSIZE, &usual);
}

TEST(on_a_full_disk_the_save_is_kept_and_the_score_waits_for_a_later_program)
{
    open_match();
    start(MODE_SOLO, true);
    match_tick(match);
    match->game->run.world.actors[LIDIA].score = 470;
    give_up_on_a_full_disk();
    assert_contains(profile.notice.text,
                    "The score is not stored yet. Cannot save: File too large");
    assert_int_equal(count_files("saves"), 1);
    assert_int_equal(count_scores("solo"), 0);

    match_free(match_new(test_bestiary(), &profile));
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("solo", entries, &problem), 1);
    assert_int_equal(entries[0].score, 470);
    assert_string_equal(entries[0].name, "ann");
    assert_int_equal(count_files("saves"), 0);
}

TEST(a_score_that_waits_stays_the_guests_whatever_they_are_called)
{
    static const char *const names[] = {"bob", "../b b"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        open_match();
        start(MODE_SOLO, true);
        match_tick(match);
        match->game->run.world.actors[LIDIA].score = 470 + i;
        text_format(match->persistence.names[LIDIA], PROFILE_SIZE, "%s", names[i]);
        give_up_on_a_full_disk();
        scoring_catch_up(&match->persistence);
        HighScore entries[SCORES_KEPT];
        assert_int_equal(scores_read("solo", entries, &problem), i + 1);
        assert_string_equal(entries[0].name, names[i]);
    }
}

TEST(what_the_computer_scored_is_not_entered_for_one_who_takes_its_seat)
{
    open_match();
    Setup setup = mode_setup(MODE_VERSUS, 1);
    setup.players = 1;
    assert_true(match_start(match, &setup, &(Origin){.level = 1}, true, &problem));
    while (match->game->run.world.actors[SHURA].score == 0)
        match_tick(match);
    give(SHURA, ACTION_JOIN);
    const Path path = match->persistence.save.path;
    assert_true(match_resume(match, &path));
    give(LIDIA, ACTION_GIVE_UP);
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("versus", entries, &problem), 1);
    assert_int_equal(entries[0].score, 0);
}

TEST(a_score_says_the_slowest_that_its_game_was_ever_played)
{
    open_match();
    start(MODE_SOLO, true);
    profile.preferences.speed = 70;
    match_tick(match);
    profile.preferences.speed = FULL_SPEED;
    const Path path = match->persistence.save.path;
    assert_true(match_resume(match, &path));
    match_tick(match);
    give(LIDIA, ACTION_GIVE_UP);
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("solo", entries, &problem), 1);
    char row[128];
    scores_describe(row, sizeof row, 1, &entries[0]);
    assert_contains(row, " at 70%");
}

TEST(a_race_that_is_lost_has_no_time_to_enter)
{
    open_match();
    start(MODE_COURIER, true);
    match_tick(match);
    give(LIDIA, ACTION_GIVE_UP);
    assert_int_equal(count_scores("courier-1-normal") + count_files("ghosts"), 0);
}

TEST(a_course_is_ranked_by_itself_and_its_difficulty_and_leaves_a_ghost_with_splits)
{
    open_match();
    start(MODE_COURIER, false);
    finish_room();
    const Tick ticks = match->game->run.world.tick;
    assert_int_equal(count_scores("courier-1-normal"), 1);
    assert_int_equal(count_scores("courier-cup-normal") + count_scores("courier"), 0);
    assert_int_equal(home_record("ann", "courier-1-normal").best_ticks, ticks);

    start(MODE_COURIER, false);
    match_tick(match);
    Point at;
    assert_true(persistence_ghost(&match->persistence, &at));
    const Tick *splits = match->persistence.best.splits;
    assert_in_range(splits[0], TICKS_PER_SECOND, splits[1] - TICKS_PER_SECOND);
    assert_int_equal(splits[LAP_CHECKPOINTS - 1], ticks);

    /* A moment on gentle is enough. */
    for (Difficulty difficulty = DIFFICULTY_GENTLE; difficulty <= DIFFICULTY_NORMAL; difficulty++) {
        match_act(match, action_now(match->game, LIDIA, ACTION_SET_DIFFICULTY, (int)difficulty),
                  &problem);
        match_tick(match);
    }
    finish_room();
    assert_int_equal(count_scores("courier-1-normal"), 1);
    assert_int_equal(count_scores("courier-1-gentle"), 1);
}

TEST(two_pilots_each_enter_a_time)
{
    open_match();
    Setup setup = mode_setup(MODE_COURIER, 1);
    setup.players = 2;
    assert_true(match_start(match, &setup, &(Origin){.level = 1}, false, &problem));
    Game *own = match->game;
    while (own->run.status == RUN_PLAYING) {
        for (ActorId seat = LIDIA; seat <= SHURA; seat++)
            match_act(match,
                      action_command(
                          own, seat,
                          game_mode(own)->autoplay(&own->bots[seat], &own->ai, &own->run, seat)),
                      &problem);
        match_tick(match);
    }
    assert_int_equal(count_scores("courier-1-normal"), 2);
}

TEST(a_cup_that_is_won_enters_its_total_and_each_of_its_courses)
{
    open_match();
    const Setup setup = mode_setup(MODE_COURIER, 1);
    assert_true(match_start(match, &setup, &(Origin){0}, true, &problem));
    for (finish_room(); match->game->run.status == RUN_ROOM_OVER; finish_room())
        give(LIDIA, ACTION_NEXT_ROOM);
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("courier-cup-normal", entries, &problem), 1);
    assert_int_equal(entries[0].score, tick_hundredths(match->game->run.ticks));
    ScoreTable tables[MAX_SCORE_TABLES];
    cJSON *scores = scores_load(&problem);
    const int count = scores_list_tables(scores, tables);
    cJSON_Delete(scores);
    int listed = 0;
    for (int i = 0; i < count; i++)
        listed += strncmp(tables[i].key, "courier", strlen("courier")) == 0;
    assert_int_equal(listed, 1 + COURIER_COURSES);
}

TEST(the_daily_puzzle_heads_its_own_table_however_well_other_days_went)
{
    open_match();
    for (int i = 0; i < SCORES_KEPT; i++) {
        HighScore earlier = {.score = 9000, .seed = 20260101};
        text_format(earlier.run, sizeof earlier.run, "%d", i);
        assert_true(scores_add("puzzle-daily", &earlier, &problem));
    }
    Setup setup = mode_setup(MODE_PUZZLE, 20260102);
    setup.is_daily = true;
    assert_true(match_start(match, &setup, &(Origin){0}, true, &problem));
    finish_room();
    const HighScore worse = {.run = "worse", .score = 1, .seed = 20260102};
    assert_true(scores_add("puzzle-daily", &worse, &problem));

    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("puzzle-daily", entries, &problem), SCORES_KEPT);
    assert_true(entries[0].won);
    assert_string_equal(entries[1].run, "worse");
    assert_int_equal(entries[2].seed, 20260101);
    assert_int_equal(count_scores("puzzle"), 0);
}

TEST(a_room_finished_alone_leaves_a_ghost_and_a_best_time)
{
    open_match();
    start(MODE_SOLO, true);
    finish_room();
    const RoomRecord record = home_record("ann", "01-gatehouse");
    assert_int_equal(record.best_ticks, match->game->run.world.tick);

    start(MODE_SOLO, true);
    match_tick(match);
    Point at;
    assert_true(persistence_ghost(&match->persistence, &at));
    assert_true(point_steps(at, match->game->run.map.starts[0]) <= 1);
    profile.preferences.ghost = false;
    assert_false(persistence_ghost(&match->persistence, &at));
}

TEST(a_room_in_which_a_friend_has_been_leaves_neither)
{
    open_match();
    start(MODE_SOLO, true);
    match_tick(match);
    give(SHURA, ACTION_JOIN);
    give(SHURA, ACTION_LEAVE);
    finish_room();
    const RoomRecord record = home_record("ann", "01-gatehouse");
    assert_string_equal(record.name, match->game->run.map.name);
    assert_int_equal(record.best_ticks + count_files("ghosts"), 0);
}

TEST(the_log_holds_the_actions_of_people_and_of_the_computer)
{
    open_match();
    Setup setup = mode_setup(MODE_VERSUS, 1);
    setup.players = 1;
    const Origin origin = {.level = 1};
    assert_true(match_start(match, &setup, &origin, false, &problem));
    finish_room();
    begin_level(&setup, 1);
    for (const Action *action = match->actions; game->run.status == RUN_PLAYING; game_tick(game))
        while (action < match->actions + match->action_count && action->tick == game->run.ticks)
            assert_true(game_act(game, *action++, &problem));
    assert_int_equal(game_hash(game), game_hash(match->game));
}

TEST(flags_outrank_the_settings_and_are_not_stored)
{
    open_match();
    profile_open(&profile, "ann",
                 &(Overrides){FLAGGED_DIFFICULTY, {.difficulty = DIFFICULTY_HARD}});
    assert_int_equal(profile.preferences.difficulty, DIFFICULTY_HARD);
    profile.preferences.bell = true;
    profile_store_settings(&profile);
    profile_open(&profile, "ann", &(Overrides){0});
    assert_true(profile.preferences.bell);
    assert_int_equal(profile.preferences.difficulty, DIFFICULTY_NORMAL);
}

TEST(a_disk_that_cannot_be_written_is_told_of_once)
{
    open_match();
    testing_write(".local", "a file in the way");
    start(MODE_SOLO, true);
    match_settle(match);
    assert_int_equal(profile.notice.kind, PROBLEM_CANNOT_WRITE);
    profile.notice = (Problem){0};
    give(LIDIA, ACTION_RESTART);
    match_settle(match);
    assert_string_equal(profile.notice.text, "");
}

TEST(a_game_lost_past_its_first_room_keeps_its_save_until_the_retry_is_declined)
{
    open_match();
    start(MODE_SOLO, true);
    finish_room();
    give(LIDIA, ACTION_NEXT_ROOM);
    match->game->run.world.actors[LIDIA].lives = 0;
    match->game->run.world.actors[LIDIA].present = false;
    match_tick(match);
    assert_int_equal(run_on_disk()->status, RUN_LOST);
    assert_int_equal(count_scores("solo"), 1);
    persistence_decline_retry(&match->persistence);
    match_close(match);
    assert_int_equal(count_files("saves"), 0);
    assert_int_equal(count_scores("solo"), 1);
}
