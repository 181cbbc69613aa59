/* Marks on the ground that tell the player what is about to happen: where the hook would land,
 * where an attack will pass, and the hint. */
#pragma once

#include "ui/view/view.h"

void guides_draw(const View *view);

/* Apart, so that no effect can cover them. */
void guides_draw_dangers(const View *view);

/* The mark of each hint, over whoever overhangs its tile. */
void guides_draw_hint_marks(const View *view);

/* Whether the tiles that it threatens are marked: where a ball or a sentinel goes is left to see.
 */
static inline bool guides_marks_danger(const Actor *source)
{
    return source->state != STATE_BOUNCE && source->state != STATE_STALK;
}
