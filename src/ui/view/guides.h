/* Marks on the ground that tell the player what is about to happen: where the hook would land,
 * where an attack will pass, and the hint. */
#pragma once

#include "ui/view/view.h"

void guides_draw(const View *view);
