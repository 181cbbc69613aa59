/* A replay file being watched. */
#pragma once

#include "store/recording.h"

typedef struct {
    Game *game; /* moved by the recording, not by the rules */
    cJSON *file;
    Playback playback;
    int room, room_count;
} ReplayViewer;

/* `viewer` starts as {0}, and may be opened again and again. */
bool replay_viewer_open(ReplayViewer *viewer, const char *path, const Bestiary *bestiary,
                        Problem *problem);
void replay_viewer_free(ReplayViewer *viewer);

/* To the start of that room, or of the nearest there is. */
bool replay_viewer_go_to(ReplayViewer *viewer, int room, Problem *problem);
bool replay_viewer_tick(ReplayViewer *viewer, Problem *problem);

static inline bool replay_viewer_room_has_ended(const ReplayViewer *viewer)
{
    return viewer->game->run.world.tick >= viewer->playback.end;
}

/* The game's status then says how it came out. */
static inline bool replay_viewer_has_ended(const ReplayViewer *viewer)
{
    return viewer->room + 1 == viewer->room_count && replay_viewer_room_has_ended(viewer);
}
