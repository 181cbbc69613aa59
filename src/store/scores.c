#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/json.h"
#include "store/checked_file.h"
#include "store/fields.h"

#define DAILY_SUFFIX "-daily"

static const Field score_fields[] = {
    PLAIN_FIELD("run", HighScore, run, FIELD_TEXT),
    PLAIN_FIELD("name", HighScore, name, FIELD_TEXT),
    PLAIN_FIELD("date", HighScore, date, FIELD_TEXT),
    INT_FIELD("score", HighScore, score, 0, FIELD_LARGE),
    INT_FIELD("ticks", HighScore, ticks, 0, FIELD_LARGE),
    PLAIN_FIELD("seed", HighScore, seed, FIELD_U64),
    INT_FIELD("slowed_by", HighScore, slowed_by, 0, 99),
    BOOL_FIELD("won", HighScore, won),
    BOOL_FIELD("is_time", HighScore, is_time),
    {0},
};

/* Above 0 if `entry` goes before `old`, and 0 for a tie. A daily game's seed is its date. */
static int64_t lead_over(const HighScore *entry, const cJSON *old, const char *table)
{
    const uint64_t day = strtoull(json_string(old, "seed", ""), NULL, 10);
    if (strstr(table, DAILY_SUFFIX) && entry->seed != day)
        return entry->seed > day ? 1 : -1;
    const int64_t lead = (int64_t)entry->score - json_int(old, "score", 0);
    return entry->is_time ? -lead : lead;
}

static void merge_score(cJSON *data, void *context)
{
    const KeyedRecord *update = context;
    const HighScore *entry = update->record;
    cJSON *fresh = cJSON_CreateObject();
    fields_write(fresh, score_fields, entry, NULL);
    cJSON *table = cJSON_CreateArray();
    bool placed = false;
    const cJSON *old;
    cJSON_ArrayForEach (old, json_member(data, update->key)) {
        const bool same_run = strcmp(json_string(old, "run", ""), entry->run) == 0;
        const bool beaten = lead_over(entry, old, update->key) + same_run > 0;
        if (beaten && !placed)
            cJSON_AddItemToArray(table, cJSON_Duplicate(fresh, true));
        if (!(same_run && beaten))
            cJSON_AddItemToArray(table, cJSON_Duplicate(old, true));
        placed |= beaten || same_run;
    }
    if (!placed)
        cJSON_AddItemToArray(table, cJSON_Duplicate(fresh, true));
    cJSON_Delete(fresh);
    cJSON_DeleteItemFromArray(table, SCORES_KEPT);
    json_replace(data, update->key, table);
}

static ScoreTable table_of(ModeId id, int width, bool is_retired)
{
    const Mode *mode = mode_get(id);
    char key_width[16] = "";
    char title_width[16] = "";
    if (width) {
        text_format(key_width, sizeof key_width, "-%d", width);
        text_format(title_width, sizeof title_width, ", %d wide", width);
    }
    ScoreTable table;
    text_format(table.key, sizeof table.key, "%s%s%s", mode_names[id], key_width,
                mode->retired_scores && !is_retired ? ".2" : "");
    text_format(table.title, sizeof table.title, "%s%s%s%s", mode->title, title_width,
                is_retired ? ", " : "", is_retired ? mode->retired_scores : "");
    return table;
}

ScoreTable scores_table(ModeId mode, int width)
{
    return table_of(mode, width, false);
}

ScoreTable scores_daily_table(ModeId mode)
{
    ScoreTable table;
    text_format(table.key, sizeof table.key, "%s" DAILY_SUFFIX, mode_names[mode]);
    text_format(table.title, sizeof table.title, "%s, day by day", mode_get(mode)->title);
    return table;
}

ScoreTable scores_course_table(ModeId mode, int course, Difficulty difficulty)
{
    char number[16] = "cup";
    if (course)
        text_format(number, sizeof number, "%d", course);
    ScoreTable table;
    text_format(table.key, sizeof table.key, "%s-%s-%s", mode_names[mode], number,
                difficulty_names[difficulty]);
    text_format(table.title, sizeof table.title, "%s, %s, %s", mode_get(mode)->title,
                course ? mode_get(mode)->course_name(course) : "the cup",
                difficulty_names[difficulty]);
    return table;
}

ScoreTable scores_table_of(const Run *run)
{
    const ModeId mode = run->setup.mode;
    if (run->setup.is_daily && mode_get(mode)->has_daily_table)
        return scores_daily_table(mode);
    if (!mode_get(mode)->lap)
        return scores_table(mode, run->setup.width);
    const Lap lap = mode_get(mode)->lap(run, FIRST_PLAYER);
    return lap.course ? scores_course_table(mode, lap.is_of_cup ? 0 : lap.course, lap.difficulty)
                      : table_of(mode, 0, true);
}

static int list_course_tables(ModeId mode, const cJSON *data, ScoreTable tables[])
{
    int count = 0;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int course = 0; course <= mode_get(mode)->levels; course++) {
            tables[count] = scores_course_table(mode, course, difficulty);
            count += (course == 0 && difficulty == DIFFICULTY_NORMAL) ||
                     json_member(data, tables[count].key);
        }
    }
    return count;
}

cJSON *scores_load(Problem *news)
{
    return checked_read(files_data("scores.json"), news);
}

int scores_list_tables(const cJSON *data, ScoreTable tables[MAX_SCORE_TABLES])
{
    int count = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_get(mode)->has_no_high_scores)
            continue;
        if (mode_get(mode)->lap)
            count += list_course_tables(mode, data, tables + count);
        const int usual = mode_get(mode)->default_width;
        for (int width = 0; width <= (usual ? WIDEST_ROOM : 0) && count + 1 < MAX_SCORE_TABLES;
             width++) {
            tables[count] = scores_table(mode, width);
            count +=
                (width == usual && !mode_get(mode)->lap) || json_member(data, tables[count].key);
            if (mode_get(mode)->retired_scores) {
                tables[count] = table_of(mode, width, true);
                count += json_member(data, tables[count].key) != NULL;
            }
        }
        if (json_member(data, scores_daily_table(mode).key))
            tables[count++] = scores_daily_table(mode);
    }
    return count;
}

bool scores_add(const char *table, const HighScore *entry, Problem *news)
{
    const Path path = files_data("scores.json");
    return checked_update(&path, merge_score, &(KeyedRecord){table, entry}, news);
}

int scores_in(const cJSON *scores, const char *table, HighScore entries[SCORES_KEPT])
{
    int count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(scores, table)) {
        HighScore read = {0};
        if (count < SCORES_KEPT && fields_read(entry, score_fields, &read, NULL, &(Problem){0}))
            entries[count++] = read;
    }
    return count;
}

int scores_read(const char *table, HighScore entries[SCORES_KEPT], Problem *news)
{
    cJSON *scores = scores_load(news);
    const int count = scores_in(scores, table, entries);
    cJSON_Delete(scores);
    return count;
}

void scores_describe(char *out, size_t size, int place, const HighScore *entry)
{
    const int seconds = entry->ticks / TICKS_PER_SECOND;
    char score[16];
    if (entry->is_time)
        text_format(score, sizeof score, "%d.%02d", entry->score / 100, entry->score % 100);
    else
        text_format(score, sizeof score, "%d", entry->score);
    char speed[16] = "";
    if (entry->slowed_by)
        text_format(speed, sizeof speed, " at %d%%", 100 - entry->slowed_by);
    text_format(out, size, "%2d %6s %s %.10s %3d:%02d %-3s %" PRIu64 "%s", place, score,
                text_fit(entry->name, 12).text, entry->date, seconds / 60, seconds % 60,
                entry->won ? "won" : "", entry->seed, speed);
}
