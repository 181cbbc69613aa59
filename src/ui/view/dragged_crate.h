/* A dragged crate is in its new place at once, but is shown on its way there. */
#pragma once

#include "ui/view/view.h"

/* The square as it is to be drawn: without a crate that has yet to arrive. */
Square square_as_shown(const View *view, Point tile);

/* At the head of the chain of one who is dragging it. */
void dragged_crate_draw(const View *view, const Actor *actor);
