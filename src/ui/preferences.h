/* What the options screen sets, besides the difficulty. */
#pragma once

#include "game/steering.h"
#include "term/display.h"

typedef struct {
    Movement movement;
    GlyphChoice glyphs;
    ColorChoice colors;
    bool color_blind;
    bool reduced_motion;
    bool music, effects, bell;
    bool chat;
} Preferences;
