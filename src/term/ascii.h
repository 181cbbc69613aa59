/* Stand-ins for a terminal that shows only ASCII. */
#pragma once

#include <stdint.h>

char ascii_for(uint32_t glyph);
