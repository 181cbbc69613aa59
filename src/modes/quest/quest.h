/* Quest: bring Avalon through the dungeons alive. */
#pragma once

#include "modes/mode.h"

/* Whether a hero stands at an exit that will not take them without her. */
bool quest_awaits_avalon(const Run *run);
