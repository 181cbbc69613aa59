/* Heroes, creatures and their hooks. */
#pragma once

#include "ui/view/sprite_draw.h"

#define COLOR_HURT COLOR(0xffb0c0, 218)

/* A mode's own way of drawing some of its actors. False for one it leaves to the usual way. */
typedef bool DrawActor(const View *view, ActorId id);

/* `draw_actor` may be NULL. */
void figures_draw(const View *view, DrawActor *draw_actor);
/* How it looks now, for a mode to change before drawing it. */
SpriteDraw figure_of(const View *view, ActorId id);

/* The same for any of its kind, at rest. */
SpriteDraw figure_of_kind(const View *view, const Kind *kind, Place place);

uint32_t figures_glyph(const Kind *kind, bool unicode);

/* The player's best run, faintly. */
void figures_draw_ghost(const View *view, Point tile);
