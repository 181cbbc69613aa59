/* The files of tests/samples/, as each version of the formats wrote them, must open whole. */
#include "content/json.h"
#include "match/replay_viewer.h"
#include "match/settings.h"
#include "modes/courier/courier.h"
#include "modes/journey/journey.h"
#include "store/ghosts.h"
#include "store/map_loader.h"
#include "store/migration.h"
#include "store/progress.h"
#include "store/recording.h"
#include "support/home.h"

static Problem news;

static int format = 1;

static void forget_format(void *unused)
{
    (void)unused;
    format = 1;
}

/* For the rest of this test. */
static void use_format(int number)
{
    format = number;
    testing_defer(forget_format, NULL);
}

static Path samples(void)
{
    Path path;
    text_format(path.text, PATH_SIZE, "%s/tests/samples/%d", getenv("TOP"), format);
    return path;
}

static Path sample(const char *name)
{
    return path_with((Path[]){samples()}, testing_format("/%s.json", name));
}

static cJSON *data_of(const char *kind, ModeId mode)
{
    return checked_peek((Path[]){sample(testing_format("%s-%s", kind, mode_names[mode]))}).data;
}

static Path install(const char *name, Path to)
{
    home_overwrite(&to, home_read((Path[]){sample(name)}));
    return to;
}

/* A member may be left out only if it held nothing, or if the migration has put it elsewhere. */
static bool may_be_gone(const cJSON *old)
{
    static const char *const moved[] = {"lidia_bonus", "shura_bonus", "joined", "relics", "offer"};
    return cJSON_IsFalse(old) || (cJSON_IsNumber(old) && old->valueint == 0) ||
           name_index(moved, COUNT_OF(moved), old->string) >= 0;
}

/* A campaign room's exits are led to the rooms that come after it today. */
static void blank_exits(cJSON *saved_game)
{
    char *map = cJSON_GetObjectItem(saved_game, "map")->valuestring;
    for (char *line; (line = strstr(map, "\nexit "));) {
        const char *next = strchr(line + 1, '\n');
        memmove(line, next, strlen(next) + 1);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sample.
static void assert_kept(const cJSON *old, const cJSON *now)
{
    const bool is_value = !cJSON_IsObject(old) && !cJSON_IsArray(old);
    if (is_value && !(now ? cJSON_Compare(old, now, true) : may_be_gone(old)))
        fail_msg("'%s' has changed", old->string);
    /* Two seats have come in before the companion's. */
    const bool is_party = format == 1 && old->string && strcmp(old->string, "on_entry") == 0;
    int index = 0;
    for (const cJSON *part = old->child; part; part = part->next, index++)
        assert_kept(part, part->string ? json_member(now, part->string)
                                       : cJSON_GetArrayItem(now, is_party && index == 2 ? COMPANION
                                                                                        : index));
}

static bool has_sample(ModeId mode)
{
    return format > 1 || (mode != MODE_DUEL && mode != MODE_PUZZLE);
}

static void open_saves(void)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!has_sample(mode))
            continue;
        const Path path =
            install(testing_format("save-%s", mode_names[mode]),
                    files_data("profiles/default/saves/run-%s.json", mode_names[mode]));
        Save save;
        assert_true(save_resume(&save, &path, spare_game(), &news));
        save_release(&save);
        assert_string_equal(news.text, "");
        cJSON *old = data_of("save", mode);
        cJSON *now = game_to_json(spare_game());
        assert_int_equal(spare_game()->run.setup.mode, mode);
        blank_exits(cJSON_GetObjectItem(old, "game"));
        blank_exits(now);
        /* Its legend is lettered afresh when it is written. `tiles` and `actors` are compared. */
        if (format > 1 && mode == MODE_WILDS)
            cJSON_DeleteItemFromObject(cJSON_GetObjectItem(old, "game"), "map");
        assert_kept(json_member(old, "game"), now);
        cJSON_Delete(old);
        cJSON_Delete(now);
    }
}

TEST(a_save_of_each_mode_opens_with_every_field)
{
    home_enter();
    for (int number = 1; number <= STORED_FORMAT; number++) {
        use_format(number);
        open_saves();
    }
}

static void play_replays(void)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!has_sample(mode))
            continue;
        cJSON *save = data_of("save", mode);
        cJSON *replay = data_of("replay", mode);
        const World *shown = &spare_game()->run.world;
        Playback playback;
        const cJSON *room;
        cJSON_ArrayForEach (room, json_member(replay, "rooms")) {
            assert_true(playback_begin(&playback, spare_game(), room, &news));
            while (shown->tick < playback.end)
                assert_true(playback_tick(&playback, spare_game(), &news));
        }
        const cJSON *lidia = json_member(json_member(save, "game"), "actors")->child;
        assert_int_equal(shown->actors[LIDIA].at.x, json_int(lidia, "x", -1));
        assert_int_equal(shown->actors[LIDIA].at.y, json_int(lidia, "y", -1));
        cJSON_Delete(save);
        cJSON_Delete(replay);
    }
}

TEST(a_replay_of_each_mode_plays_to_where_its_game_was_saved)
{
    for (int number = 1; number <= STORED_FORMAT; number++) {
        use_format(number);
        play_replays();
    }
}

static const char *play_on(const char *name)
{
    static const Origin campaign = {0};
    Game *resumed = spare_game();
    const Run *run = &resumed->run;
    const Path path = install(testing_format("late/save-%s", name), files_data("run.json"));
    Save save;
    assert_true(save_resume(&save, &path, resumed, &news));
    save_release(&save);
    for (int i = 0; i < 3000; i++) {
        resumed->finder = map_finder(&campaign);
        if (run->status == RUN_ROOM_OVER)
            next_room(resumed);
        tick_game(resumed, (Command[MAX_PLAYERS]){command_none(), command_none()});
    }
    const Actor *first = &run->world.actors[LIDIA];
    return testing_format("%s %s %d %d,%d %d %d", name, run->map.id, run->ticks, first->at.x,
                          first->at.y, first->lives, first->score);
}

static const char *seen_of(const Game *of)
{
    Bytes text = {0};
    fields_write_changes(&text, mode_state_fields(game_mode(of)), NULL, &of->run.state, NULL);
    for (ActorId id = world_next_present(&of->run.world, 0); id != NO_ACTOR;
         id = world_next_present(&of->run.world, id + 1)) {
        const Actor *one = &of->run.world.actors[id];
        bytes_format(&text, "\n%d", id);
        fields_write_changes(&text, actor_shown_fields, NULL, one, test_bestiary());
        if (of->run.setup.mode == MODE_COURIER)
            bytes_format(&text, " %d %d %d", courier_part(one)->fuel,
                         courier_part(one)->towers_served, courier_part(one)->tower_number);
    }
    testing_defer(free, text.data);
    return text.data;
}

TEST(replays_from_deep_in_a_game_end_as_their_saves_stand)
{
    glob_t found = files_newest((Path[]){path_with((Path[]){samples()}, "/late")}, "replay-*.json");
    assert_true(found.gl_pathc > 0);
    ReplayViewer viewer = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_true(replay_viewer_open(&viewer, found.gl_pathv[i], test_bestiary(), &news));
        assert_true(replay_viewer_go_to(&viewer, viewer.room_count, &news));
        while (!replay_viewer_room_has_ended(&viewer))
            assert_true(replay_viewer_tick(&viewer, &news));
        const char *name = strstr(found.gl_pathv[i], "/replay-") + strlen("/replay-");
        cJSON *save = checked_peek((Path[]){path_with((Path[]){samples()},
                                                      testing_format("/late/save-%s", name))})
                          .data;
        assert_true(game_from_json(spare_game(), json_member(save, "game"), &news));
        cJSON_Delete(save);
        assert_string_equal(seen_of(viewer.game), seen_of(spare_game()));
    }
    replay_viewer_free(&viewer);
    globfree(&found);
}

/* Each line of played-on.txt is a save, and where the computer has got to 3,000 ticks later. */
TEST(saves_from_deep_in_a_game_play_on)
{
    home_enter();
    const Path list = path_with((Path[]){samples()}, "/late/played-on.txt");
    int count = 0;
    for (char *line = strtok(home_read(&list), "\n"); line; line = strtok(NULL, "\n"), count++)
        assert_string_equal(play_on(testing_format("%.*s", (int)strcspn(line, " "), line)), line);
    assert_int_equal(count, 8);
}

TEST(an_old_campaign_goes_on_into_the_rooms_added_since_and_can_go_back)
{
    home_enter();
    Save save;
    const Path path = install("late/save-quest-1-4100", files_data("run.json"));
    assert_true(save_resume(&save, &path, spare_game(), &news));
    save_release(&save);
    const Run *run = &spare_game()->run;
    static Map today;
    assert_true(map_load_level(&today, campaign_number_of(run->map.id), test_bestiary(), &news));
    assert_int_equal(run->map.number, today.number);
    assert_string_equal(run->map.exits[0], today.exits[0]);
    assert_true(journey_can_travel(run, 2));
    assert_false(journey_can_travel(run, 10));
}

TEST(scores_progress_ghosts_and_settings_open)
{
    home_enter();
    install("scores", files_data("scores.json"));
    HighScore scores[SCORES_KEPT];
    assert_int_equal(scores_read("cave-in-25", scores, &news), 1);
    assert_int_equal(scores[0].seed, 7);
    assert_string_equal(scores[0].name, "lidia");

    install("progress", files_data("profiles/default/progress.json"));
    const RoomRecord first = home_record(DEFAULT_PROFILE, "01-gatehouse");
    install("ghost", files_data("profiles/default/ghosts/01-gatehouse.json"));
    Ghost ghost = ghost_read(DEFAULT_PROFILE, "01-gatehouse", &news);
    assert_true(ghost.ticks > 0 && ghost.trail.length > 0);
    assert_int_equal(first.best_ticks, ghost.ticks);
    bytes_free(&ghost.trail);

    install("settings", files_config("settings.json"));
    Preferences preferences;
    assert_true(settings_load(&preferences, DEFAULT_PROFILE, &news));
    assert_int_equal(preferences.difficulty, DIFFICULTY_HARD);
}

TEST(a_time_of_format_2_opens_with_its_ghost_and_splits)
{
    home_enter();
    use_format(2);
    install("scores", files_data("scores.json"));
    install("progress", files_data("profiles/default/progress.json"));
    install("ghost", files_data("profiles/default/ghosts/courier-1-normal.json"));
    HighScore scores[SCORES_KEPT];
    assert_int_equal(scores_read("courier-1-normal", scores, &news), 1);
    Ghost ghost = ghost_read(DEFAULT_PROFILE, "courier-1-normal", &news);
    bytes_free(&ghost.trail);
    assert_int_equal(scores[0].ticks, 2102);
    assert_int_equal(ghost.splits[LAP_CHECKPOINTS - 1], 2102);
    assert_int_equal(home_record(DEFAULT_PROFILE, "courier-1-normal").best_ticks, 2102);
}

TEST(the_companion_restarts_a_room_with_what_he_brought_to_it)
{
    cJSON *data = cJSON_Parse("{\"game\":{\"on_entry\":[{},{},{\"lives\":2,\"score\":70}]}}");
    migrate(data, 1);
    const cJSON *on_entry = json_member(json_member(data, "game"), "on_entry");
    const int score = json_int(cJSON_GetArrayItem(on_entry, COMPANION), "score", 0);
    cJSON_Delete(data);
    assert_int_equal(score, 70);
}
