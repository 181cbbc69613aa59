#include "ui/view/sprite_draw.h"

#include "term/palette.h"

static int color_gap(Color a, Color b)
{
    const Rgb first = palette_rgb(a);
    const Rgb second = palette_rgb(b);
    return abs(first.red - second.red) + abs(first.green - second.green) +
           abs(first.blue - second.blue);
}

/* A cell shows two colours of its four pixels: the two furthest apart. */
static void put_quadrants(const View *view, Point at, const Color pixels[4])
{
    Color ink = pixels[0];
    Color paper = pixels[0];
    for (int a = 0; a < 4; a++) {
        for (int b = a + 1; b < 4; b++) {
            if (color_gap(pixels[a], pixels[b]) > color_gap(ink, paper)) {
                ink = pixels[a];
                paper = pixels[b];
            }
        }
    }
    int shape = 0;
    for (int i = 0; i < 4; i++)
        shape |= (color_gap(pixels[i], ink) < color_gap(pixels[i], paper)) << i;
    canvas_put(view->canvas, at, quarter_glyph(shape), style_of(ink, paper));
}

static void draw_pixels(const View *view, const Sprite *sprite, const SpriteDraw *figure)
{
    const char *rows = sprite->pixels[figure->frame % sprite->pixel_frames];
    for (int i = 0; i < SPRITE_WIDTH * SPRITE_HEIGHT / 4; i++) {
        const Point offset = {i % (SPRITE_WIDTH / 2), i / (SPRITE_WIDTH / 2)};
        const Point at = {figure->cell.x + offset.x, figure->cell.y + offset.y};
        const Cell *ground = canvas_cell(view->canvas, at);
        Color pixels[4];
        bool covered = false;
        for (int quadrant = 0; ground && quadrant < 4; quadrant++) {
            const int x = 2 * offset.x + quadrant % 2;
            const char ink = rows[(2 * offset.y + quadrant / 2) * (SPRITE_WIDTH + 1) +
                                  (figure->mirrored ? SPRITE_WIDTH - 1 - x : x)];
            const Color own = ink == '@' ? figure->color : view->sprites->inks[ink & 0x7f];
            const Color shown = figure->flash ? figure->flash : own;
            pixels[quadrant] = ink == '.' ? ground->style.bg : shown;
            covered |= ink != '.';
        }
        if (covered)
            put_quadrants(view, at, pixels);
    }
}

static void draw_large_letters(const View *view, const Sprite *sprite, const SpriteDraw *figure)
{
    for (int row = 0; row < 2; row++) {
        Point at = {figure->cell.x, figure->cell.y + row};
        for (const char *letter = sprite->large_ascii[row]; *letter; letter++, at.x++)
            view_mark(view, at, *letter == '@' ? figure->glyph : (uint32_t)*letter, figure->color);
    }
}

void sprite_draw(const View *view, SpriteDraw figure)
{
    const Sprite *sprite = sprites_find(view->sprites, figure.sprite);
    figure.color = figure.color ? figure.color : sprite->color;
    if (view->scale > 1 && view->render.painted) {
        draw_pixels(view, sprite, &figure);
        return;
    }
    figure.color = figure.flash ? figure.flash : figure.color;
    if (view->scale > 1) {
        draw_large_letters(view, sprite, &figure);
    } else if (!sprite->glyph_frames) {
        view_mark(view, figure.cell, figure.glyph, figure.color);
    } else {
        if (sprite->ground)
            view_tint(view, figure.cell, sprite->ground);
        view_marks(view, figure.cell,
                   view->render.unicode ? sprite->glyphs[figure.frame % sprite->glyph_frames]
                                        : sprite->ascii,
                   figure.color);
    }
}
