/* Versus: two heroes race through the rooms for the higher score. */
#pragma once

#include "modes/mode.h"

extern const Mode versus_mode;
