/* What the terminal can do, and what the player asked of it. */
#pragma once

#include <stdbool.h>

#include "term/link.h"

typedef enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_ASCII, GLYPHS_COUNT } GlyphChoice;
typedef enum { COLORING_AUTO, COLORING_ALWAYS, COLORING_NEVER, COLORING_COUNT } ColorChoice;

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_DIRECT } ColorDepth;

typedef struct {
    int width, height;
    bool unicode;
    ColorDepth depth;
    bool reports_releases;
    Strain strain;
} Display;
