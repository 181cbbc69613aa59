#include "app/check.h"

#include "app/print_json.h"
#include "level/map_reader.h"
#include "level/map_writer.h"
#include "level/verdict.h"
#include "store/map_trail.h"

static void print_as_json(const char *path, const Verdict *verdict)
{
    const Solution *solution = &verdict->solution;
    const char *route = verdict->route;
    char file[MAP_ID_SIZE + 4];
    text_format(file, sizeof file, "%s", map_file_name(path));
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", file);
    cJSON_AddItemToObject(json, "solvable",
                          solution->gave_up && !solution->solvable
                              ? cJSON_CreateNull()
                              : cJSON_CreateBool(solution->solvable));
    cJSON_AddItemToObject(json, "pulls",
                          solution->solvable ? cJSON_CreateNumber(solution->pulls)
                                             : cJSON_CreateNull());
    cJSON_AddNumberToObject(json, "traps", solution->traps);
    cJSON_AddNumberToObject(json, "chests", solution->chests);
    cJSON_AddNumberToObject(json, "chests_reachable", solution->chests_reachable);
    cJSON_AddNumberToObject(json, "exits", solution->exits);
    cJSON_AddNumberToObject(json, "exits_reachable", solution->exits_reachable);
    cJSON_AddItemToObject(json, "route", route ? cJSON_CreateString(route) : cJSON_CreateNull());
    cJSON_AddItemToObject(json, "par",
                          solution->par == NO_PAR ? cJSON_CreateNull()
                                                  : cJSON_CreateNumber(solution->par));
    if (solution->gave_up)
        cJSON_AddTrueToObject(json, "gave_up");
    print_json(json);
}

static void note_route(char *notes, const Grid *grid, const Solution *solution)
{
    for (int i = 0; i < solution->route_length; i++) {
        const Move *move = &solution->route[i];
        const char line = direction_is_sideways(move->direction) ? '-' : '|';
        for (int n = 1; n < move_tiles(move) && !grid->is_puzzle; n++)
            notes[grid_index(grid, move_along(move, n))] = line;
    }
    /* With pieces a route crosses itself too often to draw, so only its shots are. */
    for (const Move *move = solution->route;
         solution->route && move < solution->route + solution->route_length; move++)
        if (!grid->is_puzzle || move_is_shot(move))
            notes[grid_index(grid, move->from.at)] = ">v<^"[move->direction];
}

/* Two characters a tile: the map's own, then what the solver has to say of it. */
static void print_picture(const Map *map, const Bestiary *bestiary, const Solution *solution,
                          Point start)
{
    const MapLegend legend = map_legend_for(map, bestiary);
    const Grid *grid = &map->grid;
    char *notes = allocate((size_t)grid_area(grid), 1);
    note_route(notes, grid, solution);

    for (int i = 0; i < grid_area(grid); i++) {
        if (solution->marks[i] & (MARK_TRAP | MARK_STRANDS | MARK_MISSED))
            notes[i] = solution->marks[i] & MARK_MISSED ? '?' : '!';
        const Point at = grid_point(grid, i);
        const char start_symbol = point_equal(start, map->starts[0]) ? '1' : '2';
        printf("%s%c%c%s", at.x == 0 ? "  " : "",
               point_equal(at, start) ? start_symbol : map_symbol(&legend, grid, i),
               notes[i] ? notes[i] : ' ', at.x == grid->width - 1 ? "\n" : "");
    }
    free(notes);
}

typedef struct {
    const Options *options;
    const Bestiary *bestiary;
    const char *path;
    bool is_named;    /* on the command line, and so reported even if it is sound */
    bool leads_wrong; /* something is amiss beyond its exits */
} Check;

static void print_report(const Check *check, const Map *map, int start, const Verdict *verdict)
{
    const Solution *solution = &verdict->solution;
    char heading[1024];
    text_format(heading, sizeof heading, "%s: %s, from start %d", check->path, map->name,
                start + 1);
    printf("%s: %s\n", heading, verdict->is_sound && !check->leads_wrong ? "ok" : "FAILED");
    print_picture(map, check->bestiary, solution, map->starts[start]);
    if (verdict->route && !map->grid.is_puzzle)
        printf("  fewest pulls: %d\n", solution->pulls);
    if (verdict->route)
        printf("  route: %s\n  par: %d\n", verdict->route, solution->par);
    if (solution->has_boss_out_of_reach)
        printf("  the exits never open: the boss marked ? cannot be beaten\n");
    else if (!verdict->route || solution->gave_up)
        printf("  %s\n", verdict_fault(verdict));
    printf("  exits in reach: %d of %d; chests: %d of %d%s\n", solution->exits_reachable,
           solution->exits, solution->chests_reachable, solution->chests,
           solution->exits_reachable + solution->chests_reachable <
                   solution->exits + solution->chests
               ? " (? marks the rest)"
               : "");
    if (solution->traps)
        printf("  traps: %d (! marks tiles that can be reached, but from which the room cannot be "
               "finished)\n",
               solution->traps);
    if (solution->strandings)
        printf("  strandings: %d (! marks tiles that become traps if another player works a switch "
               "or key)\n",
               solution->strandings);
}

static bool check_start(const Check *check, const Map *map, int start)
{
    Verdict verdict = verdict_of(map, start, check->bestiary);
    const Solution *solution = &verdict.solution;
    const bool sound = verdict.is_sound;
    const bool is_main = check->is_named && start == 0;
    const bool json = check->options->json;
    if (!json && (is_main || !sound))
        print_report(check, map, start, &verdict);
    else if (json && is_main)
        print_as_json(check->path, &verdict);
    Problem problem;
    if (json && solution->gave_up) {
        (void)FAIL(&problem, "%s: %s", check->path, verdict_fault(&verdict));
        complain(&problem);
    } else if (json && !sound &&
               (!is_main || solution->strandings || solution->has_boss_out_of_reach)) {
        (void)FAIL(&problem, "%s: fails from start %d; check it without --json to see where",
                   check->path, start + 1);
        complain(&problem);
    }
    verdict_free(&verdict);
    return sound;
}

static bool check_starts(const Check *check, const Map *map)
{
    bool sound = true;
    for (int start = 0; start < verdict_start_count(map); start++)
        sound &= check_start(check, map, start);
    return sound;
}

static bool check_later_map(const void *context, const Map *map)
{
    const Check *first = context;
    char path[1024];
    text_format(path, sizeof path, "%s leads to %s", first->path, map->id);
    return check_starts(
        &(Check){.options = first->options, .bestiary = first->bestiary, .path = path}, map);
}

static void print_problem(const Problem *problem)
{
    fflush(stdout);
    fprintf(stderr, "%s\n", problem->text);
}

ExitStatus check_maps(const Options *options, const Bestiary *bestiary)
{
    Map *map = allocate(1, sizeof(Map));
    bool sound = true;
    for (int i = 0; i < options->file_count; i++) {
        Check check = {options, bestiary, options->files[i], .is_named = true};
        Problem problem;
        if (!map_load_file(map, check.path, bestiary, &problem)) {
            print_problem(&problem);
            sound = false;
            continue;
        }
        check.leads_wrong = !map_trail_follow(
            map, check.path, bestiary, &(TrailVisitor){check_later_map, print_problem, &check});
        sound &= check_starts(&check, map) && !check.leads_wrong;
    }
    free(map);
    return sound ? EXIT_OK : EXIT_FAILED;
}
