#include "store/saves.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "content/json.h"
#include "store/game_json.h"
#include "store/holder.h"
#include "store/map_loader.h"
#include "store/recording.h"

static const Field header_fields[] = {
    PLAIN_FIELD("id", SaveHeader, id, FIELD_TEXT),
    BOOL_FIELD("ranked", SaveHeader, ranked),
    INT_FIELD("computer_seats", SaveHeader, computer_seats, 0, (1 << MAX_PLAYERS) - 1),
    INT_FIELD("slowed_by", SaveHeader, slowed_by, 0, 99),
    INT_FIELD("level", SaveHeader, level, 0, MOST_CAMPAIGN_ROOMS),
    PLAIN_FIELD("map", SaveHeader, map, FIELD_TEXT),
    {0},
};

void saves_date(char date[DATE_SIZE])
{
    const time_t now = time(NULL);
    struct tm parts;
    strftime(date, DATE_SIZE, "%Y-%m-%d %H:%M", localtime_r(&now, &parts));
}

Path saves_folder(const char *profile, SaveListKind kind)
{
    return files_data("profiles/%s/%s", profile, kind == LIST_SAVES ? "saves" : "replays");
}

static void make_id(char id[RUN_ID_SIZE])
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    snprintf(id, RUN_ID_SIZE, "%llx-%x-%x", (unsigned long long)now.tv_sec, (unsigned)now.tv_nsec,
             (unsigned)getpid());
}

static Path file_in(const Path *folder, const char *prefix, const char *id)
{
    char name[RUN_ID_SIZE + 32];
    snprintf(name, sizeof name, "/%s-%s.json", prefix, id);
    return path_with(folder, name);
}

static cJSON *labelled(const Game *game, const char *note)
{
    char date[DATE_SIZE];
    char label[256];
    saves_date(date);
    text_format(label, sizeof label, "%s %-9s %s %s", date + strlen("2026-"),
                game_mode(game)->title, text_fit(game->run.map.name, 25).text, note);
    cJSON *data = cJSON_CreateObject();
    cJSON_AddStringToObject(data, "label", label);
    return data;
}

Path save_path_of_run(const char *profile, const char *id)
{
    const Path folder = saves_folder(profile, LIST_SAVES);
    return strchr(id, '/') ? (Path){""} : file_in(&folder, "run", id);
}

Save save_new(const char *profile, SaveHeader header)
{
    make_id(header.id);
    const Path folder = saves_folder(profile, LIST_SAVES);
    return (Save){header, file_in(&folder, header.ranked ? "run" : "practice", header.id), -1, -1};
}

bool save_write(Save *save, const Game *game, Problem *problem)
{
    const bool is_first = save->lock < 0;
    if (is_first)
        save->lock = files_lock(&save->path, false);
    if (save->holder < 0)
        save->holder = holder_claim(&save->path);
    cJSON *data = labelled(game, save->header.ranked ? "" : "practice");
    fields_write(data, header_fields, &save->header, NULL);
    cJSON_AddItemToObject(data, "game", game_to_json(game));
    if (!checked_store(&save->path, data, problem))
        return false;
    Path folder = save->path;
    *strrchr(folder.text, '/') = '\0';
    if (is_first)
        checked_prune(&folder, save->header.ranked ? "run-*.json" : "practice-*.json",
                      save->header.ranked ? RUNS_KEPT : PRACTICE_KEPT);
    return true;
}

typedef struct {
    SaveHeader *header;
    Game *game;
} Resumption;

static bool take_in(const cJSON *data, void *context, Problem *problem)
{
    const Resumption *into = context;
    *into->header = (SaveHeader){.level = 1};
    return fields_read(data, header_fields, into->header, NULL, problem) &&
           game_from_json(into->game, json_member(data, "game"), problem);
}

bool save_resume(Save *save, const Path *path, Game *game, Problem *news)
{
    *save = (Save){.path = *path, .lock = files_lock(path, false), .holder = -1};
    if (save->lock == FILES_BUSY)
        return FAIL(news, "That game is being played elsewhere.");
    const CheckedFile opened = checked_open(path, take_in, &(Resumption){&save->header, game});
    *news = opened.news;
    const bool resumed = opened.data;
    if (resumed && !*save->header.map)
        map_adopt_old_save(game);
    cJSON_Delete(opened.data);
    if (resumed)
        save->holder = holder_claim(path);
    else
        save_release(save);
    return resumed;
}

void save_release(Save *save)
{
    files_unlock(save->holder);
    files_unlock(save->lock);
    save->lock = save->holder = -1;
}

void save_discard(Save *save)
{
    checked_remove(&save->path);
    save_release(save);
}

bool replay_write(const char *profile, cJSON *rooms, const Game *game, Problem *problem)
{
    char id[RUN_ID_SIZE];
    make_id(id);
    const Path folder = saves_folder(profile, LIST_REPLAYS);
    const Path path = file_in(&folder, "replay", id);
    const bool is_over = game->run.status == RUN_WON || game->run.status == RUN_LOST;
    const char *outcome = game->run.status == RUN_WON ? "won" : "lost";
    cJSON *data = labelled(game, is_over ? outcome : "");
    fields_write(data, outcome_fields, &game->run, NULL);
    cJSON_AddItemToObject(data, "rooms", rooms);
    const bool stored = checked_store(&path, data, problem);
    checked_prune(&folder, "replay-*.json", REPLAYS_KEPT);
    return stored;
}
