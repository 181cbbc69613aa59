/* Cliffs and roads, which take their shapes from their neighbours so that edges join up. */
#pragma once

#include "ui/view/tile_paint.h"

Cell outdoors_paint_cliff(const TilePaint *paint, Point cell);
Cell outdoors_paint_road(const TilePaint *paint, Point cell);
/* For a terminal with few colours. */
Cell outdoors_sketch_cliff(const TilePaint *paint);
