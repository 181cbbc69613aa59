#include "modes/puzzle/kit.h"

/* Stones alone make no hard room, since every swap can be undone; with a gate they do. */
Kit kit_choose(Workshop *shop)
{
    enum { KITS = 8 };
    static const Kit by_movables[][KITS] = {
        {{1, 0, 0, false},
         {1, 0, 0, false},
         {0, 1, 0, false},
         {0, 1, 0, false},
         {1, 0, 0, true},
         {0, 1, 0, true},
         {1, 0, 1, false},
         {0, 1, 1, false}},
        {{2, 0, 0, false},
         {1, 1, 0, false},
         {2, 0, 0, true},
         {1, 1, 0, true},
         {0, 2, 0, true},
         {2, 0, 1, false},
         {1, 1, 1, false},
         {1, 0, 1, true}},
        {{3, 0, 0, false},
         {2, 1, 0, false},
         {2, 0, 0, true},
         {2, 1, 0, true},
         {1, 1, 0, true},
         {2, 0, 2, false},
         {2, 1, 1, false},
         {2, 0, 1, true}},
    };
    return by_movables[shop->grade->movables - 1][rng_below(&shop->rng, KITS)];
}

static bool is_idle(Workshop *shop, Draft draft, int par, HookResponse kind, Tile in_its_place)
{
    for (int i = 0; i < draft_area(&draft); i++)
        if (tile_is_piece((Tile)draft.tiles[i]) && tile_kinds[draft.tiles[i]].hook == kind)
            draft.tiles[i] = (uint8_t)in_its_place;
    return draft_measure(shop, &draft).par == par;
}

int kit_idle_kinds(Workshop *shop, Kit kit, const Draft *draft, int par)
{
    const bool is_gate_idle =
        kit.has_gate && (is_idle(shop, *draft, par, HOOK_SLIPS, TILE_FLOOR) ||
                         is_idle(shop, *draft, par, HOOK_SLIPS, TILE_SLICK_WALL));
    const bool are_stones_idle =
        kit.stones && is_idle(shop, *draft, par, HOOK_SWAPS, TILE_SLICK_WALL);
    const bool are_mirrors_idle =
        kit.mirrors && is_idle(shop, *draft, par, HOOK_TURNS, TILE_SLICK_WALL);
    return is_gate_idle + are_stones_idle + are_mirrors_idle;
}
