#include "level/depth.h"

#include <string.h>

#include "level/arrangements.h"

enum { NO_POSITION = -1 };

typedef struct {
    uint64_t words[DEPTH_MAX_TILES / 64];
} TileSet;

typedef struct {
    int32_t arrangement;
    TileSet walk;
    bool has_exit;
    int32_t shots;
    int32_t first_choice, choice_count; /* the positions one shot away */
    int32_t stamp;                      /* of whoever last listed or visited it */
} Position;

typedef struct {
    int16_t by_tile[DEPTH_MAX_TILES];
} PositionsIn;

struct DepthGauge {
    Position *positions;
    int32_t count, capacity;
    int32_t *choices;
    int32_t choice_count, choice_capacity;
    PositionsIn *known; /* by arrangement */
    int32_t known_count, known_capacity;
    int32_t stamp, par;
    TileSet reached;
    int64_t work;
    Point points[DEPTH_MAX_TILES]; /* by index, to save dividing */
    Arrangements arrangements;
};

static bool set_has(const TileSet *set, int index)
{
    return set->words[index / 64] >> index % 64 & 1;
}

static void set_add(TileSet *set, int index)
{
    set->words[index / 64] |= UINT64_C(1) << index % 64;
}

static int set_list(TileSet set, uint8_t indexes[DEPTH_MAX_TILES])
{
    int count = 0;
    for (int word = 0; word < COUNT_OF(set.words); word++)
        for (uint64_t bits = set.words[word]; bits; bits &= bits - 1)
            indexes[count++] = (uint8_t)(64 * word + __builtin_ctzll(bits));
    return count;
}

DepthGauge *depth_gauge_new(void)
{
    return allocate(1, sizeof(DepthGauge));
}

void depth_gauge_free(DepthGauge *gauge)
{
    arrangements_free(&gauge->arrangements);
    free(gauge->positions);
    free(gauge->choices);
    free(gauge->known);
    free(gauge);
}

static Position walk_from(DepthGauge *gauge, int32_t arrangement, int start)
{
    const Grid *grid = arrangements_show(&gauge->arrangements, arrangement);
    Position position = {.arrangement = arrangement};
    uint8_t stack[DEPTH_MAX_TILES] = {(uint8_t)start};
    set_add(&position.walk, start);
    for (int count = 1; count > 0; gauge->work++) {
        const Point at = gauge->points[stack[--count]];
        if (grid_tile(grid, at) == TILE_EXIT) {
            position.has_exit = true;
            continue;
        }
        FOR_EACH_DIRECTION (direction) {
            /* The rulebook is asked only where its answer may be news. */
            const Point next = point_next(at, direction);
            const Tile tile = grid_tile(grid, next);
            if ((tile_kinds[tile].footing != FOOTING_FIRM && tile != TILE_GATE) ||
                (tile != TILE_ICE && set_has(&position.walk, grid_index(grid, next))))
                continue;
            const int to = grid_index(
                grid, tile == TILE_FLOOR ? next : rulebook_bare_step(grid, at, direction).after.at);
            if (!set_has(&position.walk, to))
                stack[count++] = (uint8_t)to;
            set_add(&position.walk, to);
        }
    }
    return position;
}

static int32_t position_of(DepthGauge *gauge, int32_t arrangement, int tile, int32_t shots)
{
    for (; gauge->known_count <= arrangement; gauge->known_count++) {
        gauge->known = with_space_at(gauge->known, gauge->known_count, &gauge->known_capacity,
                                     sizeof(PositionsIn));
        memset(&gauge->known[gauge->known_count], NO_POSITION, sizeof(PositionsIn));
    }
    int16_t *by_tile = gauge->known[arrangement].by_tile;
    if (by_tile[tile] != NO_POSITION)
        return by_tile[tile];
    Position position = walk_from(gauge, arrangement, tile);
    uint8_t tiles[DEPTH_MAX_TILES];
    const int count = set_list(position.walk, tiles);
    for (int i = 0; i < count; i++) {
        const int16_t other = by_tile[tiles[i]];
        if (other != NO_POSITION &&
            memcmp(&gauge->positions[other].walk, &position.walk, sizeof(TileSet)) == 0)
            return by_tile[tile] = other;
    }
    position.shots = shots;
    gauge->positions =
        with_space_at(gauge->positions, gauge->count, &gauge->capacity, sizeof(Position));
    gauge->positions[gauge->count] = position;
    return by_tile[tile] = (int16_t)gauge->count++;
}

static void list_choices(DepthGauge *gauge, int32_t number)
{
    const Position from = gauge->positions[number];
    const int32_t first = gauge->choice_count;
    uint8_t tiles[DEPTH_MAX_TILES];
    const int count = set_list(from.walk, tiles);
    gauge->stamp++;
    gauge->work += count;
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        const Grid *grid = arrangements_show(&gauge->arrangements, from.arrangement);
        const Point at = gauge->points[tiles[i / DIRECTION_COUNT]];
        if (!rulebook_shot_may_count(grid, at, (Direction)(i % DIRECTION_COUNT)))
            continue;
        const Outcome shot = rulebook_bare_shot(grid, at, (Direction)(i % DIRECTION_COUNT));
        const int tile = grid_index(grid, shot.after.at);
        gauge->work++;
        if (!outcome_counts(&shot) || (shot.type == OUTCOME_BITES && set_has(&from.walk, tile)))
            continue;
        const int32_t to = position_of(gauge, arrangements_after(&gauge->arrangements, &shot), tile,
                                       from.shots + 1);
        if (gauge->positions[to].stamp == gauge->stamp)
            continue;
        gauge->positions[to].stamp = gauge->stamp;
        gauge->choices = with_space_at(gauge->choices, gauge->choice_count, &gauge->choice_capacity,
                                       sizeof(int32_t));
        gauge->choices[gauge->choice_count++] = to;
    }
    gauge->positions[number].first_choice = first;
    gauge->positions[number].choice_count = gauge->choice_count - first;
}

Depth depth_measure(DepthGauge *gauge, const Grid *grid, Point start, int most_positions)
{
    enum { SETTING_UP_WORK = 60 };
    arrangements_begin(&gauge->arrangements, grid);
    for (int i = 0; i < grid_area(grid); i++)
        gauge->points[i] = grid_point(grid, i);
    gauge->count = gauge->choice_count = gauge->known_count = gauge->stamp = 0;
    gauge->reached = (TileSet){0};
    gauge->par = -1;
    gauge->work += SETTING_UP_WORK;
    position_of(gauge, 0, grid_index(grid, start), 0);
    for (int32_t number = 0; number < gauge->count && gauge->count <= most_positions; number++) {
        const Position *position = &gauge->positions[number];
        for (int word = 0; word < COUNT_OF(position->walk.words); word++)
            gauge->reached.words[word] |= position->walk.words[word];
        if (!position->has_exit)
            list_choices(gauge, number);
        else if (gauge->par < 0)
            gauge->par = position->shots;
    }
    return (Depth){gauge->count <= most_positions ? gauge->par : -1, gauge->count};
}

/* A random shot, to somewhere new if there is one. With no shot left it starts again. */
static int32_t choose_blindly(DepthGauge *gauge, const Position *from, Rng *rng)
{
    from = from->choice_count > 0 ? from : gauge->positions;
    const int32_t *choices = &gauge->choices[from->first_choice];
    int fresh = 0;
    for (int i = 0; i < from->choice_count; i++)
        fresh += gauge->positions[choices[i]].stamp != gauge->stamp;
    if (fresh == 0)
        return choices[rng_below(rng, from->choice_count)];
    for (int skipped = rng_below(rng, fresh);; choices++)
        if (gauge->positions[*choices].stamp != gauge->stamp && skipped-- == 0)
            return *choices;
}

int depth_blind_wins(DepthGauge *gauge, int trials, int most)
{
    Rng rng = {(uint64_t)gauge->work};
    int wins = 0;
    for (; trials > 0 && wins <= most; trials--) {
        Position *here = gauge->positions;
        here->stamp = ++gauge->stamp;
        for (int shots = 0; shots < 2 * gauge->par && !here->has_exit; shots++) {
            here = &gauge->positions[choose_blindly(gauge, here, &rng)];
            here->stamp = gauge->stamp;
        }
        wins += here->has_exit;
        gauge->work += gauge->par;
    }
    return wins;
}

bool depth_reaches(const DepthGauge *gauge, int index)
{
    return set_has(&gauge->reached, index);
}

int64_t depth_work(const DepthGauge *gauge)
{
    return gauge->work;
}
