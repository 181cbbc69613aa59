/* Who is on in the arcade, and what can be done with each. */
#pragma once

#include "ui/scene.h"

/* It ends any game in progress, as the title does. */
void lobby_screen_open(Ui *ui);
void lobby_screen_choose(Ui *ui, Choice choice);

/* Reads the list again if it is in view and due. Returns whether it did. */
bool lobby_screen_refresh(Ui *ui);
Micros lobby_screen_next_look(const Ui *ui);
