/* One window onto the room, for the length of a frame. */
#pragma once

#include "game/game.h"
#include "ui/colors.h"
#include "ui/view/light.h"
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
    int scale;    /* 1 or 2: a tile is this many rows, and twice as many columns */
    Rect area;    /* of the canvas */
    Rect tiles;   /* those in sight */
    Point origin; /* the cell of tile 0,0 */
    Tick now;     /* runs on when the world stops */
    int shimmer;  /* beats of animated ground so far */
    Tick *next_change;
} View;

enum { TILE_COLUMNS = 2, ALL_QUARTERS = 15 };

/* `quarters` has a bit for each quarter of a cell, in reading order. */
static inline uint32_t quarter_glyph(int quarters)
{
    return (uint32_t)U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[quarters];
}

static inline Point view_cell(const View *view, Point tile)
{
    return (Point){view->origin.x + tile.x * TILE_COLUMNS * view->scale,
                   view->origin.y + tile.y * view->scale};
}

/* Where a single glyph sits in a tile whose first cell is `corner`. */
static inline Point view_middle(const View *view, Point corner)
{
    return (Point){corner.x + view->scale - 1, corner.y + view->scale - 1};
}

/* Notes that the picture will be out of date in `ticks`. */
static inline void view_changes_in(const View *view, Tick ticks)
{
    *view->next_change = min_int(*view->next_change, view->now + max_int(ticks, 1));
}

/* Draws over whatever ground is in the cell, in a shade that can be read on it. */
void view_mark(const View *view, Point cell, uint32_t glyph, Color color);

/* The same for each character of `glyphs`; spaces let the ground show. */
void view_marks(const View *view, Point cell, const char *glyphs, Color color);

/* Changes the ground's colour in a tile's worth of cells. */
void view_tint(const View *view, Point cell, Color color);
