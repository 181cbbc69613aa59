/* The settings file, as people edit it. */
#include "match/settings.h"
#include "support/home.h"

static Problem problem;
static Preferences loaded;

static bool load(const char *text)
{
    home_enter();
    home_overwrite((Path[]){files_config("settings.json")}, text);
    return settings_load(&loaded, DEFAULT_PROFILE, &problem);
}

TEST(a_file_as_an_editor_saves_it_reads_like_a_clean_one)
{
    assert_true(
        load("\xEF\xBB\xBF\r\n{\r\n\t\"difficulty\" : \"hard\",\r\n\"music\": \"false\"}\r\n\r\n"));
    assert_int_equal(loaded.difficulty, DIFFICULTY_HARD);
    assert_false(loaded.music);
    assert_true(loaded.effects);
    assert_true(load("{\"Difficulty\": \"Gentle\", \"lidia_hook\": \"Space\"}"));
    assert_int_equal(loaded.difficulty, DIFFICULTY_GENTLE);
    assert_string_equal(loaded.keys[LIDIA][CONTROL_FIRE], "space");
    assert_true(load(" \n"));
}

TEST(spaces_do_not_matter_and_an_unmentioned_attack_key_gives_way)
{
    home_enter();
    assert_true(load("{\"shura_down\": \" k \", \"shura_left\": \"u\"}"));
    assert_string_equal(loaded.keys[SHURA][CONTROL_DOWN], "k");
    assert_string_equal(loaded.keys[SHURA][CONTROL_SPIN], "o");
}

TEST(a_file_that_already_uses_the_turn_or_rewind_key_keeps_its_meaning)
{
    home_enter();
    assert_true(load("{\"lidia_up\": \"z\", \"lidia_left\": \"q\", \"shura_hook\": \";\"}"));
    assert_string_equal(loaded.keys[LIDIA][CONTROL_UP], "z");
    assert_string_equal(loaded.keys[LIDIA][CONTROL_LEFT], "q");
    assert_string_equal(loaded.keys[SHURA][CONTROL_FIRE], ";");
    assert_string_equal(loaded.keys[LIDIA][CONTROL_REWIND], "u");
    assert_string_equal(loaded.keys[LIDIA][CONTROL_TURN], "o");
    assert_string_equal(loaded.keys[SHURA][CONTROL_TURN], "y");
}

TEST(a_mistake_is_named_with_its_line_and_the_file_is_left_alone)
{
    static const char *const cases[][2] = {
        {"{\n\"music\": true\n\"bell\": true}", ":3: this is not JSON"},
        {"{\n\"difficulty\": \"easy\"}", ":2: \"difficulty\" takes gentle|normal|hard, not 'easy'"},
        {"{\n\n\"musik\": true}", ":3: there is no setting \"musik\""},
        {"{\"lidia_up\": \"p\"}", ":1: 'p' is no key"},
        {"{\n\"shura_up\": \"w\"}", ":2: \"shura_up\" and \"lidia_up\" have the same key"},
        {"{\"bell\": true,\n\"bell\": false}", ":2: \"bell\" is set twice"},
        {"{\"format\": 2}", "newer version"},
    };
    const Preferences before = settings_default();
    Preferences after = before;
    after.ghost = false;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(load(cases[i][0]));
        assert_contains(problem.text, cases[i][1]);
        assert_false(settings_store_changes(&before, &after, DEFAULT_PROFILE, &problem));
        assert_string_equal(home_read((Path[]){files_config("settings.json")}), cases[i][0]);
    }
}

TEST(storing_one_change_keeps_what_flags_and_other_copies_hide)
{
    assert_true(load("{\"difficulty\": \"hard\", \"bell\": true}"));
    Preferences flagged = settings_default();
    flagged.difficulty = DIFFICULTY_GENTLE;
    Preferences changed = flagged;
    changed.music = false;
    assert_true(settings_store_changes(&flagged, &changed, DEFAULT_PROFILE, &problem));
    assert_true(settings_load(&loaded, DEFAULT_PROFILE, &problem));
    assert_true(loaded.difficulty == DIFFICULTY_HARD && loaded.bell && !loaded.music);
}
