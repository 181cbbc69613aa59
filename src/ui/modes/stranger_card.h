/* Play stops for a creature that is not yet in the player's journal, so that it can be read about.
 */
#pragma once

#include "ui/scene.h"

void stranger_card_after_tick(Ui *ui);
