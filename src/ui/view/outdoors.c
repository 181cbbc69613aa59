#include "ui/view/outdoors.h"

static bool joins(const TilePaint *paint, Direction side, Tile tile)
{
    const Tile beside = paint_neighbour(paint, side);
    return beside == tile || beside == TILE_VOID || beside == TILE_EXIT;
}

/* A bit for each quarter of the cell, in reading order, less any at a corner that juts out. */
static int quarters(const TilePaint *paint, Point cell, Tile tile)
{
    const int columns = TILE_COLUMNS * paint->view->scale;
    int kept = 0;
    for (int i = 0; i < 4; i++) {
        const Point fine = {2 * cell.x + i % 2, 2 * cell.y + i / 2};
        const bool open_beside =
            (fine.x == 0 && !joins(paint, DIRECTION_LEFT, tile)) ||
            (fine.x == 2 * columns - 1 && !joins(paint, DIRECTION_RIGHT, tile));
        const bool open_beyond = (fine.y == 0 && !joins(paint, DIRECTION_UP, tile)) ||
                                 (fine.y == columns - 1 && !joins(paint, DIRECTION_DOWN, tile));
        kept |= !(open_beside && open_beyond) << i;
    }
    return kept;
}

static bool is_inland(const TilePaint *paint)
{
    FOR_EACH_DIRECTION (side)
        if (!joins(paint, side, TILE_CLIFF))
            return false;
    return true;
}

Cell outdoors_paint_cliff(const TilePaint *paint, Point cell)
{
    enum { RIM = 246, HEIGHTS = 242, CRAG = 248, FACE = 238 };
    const int shape = quarters(paint, cell, TILE_CLIFF);
    if (shape != ALL_QUARTERS)
        return cell_of(quarter_glyph(shape), RIM, paint->palette->floor[0]);
    if (!joins(paint, DIRECTION_DOWN, TILE_CLIFF) && paint_is_last_row(paint, cell))
        return cell_of(U'▀', RIM, FACE);
    if (!is_inland(paint))
        return cell_of(U'█', RIM, RIM);
    return cell_of(paint->grain < 70 ? (uint32_t) "/\\"[cell.x % 2] : ' ', CRAG, HEIGHTS);
}

Cell outdoors_paint_road(const TilePaint *paint, Point cell)
{
    enum { EARTH = 94, RUT = 137 };
    const int shape = quarters(paint, cell, TILE_ROAD);
    if (shape != ALL_QUARTERS)
        return cell_of(quarter_glyph(shape), EARTH, paint->palette->floor[0]);
    return cell_of(paint->grain < 90 && cell.x == paint->grain % 2 ? U'·' : ' ', RUT, EARTH);
}

Cell outdoors_sketch_cliff(const TilePaint *paint)
{
    return is_inland(paint) ? cell_of('^', INK_FAINT, INK_BLACK) : cell_of(U'▒', 248, INK_BLACK);
}
