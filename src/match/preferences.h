/* What the options screen sets. */
#pragma once

#include "ai/context.h"
#include "input/bindings.h"
#include "input/walk.h"
#include "match/display_choices.h"

enum { MODEL_NAME_SIZE = 128, SLOWEST_SPEED = 50, FULL_SPEED = 100 };

typedef struct {
    Difficulty difficulty;
    int32_t speed; /* of play, as a percentage */
    Movement movement[KEY_SETS];
    GlyphChoice glyphs;
    ColorChoice colors;
    bool color_blind, reduced_motion, ghost;
    bool music, effects, bell;
    bool chat;
    char chat_model[MODEL_NAME_SIZE];
    char keys[KEY_SETS][CONTROL_COUNT][KEY_NAME_SIZE]; /* as `key_name` writes them */
} Preferences;

static const char *const glyph_names[GLYPHS_COUNT] = {"auto", "unicode", "ascii"};
