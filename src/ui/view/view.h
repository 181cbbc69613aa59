/* One window onto the room, for the length of a frame. */
#pragma once

#include "game/game.h"
#include "ui/colors.h"
#include "ui/view/light.h"
#include "ui/view/place.h"
#include "ui/view/render_options.h"
#include "ui/view/sprites.h"

typedef struct {
    Canvas *canvas;
    RenderOptions render;
    const Game *game;
    const World *world;
    const Light *light;
    const Sprites *sprites;
    Theme theme;
    ActorId hero; /* the first of those it follows */
    ActorId own;  /* NO_ACTOR, unless the other people play from elsewhere */
    TileSize size;
    Rect area;    /* of the canvas */
    Rect tiles;   /* those in sight */
    Place origin; /* of tile 0,0 */
    Tick now;     /* runs on when the world stops */
    int shimmer;  /* beats of animated ground so far */
    Tick *next_change;
    const Tick *best_splits; /* the player's, for each checkpoint of a course */
} View;

/* The top left of a tile. */
static inline Place view_place(const View *view, Point tile)
{
    return place_plus(view->origin, (Point){tile.x * (int)view->size, tile.y * (int)view->size});
}

/* The whole cells of a tile or a figure. At the medium size it has half a row more. */
static inline Rect view_cells(const View *view, Place place)
{
    const Point first = place_cell(place);
    return (Rect){first.x, first.y, (int)view->size, (int)view->size / 2};
}

/* The one that a single glyph sits in. */
static inline Point view_middle(const View *view, Place place)
{
    const Point first = place_cell(place);
    return (Point){first.x + (view->size > SIZE_SMALL), first.y + (view->size == SIZE_LARGE)};
}

static inline Point view_middle_of(const View *view, Point tile)
{
    return view_middle(view, view_place(view, tile));
}

/* The tile that the top of a cell shows. */
Point view_tile_at(const View *view, Point cell);

/* Notes that the picture will be out of date in `ticks`. */
static inline void view_changes_in(const View *view, Tick ticks)
{
    *view->next_change = min_int(*view->next_change, view->now + max_int(ticks, 1));
}

/* Draws over whatever ground is in the cell, in a shade that can be read on it. */
void view_mark(const View *view, Point cell, uint32_t glyph, Color color);

/* The same for each character of `glyphs`; spaces let the ground show. */
void view_marks(const View *view, Point cell, const char *glyphs, Color color);

/* Changes the colour behind a tile's worth of cells, where there are colours enough. */
void view_tint(const View *view, Place place, Color color);

/* Blanks them to a colour, on any terminal. */
void view_fill(const View *view, Place place, Color color);

/* The same, but only `part` 256ths of the way where there is soft light. */
void view_glow(const View *view, Place place, Color color, int part);
