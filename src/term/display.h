/* What the terminal can do, and what the player asked of it. */
#pragma once

#include <stdbool.h>

#include "match/display_choices.h"
#include "term/link.h"

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_DIRECT } ColorDepth;

typedef struct {
    int width, height;
    bool utf8;              /* may be sent */
    bool ambiguous_is_wide; /* as in East Asia: lines, blocks and most symbols take two columns */
    bool unicode;           /* the picture may be drawn with those */
    ColorDepth depth;
    bool reports_releases;
    bool has_margins; /* can scroll some columns and leave the others */
    Strain strain;
} Display;
