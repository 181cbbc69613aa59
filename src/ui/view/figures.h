/* Heroes, creatures and their hooks. */
#pragma once

#include "ui/view/view.h"

enum { COLOR_CHAIN = 252, COLOR_HURT = 197 };

/* A mode's own way of drawing some of its actors. False for one it leaves to the usual way. */
typedef bool DrawActor(const View *view, ActorId id);

/* `portray` may be NULL. */
void figures_draw(const View *view, DrawActor *draw_actor);
/* The first cell of an actor, which passes through the cells between two tiles. */
Point figures_cell(const View *view, const Actor *actor);

uint32_t figures_glyph(const Kind *kind, bool unicode);

/* The player's best run, faintly. */
void figures_draw_ghost(const View *view, Point tile);
