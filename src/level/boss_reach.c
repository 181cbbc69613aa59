#include "level/boss_reach.h"

#include <string.h>

#include "world/rules.h"

BossReach boss_reach_begin(const Survey *survey)
{
    const int area = grid_area(survey->grid);
    BossReach reach = {.survey = survey,
                       .stood = allocate((size_t)area, sizeof(bool)),
                       .open = allocate((size_t)area, sizeof(bool)),
                       .roamer = allocate((size_t)area, sizeof(KindId))};
    for (int i = 0; i < area; i++)
        reach.roamer[i] = NO_KIND;
    for (int i = 0; i < survey_size(survey); i++) {
        const RoomState state = survey_state(survey, i);
        reach.possible[state.mechanisms] = true;
        reach.stood[grid_index(survey->grid, state.at)] = true;
    }
    return reach;
}

void boss_reach_free(BossReach *reach)
{
    free(reach->stood);
    free(reach->open);
    free(reach->blinks);
    free(reach->roamer);
}

bool boss_reach_is_known(const BossReach *reach, Placement boss)
{
    return reach->roamer[grid_index(reach->survey->grid, boss.at)] == boss.kind;
}

static bool is_flagged(const BossReach *reach, const bool *flags, Point at)
{
    const Grid *grid = reach->survey->grid;
    return grid_contains(grid, at) && flags[grid_index(grid, at)];
}

static bool can_be(const BossReach *reach, Point at, Footing footing)
{
    for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++)
        if (reach->possible[mechanisms] &&
            tile_kinds[grid_square_in(reach->survey->grid, (MechanismState)mechanisms, at).tile]
                    .footing == footing)
            return true;
    return false;
}

/* Whether a hero can draw a charge that ends in a crash at `end`. */
static bool can_crash_at(const BossReach *reach, Point end)
{
    FOR_EACH_DIRECTION (direction) {
        if (!can_be(reach, point_next(end, direction), FOOTING_BLOCKED))
            continue;
        for (int back = 0; can_be(reach, point_toward(end, direction, -back - 1), FOOTING_FIRM);
             back++)
            if (is_flagged(reach, reach->stood, point_toward(end, direction, -back)))
                return true;
    }
    return false;
}

/* One who walks is open where he crashes, and goes down with any bridge that he stands on. */
static void find_crashes(BossReach *reach, Placement boss)
{
    const Grid *grid = reach->survey->grid;
    Point *queue = allocate((size_t)grid_area(grid), sizeof(Point));
    int queued = 0;
    bool can_sink = false;
    queue[queued++] = boss.at;
    reach->roamer[grid_index(grid, boss.at)] = boss.kind;
    for (int i = 0; i < queued; i++) {
        reach->open[grid_index(grid, queue[i])] = can_crash_at(reach, queue[i]);
        can_sink |= can_be(reach, queue[i], FOOTING_BURNS);
        FOR_EACH_DIRECTION (direction) {
            const Placement moved = {boss.kind, point_next(queue[i], direction)};
            if (can_be(reach, moved.at, FOOTING_FIRM) && !boss_reach_is_known(reach, moved)) {
                reach->roamer[grid_index(grid, moved.at)] = boss.kind;
                queue[queued++] = moved.at;
            }
        }
    }
    for (int i = 0; can_sink && i < grid_area(grid); i++)
        reach->open[i] |= grid->squares[i].tile == TILE_LEVER;
    free(queue);
}

/* He appears near a hero, but neither close by nor in line. */
static bool can_blink_to(const BossReach *reach, Point at)
{
    for (int dy = -BLINK_RADIUS; dy <= BLINK_RADIUS; dy++) {
        for (int dx = -BLINK_RADIUS; dx <= BLINK_RADIUS; dx++) {
            const Point hero = {at.x + dx, at.y + dy};
            if (dx && dy && !point_within(hero, at, ELBOW_ROOM) &&
                is_flagged(reach, reach->stood, hero))
                return true;
        }
    }
    return false;
}

static void find_blinks(BossReach *reach, Placement boss)
{
    const Grid *grid = reach->survey->grid;
    const int area = grid_area(grid);
    if (!reach->blinks) {
        reach->blinks = allocate((size_t)area, sizeof(bool));
        for (int i = 0; i < area; i++)
            reach->blinks[i] =
                grid->squares[i].tile == TILE_FLOOR && can_blink_to(reach, grid_point(grid, i));
    }
    for (int i = 0; i < area; i++) {
        reach->open[i] = reach->blinks[i] || i == grid_index(grid, boss.at);
        if (reach->open[i])
            reach->roamer[i] = boss.kind;
    }
}

static bool has_opening_in_line(const BossReach *reach, RoomState from)
{
    const Room room = {.grid = reach->survey->grid};
    FOR_EACH_DIRECTION (direction) {
        const Outcome shot = rulebook_apply(&room, from, (Intent){INTENT_SHOT, direction, 0});
        for (int tiles = 1; tiles <= shot.distance; tiles++)
            if (is_flagged(reach, reach->open, point_toward(from.at, direction, tiles)))
                return true;
    }
    return false;
}

void boss_reach_find(BossReach *reach, Placement boss, const Bestiary *bestiary, bool *can_strike)
{
    memset(reach->open, 0, (size_t)grid_area(reach->survey->grid) * sizeof(bool));
    /* Those of the Wilds ask nothing of a room but to be reached. */
    if (bestiary->kinds[boss.kind].page)
        reach->open[grid_index(reach->survey->grid, boss.at)] = true;
    else if (bestiary->kinds[boss.kind].states[0][STATE_BLINK].reaction > 0)
        find_blinks(reach, boss);
    else
        find_crashes(reach, boss);
    for (int i = 0; i < survey_size(reach->survey); i++)
        can_strike[i] = has_opening_in_line(reach, survey_state(reach->survey, i));
}
