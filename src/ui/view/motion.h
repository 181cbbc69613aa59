/* Where an actor is drawn on its way from one tile to the next. */
#pragma once

#include "ui/view/view.h"

/* How far it still is from the middle of its tile, as the part of a step that is left, up to 256.
 */
int motion_lag(const Game *game, RenderOptions render, const Actor *actor);

/* In the room. */
Vector motion_position(const Game *game, RenderOptions render, const Actor *actor);

/* On the canvas, as finely as the size allows. */
Place motion_place(const View *view, const Actor *actor);
