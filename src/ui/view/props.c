#include "ui/view/props.h"

#include "ui/view/dragged_crate.h"
#include "ui/view/sprite_draw.h"
#include "world/vent.h"

static const char *sprite_of(const View *view, Point tile, Square square)
{
    static const char *const plain[TILE_COUNT] = {
        [TILE_POST] = "post",
        [TILE_CHEST] = "chest",
        [TILE_OPEN_CHEST] = "open chest",
        [TILE_KEY] = "key",
        [TILE_DOOR] = "door",
        [TILE_OPEN_DOOR] = "open door",
        [TILE_BRIDGE] = "bridge",
        [TILE_SUNK_BRIDGE] = "sunk bridge",
        [TILE_TORCH] = "torch",
        [TILE_STALL] = "stall",
        [TILE_TREE] = "tree",
        [TILE_BUSH] = "bush",
        [TILE_ROCK] = "rock",
        [TILE_DIRT] = "dirt",
        [TILE_OPEN_GATE] = "open gate",
        [TILE_SUNK_CRATE] = "sunk crate",
        [TILE_CRACK] = "crack",
    };
    const World *world = view->world;
    if (tile_is_piece((Tile)square.tile))
        return piece_names[square.tile];
    if (square.tile == TILE_EXIT && square.secret)
        return "crack";
    FOR_EACH_DIRECTION (side)
        if (square.tile == TILE_EXIT &&
            grid_tile(&world->grid, point_next(tile, side)) == TILE_CLIFF)
            return "cave mouth";
    if (square.tile == TILE_EXIT && square.letter == VAULT_LETTER && view->game &&
        (view->game->run.map.number || view->game->run.room_is_made))
        return "vault door";
    if (square.tile == TILE_EXIT)
        return world_exits_are_sealed(world) ? "sealed exit" : "exit";
    if (square.tile == TILE_LEVER)
        return world->grid.mechanisms & MECHANISM_LEVER ? "thrown lever" : "lever";
    if (square.tile != TILE_VENT)
        return plain[square.tile];
    if (vent_burns(world->tick))
        return "burning vent";
    return vent_ticks_to_fire(world->tick) <= VENT_WARNING_TICKS ? "glowing vent" : "vent";
}

/* Each prop moves on its own beat, a few of them at a time. */
static int frame_at(const View *view, Point tile)
{
    return (view->shimmer + rng_noise(tile, 0)) / (view->size == SIZE_LARGE ? 3 : 7);
}

void props_draw(const View *view, Point tile)
{
    static const Color metals[KEY_METALS] = {COLOR(0xe89868, 173), COLOR(0xb8d4f0, 153),
                                             COLOR(0xf8e468, 227)};
    const Square square = square_as_shown(view, tile);
    SpriteDraw prop = {.sprite = square.item ? item_kinds[square.item].name
                                             : sprite_of(view, tile, square)};
    if (!prop.sprite)
        return;
    const bool is_metal =
        square.tile == TILE_KEY || square.tile == TILE_DOOR || square.tile == TILE_OPEN_DOOR;
    prop.place = view_place(view, tile);
    prop.badge = square.item == ITEM_BOMB && view->render.painted ? COLOR_DANGER : 0;
    prop.frame = frame_at(view, tile);
    prop.color = is_metal ? metals[square_metal(square)] : 0;
    if (square.under == TILE_PLATE)
        prop.sprite = square.tile == TILE_CRATE ? "crate on plate" : "swapstone on plate";
    sprite_draw(view, prop);
    /* Metals differ by a number too, for those who cannot see their colours. */
    const Rect cells = view_cells(view, prop.place);
    if (is_metal && square.tile != TILE_OPEN_DOOR)
        view_mark(view, (Point){cells.x + cells.width - 1, cells.y + cells.height - 1},
                  (uint32_t)('1' + square_metal(square)), prop.color);
}
