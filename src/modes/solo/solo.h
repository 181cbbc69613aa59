/* Solo: down through the dungeons, alone or with a friend who joins in. */
#pragma once

#include "modes/mode.h"

extern const Mode solo_mode;
