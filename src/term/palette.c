#include "term/palette.h"

#include <math.h>

enum { CUBE_START = 16, GREY_START = 232, BRIGHT = 8 };

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

Rgb palette_rgb(Color color)
{
    if (color >> 8)
        return (Rgb){(int)(color >> 24), (int)(color >> 16 & 0xff), (int)(color >> 8 & 0xff)};
    if (color >= GREY_START) {
        const int level = 8 + 10 * (int)(color - GREY_START);
        return (Rgb){level, level, level};
    }
    if (color >= CUBE_START) {
        const int cube = (int)color - CUBE_START;
        return (Rgb){cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6)};
    }
    if (color == BRIGHT)
        return (Rgb){110, 110, 110};
    const int on = color & BRIGHT ? 255 : 200;
    return (Rgb){color & 1 ? on : 0, color & 2 ? on : 0, color & 4 ? on : 0};
}

Color palette_of(Rgb rgb, Color index)
{
    const int packed =
        min_int(rgb.red, 255) << 16 | min_int(rgb.green, 255) << 8 | min_int(rgb.blue, 255);
    return COLOR(max_int(packed, 1), palette_indexed(index));
}

Rgb rgb_mixed(Rgb from, Rgb to, int part)
{
    return (Rgb){from.red + (to.red - from.red) * part / 256,
                 from.green + (to.green - from.green) * part / 256,
                 from.blue + (to.blue - from.blue) * part / 256};
}

static double linear(int level)
{
    static double known[256];
    if (known[level] == 0)
        known[level] =
            level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
    return known[level];
}

static double luminance(Color color)
{
    const Rgb rgb = palette_rgb(color);
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
}

static int contrast_of(Color a, Color b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return (int)(100 * (ratio < 1 ? 1 / ratio : ratio));
}

int palette_contrast(Color a, Color b)
{
    return min_int(contrast_of(a, b), contrast_of(palette_indexed(a), palette_indexed(b)));
}

int palette_brightness(Color color)
{
    const Rgb rgb = palette_rgb(color);
    return (rgb.red * 30 + rgb.green * 59 + rgb.blue * 11) / 100;
}

Color palette_basic(Color color)
{
    color = palette_indexed(color);
    if (color < CUBE_START)
        return color;
    const Rgb rgb = palette_rgb(color);
    const int high = max_int(rgb.red, max_int(rgb.green, rgb.blue));
    const int low = min_int(rgb.red, min_int(rgb.green, rgb.blue));
    if (high - low <= 40) {
        if (high < 50)
            return 0;
        if (high < 130)
            return BRIGHT;
        return high < 225 ? 7 : 15;
    }
    const int middle = (high + low) / 2;
    return (Color)((rgb.red >= middle) | (rgb.green >= middle) << 1 | (rgb.blue >= middle) << 2 |
                   (high > 215 ? BRIGHT : 0));
}

static int cube_step(int level)
{
    if (level < 115)
        return level >= 48;
    return min_int(5, (level - 35) / 40);
}

static int difference(Rgb a, Rgb b)
{
    return 3 * abs(a.red - b.red) + 4 * abs(a.green - b.green) + 2 * abs(a.blue - b.blue);
}

static Color nearest(Rgb rgb)
{
    const Color cube = (Color)(CUBE_START + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) +
                               cube_step(rgb.blue));
    const Color grey =
        (Color)(GREY_START + clamp_int(((rgb.red + rgb.green + rgb.blue) / 3 - 3) / 10, 0, 23));
    return difference(rgb, palette_rgb(cube)) <= difference(rgb, palette_rgb(grey)) ? cube : grey;
}

static int scaled_level(int level, int percent)
{
    return percent <= 100 ? level * percent / 100
                          : level + (255 - level) * min_int(percent - 100, 100) / 100;
}

static Rgb scaled(Rgb rgb, int percent)
{
    return (Rgb){scaled_level(rgb.red, percent), scaled_level(rgb.green, percent),
                 scaled_level(rgb.blue, percent)};
}

Color palette_scaled(Color color, int percent)
{
    return palette_of(scaled(palette_rgb(color), percent),
                      nearest(scaled(palette_rgb(palette_indexed(color)), percent)));
}

/* One of white and black can be read on any colour. */
static Color readable(Color fg, Color bg, bool is_indexed)
{
    enum { WHITE = 231, STEPS = 10 };
    const int nudge = contrast_of(WHITE, bg) >= READABLE_CONTRAST ? 100 / STEPS : -100 / STEPS;
    Color nudged = fg;
    for (int steps = 1; steps <= STEPS && contrast_of(nudged, bg) < READABLE_CONTRAST; steps++) {
        const Rgb rgb = scaled(palette_rgb(fg), 100 + steps * nudge);
        nudged = is_indexed ? nearest(rgb) : palette_of(rgb, 0);
    }
    return nudged;
}

Color palette_readable(Color fg, Color bg)
{
    const Color index = readable(palette_indexed(fg), palette_indexed(bg), true);
    return (fg | bg) >> 8 ? palette_of(palette_rgb(readable(fg, bg, false)), index) : index;
}

static bool shift_hue(Rgb *rgb)
{
    if (rgb->red > rgb->green + 40 && rgb->red > rgb->blue + 40)
        *rgb =
            (Rgb){rgb->red, max_int(rgb->green, rgb->red * 6 / 10), min_int(rgb->blue, rgb->green)};
    else if (rgb->green > rgb->red + 40 && rgb->green > rgb->blue + 40)
        *rgb = (Rgb){rgb->red / 2, rgb->green * 6 / 10, rgb->green};
    else
        return false;
    return true;
}

Color palette_color_blind(Color color)
{
    Rgb indexed = palette_rgb(palette_indexed(color));
    Rgb exact = palette_rgb(color);
    shift_hue(&exact);
    return palette_of(exact, shift_hue(&indexed) ? nearest(indexed) : color);
}
