#include "ui/view/ground.h"

#include "ui/view/dragged_crate.h"
#include "ui/view/pixels.h"
#include "ui/view/surfaces.h"

static Cell cell_of(uint32_t glyph, Color fg)
{
    return (Cell){glyph, style_of(fg, INK_BLACK)};
}

/* With few colours or none, every kind of ground is told by its glyph. */
static Cell sketch(const TilePaint *paint, Tile ground, Point part)
{
    switch (ground) {
    case TILE_FLOOR:
        return cell_of(paint_is_middle(paint, part) ? U'·' : ' ', INK_FAINT);
    case TILE_LAVA:
        return cell_of('~', 124);
    case TILE_WATER:
        return cell_of(part.x % 2 ? ' ' : ',', 33);
    case TILE_ICE:
        return cell_of(part.x % 2 ? ' ' : ':', 37);
    case TILE_SLICK_WALL:
        return cell_of('/', 27);
    case TILE_ROAD:
        return cell_of(U'░', 136);
    default:
        return cell_of(U'▒', 248);
    }
}

static Tile ground_under(const Grid *grid, Point tile, Square square)
{
    if (!grid_contains(grid, tile) || square.tile == TILE_BRIDGE || square.tile == TILE_SUNK_BRIDGE)
        return TILE_LAVA;
    if (square.tile == TILE_TORCH || square.tile == TILE_CRACK || square.secret)
        return TILE_WALL;
    const TileKind *kind = &tile_kinds[square.tile];
    if (kind->is_wall || square.tile == TILE_LAVA || square.tile == TILE_WATER ||
        square.tile == TILE_ICE || square.tile == TILE_ROAD || square.tile == TILE_CLIFF)
        return (Tile)square.tile;
    /* A post or a lever stands in whatever is on most sides of it. */
    int sides[TILE_COUNT] = {0};
    FOR_EACH_DIRECTION (direction) {
        const Tile side = grid_tile(grid, point_next(tile, direction));
        if (kind->footing == FOOTING_BLOCKED && square.tile != TILE_GATE && ++sides[side] == 3 &&
            (side == TILE_LAVA || side == TILE_WATER || side == TILE_ICE))
            return side;
    }
    return TILE_FLOOR;
}

static Cell paint_cell(const TilePaint *paint, Painter *painter, Point part)
{
    const Surface lower = painter(paint, (Point){part.x, part.y + 1});
    if (lower.glyph)
        return (Cell){lower.glyph, style_of(lower.ink, lower.color)};
    /* Of small tiles, only walls have two halves. */
    const bool is_flat = paint->size == SIZE_SMALL &&
                         !tile_kinds[grid_tile(&paint->view->world->grid, paint->tile)].is_wall;
    const Color upper = is_flat ? lower.color : painter(paint, part).color;
    return (Cell){upper == lower.color ? ' ' : U'▀', style_of(upper, lower.color)};
}

static bool joins(const TilePaint *paint, Direction side, Tile ground)
{
    const Tile beside = paint_neighbour(paint, side);
    return beside == ground || beside == TILE_VOID || beside == TILE_EXIT;
}

/* Cliffs and roads lose a pixel at each corner that juts out. */
static void round_corners(const TilePaint *paint, Tile ground, Place corner)
{
    for (int i = 0; i < 4; i++) {
        const Point part = {i % 2 * (paint->size - 1), i / 2 * (paint->size - 1)};
        if (!joins(paint, i % 2 ? DIRECTION_RIGHT : DIRECTION_LEFT, ground) &&
            !joins(paint, i / 2 ? DIRECTION_DOWN : DIRECTION_UP, ground))
            pixels_set(paint->view->canvas, place_plus(corner, part), i % 2,
                       surface_painter(TILE_FLOOR)(paint, part).color);
    }
}

void ground_draw(const View *view, Point tile)
{
    const Tile ground =
        ground_under(&view->world->grid, tile, square_bare(square_as_shown(view, tile)));
    Painter *painter = surface_painter(ground);
    if (!painter)
        return;
    const TilePaint paint = {view, theme_palette(view->theme), tile, (int)view->size,
                             rng_noise(tile, 0)};
    const Place corner = view_place(view, tile);
    for (Point part = {0, 0}; part.y < paint.size;) {
        const bool is_whole = !((corner.y + part.y) & 1) && part.y + 1 < paint.size;
        for (part.x = 0; part.x < paint.size; part.x++) {
            Cell *cell = canvas_cell(view->canvas, place_cell(place_plus(corner, part)));
            if (!is_whole)
                pixels_fill_half(view->canvas, place_plus(corner, part),
                                 painter(&paint, part).color);
            else if (cell)
                *cell = view->render.painted ? paint_cell(&paint, painter, part)
                                             : sketch(&paint, ground, part);
        }
        part.y += 1 + is_whole;
    }
    /* In 256 colours a small road's corners are grey specks, and dear to send as the view moves. */
    const bool is_fine = view->render.true_color || view->size == SIZE_LARGE;
    if (view->render.painted && view->size != SIZE_MEDIUM &&
        (ground == TILE_CLIFF || (ground == TILE_ROAD && is_fine)))
        round_corners(&paint, ground, corner);
}
