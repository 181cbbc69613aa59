/* This copy as one guest of an arcade: who they are, what others see of them, and when they must
 * go. */
#pragma once

#include "ui/scene.h"

/* If the guest is known, it enters the lobby and opens their profile. */
bool arcade_prepare(Ui *ui, Problem *problem);
void arcade_begin(Ui *ui);
/* Once the game is saved. */
void arcade_close(Ui *ui);

void arcade_note_key(Ui *ui);
/* Returns whether the picture changes. */
bool arcade_exchange(Ui *ui);
void arcade_draw(const Ui *ui, Canvas *canvas);
void arcade_after_frame(Ui *ui);
Micros arcade_next_look(const Ui *ui);
