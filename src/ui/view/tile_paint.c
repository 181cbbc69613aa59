#include "ui/view/tile_paint.h"

#include "term/palette.h"

Color paint_lit(const TilePaint *paint, Point part, Color color, int percent)
{
    const View *view = paint->view;
    if (!view->render.true_color)
        return palette_indexed(color);
    const Lighting light =
        light_between(view->light, &view->world->grid, paint_position(paint, part));
    const Rgb rgb = palette_rgb(color);
    /* Light brings out a surface's own colour, and adds a little of its own. */
    const int gain = percent * (900 + light.white + light.warm / 2);
    return palette_of((Rgb){rgb.red * gain / 100000 + (light.white * 28 + light.warm * 44) / 256,
                            rgb.green * gain / 100000 + (light.white * 25 + light.warm * 20) / 256,
                            rgb.blue * gain / 100000 + (light.white * 17 + light.warm * 2) / 256},
                      color);
}

int paint_noise(Vector at, int tiles, int salt)
{
    enum { FAR_ENOUGH = 1000 * FIXED_ONE };
    const Vector scaled = {(at.x + FAR_ENOUGH) / tiles, (at.y + FAR_ENOUGH) / tiles};
    const Point first = vector_tile(scaled);
    const Vector past = {scaled.x % FIXED_ONE, scaled.y % FIXED_ONE};
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum +=
            fixed_times(i % 2 ? past.x : FIXED_ONE - past.x, i / 2 ? past.y : FIXED_ONE - past.y) *
            rng_noise((Point){first.x + i % 2, first.y + i / 2}, salt);
    return sum / FIXED_ONE;
}
