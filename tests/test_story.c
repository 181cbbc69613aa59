/* Dialogue, the story, and the facts that choose among lines. */
#include "content/embedded.h"
#include "content/json.h"
#include "modes/journey/visits.h"
#include "speech/facts.h"
#include "support/journey.h"
#include "ui/dialogue.h"
#include "world/rules.h"

static const Story *story(void)
{
    static Story read;
    assert_true(read.json || story_load(&read, &(Problem){0}));
    return &read;
}

static void achieve(int rescues, bool has_rivets)
{
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++)
        if (dungeons[dungeon].captive && rescues-- > 0)
            journey()->rescued |= 1 << dungeon;
    for (int room = 1; has_rivets && room <= campaign_room_count(); room++)
        visit_mark(journey(), room, VISIT_ENTERED | VISIT_CLEARED);
}

static const char *told(const char *chapter, const char *about)
{
    static Dialogue dialogue;
    dialogue.count = 0;
    dialogue_add_story(&dialogue, game, story(), chapter, about);
    const char *all = "";
    for (int i = 0; i < dialogue.count; i++)
        all = testing_format("%s%s\n", all, dialogue.pages[i].text);
    return all;
}

TEST(the_ending_follows_from_what_was_done)
{
    static const struct {
        int rescues;
        bool has_rivets;
        const char *word;
    } endings[] = {{4, false, "cushion"}, {5, false, "rota"}, {0, true, "hammer"}};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        begin_room(MODE_SOLO, "15-castle");
        achieve(endings[i].rescues, endings[i].has_rivets);
        const char *ending = told("ending", "campaign");
        for (int other = 0; other < COUNT_OF(endings); other++)
            assert_int_equal(strstr(ending, endings[other].word) != NULL, other == i);
    }
}

TEST(nobody_speaks_who_is_not_there)
{
    for (int is_quest = 0; is_quest < 2; is_quest++) {
        begin_room(is_quest ? MODE_QUEST : MODE_SOLO, "camp");
        assert_int_equal(strstr(told("camp", "first-landing"), "surveyor") != NULL, is_quest);
    }
}

TEST(a_step_against_a_teller_talks_and_a_second_goes_past)
{
    play("say g: Hello.\n---\n1g.", "d");
    assert_hero_at(0, 0);
    assert_int_equal(events_seen(EVENT_TALKED), 1);
    press("_dd");
    assert_hero_at(2, 0);
}

/* Every fact that is true in some room, between commas. */
static const char *facts_that_occur(void)
{
    static char seen[4096] = ",";
    for (int trial = 0; trial < 3 * campaign_room_count(); trial++) {
        const ModeId mode = (ModeId[]){MODE_SOLO, MODE_VERSUS, MODE_QUEST}[trial % 3];
        begin_room(mode, campaign_room(1 + trial / 3)->id);
        if (mode == MODE_QUEST) {
            achieve(DUNGEON_COUNT, true);
            act(LIDIA, ACTION_TRAVEL, game->run.map.number);
            game->run.rewinds = 9;
        }
        actor(LIDIA)->lives = mode == MODE_QUEST ? MAX_LIVES : 1;
        const Facts facts = facts_of(game, LIDIA, NO_ACTOR);
        for (int i = 0; i < facts.count; i++)
            if (!strstr(seen, testing_format(",%s,", facts.names[i])))
                text_format(seen + strlen(seen), sizeof seen - strlen(seen), "%s,", facts.names[i]);
    }
    return seen;
}

static void assert_can_hold(const char *facts, const char *condition)
{
    for (char *term = strtok(testing_format("%s", condition), ","); term;
         term = strtok(NULL, ",")) {
        term += strspn(term, " ");
        term += strncmp(term, "not ", 4) == 0 ? 4 : 0;
        const bool names_a_kind = (strncmp(term, "as ", 3) == 0 || strncmp(term, "by ", 3) == 0) &&
                                  bestiary_find(test_bestiary(), term + 3) != NO_KIND;
        if (!names_a_kind && name_index(theme_names, THEME_COUNT, term) < 0 &&
            !strstr(facts, testing_format(",%s,", term)))
            fail_msg("'%s' is never true", term);
    }
}

TEST(every_condition_names_facts_that_can_be_true)
{
    const char *facts = facts_that_occur();
    for (int i = 0; i < embedded_file_count; i++) {
        if (!strstr(embedded_files[i].path, "data/lines/"))
            continue;
        cJSON *json = json_embedded(embedded_files[i].path, &(Problem){0});
        for (const cJSON *set = json->child; set; set = set->next)
            if (strstr(set->string, " if "))
                assert_can_hold(facts, strstr(set->string, " if ") + 4);
        cJSON_Delete(json);
    }
    for (const cJSON *chapter = story()->json->child; chapter; chapter = chapter->next) {
        for (const cJSON *about = chapter->child; about; about = about->next) {
            for (const cJSON *page = about->child; page; page = page->next) {
                const char *text = page->valuestring;
                const int length = *text == '[' ? (int)strcspn(text, "]") : 0;
                assert_in_range(strlen(text + length), 1, MAP_LINE_SIZE - 1);
                if (length)
                    assert_can_hold(facts, testing_format("%.*s", length - 1, text + 1));
            }
        }
    }
}

TEST(each_dungeon_after_the_first_has_a_scene_at_the_camp)
{
    for (DungeonId dungeon = DUNGEON_CELLARS; dungeon < DUNGEON_HOME; dungeon++)
        assert_non_null(story_page(story(), "camp", dungeons[dungeon].first_room, 0));
}
