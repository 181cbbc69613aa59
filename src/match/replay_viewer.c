#include "match/replay_viewer.h"

#include <stdio.h>

#include "content/json.h"
#include "store/checked_file.h"

bool replay_viewer_open(ReplayViewer *viewer, const char *path, const Bestiary *bestiary,
                        Problem *problem)
{
    Path file;
    snprintf(file.text, sizeof file.text, "%s", path);
    CheckedFile opened = checked_peek(&file);
    cJSON_Delete(viewer->file);
    *viewer = (ReplayViewer){.game = viewer->game ? viewer->game : game_new(bestiary),
                             .file = opened.data,
                             .room_count = cJSON_GetArraySize(json_member(opened.data, "rooms"))};
    const bool is_watched =
        opened.data && (viewer->room_count > 0 || FAIL(&opened.news, "it is not a replay"));
    return (is_watched && replay_viewer_go_to(viewer, 0, &opened.news)) ||
           FAIL(problem, "%s: %s", path, opened.news.text);
}

void replay_viewer_free(ReplayViewer *viewer)
{
    cJSON_Delete(viewer->file);
    game_free(viewer->game);
    *viewer = (ReplayViewer){0};
}

static bool settle_outcome(ReplayViewer *viewer, Problem *problem)
{
    return !replay_viewer_has_ended(viewer) ||
           fields_read(viewer->file, outcome_fields, &viewer->game->run, NULL, problem);
}

bool replay_viewer_go_to(ReplayViewer *viewer, int room, Problem *problem)
{
    viewer->room = clamp_int(room, 0, viewer->room_count - 1);
    const cJSON *json = cJSON_GetArrayItem(json_member(viewer->file, "rooms"), viewer->room);
    if (!playback_begin(&viewer->playback, viewer->game, json, problem))
        return false;
    viewer->game->run.status = RUN_PLAYING;
    return settle_outcome(viewer, problem);
}

bool replay_viewer_tick(ReplayViewer *viewer, Problem *problem)
{
    return playback_tick(&viewer->playback, viewer->game, problem) &&
           settle_outcome(viewer, problem);
}
