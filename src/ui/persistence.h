/* Keeps the player's things as they play: settings, saves, scores, progress, ghosts and replays. */
#pragma once

#include "ui/scene.h"

/* Loads the profile's settings, under any flags. */
void persistence_open_profile(Ui *ui);
void persistence_store_settings(Ui *ui);

/* A game has begun, or been continued from `ui->keeping.save`. */
void persistence_begin(Ui *ui, bool resumed);
void persistence_room_opened(Ui *ui);

/* Does the writing that a new room calls for, if it is still to do. */
void persistence_settle(Ui *ui);
void persistence_after_tick(Ui *ui);
void persistence_party_changed(Ui *ui);

/* Ends the game in hand as lost. */
void persistence_give_up(Ui *ui);

/* Saves the game in hand, if there is one, and lets go of it. */
void persistence_put_away(Ui *ui);

/* Shows news about files, unless it is empty. */
void persistence_tell(Ui *ui, const Problem *news);
