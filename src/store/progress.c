#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "content/json.h"
#include "store/checked_file.h"
#include "store/fields.h"

static const Field room_fields[] = {
    PLAIN_FIELD("name", RoomRecord, name, FIELD_TEXT),
    INT_FIELD("best_ticks", RoomRecord, best_ticks, 0, FIELD_LARGE),
    INT_FIELD("best_score", RoomRecord, best_score, 0, FIELD_LARGE),
    INT_FIELD("chests_found", RoomRecord, chests_found, 0, GRID_MAX_TILES),
    INT_FIELD("chests", RoomRecord, chests, 0, GRID_MAX_TILES),
    BOOL_FIELD("has_shots", RoomRecord, has_shots),
    COUNT_FIELD("fewest_shots", RoomRecord, fewest_shots),
    COUNT_FIELD("par", RoomRecord, par),
    {0},
};

static void merge_room(cJSON *data, void *context)
{
    const KeyedRecord *update = context;
    RoomRecord best = *(const RoomRecord *)update->record;
    RoomRecord old = {0};
    Problem ignored;
    if (fields_read(json_member(data, update->key), room_fields, &old, NULL, &ignored)) {
        if (old.best_ticks && (!best.best_ticks || old.best_ticks < best.best_ticks))
            best.best_ticks = old.best_ticks;
        if (old.has_shots && (!best.has_shots || old.fewest_shots < best.fewest_shots))
            best.fewest_shots = old.fewest_shots;
        best.par = best.has_shots ? best.par : old.par;
        best.has_shots |= old.has_shots;
        best.best_score = max_int(best.best_score, old.best_score);
        best.chests_found = max_int(best.chests_found, old.chests_found);
    }
    cJSON *member = cJSON_CreateObject();
    fields_write(member, room_fields, &best, NULL);
    json_replace(data, update->key, member);
}

static Path progress_path(const char *profile)
{
    return files_data("profiles/%s/progress.json", profile);
}

bool progress_add(const char *profile, const char *room, const RoomRecord *record, Problem *news)
{
    const Path path = progress_path(profile);
    return checked_update(&path, merge_room, &(KeyedRecord){room, record}, news);
}

void progress_load(Progress *progress, const char *profile, Problem *news)
{
    progress_free(progress);
    progress->json = checked_read(progress_path(profile), news);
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

/* A room's name holds no slash. */
#define JOURNAL_KEY "wilds/journal"

static const Field journal_fields[] = {
    PLAIN_FIELD("met", Journal, met, FIELD_U64),
    PLAIN_FIELD("found", Journal, found, FIELD_U64),
    {0},
};

static Journal journal_in(const cJSON *data)
{
    Journal journal = {0};
    fields_read(json_member(data, JOURNAL_KEY), journal_fields, &journal, NULL, &(Problem){0});
    return journal;
}

static void merge_journal(cJSON *data, void *context)
{
    const Journal *added = context;
    const Journal old = journal_in(data);
    cJSON *member = cJSON_CreateObject();
    fields_write(member, journal_fields, &(Journal){old.met | added->met, old.found | added->found},
                 NULL);
    json_replace(data, JOURNAL_KEY, member);
}

bool progress_add_journal(const char *profile, Journal journal, Problem *news)
{
    const Path path = progress_path(profile);
    return checked_update(&path, merge_journal, &journal, news);
}

Journal progress_journal(const Progress *progress)
{
    return journal_in(progress->json);
}
