/* Writing where people really keep their files: behind links, and in folders they cannot write. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "match/settings.h"
#include "support/home.h"

static Problem problem;

static Path in_home(const char *name)
{
    Path path;
    text_format(path.text, sizeof path.text, "%s/%s", testing_folder(), name);
    return path;
}

static void make_link(const Path *link, const char *target)
{
    home_overwrite(link, "");
    assert_int_equal(unlink(link->text), 0);
    assert_int_equal(symlink(target, link->text), 0);
}

static bool is_link(const Path *path)
{
    struct stat status;
    return lstat(path->text, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(linked_settings_are_written_through_the_links_and_keep_their_mode)
{
    home_enter();
    const Path link = files_config("settings.json");
    const Path middle = in_home("middle");
    const Path real = in_home("dotfiles/game.json");
    home_overwrite(&real, "{\"bell\": true}");
    chmod(real.text, 0640);
    make_link(&middle, real.text);
    make_link(&link, "../../middle");
    const Preferences before = settings_default();
    Preferences after = before;
    after.ghost = false;
    assert_true(settings_store_changes(&before, &after, DEFAULT_PROFILE, &problem));
    assert_true(is_link(&link) && is_link(&middle));
    assert_contains(home_read(&real), "\"ghost\":\tfalse");
    assert_contains(home_read(&real), "\"bell\":\ttrue");
    struct stat status;
    assert_int_equal(stat(real.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

TEST(scores_linked_to_a_file_yet_to_be_made_stay_linked_and_have_a_backup)
{
    home_enter();
    const Path link = files_data("scores.json");
    const Path backup = path_with(&link, ".bak");
    const Path real = in_home("synced.json");
    make_link(&link, real.text);
    assert_true(scores_add("solo", &(HighScore){.run = "a", .score = 50}, &problem));
    const char *first = home_read(&real);
    assert_true(scores_add("solo", &(HighScore){.run = "b", .score = 77}, &problem));
    assert_true(is_link(&link) && !is_link(&backup));
    assert_contains(home_read(&real), "\"score\":77");
    assert_string_equal(home_read(&backup), first);
}

TEST(a_linked_backup_stays_linked)
{
    const Path file = in_home("file");
    const Path backup = in_home("file.bak");
    const Path real = in_home("elsewhere");
    home_overwrite(&file, "old");
    make_link(&backup, real.text);
    assert_true(files_replace(&file, "new", &backup, &problem));
    assert_true(is_link(&backup));
    assert_string_equal(home_read(&real), "old");
}

TEST(a_link_to_itself_is_reported_and_left)
{
    const Path link = in_home("loop");
    make_link(&link, "loop");
    assert_false(files_replace(&link, "text", NULL, &problem));
    assert_contains(problem.text, strerror(ELOOP));
    assert_true(is_link(&link));
}

TEST(a_read_only_home_is_reported_as_that)
{
    enum { NOBODY = 65534 };
    home_enter();
    const Path path = files_data("scores.json");
    const uid_t user = geteuid();
    chmod(testing_folder(), 0555);
    /* Root may write anywhere. */
    if (user == 0 && seteuid(NOBODY) != 0)
        skip();
    const bool written = files_replace(&path, "text", NULL, &problem);
    assert_int_equal(seteuid(user), 0);
    chmod(testing_folder(), 0700);
    assert_false(written);
    assert_contains(problem.text, "Permission denied");
    assert_int_equal(problem.kind, PROBLEM_CANNOT_WRITE);
}
