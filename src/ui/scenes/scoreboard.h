/* What the cards that close a room and a game have in common. */
#pragma once

#include "ui/scene.h"

enum { CARD_WIDTH = 39, STORY_WIDTH = 64 };

int scoreboard_width(const Game *game);

/* The mode's own figures, or else the party. */
int scoreboard_head_rows(const Ui *ui);

/* A card with its head, `rows` free below that, and the scene's menu. Returns the free rows. */
Rect scoreboard_draw(Ui *ui, Canvas *canvas, const char *title, int rows, int width);

/* Behind it, the last effects play out. */
void scoreboard_tick(Ui *ui);
Tick scoreboard_quiet_ticks(const Ui *ui);
