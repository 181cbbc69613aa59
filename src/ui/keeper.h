/* Keeps the player's things as they play: settings, saves, scores, progress, ghosts and replays. */
#pragma once

#include "ui/scene.h"

/* Loads the profile's settings, under any flags. */
void keeper_open_profile(Ui *ui);
void keeper_store_settings(Ui *ui);

/* A game has begun, or been continued from `ui->keeping.save`. */
void keeper_begin(Ui *ui, bool resumed);
void keeper_room_opened(Ui *ui);

/* Does the writing that a new room calls for, if it is still to do. */
void keeper_settle(Ui *ui);
void keeper_after_tick(Ui *ui);
void keeper_party_changed(Ui *ui);

/* Ends the game in hand as lost. */
void keeper_give_up(Ui *ui);

/* Saves the game in hand, if there is one, and lets go of it. */
void keeper_put_away(Ui *ui);

/* Shows news about files, unless it is empty. */
void keeper_tell(Ui *ui, const Problem *news);
