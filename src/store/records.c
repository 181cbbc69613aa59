#include "store/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/json.h"
#include "store/fields.h"
#include "store/vault.h"

static const Field score_fields[] = {
    PLAIN_FIELD("run", HighScore, run, FIELD_TEXT),
    PLAIN_FIELD("name", HighScore, name, FIELD_TEXT),
    PLAIN_FIELD("date", HighScore, date, FIELD_TEXT),
    INT_FIELD("score", HighScore, score, 0, FIELD_LARGE),
    INT_FIELD("ticks", HighScore, ticks, 0, FIELD_LARGE),
    PLAIN_FIELD("seed", HighScore, seed, FIELD_U64),
    BOOL_FIELD("won", HighScore, won),
    BOOL_FIELD("is_time", HighScore, is_time),
    {0},
};

static const Field room_fields[] = {
    PLAIN_FIELD("name", RoomRecord, name, FIELD_TEXT),
    INT_FIELD("best_ticks", RoomRecord, best_ticks, 0, FIELD_LARGE),
    INT_FIELD("best_score", RoomRecord, best_score, 0, FIELD_LARGE),
    INT_FIELD("chests_found", RoomRecord, chests_found, 0, GRID_MAX_TILES),
    INT_FIELD("chests", RoomRecord, chests, 0, GRID_MAX_TILES),
    {0},
};

/* What `vault_update` is to merge in, and under which name. */
typedef struct {
    const char *key;
    const void *record;
} Update;

static cJSON *open_locked(Path path, Problem *news)
{
    /* Merely looking makes no folders. */
    const int lock = files_exists(&path) ? files_lock(&path, true) : -1;
    const Opened opened = vault_open(&path, NULL, NULL);
    files_unlock(lock);
    *news = opened.news;
    return opened.data;
}

static void replace_member(cJSON *object, const char *key, cJSON *member)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddItemToObject(object, key, member);
}

static void merge_score(cJSON *data, void *context)
{
    const Update *update = context;
    const HighScore *entry = update->record;
    cJSON *fresh = cJSON_CreateObject();
    fields_write(fresh, score_fields, entry, NULL);
    cJSON *table = cJSON_CreateArray();
    bool placed = false;
    const cJSON *old;
    cJSON_ArrayForEach (old, json_member(data, update->key)) {
        const bool same_run = strcmp(json_string(old, "run", ""), entry->run) == 0;
        const int64_t lead = (int64_t)entry->score - json_int(old, "score", 0);
        const bool beaten = (entry->is_time ? -lead : lead) + same_run > 0;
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
    replace_member(data, update->key, table);
}

ScoreTable scores_table(ModeId mode, int width)
{
    ScoreTable table;
    text_format(table.key, sizeof table.key, width ? "%s-%d" : "%s", mode_get(mode)->id, width);
    text_format(table.title, sizeof table.title, width ? "%s, %d wide" : "%s",
                mode_get(mode)->title, width);
    return table;
}

int scores_list_tables(ScoreTable tables[MAX_SCORE_TABLES], Problem *news)
{
    cJSON *data = open_locked(files_data("scores.json"), news);
    int count = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const int usual = mode_get(mode)->default_width;
        for (int width = 0; width <= (usual ? WIDEST_ROOM : 0) && count < MAX_SCORE_TABLES;
             width++) {
            tables[count] = scores_table(mode, width);
            count += width == usual || json_member(data, tables[count].key);
        }
    }
    cJSON_Delete(data);
    return count;
}

bool scores_add(const char *table, const HighScore *entry, Problem *news)
{
    const Path path = files_data("scores.json");
    return vault_update(&path, merge_score, &(Update){table, entry}, news);
}

int scores_read(const char *table, HighScore entries[SCORES_KEPT], Problem *news)
{
    cJSON *data = open_locked(files_data("scores.json"), news);
    int count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(data, table)) {
        HighScore read = {0};
        if (count < SCORES_KEPT && fields_read(entry, score_fields, &read, NULL, news))
            entries[count++] = read;
    }
    cJSON_Delete(data);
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
    text_format(out, size, "%2d %6s %-12.12s %.10s %3d:%02d %-3s %" PRIu64, place, score,
                entry->name, entry->date, seconds / 60, seconds % 60, entry->won ? "won" : "",
                entry->seed);
}

static void merge_room(cJSON *data, void *context)
{
    const Update *update = context;
    RoomRecord best = *(const RoomRecord *)update->record;
    RoomRecord old = {0};
    Problem ignored;
    if (fields_read(json_member(data, update->key), room_fields, &old, NULL, &ignored)) {
        if (old.best_ticks && (!best.best_ticks || old.best_ticks < best.best_ticks))
            best.best_ticks = old.best_ticks;
        best.best_score = max_int(best.best_score, old.best_score);
        best.chests_found = max_int(best.chests_found, old.chests_found);
    }
    cJSON *member = cJSON_CreateObject();
    fields_write(member, room_fields, &best, NULL);
    replace_member(data, update->key, member);
}

static Path progress_path(const char *profile)
{
    return files_data("profiles/%s/progress.json", profile);
}

bool progress_add(const char *profile, const char *room, const RoomRecord *record, Problem *news)
{
    const Path path = progress_path(profile);
    return vault_update(&path, merge_room, &(Update){room, record}, news);
}

void progress_read(const char *profile, RoomRecord records[], int count, Problem *news)
{
    cJSON *data = open_locked(progress_path(profile), news);
    memset(records, 0, (size_t)count * sizeof(RoomRecord));
    const cJSON *entry;
    cJSON_ArrayForEach (entry, data) {
        const long level = strtol(entry->string, NULL, 10);
        if (level >= 1 && level <= count)
            fields_read(entry, room_fields, &records[level - 1], NULL, news);
    }
    cJSON_Delete(data);
}

void progress_load(Progress *progress, const char *profile, Problem *news)
{
    progress_free(progress);
    progress->json = open_locked(progress_path(profile), news);
}

void progress_free(Progress *progress)
{
    cJSON_Delete(progress->json);
    progress->json = NULL;
}

RoomRecord progress_of(const Progress *progress, const char *room)
{
    RoomRecord record = {0};
    Problem ignored;
    return fields_read(json_member(progress->json, room), room_fields, &record, NULL, &ignored)
               ? record
               : (RoomRecord){0};
}

static Path ghost_path(const char *profile, const char *room)
{
    return files_data("profiles/%s/ghosts/%s.json", profile, room);
}

Ghost ghost_read(const char *profile, const char *room, Problem *news)
{
    cJSON *data = open_locked(ghost_path(profile, room), news);
    Ghost ghost = {.ticks = clamp_int(json_int(data, "ticks", 0), 0, FIELD_LARGE)};
    bytes_append_text(&ghost.trail, json_string(data, "trail", ""));
    cJSON_Delete(data);
    return ghost;
}

static void merge_ghost(cJSON *data, void *context)
{
    const Ghost *ghost = ((const Update *)context)->record;
    if (ghost->ticks < json_int(data, "ticks", INT32_MAX)) {
        replace_member(data, "ticks", cJSON_CreateNumber(ghost->ticks));
        replace_member(data, "trail", cJSON_CreateString(ghost->trail.data));
    }
}

bool ghost_offer(const char *profile, const char *room, const Ghost *ghost, Problem *news)
{
    const Path path = ghost_path(profile, room);
    return vault_update(&path, merge_ghost, &(Update){room, ghost}, news);
}

bool ghost_position(const Ghost *ghost, Tick tick, Point *at)
{
    bool found = false;
    const char *line = tick < ghost->ticks ? ghost->trail.data : "";
    for (char *rest; *line && strtol(line, &rest, 10) <= tick && rest != line; line = rest) {
        at->x = (int32_t)(strtol(rest, &rest, 10) & (GRID_MAX_SIDE - 1));
        at->y = (int32_t)(strtol(rest, &rest, 10) & (GRID_MAX_SIDE - 1));
        found = true;
    }
    return found;
}
