/* xterm's 256 colours, and what stands in for them on other terminals. */
#pragma once

#include "term/canvas.h"

typedef struct {
    int red, green, blue;
} Rgb;

/* As a terminal of 24 bits shows it. */
Rgb palette_rgb(Color color);

/* As one of 256 colours does. */
static inline Color palette_indexed(Color color)
{
    return color & 0xff;
}

/* `index`, shown as `rgb` where it can be. */
Color palette_of(Rgb rgb, Color index);

/* `part` 256ths of the way from one to the other. */
Rgb rgb_mixed(Rgb from, Rgb to, int part);

/* The ratio of their luminances, as accessibility guidelines count it, times 100: the worse of the
 * two ways of showing them. */
int palette_contrast(Color a, Color b);

enum { READABLE_CONTRAST = 450 };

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
