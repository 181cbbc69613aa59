/* Why a shared game stands still: saying so, and starting it again fairly. */
#pragma once

#include "ui/scene.h"

/* Tells the session whether this player is at the game, or at some card. */
void waiting_note_hold(Ui *ui, bool is_cramped);
/* Opens and closes the cards that a wait calls for. Returns whether the picture changes. */
bool waiting_follow(Ui *ui);
Micros waiting_next_look(const Ui *ui);

void waiting_count_down(Ui *ui);
/* Whether a countdown would only have to be given again. */
bool waiting_holds_countdown(const Ui *ui);

/* One who waits for others between two rooms can pause, and so leave. False for any other key. */
bool waiting_key(Ui *ui, Key key);
/* Over everything else. */
void waiting_draw(Ui *ui, Canvas *canvas);
