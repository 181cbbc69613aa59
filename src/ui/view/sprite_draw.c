#include "ui/view/sprite_draw.h"

#include <string.h>

#include "term/palette.h"
#include "ui/view/pixels.h"

enum { TILE_PIXELS_ACROSS = 2 * SIZE_LARGE, BADGE_GLOW = 230, BYSTANDER_PERCENT = 80 };

static const char *frame_of(const Frames *frames, int frame)
{
    return frames->frames[frame % frames->count];
}

static const char *pose_of(const Sprite *sprite, const SpriteDraw *figure)
{
    const Pose pose = figure->facing == DIRECTION_UP ? POSE_UP : POSE_DOWN;
    const bool is_from_side = direction_is_sideways(figure->facing) || !sprite->pixels[pose].count;
    return frame_of(&sprite->pixels[is_from_side ? POSE_SIDE : pose], figure->frame);
}

static Color shade_of(const SpriteDraw *figure, Color color)
{
    return figure->is_bystander
               ? palette_of(palette_rgb(palette_scaled(color, BYSTANDER_PERCENT)), color)
               : color;
}

/* A pose as it is shown: turned the figure's way, and empty all round. */
typedef struct {
    const char *rows;
    int width, height;
    bool is_mirrored;
} Picture;

static int ink_at(const Picture *picture, int x, int y)
{
    if (x < 0 || x >= picture->width || y < 0 || y >= picture->height)
        return '.';
    const int column = picture->is_mirrored ? picture->width - 1 - x : x;
    return picture->rows[y * (picture->width + 1) + column] & 0x7f;
}

/* Whether any of the cell whose first pixel is `first`, or a pixel beside it, is inked. */
static bool touches(const Picture *picture, Point first)
{
    for (int i = 0; i < 8; i++)
        if (ink_at(picture, first.x - 1 + i % 4, first.y + i / 4) != '.')
            return true;
    return false;
}

static void draw_cell(const View *view, const Sprite *sprite, const SpriteDraw *figure,
                      const Picture *picture, Point first)
{
    const Place corner = {figure->place.x - (picture->width - TILE_PIXELS_ACROSS) / 4,
                          figure->place.y + SIZE_LARGE - picture->height};
    const Point at = place_cell(place_plus(corner, (Point){first.x / 2, first.y}));
    const Cell *ground = canvas_cell(view->canvas, at);
    if (!ground)
        return;
    Color quarters[4];
    pixels_read(ground, quarters);
    bool is_covered = figure->is_outlined && touches(picture, first);
    for (int i = 0; i < 4; i++) {
        const int ink = ink_at(picture, first.x + i % 2, first.y + i / 2);
        const Color own = ink == '@' ? figure->color : sprite->inks[ink];
        if (ink != '.')
            quarters[i] = figure->flash ? figure->flash : shade_of(figure, own);
        else if (figure->is_outlined)
            quarters[i] = figure->badge;
        is_covered |= ink != '.';
    }
    if (is_covered)
        pixels_write(view->canvas, at, quarters);
}

static void draw_pixels(const View *view, const Sprite *sprite, const SpriteDraw *figure)
{
    Picture picture = {.rows = pose_of(sprite, figure),
                       .is_mirrored = figure->facing == DIRECTION_LEFT};
    picture.width = (int)strcspn(picture.rows, " ");
    picture.height = ((int)strlen(picture.rows) + 1) / (picture.width + 1);
    const int margin = picture.width > TILE_PIXELS_ACROSS ? 2 : 0;
    const int half_row = (figure->place.y + SIZE_LARGE - picture.height) & 1;
    for (int top = -half_row; top < picture.height; top += 2)
        for (int left = -margin; left < picture.width + margin; left += 2)
            draw_cell(view, sprite, figure, &picture, (Point){left, top});
}

static void draw_large(const View *view, const Sprite *sprite, SpriteDraw *figure)
{
    if (view->render.painted) {
        if (figure->badge)
            view_glow(view, figure->place, figure->badge, BADGE_GLOW);
        const Cell *ground = canvas_cell(view->canvas, view_middle(view, figure->place));
        if (ground && !sprite->is_decoration)
            figure->color = palette_readable(figure->color, ground->style.bg);
        draw_pixels(view, sprite, figure);
        return;
    }
    for (int row = 0; row < 2; row++) {
        Point at = place_cell(place_plus(figure->place, (Point){0, 2 * row}));
        for (const char *letter = sprite->large_ascii[row]; *letter; letter++, at.x++)
            view_mark(view, at, *letter == '@' ? figure->glyph : (uint32_t)*letter,
                      figure->flash ? figure->flash : figure->color);
    }
}

static void draw_glyphs(const View *view, const Sprite *sprite, const SpriteDraw *figure)
{
    const bool is_wide = view->size == SIZE_MEDIUM && sprite->medium.count;
    const char *glyphs = view->render.unicode
                             ? frame_of(is_wide ? &sprite->medium : &sprite->glyphs, figure->frame)
                             : sprite->ascii;
    Point at =
        text_width(glyphs) == 1 ? view_middle(view, figure->place) : place_cell(figure->place);
    for (; *glyphs; at.x++) {
        const uint32_t glyph = text_next(&glyphs);
        const Cell *ground = canvas_cell(view->canvas, at);
        if (glyph == ' ' || !ground)
            continue;
        if (sprite->is_decoration)
            canvas_put(view->canvas, at, glyph, style_of(figure->color, ground->style.bg));
        else
            view_mark(view, at, glyph, figure->color);
        /* What is a column in its row is one in its half row too. */
        if (view->size == SIZE_MEDIUM && glyph == U'█')
            pixels_fill_half(view->canvas,
                             (Place){at.x, figure->place.y + (figure->place.y & 1 ? 0 : 2)},
                             ground->style.fg);
    }
}

void sprite_draw(const View *view, SpriteDraw figure)
{
    const Sprite *sprite = sprites_find(view->sprites, figure.sprite);
    figure.color = figure.color ? figure.color : sprite->color;
    /* Where it gets no ground of its own, it takes the lighter of its two colours. */
    if (!view->render.painted && !figure.badge &&
        palette_brightness(sprite->ground) > palette_brightness(figure.color))
        figure.color = sprite->ground;
    if (view->size == SIZE_LARGE) {
        draw_large(view, sprite, &figure);
        return;
    }
    figure.color = figure.flash ? figure.flash : figure.color;
    if (figure.badge || (sprite->ground && view->render.painted))
        view_fill(view, figure.place, figure.badge ? figure.badge : sprite->ground);
    if (sprite->glyphs.count)
        draw_glyphs(view, sprite, &figure);
    else
        view_mark(view, view_middle(view, figure.place), figure.glyph, figure.color);
}
