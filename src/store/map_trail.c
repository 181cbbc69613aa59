#include "store/map_trail.h"

#include <string.h>

typedef struct {
    char id[MAP_ID_SIZE];
    int named_by; /* the first stop with an exit to it */
    char letter;  /* of that exit */
    int exits[MAP_EXIT_LETTERS];
    int exit_count;
    bool ends; /* the game can be ended from it, or it has a worse fault */
} Stop;

typedef struct {
    Stop *stops;
    int count;
} Tour;

static int find_or_add(Tour *tour, const char *id, int named_by, char letter)
{
    for (int i = 0; i < tour->count; i++)
        if (strcmp(tour->stops[i].id, id) == 0)
            return i;
    tour->stops = reallocate(tour->stops, (size_t)tour->count + 1, sizeof(Stop));
    Stop *stop = &tour->stops[tour->count];
    *stop = (Stop){.named_by = named_by, .letter = letter};
    text_format(stop->id, sizeof stop->id, "%s", id);
    return tour->count++;
}

static void add_exits(Tour *tour, int from, const Map *map)
{
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++) {
        if (strcmp(map->exits[exit], MAP_END) == 0) {
            tour->stops[from].ends = true;
        } else if (map->exits[exit][0]) {
            const int to = find_or_add(tour, map->exits[exit], from, (char)('A' + exit));
            tour->stops[from].exits[tour->stops[from].exit_count++] = to;
        }
    }
    tour->stops[from].ends |= tour->stops[from].exit_count == 0;
}

/* A stop whose exits lead only in circles, or NULL. */
static const Stop *find_endless(Tour *tour)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = tour->count - 1; i >= 0; i--) {
            Stop *stop = &tour->stops[i];
            for (int exit = 0; exit < stop->exit_count && !stop->ends; exit++) {
                stop->ends = tour->stops[stop->exits[exit]].ends;
                changed |= stop->ends;
            }
        }
    }
    for (int i = 0; i < tour->count; i++)
        if (!tour->stops[i].ends)
            return &tour->stops[i];
    return NULL;
}

bool map_trail_follow(const Map *first, const char *path, const Bestiary *bestiary,
                      const TrailVisitor *visitor)
{
    const Origin origin = {.path = path};
    const MapFinder finder = map_finder(&origin);
    Map *map = allocate(1, sizeof(Map));
    Tour tour = {0};
    Problem problem;
    add_exits(&tour, find_or_add(&tour, first->id, 0, 0), first);
    bool sound = true;
    for (int i = 1; i < tour.count; i++) {
        Stop *stop = &tour.stops[i];
        Problem cause;
        if (finder.find(finder.context, stop->id, map, bestiary, &cause)) {
            sound &= visitor->visit(visitor->context, map);
            add_exits(&tour, i, map);
            continue;
        }
        stop->ends = true;
        sound = FAIL(&problem, "%s: exit %c%s%s leads to '%s', which cannot be read: %s", path,
                     stop->letter, stop->named_by ? " of " : "",
                     stop->named_by ? tour.stops[stop->named_by].id : "", stop->id, cause.text);
        visitor->complain(&problem);
    }
    const Stop *endless = find_endless(&tour);
    if (endless) {
        sound =
            FAIL(&problem, "%s: from '%s' the exits lead in circles, and never to '" MAP_END "'",
                 path, endless->id);
        visitor->complain(&problem);
    }
    free(tour.stops);
    free(map);
    return sound;
}
