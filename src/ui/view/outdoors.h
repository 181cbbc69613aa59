/* Cliffs and roads, which take their shapes from their neighbours so that edges join up. */
#pragma once

#include "ui/view/patch.h"

Cell outdoors_paint_cliff(const Patch *patch, Point cell);
Cell outdoors_paint_road(const Patch *patch, Point cell);
/* For a terminal with few colours. */
Cell outdoors_sketch_cliff(const Patch *patch);
