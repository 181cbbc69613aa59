/* The card on which people gather before a game, as its host and its guests see it. */
#pragma once

#include "ui/scene.h"

extern const Scene gathering_scene;

/* For a new game. With `starts_at` people it begins by itself; with 0 the host chooses what and
 * when. */
void gathering_open(Ui *ui, int starts_at);
/* The same for those who have been playing, whose game is saved. */
void gathering_choose(Ui *ui, Choice choice);
/* For the game in progress, on top of it. */
void gathering_open_for_match(Ui *ui);
void gathering_open_as_guest(Ui *ui);
void gathering_start_if_due(Ui *ui);
