#include "modes/puzzle/tidy.h"

enum { QUICK_TRIALS = 500, SURE_TRIALS = 5000, SMOOTHING_PASSES = 3 };

static const Tile grounds[] = {TILE_FLOOR, TILE_LAVA, TILE_SLICK_WALL};

/* With the same par, so that tidying does not change what the room is about. */
static bool take_if_it_holds(Workshop *shop, Draft *draft, const Draft *changed)
{
    const Depth depth = draft_measure(shop, changed);
    const bool holds = depth.par == draft->par && draft_makes_grade(shop, depth, QUICK_TRIALS);
    if (holds)
        *draft = *changed;
    return holds;
}

static int count_of(const Draft *draft, Tile tile)
{
    int count = 0;
    for (int i = 0; i < draft_area(draft); i++)
        count += draft->tiles[i] == tile;
    return count;
}

/* The last plate takes the gates with it, and the last gate the plates. */
static Draft without(const Draft *draft, Point at, Tile ground)
{
    Draft changed = *draft;
    draft_put(&changed, at, ground);
    const bool is_broken = !count_of(&changed, TILE_PLATE) || !count_of(&changed, TILE_GATE);
    for (int i = 0; is_broken && i < draft_area(draft); i++)
        if (changed.tiles[i] == TILE_PLATE || changed.tiles[i] == TILE_GATE)
            changed.tiles[i] = TILE_FLOOR;
    return changed;
}

static bool is_fitting(Tile tile)
{
    return tile_is_piece(tile) || tile == TILE_POST;
}

static void prune(Workshop *shop, Draft *draft)
{
    for (int i = 0; i < draft_area(draft); i++) {
        for (int ground = 0; ground < COUNT_OF(grounds) && is_fitting((Tile)draft->tiles[i]);
             ground++) {
            const Draft changed = without(draft, draft_point(draft, i), grounds[ground]);
            take_if_it_holds(shop, draft, &changed);
        }
    }
}

/* What a tile looks like from afar: a post or a mirror stands in anything. */
static Tile ground_at(const Draft *draft, Point at)
{
    const Tile tile = draft_tile(draft, at);
    if (tile == TILE_LAVA || tile == TILE_SLICK_WALL)
        return tile;
    return tile == TILE_POST || tile_kinds[tile].hook == HOOK_TURNS ? TILE_VOID : TILE_FLOOR;
}

/* Corners in the shores and walls cost most, so that what is left runs straight. */
static int roughness(const Draft *draft)
{
    int sum = 0;
    for (Point at = {-1, -1}; at.y < draft->size.y; at.y++) {
        for (at.x = -1; at.x < draft->size.x; at.x++) {
            const Tile a = ground_at(draft, at);
            const Tile b = ground_at(draft, (Point){at.x + 1, at.y});
            const Tile c = ground_at(draft, (Point){at.x, at.y + 1});
            const Tile d = ground_at(draft, (Point){at.x + 1, at.y + 1});
            const bool is_straight = (a == b && c == d) || (a == c && b == d);
            sum += (is_straight ? 0 : 3) + (a != b) + (a != c) + 3 * (a == d && b == c && a != b);
        }
    }
    return sum;
}

static bool smooth_patch(Workshop *shop, Draft *draft, Point at, Point other)
{
    if (!draft_is_ground(draft, at) || !draft_is_ground(draft, other))
        return false;
    const int before = roughness(draft);
    for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
        Draft changed = *draft;
        draft_put(&changed, at, grounds[ground]);
        draft_put(&changed, other, grounds[ground]);
        if (roughness(&changed) < before && take_if_it_holds(shop, draft, &changed))
            return true;
    }
    return false;
}

static void smooth(Workshop *shop, Draft *draft)
{
    bool any = true;
    for (int pass = 0; pass < SMOOTHING_PASSES && any; pass++) {
        any = false;
        for (int i = 0; i < draft_area(draft); i++) {
            const Point at = draft_point(draft, i);
            any |= smooth_patch(shop, draft, at, at) ||
                   smooth_patch(shop, draft, at, point_next(at, DIRECTION_RIGHT)) ||
                   smooth_patch(shop, draft, at, point_next(at, DIRECTION_DOWN));
        }
    }
}

/* Floor that can never be stood on only misleads. */
static void flood_unreached(Workshop *shop, Draft *draft)
{
    draft_measure(shop, draft);
    Draft changed = *draft;
    for (int i = 0; i < draft_area(draft); i++)
        if (changed.tiles[i] == TILE_FLOOR && !depth_reaches(shop->gauge, i))
            changed.tiles[i] = TILE_LAVA;
    take_if_it_holds(shop, draft, &changed);
}

/* Walls off the rows or columns at one edge for as long as they hold only lava. */
static void crop(Workshop *shop, Draft *draft, Direction inward)
{
    const Direction along = direction_is_sideways(inward) ? DIRECTION_DOWN : DIRECTION_RIGHT;
    Point first = {inward == DIRECTION_LEFT ? draft->size.x - 1 : 0,
                   inward == DIRECTION_UP ? draft->size.y - 1 : 0};
    for (;; first = point_next(first, inward)) {
        Draft changed = *draft;
        for (Point at = first; draft_contains(draft, at); at = point_next(at, along)) {
            if (draft_tile(draft, at) != TILE_LAVA && draft_tile(draft, at) != TILE_SLICK_WALL)
                return;
            draft_put(&changed, at, TILE_SLICK_WALL);
        }
        if (!take_if_it_holds(shop, draft, &changed))
            return;
    }
}

/* A piece is needed if par changes both when it is floor and when it is a mere obstacle. */
static bool needs_every_piece(Workshop *shop, const Draft *draft, int par)
{
    int pieces = 0;
    for (int i = 0; i < draft_area(draft); i++) {
        if (!tile_is_piece((Tile)draft->tiles[i]))
            continue;
        pieces++;
        for (int as_wall = 0; as_wall < 2; as_wall++) {
            Draft changed = *draft;
            changed.tiles[i] = as_wall ? TILE_SLICK_WALL : TILE_FLOOR;
            const Depth depth = draft_measure(shop, &changed);
            if (depth.par == par || depth.positions > shop->grade->most_positions)
                return false;
        }
    }
    return pieces > 0;
}

bool tidy_draft(Workshop *shop, Draft *draft)
{
    draft->par = draft_measure(shop, draft).par;
    prune(shop, draft);
    flood_unreached(shop, draft);
    smooth(shop, draft);
    flood_unreached(shop, draft);
    prune(shop, draft);
    FOR_EACH_DIRECTION (inward)
        crop(shop, draft, inward);
    const Depth depth = draft_measure(shop, draft);
    return draft_makes_grade(shop, depth, SURE_TRIALS) && needs_every_piece(shop, draft, depth.par);
}
