/* High scores, progress, ghosts and recordings. */
#include "store/ghosts.h"
#include "store/map_loader.h"
#include "store/progress.h"
#include "store/recording.h"
#include "support/feed.h"
#include "support/home.h"
#include "ui/layout.h"
#include "ui/panel.h"

static Problem news;

TEST(a_retried_run_keeps_only_its_best_score)
{
    home_enter();
    scores_add("solo", &(HighScore){.run = "a", .score = 50}, &news);
    scores_add("solo", &(HighScore){.run = "b", .score = 70, .seed = UINT64_MAX}, &news);
    scores_add("solo", &(HighScore){.run = "a", .score = 90}, &news);
    scores_add("solo", &(HighScore){.run = "b", .score = 60}, &news);
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("quest", entries, &news), 0);
    assert_int_equal(scores_read("solo", entries, &news), 2);
    assert_int_equal(entries[0].score, 90);
    assert_int_equal(entries[1].score, 70);
    assert_true(entries[1].seed == UINT64_MAX);
}

TEST(progress_keeps_each_best_apart_and_profiles_apart)
{
    home_enter();
    progress_add("ann", "02-two", &(RoomRecord){"Two", 500, 40, 1, 1, false, 0, 0}, &news);
    progress_add("ann", "02-two", &(RoomRecord){"Two", 700, 90, 0, 1, false, 0, 0}, &news);
    progress_add("ann", "02-two", &(RoomRecord){"Two", 0, 0, 0, 1, false, 0, 0}, &news);
    const RoomRecord record = home_record("ann", "02-two");
    assert_string_equal(testing_format("%s %d %d %d/%d", record.name, record.best_ticks,
                                       record.best_score, record.chests_found, record.chests),
                        "Two 500 90 1/1");
    assert_string_equal(home_record("ann", "01-one").name, "");
    assert_string_equal(home_record("bob", "02-two").name, "");
}

TEST(progress_keeps_the_fewest_shots)
{
    home_enter();
    static const int shots[] = {4, 0, 3};
    progress_add("ann", "01-one", &(RoomRecord){.name = "One"}, &news);
    for (int i = 0; i < COUNT_OF(shots); i++) {
        progress_add("ann", "01-one",
                     &(RoomRecord){.has_shots = true, .fewest_shots = shots[i], .par = 2}, &news);
        progress_add("ann", "01-one", &(RoomRecord){.name = "One"}, &news);
        const RoomRecord record = home_record("ann", "01-one");
        assert_true(record.has_shots && record.par == 2);
        assert_int_equal(record.fewest_shots, i ? 0 : 4);
    }
}

TEST(only_a_quicker_ghost_replaces_the_last)
{
    home_enter();
    ghost_offer("ann", "one", &(Ghost){.ticks = 30, .trail = {.data = (char[]){"1 1 0\n9 2 0\n"}}},
                &news);
    ghost_offer("ann", "one", &(Ghost){.ticks = 31, .trail = {.data = (char[]){"1 7 7\n"}}}, &news);
    Ghost ghost = ghost_read("ann", "one", &news);
    Point at;
    assert_true(ghost_position(&ghost, 8, &at) && at.x == 1);
    assert_true(ghost_position(&ghost, 9, &at) && at.x == 2);
    assert_true(ghost_position(&ghost, 2, &at) && at.x == 1);
    assert_false(ghost_position(&ghost, 30, &at));
    bytes_free(&ghost.trail);
}

/* A hash of the room and the panel as they are drawn, without what passes in a few ticks. */
static uint64_t scene_of(const Game *of)
{
    static Canvas canvas;
    static Log no_log;
    const RenderOptions still = {.unicode = true};
    GameView *view = feed_view();
    game_view_show(view, of);
    view->revealing = false;
    canvas_resize(&canvas, 80, 24);
    canvas_clear(&canvas);
    const Layout layout = layout_of(&canvas, game_view_room_size(view), still);
    game_view_draw(view, &canvas, layout.map, layout.size, still, NULL);
    panel_draw(&(Panel){.game = of, .log = &no_log, .render = still, .is_watched = true}, &canvas,
               layout.panel);
    uint64_t hash = 0;
    for (const Cell *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
         cell++)
        hash = rng_next(&(Rng){hash ^ cell->glyph ^ (uint64_t)cell->style.fg << 32});
    return hash;
}

TEST(a_replay_shows_every_tick_as_it_was_without_running_the_rules)
{
    enum { LONGEST = 1500 };
    static Recorder recorder;
    for (int trial = 0; trial < (testing_soaks() ? 10 : 1) * MODE_COUNT; trial++) {
        Setup setup = mode_setup((ModeId)(trial % MODE_COUNT), (uint64_t)trial);
        setup.autoplay = true;
        begin_level(&setup, random_level(setup.mode, &(Rng){(uint64_t)trial}));
        recorder_begin_room(&recorder, game);
        uint64_t scenes[LONGEST];
        int count = 0;
        while (count < LONGEST && game->run.status == RUN_PLAYING) {
            wait_ticks(1);
            recorder_tick(&recorder, game);
            scenes[count++] = scene_of(game);
        }
        cJSON *rooms = recorder_finish(&recorder);
        Playback playback;
        assert_true(playback_begin(&playback, spare_game(), rooms->child, &news));
        assert_int_equal(playback.end, count);
        /* On its last tick a room is over, which a recording does not say. */
        for (int tick = 0; tick < count - 1; tick++)
            if (!playback_tick(&playback, spare_game(), &news) ||
                scene_of(spare_game()) != scenes[tick])
                fail_msg("trial %d differs at tick %d of %d. %s", trial, tick, count, news.text);
        cJSON_Delete(rooms);
    }
}

TEST(a_replay_carries_pieces_and_rewinds)
{
    static Recorder recorder;
    static uint64_t scenes[600];
    Rng rng = {4};
    int rewinds = 0;
    for (int room = 0; room < 20; room++) {
        play(random_grid(&rng, "........~~+ooxxuhyz-_/()$"), "");
        recorder_begin_room(&recorder, game);
        int count = 0;
        while (count < COUNT_OF(scenes) && game->run.status == RUN_PLAYING) {
            const Command fire_or_rewind = {.type = count % 90 ? COMMAND_FIRE : COMMAND_REWIND};
            const Command turn = {COMMAND_TURN, (Direction)rng_below(&rng, DIRECTION_COUNT)};
            tick_with(count % 15 ? turn : fire_or_rewind, command_none());
            recorder_tick(&recorder, game);
            scenes[count++] = scene_of(game) + (uint64_t)world()->shots;
        }
        rewinds += events_seen(EVENT_REWOUND);
        cJSON *rooms = recorder_finish(&recorder);
        Playback playback;
        assert_true(playback_begin(&playback, spare_game(), rooms->child, &news));
        for (int tick = 0; tick < count - 1; tick++)
            if (!playback_tick(&playback, spare_game(), &news) ||
                scene_of(spare_game()) + (uint64_t)spare_game()->run.world.shots != scenes[tick])
                fail_msg("room %d differs at tick %d. %s", room, tick, news.text);
        cJSON_Delete(rooms);
    }
    assert_true(rewinds > 20);
}

TEST(only_the_latest_replays_are_kept)
{
    home_enter();
    play("#1.A#", "");
    for (int i = 0; i < REPLAYS_KEPT + 3; i++)
        assert_true(replay_write("ann", cJSON_CreateArray(), game, &news));
    glob_t found = files_newest((Path[]){files_data("profiles/ann/replays")}, "*.json");
    assert_int_equal(found.gl_pathc, REPLAYS_KEPT);
    globfree(&found);
}

TEST(scores_from_before_a_mode_was_scored_afresh_keep_a_table_of_their_own)
{
    home_enter();
    Problem problem;
    ScoreTable tables[MAX_SCORE_TABLES];
    const int usual = scores_list_tables(NULL, tables);
    assert_true(scores_add("siege", &(HighScore){.score = 8000}, &problem));
    cJSON *scores = scores_load(&problem);
    assert_int_equal(scores_list_tables(scores, tables), usual + 1);
    cJSON_Delete(scores);
    const ScoreTable *old = tables;
    while (strcmp(old->key, "siege") != 0)
        old++;
    assert_string_equal(old->title, "Siege, before combos");
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read(scores_table(MODE_SIEGE, 0).key, entries, &problem), 0);
}
