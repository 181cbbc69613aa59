/* The hook's chain: slack as it pays out, taut once it bites, and thin as it reels in. */
#pragma once

#include "ui/view/view.h"

#define COLOR_CHAIN COLOR(0xd8dce6, 252)

void chain_draw(const View *view, ActorId id);

static inline uint32_t arrow_glyph(Direction direction, bool large)
{
    return (uint32_t)(large ? U"▶▼◀▲" : U"▸▾◂▴")[direction];
}

/* The cell just outside a figure or a tile, on one side. */
Point cell_beside(const View *view, Place place, Direction side);
