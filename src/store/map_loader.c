#include "store/map_loader.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "content/embedded.h"
#include "level/map_reader.h"

#define CAMPAIGN "maps/campaign/"

static const EmbeddedFile *find_level(int level)
{
    char prefix[64];
    snprintf(prefix, sizeof prefix, CAMPAIGN "%02d-", level);
    return embedded_find(prefix);
}

int campaign_level_count(void)
{
    int count = 0;
    while (find_level(count + 1))
        count++;
    return count;
}

int campaign_level_of(const Map *map)
{
    char *end;
    const long level = strtol(map->id, &end, 10);
    return *end == '-' && level > 0 && level < 100 ? (int)level : 0;
}

bool map_load_file(Map *map, const char *path, const Bestiary *bestiary, Problem *problem)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(problem, "%s: %s", path, strerror(errno));
    /* One byte past the limit is enough to refuse a file, however long it is. */
    char *bytes = allocate(MAP_MAX_BYTES + 1, 1);
    const size_t length = fread(bytes, 1, MAP_MAX_BYTES + 1, file);
    const bool loaded = ferror(file) ? FAIL(problem, "%s: %s", path, strerror(errno))
                                     : map_read(map, path, bytes, length, bestiary, problem);
    free(bytes);
    fclose(file);
    return loaded;
}

bool map_load_built_in(Map *map, const char *path, const Bestiary *bestiary, Problem *problem)
{
    const EmbeddedFile *file = embedded_find(path);
    if (!file)
        return FAIL(problem, "%s: no such map is built in", path);
    return map_read(map, file->path, file->bytes, file->length, bestiary, problem);
}

bool map_load_level(Map *map, int level, const Bestiary *bestiary, Problem *problem)
{
    const EmbeddedFile *file = find_level(level);
    if (!file)
        return FAIL(problem, "there is no level %d", level);
    return map_load_built_in(map, file->path, bestiary, problem);
}

bool map_load_first(Map *map, const Origin *origin, const Setup *setup, const Bestiary *bestiary,
                    Problem *problem)
{
    const Mode *mode = mode_get(setup->mode);
    if (origin->path)
        return map_load_file(map, origin->path, bestiary, problem);
    if (!mode->make_room)
        return map_load_level(map, origin->level, bestiary, problem);
    char id[MAP_ID_SIZE];
    mode_room_id(setup->mode, origin->level, id);
    return mode->make_room(map, id, setup, bestiary, problem);
}

bool map_load_next(Map *map, const Origin *origin, const Game *game, Problem *problem)
{
    const Bestiary *bestiary = game->ai.bestiary;
    const Mode *mode = game_mode(game);
    const char *id = game->run.next_room;
    const char *name = mode_names[game->run.setup.mode];
    if (mode->make_room && strncmp(id, name, strlen(name)) == 0)
        return mode->make_room(map, id, &game->run.setup, bestiary, problem);
    char built_in[sizeof CAMPAIGN + MAP_ID_SIZE + 4];
    snprintf(built_in, sizeof built_in, CAMPAIGN "%s.map", id);

    if (origin->path) {
        char beside[PATH_MAX];
        const int folder_length = (int)(map_file_name(origin->path) - origin->path);
        snprintf(beside, sizeof beside, "%.*s%s.map", folder_length, origin->path, id);
        if (!embedded_find(built_in) || access(beside, F_OK) == 0)
            return map_load_file(map, beside, bestiary, problem);
    }
    return map_load_built_in(map, built_in, bestiary, problem);
}
