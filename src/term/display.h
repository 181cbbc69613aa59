/* What the terminal can do, and what the player asked of it. */
#pragma once

#include <stdbool.h>

#include "match/display_choices.h"
#include "term/link.h"

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_DIRECT } ColorDepth;

typedef struct {
    int width, height;
    bool unicode;
    ColorDepth depth;
    bool reports_releases;
    Strain strain;
} Display;
