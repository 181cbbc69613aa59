/* A vault in miniature, with the cart and what is left to smash. */
#pragma once

#include "game/game.h"
#include "term/canvas.h"
#include "ui/view/render_options.h"

/* In the middle of `area`, as large as fits, and only its top `percent`. */
void vault_plan_draw(const Game *game, Canvas *canvas, Rect area, Color bg, RenderOptions render,
                     int percent);
