/* Profiles and rooms with names in any script, in the real program. */
#include "store/progress.h"
#include "support/home.h"
#include "support/pty.h"

static Problem news;

static Pty *open_title(const char *arguments)
{
    Pty *pty = pty_game((PtyOptions){0}, arguments);
    pty_expect(pty, "Records");
    return pty;
}

/* By its place from the end of the Records menu. */
static void open_record(Pty *pty, int from_end)
{
    pty_send(pty, "r");
    pty_expect(pty, "Level select");
    for (int i = 0; i < from_end; i++)
        pty_send(pty, "\033[A");
    pty_send(pty, "\r");
}

static void open_profile_card(Pty *pty)
{
    open_record(pty, 2);
    pty_expect(pty, "Name: _");
}

/* At a person's pace. */
static void type(Pty *pty, const char *text)
{
    while (*text) {
        const char *start = text;
        text_next(&text);
        pty_send(pty, testing_format("%.*s", (int)(text - start), start));
        pty_watch(pty, 80);
    }
}

static void expect_profile(const char *arguments, const char *name)
{
    Pty *pty = open_title(arguments);
    pty_send(pty, "r");
    pty_expect(pty, "Level select");
    pty_expect(pty, testing_format(" %s ", name));
    pty_quit(pty);
}

TEST(a_typed_name_is_kept_and_opens_next_time_unless_a_flag_names_another)
{
    Pty *pty = open_title("");
    open_profile_card(pty);
    type(pty, "Joséж\177/");
    pty_expect(pty, "Name: José_");
    pty_expect(pty, "letters, digits");
    type(pty, "\r");
    pty_expect(pty, "Records");
    pty_quit(pty);
    expect_profile("", "José");
    expect_profile("--profile ann", "ann");
    expect_profile("", "José");

    pty = open_title("");
    open_profile_card(pty);
    type(pty, "\r");
    pty_expect(pty, "Records");
    pty_quit(pty);
    expect_profile("", DEFAULT_PROFILE);
}

TEST(a_name_keeps_its_spelling_and_any_spelling_opens_a_profile_that_exists)
{
    home_enter();
    expect_profile("--profile José", "José");
    assert_true(progress_add("José", "cat", &(RoomRecord){0}, &news));
    assert_true(progress_add("ann", "cat", &(RoomRecord){0}, &news));
    home_overwrite((Path[]){files_config("profiles/bob/settings.json")}, "{}");
    expect_profile("--profile JOSE\u0301", "José");
    expect_profile("--profile Ann", "ann");
    expect_profile("--profile BOB", "bob");
    expect_profile("--profile Default", DEFAULT_PROFILE);
    expect_profile("--profile Александра-Владимировна", "Александра-Владимировна");
}

TEST(a_name_that_is_unsafe_in_a_path_is_refused_from_a_flag_and_from_the_file)
{
    static const char *const names[] = {"",      "..",       "a/b",    "a b",
                                        "a\xff", "a\u2215b", "\u0301", "twenty-four-letters-long"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Pty *pty = pty_game((PtyOptions){0}, testing_format("--profile '%s'", names[i]));
        assert_int_equal(pty_expect_exit(pty), 2);
        assert_contains(pty_output(pty), "--profile takes up to 23 letters");
    }
    home_enter();
    home_overwrite((Path[]){files_data("last-profile")}, "../elsewhere\n");
    expect_profile("", DEFAULT_PROFILE);
}

TEST(scores_are_cut_and_aligned_by_width)
{
    static const char *const cases[][2] = {
        {"José", "José        "},
        {"Александра-Владимировна", "Александра-В"},
        {"a山田太郎山田", "a山田太郎山 "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        HighScore entry = {.date = "2026-01-31 18:05", .score = 5};
        text_format(entry.name, sizeof entry.name, "%s", cases[i][0]);
        char row[256];
        scores_describe(row, sizeof row, 1, &entry);
        assert_string_equal(row,
                            testing_format(" 1      5 %s 2026-01-31   0:00     0", cases[i][1]));
    }
}

TEST(the_level_select_is_aligned_by_width)
{
    home_enter();
    assert_true(progress_add(DEFAULT_PROFILE, "01-gatehouse",
                             &(RoomRecord){.name = "Сторожка у старых ворот замка"}, &news));
    Pty *pty = open_title("");
    open_record(pty, 0);
    pty_expect(pty, "1 Сторожка у старых во        -      0    0/0  -");
}
