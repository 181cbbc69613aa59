#include "store/ghosts.h"

#include <stdlib.h>

#include "content/json.h"
#include "store/checked_file.h"
#include "store/fields.h"

static Path ghost_path(const char *profile, const char *room)
{
    return files_data("profiles/%s/ghosts/%s.json", profile, room);
}

Ghost ghost_read(const char *profile, const char *room, Problem *news)
{
    cJSON *data = checked_read(ghost_path(profile, room), news);
    Ghost ghost = {.ticks = clamp_int(json_int(data, "ticks", 0), 0, FIELD_LARGE)};
    bytes_append_text(&ghost.trail, json_string(data, "trail", ""));
    for (int i = 0; i < LAP_CHECKPOINTS; i++) {
        const cJSON *split = cJSON_GetArrayItem(json_member(data, "splits"), i);
        ghost.splits[i] = cJSON_IsNumber(split) ? clamp_int(split->valueint, 0, FIELD_LARGE) : 0;
    }
    cJSON_Delete(data);
    return ghost;
}

static void merge_ghost(cJSON *data, void *context)
{
    const Ghost *ghost = ((const KeyedRecord *)context)->record;
    if (ghost->ticks < json_int(data, "ticks", INT32_MAX)) {
        json_replace(data, "ticks", cJSON_CreateNumber(ghost->ticks));
        json_replace(data, "trail", cJSON_CreateString(ghost->trail.data));
        if (ghost->splits[0])
            json_replace(data, "splits", cJSON_CreateIntArray(ghost->splits, LAP_CHECKPOINTS));
    }
}

bool ghost_offer(const char *profile, const char *room, const Ghost *ghost, Problem *news)
{
    const Path path = ghost_path(profile, room);
    return checked_update(&path, merge_ghost, &(KeyedRecord){room, ghost}, news);
}

bool ghost_position(Ghost *ghost, Tick tick, Point *at)
{
    bool found = false;
    ghost->read = tick < ghost->asked_at ? 0 : ghost->read;
    ghost->asked_at = tick;
    const char *line = tick < ghost->ticks ? ghost->trail.data + ghost->read : "";
    for (char *rest; *line && strtol(line, &rest, 10) <= tick && rest != line; line = rest) {
        ghost->read = (size_t)(line - ghost->trail.data);
        at->x = (int32_t)(strtol(rest, &rest, 10) & (GRID_MAX_SIDE - 1));
        at->y = (int32_t)(strtol(rest, &rest, 10) & (GRID_MAX_SIDE - 1));
        found = true;
    }
    return found;
}
