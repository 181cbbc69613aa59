/* Text, the log, and who says what. */
#include "content/embedded.h"
#include "content/json.h"
#include "speech/narrator.h"
#include "support/play.h"

TEST(text_wraps_by_display_width)
{
    const char *text = "日本語 is wide, unbreakablewordhere";
    static const char *const lines[] = {"日本語", "is wide,", "unbreaka", "blewordh", "ere"};
    assert_int_equal(text_line_count(text, 8), COUNT_OF(lines));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *start = text;
        assert_string_equal(testing_format("%.*s", (int)text_wrap(&text, 8), start), lines[i]);
    }
}

TEST(cleaning_cuts_between_characters)
{
    char out[6];
    text_clean(out, sizeof out, "éééé", 8);
    assert_string_equal(out, "éé");
}

TEST(the_log_sorts_by_time_and_forgets_its_oldest)
{
    static Log log;
    static const Tick times[] = {30, 10, 20, 20};
    for (int i = 0; i < COUNT_OF(times); i++)
        log_add(&log, &(Entry){.at = times[i], .actor = i});
    static const ActorId newest_first[] = {0, 3, 2, 1};
    for (int i = 0; i < COUNT_OF(times); i++)
        assert_int_equal(log_newest(&log, i)->actor, newest_first[i]);
    for (int i = 0; i < LOG_CAPACITY - 1; i++)
        log_add(&log, &(Entry){.at = 100});
    assert_int_equal(log_newest(&log, LOG_CAPACITY - 1)->at, 30);
}

static void free_lines(void *lines)
{
    lines_free(lines);
}

static Lines *load_lines(void)
{
    Lines *lines = lines_new();
    testing_defer(free_lines, lines);
    return lines;
}

TEST(no_line_repeats_until_its_set_is_used_up)
{
    Lines *lines = load_lines();
    Rng rng = {1};
    const char *heard[200];
    int set_size = 0;
    for (int i = 0; i < COUNT_OF(heard); i++) {
        heard[i] = lines_draw(lines, "lidia", "room", &rng);
        for (int earlier = 0; earlier < i && !set_size; earlier++)
            set_size = heard[earlier] == heard[i] ? i : 0;
    }
    assert_true(set_size >= 4);
    for (int i = 1; i < COUNT_OF(heard); i++) {
        assert_ptr_not_equal(heard[i], heard[i - 1]);
        for (int earlier = i - i % set_size; earlier < i; earlier++)
            assert_ptr_not_equal(heard[i], heard[earlier]);
    }
}

static Narrator narrator;

static void listen_from_now(void)
{
    static Story story;
    Problem problem;
    assert_true(story.json || story_load(&story, &problem));
    narrator_start(&narrator, load_lines(), &story, 1);
    narrator_listen(&narrator, game);
}

static void listen_for(Tick ticks, Command command)
{
    while (ticks-- > 0) {
        tick_with(command, command_none());
        narrator_listen(&narrator, game);
    }
}

static int remarks_by(ActorId id)
{
    int count = 0;
    for (int i = 0; i < narrator.log.count; i++)
        count += log_newest(&narrator.log, i)->type == ENTRY_SPEECH &&
                 log_newest(&narrator.log, i)->actor == id;
    return count;
}

/* The notes in the log, newest first, after giving one command for a while. */
static const char *notes_after(const char *grid, Command repeated)
{
    play(grid, "");
    listen_from_now();
    listen_for(100, repeated);
    const char *notes = "";
    for (int i = 0; i < narrator.log.count; i++)
        if (log_newest(&narrator.log, i)->type == ENTRY_GAIN ||
            log_newest(&narrator.log, i)->type == ENTRY_LOSS)
            notes = testing_format("%s[%s]", notes, log_newest(&narrator.log, i)->text);
    return notes;
}

TEST(gains_and_losses_are_noted_and_runs_of_coins_merge)
{
    assert_string_equal(notes_after("1$$$%$*&", command_step(DIRECTION_RIGHT)),
                        "[+100 chest  +2 ♥][-1 ♥ bomb][+10 coin][+1 ♥ fruit][+30 coin ×3]");
}

TEST(only_gains_of_one_cause_share_a_note)
{
    assert_string_equal(notes_after("1**$$=", (Command){.type = COMMAND_FIRE}),
                        "[+20 coin ×2][+20 bomb ×2]");
}

TEST(there_are_plenty_of_short_lines_each_for_a_real_voice_and_occasion)
{
    int count = 0;
    for (const EmbeddedFile *file = embedded_files; file < embedded_files + embedded_file_count;
         file++) {
        char voice[KIND_NAME_SIZE];
        if (sscanf(file->path, "data/lines/%31[^.]", voice) != 1)
            continue;
        assert_int_not_equal(bestiary_find(test_bestiary(), voice), NO_KIND);
        cJSON *json = json_embedded(file->path, &(Problem){0});
        assert_non_null(json);
        for (const cJSON *set = json->child; set; set = set->next) {
            assert_non_null(occasion_named(set->string));
            for (const cJSON *line = set->child; line; line = line->next, count++)
                assert_in_range(text_width(line->valuestring), 2, 60);
        }
        cJSON_Delete(json);
    }
    assert_true(count >= 300);
}

TEST(an_idle_hero_muses_now_and_then)
{
    play("1", "");
    listen_from_now();
    listen_for(11 * TICKS_PER_SECOND, command_none());
    assert_int_equal(remarks_by(LIDIA), 1);
    listen_for(120 * TICKS_PER_SECOND, command_none());
    assert_in_range(remarks_by(LIDIA), 4, 11);
}

TEST(small_talk_is_paced_but_a_grave_remark_always_gets_in)
{
    play("1$$$$$$$$$$$$$$$$$$$$*", "");
    listen_from_now();
    listen_for(20 * 8, command_step(DIRECTION_RIGHT));
    assert_int_equal(remarks_by(LIDIA), 1);
    listen_for(8, command_step(DIRECTION_RIGHT));
    assert_int_equal(remarks_by(LIDIA), 2);
}

TEST(overtaking_the_rival_is_remarked_on)
{
    begin_mode(MODE_VERSUS, 2, "1$$\n2$");
    press(">d");
    listen_from_now();
    narrator.standing.leader = SHURA;
    listen_for(3 * TICKS_PER_SECOND, command_none());
    const int before = remarks_by(LIDIA);
    listen_for(1, command_step(DIRECTION_RIGHT));
    assert_int_equal(remarks_by(LIDIA), before + 1);
}

TEST(the_guide_gives_his_hints_in_order_to_one_who_stands_near)
{
    play("1g", "");
    listen_from_now();
    listen_for(TICKS_PER_SECOND, command_none());
    assert_contains(log_newest(&narrator.log, 0)->text, "six tiles");
    assert_string_equal(log_newest(&narrator.log, 0)->speaker, "Old Tallow");
    listen_for(20 * TICKS_PER_SECOND, command_none());
    assert_int_equal(remarks_by(FOE), 3);
}

TEST(townsfolk_speak_under_their_own_names)
{
    play("1..f", "");
    listen_from_now();
    listen_for(120 * TICKS_PER_SECOND, command_none());
    assert_true(remarks_by(FOE) > 0);
    assert_contains(notes_entry(game, ENTRY_SPEECH, FOE).speaker,
                    testing_format(", %s", game_kind(game, FOE)->name));
}
