/* The white cat, who tags along once she is found. */
#pragma once

#include "modes/wilds/wilds.h"

void stray_cat_open_room(Run *run, const AiContext *ai);
void stray_cat_tick(Run *run, const AiContext *ai);
