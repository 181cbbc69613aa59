#include "term/palette.h"

enum { CUBE_START = 16, GREY_START = 232, BRIGHT = 8, READABLE_CONTRAST = 70 };

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

Rgb palette_rgb(Color color)
{
    if (color >= GREY_START) {
        const int level = 8 + 10 * (color - GREY_START);
        return (Rgb){level, level, level};
    }
    if (color >= CUBE_START) {
        const int cube = color - CUBE_START;
        return (Rgb){cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6)};
    }
    if (color == BRIGHT)
        return (Rgb){110, 110, 110};
    const int on = color & BRIGHT ? 255 : 200;
    return (Rgb){color & 1 ? on : 0, color & 2 ? on : 0, color & 4 ? on : 0};
}

int palette_brightness(Color color)
{
    const Rgb rgb = palette_rgb(color);
    return (rgb.red * 30 + rgb.green * 59 + rgb.blue * 11) / 100;
}

Color palette_basic(Color color)
{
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

Color palette_scaled(Color color, int percent)
{
    const Rgb rgb = palette_rgb(color);
    return nearest((Rgb){scaled_level(rgb.red, percent), scaled_level(rgb.green, percent),
                         scaled_level(rgb.blue, percent)});
}

Color palette_readable(Color fg, Color bg)
{
    const int ground = palette_brightness(bg);
    const int nudge = ground < 150 ? 20 : -20;
    Color nudged = fg;
    for (int steps = 1; steps <= 5 && abs(palette_brightness(nudged) - ground) < READABLE_CONTRAST;
         steps++)
        nudged = palette_scaled(fg, 100 + steps * nudge);
    return nudged;
}

Color palette_color_blind(Color color)
{
    const Rgb rgb = palette_rgb(color);
    if (rgb.red > rgb.green + 60 && rgb.red > rgb.blue + 60)
        return nearest(
            (Rgb){rgb.red, max_int(rgb.green, rgb.red * 6 / 10), min_int(rgb.blue, rgb.green)});
    if (rgb.green > rgb.red + 40 && rgb.green > rgb.blue + 40)
        return nearest((Rgb){rgb.red / 2, rgb.green * 6 / 10, rgb.green});
    return color;
}
