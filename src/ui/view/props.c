#include "ui/view/props.h"

typedef struct {
    const char *unicode, *ascii;
    Color color;
    Color ground; /* 0 leaves it as it is */
} Prop;

static const Prop tile_props[TILE_COUNT] = {
    [TILE_POST] = {"▐▌", "[]", 223, 0},
    [TILE_CHEST] = {"▟▙", "&&", 214, 0},
    [TILE_OPEN_CHEST] = {"▙▟", "\\/", 137, 0},
    [TILE_EXIT] = {"▼▼", ">>", 123, 30},
};

static const Prop item_props[ITEM_COUNT] = {
    [ITEM_COIN] = {"◆", "$", 220, 0},
    [ITEM_FRUIT] = {"♣", "%", 83, 0},
    [ITEM_BOMB] = {"●'", "*'", 203, 0},
};

static void draw_prop(const View *view, Point tile, const Prop *prop)
{
    if (!prop->unicode)
        return;
    const Point cell = view_cell(view, tile);
    for (int column = 0; prop->ground && column < TILE_COLUMNS; column++)
        view_tint(view, (Point){cell.x + column, cell.y}, prop->ground);
    view_marks(view, cell, view->look.unicode ? prop->unicode : prop->ascii, prop->color);
}

void props_draw(const View *view, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    draw_prop(view, tile, &tile_props[square.tile]);
    draw_prop(view, tile, &item_props[square.item]);
}
