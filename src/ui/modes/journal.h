/* All that the player has met and found in the Wilds, in any run. */
#pragma once

#include "ui/scene.h"

/* The argument says whether a run is in play. */
void journal_choose(Ui *ui, Choice choice);
