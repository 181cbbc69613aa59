/* How the play screen is divided, and how large its tiles are. */
#pragma once

#include "ui/view/place.h"
#include "ui/view/render_options.h"

typedef struct {
    Rect top, map, panel, bottom;
    TileSize size;
} Layout;

/* The largest at which a room of that many tiles can be played in the area. */
TileSize layout_tile_size(Rect area, Point room, RenderOptions render);

Layout layout_of(const Canvas *canvas, Point room, RenderOptions render);
