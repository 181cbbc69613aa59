/* Saving and continuing, and all that can go wrong with the file. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "content/json.h"
#include "store/game_json.h"
#include "support/home.h"

static Problem news;

/* Saved twice: first with no score, and then with a coin. */
static Save saved_twice(void)
{
    home_enter();
    play("#1$$$.A#", "");
    Save save = save_new(DEFAULT_PROFILE, (SaveHeader){.ranked = true, .level = 1});
    assert_true(save_write(&save, game, &news));
    press("d");
    assert_true(save_write(&save, game, &news));
    save_release(&save);
    return save;
}

/* Lidia's score in it, or -1 if it does not load. */
static int resume(const Path *path)
{
    Save save;
    const bool resumed = save_resume(&save, path, spare_game(), &news);
    save_release(&save);
    return resumed ? spare_game()->run.world.actors[LIDIA].score : -1;
}

TEST(a_save_cut_short_anywhere_is_set_aside_and_the_one_before_is_used)
{
    const Save save = saved_twice();
    const char *whole = home_read(&save.path);
    assert_int_equal(resume(&save.path), 10);
    assert_string_equal(news.text, "");
    for (int length = 0, count = 1; length < (int)strlen(whole); length += 97, count++) {
        const char *cut = testing_format("%.*s", length, whole);
        home_overwrite(&save.path, cut);
        assert_int_equal(resume(&save.path), 0);
        assert_contains(news.text, "set aside: it is damaged or was edited. Using the copy before");
        const Path aside = path_with(&save.path, testing_format(".damaged-%d", count));
        assert_string_equal(home_read(&aside), cut);
    }
}

TEST(a_damaged_save_behind_a_link_keeps_its_link)
{
    const Save save = saved_twice();
    const char *target = testing_write("kept-elsewhere.json", "damaged");
    assert_true(unlink(save.path.text) == 0 && symlink(target, save.path.text) == 0);
    resume(&save.path);
    char leads_to[PATH_SIZE] = "";
    assert_true(readlink(save.path.text, leads_to, sizeof leads_to - 1) > 0);
    assert_string_equal(leads_to, target);
}

TEST(an_edited_score_fails_the_checksum)
{
    const Save save = saved_twice();
    char *text = home_read(&save.path);
    strstr(text, "\"score\":10")[strlen("\"score\":")] = '9';
    home_overwrite(&save.path, text);
    assert_int_equal(resume(&save.path), 0);
    assert_contains(news.text, "was edited");
}

TEST(a_save_from_a_newer_version_is_refused_and_kept)
{
    const Save save = saved_twice();
    home_overwrite(&save.path, "{\"format\":99}");
    assert_int_equal(resume(&save.path), -1);
    assert_contains(news.text, "newer version");
    checked_prune((Path[]){files_data("profiles/default/saves")}, "*.json", 0);
    assert_string_equal(home_read(&save.path), "{\"format\":99}");
}

TEST(values_out_of_range_are_refused_by_name)
{
    static const char *const cases[][3] = {
        {"lives", "-1", "\"lives\" takes a whole number"},
        {"x", "200", "out of place"},
        {"chain", "99", "\"chain\" takes"},
        {"facing", "\"inward\"", "right|down|left|up"},
        {"kind", "\"dragon\"", "not 'dragon'"},
        {"kind", "\"skeleton\"", "out of place"},
        {"id", "70000", "out of place"},
    };
    play("#1..A#", "d");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cJSON *json = game_to_json(game);
        cJSON_ReplaceItemInObject(json_member(json, "actors")->child, cases[i][0],
                                  cJSON_Parse(cases[i][1]));
        const bool read = game_from_json(spare_game(), json, &news);
        cJSON_Delete(json);
        assert_false(read);
        assert_contains(news.text, cases[i][2]);
    }
}

TEST(a_kill_during_a_write_leaves_a_whole_save)
{
    Save save = saved_twice();
    for (int trial = 0; trial < 25; trial++) {
        const pid_t writer = fork();
        if (writer == 0) {
            while (save_write(&save, game, &news))
                continue;
            _exit(1);
        }
        usleep((useconds_t)(1000 + 311 * trial));
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        SaveList saves;
        save_list_read(&saves, DEFAULT_PROFILE, LIST_SAVES);
        assert_int_equal(saves.count, 1);
        assert_int_equal(resume(&saves.paths[0]), 10);
        assert_string_equal(news.text, "");
    }
}

TEST(a_write_that_fails_half_way_says_so_and_keeps_the_old_file)
{
    Save save = saved_twice();
    press("d");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    const bool written = save_write(&save, game, &news);
    setrlimit(RLIMIT_FSIZE, &usual);
    save_release(&save);
    assert_false(written);
    assert_string_equal(news.text, "Cannot save: File too large");
    assert_int_equal(resume(&save.path), 10);
}

TEST(a_run_being_played_is_listed_as_in_use_and_does_not_load)
{
    Save save = saved_twice();
    assert_true(save_write(&save, game, &news));
    SaveList saves;
    save_list_read(&saves, DEFAULT_PROFILE, LIST_SAVES);
    assert_true(saves.count == 1 && saves.in_use[0]);
    assert_int_equal(resume(&save.path), -1);
    assert_contains(news.text, "elsewhere");
    save_release(&save);
}

TEST(practice_never_crowds_out_a_ranked_run)
{
    const Save ranked = saved_twice();
    for (int i = 0; i < 30; i++) {
        Save practice = save_new(DEFAULT_PROFILE, (SaveHeader){.level = 1});
        assert_true(save_write(&practice, game, &news));
        save_release(&practice);
    }
    SaveList saves;
    save_list_read(&saves, DEFAULT_PROFILE, LIST_SAVES);
    assert_string_equal(saves.paths[0].text, ranked.path.text);
    assert_contains(saves.labels[1], "practice");
}

static void save_and_score(int writer)
{
    Save save = save_new(DEFAULT_PROFILE, (SaveHeader){.ranked = true, .level = 1});
    bool kept = save_write(&save, game, &news);
    for (int i = 0; i < 3; i++) {
        HighScore entry = {.score = 3 * writer + i};
        snprintf(entry.run, sizeof entry.run, "%d-%d", writer, i);
        kept &= scores_add("solo", &entry, &news);
    }
    _exit(!kept);
}

TEST(twenty_writers_at_once_lose_no_score_and_no_run)
{
    enum { WRITERS = 20 };
    home_enter();
    play("#1.A#", "");
    for (int writer = 0; writer < WRITERS; writer++)
        if (fork() == 0)
            save_and_score(writer);
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    HighScore entries[SCORES_KEPT];
    assert_int_equal(scores_read("solo", entries, &news), 3 * WRITERS);
    for (int i = 0; i < 3 * WRITERS; i++)
        assert_int_equal(entries[i].score, 3 * WRITERS - 1 - i);
    glob_t runs = files_newest((Path[]){files_data("profiles/default/saves")}, "run-*.json");
    assert_int_equal(runs.gl_pathc, WRITERS);
    globfree(&runs);
}

TEST(a_game_saved_between_two_rooms_opens_in_every_mode)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Setup setup = mode_setup(mode, 1);
        setup.autoplay = true;
        begin_level(&setup, mode_first_level(mode_get(mode)));
        while (game->run.status == RUN_PLAYING)
            tick_game(game, (Command[MAX_PLAYERS]){0});
        cJSON *json = game_to_json(game);
        Game *copy = spare_game();
        news = (Problem){0};
        game_from_json(copy, json, &news);
        cJSON_Delete(json);
        assert_string_equal(news.text, "");
        assert_int_equal(game_hash(copy), game_hash(game));
    }
}
