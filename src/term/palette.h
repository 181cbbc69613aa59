/* xterm's 256 colours, and what stands in for them on other terminals. */
#pragma once

#include "term/canvas.h"

typedef struct {
    int red, green, blue;
} Rgb;

Rgb palette_rgb(Color color);

/* From 0 to 255, as the eye weighs it. */
int palette_brightness(Color color);

/* The one of the 16 basic colours with the same hue. */
Color palette_basic(Color color);

/* The nearest colour at `percent` of the brightness; above 100 it pales toward white. */
Color palette_scaled(Color color, int percent);

/* `fg`, made lighter or darker until it can be read on `bg`. */
Color palette_readable(Color fg, Color bg);

/* Moves reds toward amber and greens toward blue, for eyes that confuse the two. */
Color palette_color_blind(Color color);
