#include "ui/view/dragged_crate.h"

#include "ui/view/sprite_draw.h"
#include "world/chain_path.h"

Square square_as_shown(const View *view, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    if (square.tile != TILE_CRATE && square.tile != TILE_SUNK_CRATE)
        return square;
    for (const Actor *actor = view->world->actors; actor < view->world->actors + PARTY_SIZE;
         actor++)
        if (actor->present && actor->activity == ACTIVITY_DRAGGING &&
            point_equal(point_next(actor->at, actor->facing), tile))
            return square.tile == TILE_CRATE ? square_bare(square) : (Square){.tile = TILE_LAVA};
    return square;
}

void dragged_crate_draw(const View *view, const Actor *actor)
{
    const Point head = chain_link(&view->world->grid, actor->at, actor->facing, actor->chain).at;
    sprite_draw(view, (SpriteDraw){.sprite = "crate", .place = view_place(view, head)});
}
