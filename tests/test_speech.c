/* Text, the log, and who says what. */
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
    Problem problem;
    Lines *lines = lines_load(&problem);
    assert_non_null(lines);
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

/* The notes in the log, newest first, after walking right for a while. */
static const char *notes_after_walking(const char *grid)
{
    static Narrator narrator;
    play(grid, "");
    narrator_start(&narrator, load_lines(), 1);
    for (int i = 0; i < 100; i++) {
        tick_with(command_step(DIRECTION_RIGHT), command_none());
        narrator_listen(&narrator, game);
    }
    const char *notes = "";
    for (int i = 0; i < narrator.log.count; i++)
        if (log_newest(&narrator.log, i)->type != ENTRY_SPEECH)
            notes = testing_format("%s[%s]", notes, log_newest(&narrator.log, i)->text);
    return notes;
}

TEST(gains_and_losses_are_noted_and_runs_of_coins_merge)
{
    assert_string_equal(notes_after_walking("1$$$%$*&"),
                        "[+100 chest  +2 ♥][-1 ♥ bomb][+10 coin][+1 ♥ fruit][+30 coins ×3]");
}
