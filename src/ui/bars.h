/* The bars above and below the room. */
#pragma once

#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scene.h"

void bars_draw_top(const Ui *ui, Canvas *canvas, const Layout *layout);
void bars_draw_keys(const Ui *ui, Canvas *canvas, const Layout *layout);

/* One player's keys. Returns the column after them. */
int bars_draw_player_keys(const Ui *ui, const ModeHelp *help, Canvas *canvas, Point at, KeySet set,
                          Color bg);
