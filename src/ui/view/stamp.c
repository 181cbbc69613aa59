#include "ui/view/stamp.h"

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

static void draw_pixels(const View *view, const Sprite *sprite, const Stamp *stamp)
{
    const char *rows = sprite->pixels[stamp->frame % sprite->pixel_frames];
    for (int i = 0; i < SPRITE_WIDTH * SPRITE_HEIGHT / 4; i++) {
        const Point offset = {i % (SPRITE_WIDTH / 2), i / (SPRITE_WIDTH / 2)};
        const Point at = {stamp->cell.x + offset.x, stamp->cell.y + offset.y};
        const Cell *ground = canvas_cell(view->canvas, at);
        Color pixels[4];
        bool covered = false;
        for (int quadrant = 0; ground && quadrant < 4; quadrant++) {
            const int x = 2 * offset.x + quadrant % 2;
            const char ink = rows[(2 * offset.y + quadrant / 2) * (SPRITE_WIDTH + 1) +
                                  (stamp->mirrored ? SPRITE_WIDTH - 1 - x : x)];
            const Color own = ink == '@' ? stamp->color : view->sprites->inks[ink & 0x7f];
            const Color shown = stamp->flash ? stamp->flash : own;
            pixels[quadrant] = ink == '.' ? ground->style.bg : shown;
            covered |= ink != '.';
        }
        if (covered)
            put_quadrants(view, at, pixels);
    }
}

static void draw_large_letters(const View *view, const Sprite *sprite, const Stamp *stamp)
{
    for (int row = 0; row < 2; row++) {
        Point at = {stamp->cell.x, stamp->cell.y + row};
        for (const char *letter = sprite->large_ascii[row]; *letter; letter++, at.x++)
            view_mark(view, at, *letter == '@' ? stamp->glyph : (uint32_t)*letter, stamp->color);
    }
}

void stamp_draw(const View *view, Stamp stamp)
{
    const Sprite *sprite = sprites_find(view->sprites, stamp.sprite);
    stamp.color = stamp.color ? stamp.color : sprite->color;
    if (view->scale > 1 && view->look.painted) {
        draw_pixels(view, sprite, &stamp);
        return;
    }
    stamp.color = stamp.flash ? stamp.flash : stamp.color;
    if (view->scale > 1) {
        draw_large_letters(view, sprite, &stamp);
    } else if (!sprite->glyph_frames) {
        view_mark(view, stamp.cell, stamp.glyph, stamp.color);
    } else {
        if (sprite->ground)
            view_tint(view, stamp.cell, sprite->ground);
        view_marks(view, stamp.cell,
                   view->look.unicode ? sprite->glyphs[stamp.frame % sprite->glyph_frames]
                                      : sprite->ascii,
                   stamp.color);
    }
}
