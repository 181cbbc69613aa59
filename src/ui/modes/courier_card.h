/* A race's time, medal, splits and standings, on the card that closes it. */
#pragma once

#include "modes/courier/plans.h"
#include "ui/scene.h"

extern const char *const medal_names[MEDAL_NONE];

/* As `ModeUi.draw_figures`. */
int courier_card_draw(const Ui *ui, Canvas *canvas, Rect area);
