/* What the player can ask of the terminal. */
#pragma once

typedef enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_ASCII, GLYPHS_COUNT } GlyphChoice;
typedef enum { COLORING_AUTO, COLORING_ALWAYS, COLORING_NEVER, COLORING_COUNT } ColorChoice;
