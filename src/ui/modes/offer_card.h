/* Choosing among what a chest, a pedlar or a shrine offers. */
#pragma once

#include "modes/wilds/goods.h"
#include "ui/scene.h"

extern const Scene offer_scene;

enum { GOODS_TEXT_ROWS = 4 };

/* What it does, and its price if it has one. */
void offer_card_describe(Canvas *canvas, Rect area, Goods goods);
