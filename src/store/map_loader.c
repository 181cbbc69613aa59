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

static bool find(const void *context, const char *id, Map *map, const Bestiary *bestiary,
                 Problem *problem)
{
    const Origin *origin = context;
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

MapFinder map_finder(const Origin *origin)
{
    return (MapFinder){find, origin};
}

bool map_load_and_start(Game *game, const Origin *origin, const Setup *setup, Problem *problem)
{
    game->finder = map_finder(origin);
    if (!origin->path && mode_get(setup->mode)->make_room)
        return game_start_at_level(game, setup, origin->level, problem);
    Map *map = allocate(1, sizeof(Map));
    const bool loaded = origin->path
                            ? map_load_file(map, origin->path, game->ai.bestiary, problem)
                            : map_load_level(map, origin->level, game->ai.bestiary, problem);
    if (loaded)
        game_start(game, setup, map);
    free(map);
    return loaded;
}
