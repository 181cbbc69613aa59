#include "modes/contest/room_order.h"

#include <string.h>

#include "content/embedded.h"
#include "level/map_reader.h"

enum { MOST_ROOMS = 64 };

/* NULL past the last. */
static const EmbeddedFile *file_of(const char *folder, int index)
{
    for (int i = 0; i < embedded_file_count; i++)
        if (strncmp(embedded_files[i].path, folder, strlen(folder)) == 0 && index-- == 0)
            return &embedded_files[i];
    return NULL;
}

int room_order_count(const char *folder)
{
    int count = 0;
    while (count < MOST_ROOMS && file_of(folder, count))
        count++;
    return count;
}

int room_order_pick(const char *folder, uint64_t seed, int played)
{
    const int count = max_int(room_order_count(folder), 1);
    Rng rng = rng_stream(seed, STREAM_LAND);
    int order[MOST_ROOMS] = {0};
    for (int i = 0; i < count; i++) {
        const int place = rng_below(&rng, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    return order[played % count];
}

bool room_order_read(Map *map, const char *folder, int index, const Bestiary *bestiary,
                     Problem *problem)
{
    const EmbeddedFile *file = file_of(folder, index);
    if (!file)
        return FAIL(problem, "%s has no room %d", folder, index + 1);
    return map_read(map, file->path, file->bytes, file->length, bestiary, problem);
}
