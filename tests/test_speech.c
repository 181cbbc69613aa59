/* Text, the log, and who says what. */
#include "content/embedded.h"

#include "content/json.h"
#include "speech/narrator.h"
#include "support/play.h"
#include <limits.h>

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

TEST(no_line_is_heard_twice_in_a_chapter)
{
    Lines *lines = load_lines();
    Rng rng = {1};
    play("1~.", "");
    const Facts facts = facts_of(game, LIDIA, NO_ACTOR);
    const char *heard[200];
    int count = 0;
    for (; (heard[count] = lines_draw(lines, "lidia", "room", &facts, &rng)); count++)
        for (int earlier = 0; earlier < count; earlier++)
            assert_ptr_not_equal(heard[count], heard[earlier]);
    assert_true(count >= 4);
    lines_begin_chapter(lines);
    assert_non_null(lines_draw(lines, "lidia", "room", &facts, &rng));
}

static Narrator narrator;

static void listen_from_now(void)
{
    narrator_start(&narrator, load_lines(), true, 1);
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
            const char *condition = strstr(set->string, " if ");
            const int length = condition ? (int)(condition - set->string) : INT_MAX;
            assert_non_null(occasion_named(testing_format("%.*s", length, set->string)));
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

TEST(where_no_card_is_shown_the_first_line_of_a_talk_goes_to_the_log)
{
    play("say g: Mind the gap.\nsay g: And the next.\n---\n1g", "");
    listen_from_now();
    listen_for(1, command_step(DIRECTION_RIGHT));
    const Entry *entry = log_newest(&narrator.log, 0);
    assert_string_equal(entry->text, "Mind the gap.");
    assert_string_equal(entry->speaker, "Old Tallow");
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

TEST(a_hint_in_an_arena_gives_the_trick_for_nothing)
{
    play("tile v: roc\n---\n1....x\n.....v", "");
    actor(LIDIA)->score = 100;
    listen_from_now();
    listen_for(1, (Command){.type = COMMAND_HINT});
    assert_contains(log_newest(&narrator.log, 0)->text, "lands on it.");
    assert_score(100);
}
