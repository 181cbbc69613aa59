#include "modes/wilds/wildlife.h"

#include "world/patch.h"

KindId wildlife_pick(const Bestiary *bestiary, Rng *rng, Home home, int floor)
{
    KindId pick = NO_KIND;
    for (KindId kind = 0, seen = 0; kind < bestiary->count; kind++)
        if (bestiary->kinds[kind].home == home && bestiary->kinds[kind].from_floor <= floor &&
            rng_below(rng, ++seen) == 0)
            pick = kind;
    return pick;
}

static bool is_on_bank(const Grid *grid, Point at)
{
    FOR_EACH_DIRECTION (direction)
        if (grid_footing(grid, point_next(at, direction)) == FOOTING_DEEP)
            return true;
    return false;
}

int wildlife_settle(Map *map, const Bestiary *bestiary, KindId kind, Point around)
{
    const Kind *habits = &bestiary->kinds[kind];
    const bool swims = habits->traits & trait_bit(TRAIT_SWIMS);
    if (!grid_is_firm(&map->grid, around))
        return 0;
    Patch patch;
    patch_around(&patch, &map->grid, around, swims ? 4 : 2);
    int count = 0;
    for (int i = 0; i < patch.count && count < habits->pack; i++)
        if (!swims || is_on_bank(&map->grid, patch.tiles[i]))
            count += map_add_creature(map, kind, patch.tiles[i]);
    return count;
}
