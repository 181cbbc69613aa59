/* What the screens of Versus and Duel share. */
#pragma once

#include "ui/modes/mode_ui.h"

/* Who plays, how well the computer does, and the handicap. */
void contest_add_choices(const Ui *ui, Menu *menu, const char *handicap_hint);

/* "computer: adept", or NULL for a person. */
const char *contest_computer_status(const Game *game, ActorId id);

Ending contest_ending(const Game *game);
