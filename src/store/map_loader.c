#include "store/map_loader.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "content/embedded.h"
#include "level/map_reader.h"
#include "modes/journey/journey.h"

#define CAMPAIGN "maps/campaign/"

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
    const CampaignRoom *room = campaign_room(level);
    if (!room)
        return FAIL(problem, "there is no level %d", level);
    char path[sizeof CAMPAIGN + MAP_ID_SIZE + 4];
    snprintf(path, sizeof path, CAMPAIGN "%s.map", room->id);
    const bool loaded = map_load_built_in(map, path, bestiary, problem);
    map->number = level;
    return loaded;
}

/* "The Long Drop" is also "long drop", and "long-drop". */
static bool is_same_name(const char *a, const char *b)
{
    const char *names[] = {a, b};
    char plain[2][MAP_NAME_SIZE] = {"", ""};
    for (int i = 0; i < 2; i++) {
        const char *byte = names[i] + strspn(names[i], "0123456789- ");
        if (strncasecmp(byte, "the ", 4) == 0 || strncasecmp(byte, "the-", 4) == 0)
            byte += 4;
        for (int length = 0; *byte && length < MAP_NAME_SIZE - 1; byte++)
            if (isalnum((unsigned char)*byte))
                plain[i][length++] = *byte;
    }
    return *plain[0] && strcasecmp(plain[0], plain[1]) == 0;
}

int map_find_level(const char *name, const Bestiary *bestiary)
{
    int found = campaign_number_of(name);
    Map *map = allocate(1, sizeof(Map));
    for (int level = 1; !found && level <= campaign_room_count(); level++)
        if (map_load_level(map, level, bestiary, &(Problem){0}) &&
            (is_same_name(name, map->name) || is_same_name(name, map->id)))
            found = level;
    free(map);
    return found;
}

static bool find(const void *context, const char *id, Map *map, const Bestiary *bestiary,
                 Problem *problem)
{
    const Origin *origin = context;
    const int level = campaign_number_of(id);

    if (origin->path) {
        char beside[PATH_MAX];
        const int folder_length = (int)(map_file_name(origin->path) - origin->path);
        snprintf(beside, sizeof beside, "%.*s%s.map", folder_length, origin->path, id);
        if (!level || access(beside, F_OK) == 0)
            return map_load_file(map, beside, bestiary, problem);
    }
    return level ? map_load_level(map, level, bestiary, problem)
                 : FAIL(problem, CAMPAIGN "%s.map: no such map is built in", id);
}

MapFinder map_finder(const Origin *origin)
{
    return (MapFinder){find, origin};
}

bool map_load_and_start(Game *game, const Origin *origin, const Setup *setup, Problem *problem)
{
    game->finder = map_finder(origin);
    const Mode *mode = mode_get(setup->mode);
    if (!origin->path && mode->make_room && (mode->levels || !origin->level))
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

void map_adopt_old_save(Game *game)
{
    Run *run = &game->run;
    if (run->map.number || run->room_is_made)
        return;
    Map *today = allocate(1, sizeof(Map));
    if (map_load_level(today, campaign_number_of(run->map.id), game->ai.bestiary, &(Problem){0})) {
        run->map.number = today->number;
        for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
            if (*run->map.exits[exit] && *today->exits[exit])
                memcpy(run->map.exits[exit], today->exits[exit], MAP_ID_SIZE);
        journey_assume_past(run);
    }
    free(today);
}
