#include "ui/layout.h"

/* The map's area is never narrower than the cards that open on it. */
enum { NARROWEST_PANEL = 25, WIDEST_PANEL = 46, NARROWEST_MAP = 55 };

/* A room up to this size is always shown whole. Of a larger one, at least the second is in view. */
static const Point usual_room = {27, 21};
static const Point least_view = {25, 18};

static Point tiles_needed(Point room)
{
    return room.x <= usual_room.x && room.y <= usual_room.y
               ? room
               : (Point){min_int(room.x, least_view.x),
                         min_int(room.y, room.y > usual_room.y ? least_view.y : usual_room.y)};
}

TileSize layout_tile_size(Rect area, Point room, RenderOptions render)
{
    const Point needed = tiles_needed(room);
    for (int size = SIZE_LARGE; size > SIZE_SMALL; size--) {
        /* Half rows take block glyphs and colours. */
        const bool can_draw = size != SIZE_MEDIUM || render.painted;
        /* A room that only scrolls because of its tiles' size is better seen whole. */
        const bool fits_smaller = room.x * (size - 1) <= area.width &&
                                  room.y * (size - 1) <= 2 * area.height && room.y <= usual_room.y;
        const Point shown = fits_smaller ? room : needed;
        if (can_draw && shown.x * size <= area.width && shown.y * size <= 2 * area.height)
            return (TileSize)size;
    }
    return SIZE_SMALL;
}

/* At 80 x 24 the map gets 27 tiles and a column to spare. The panel takes most of what the room
 * does not need. */
Layout layout_of(const Canvas *canvas, Point room, RenderOptions render)
{
    const int rows = canvas->height - 2;
    const TileSize size =
        layout_tile_size((Rect){0, 0, canvas->width - NARROWEST_PANEL, rows}, room, render);
    const int across = size == SIZE_SMALL ? max_int(room.x, usual_room.x) : room.x;
    const int wanted = min_int(across, usual_room.x + 3) * (int)size + 1;
    const int spare = canvas->width - NARROWEST_PANEL - wanted;
    const int widest = clamp_int(canvas->width - NARROWEST_MAP, NARROWEST_PANEL, WIDEST_PANEL);
    const int panel = clamp_int(NARROWEST_PANEL + spare * 2 / 3, NARROWEST_PANEL, widest);
    return (Layout){
        .top = {0, 0, canvas->width, 1},
        .map = {0, 1, canvas->width - panel, rows},
        .panel = {canvas->width - panel, 1, panel, rows},
        .bottom = {0, canvas->height - 1, canvas->width, 1},
        .size = size,
    };
}
