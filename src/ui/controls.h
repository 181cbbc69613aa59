/* How the players' keys reach a game view, and which way of moving they use. */
#pragma once

#include "ui/scene.h"

/* Whose keys these usually are. */
const Kind *controls_hero(const Ui *ui, KeySet set);

/* Whose they are in the game on screen. */
const Kind *controls_steered_hero(const Ui *ui, KeySet set);
/* At this keyboard. */
int controls_people(const Ui *ui);
/* The way of moving that is in use. */
Movement controls_movement(const Ui *ui, KeySet set);

/* Applies it to both game views if it has changed. */
void controls_settle_movement(Ui *ui);
void controls_cycle_movement(Ui *ui);

/* One line on how it works. */
const char *controls_movement_advice(const Ui *ui);

/* Gives a player's key to a game view, or changes the way of moving on Tab. False for any other
 * key. */
bool controls_steer(Ui *ui, GameView *game_view, Key key);

/* The players' keys, or NULL on a screen where they steer nobody. */
const Bindings *controls_steering(const Ui *ui);
