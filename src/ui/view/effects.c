#include "ui/view/effects.h"

#include <string.h>

enum { FRAME_TICKS = 4, MAX_FRAMES = 6 };

/* One moment of an animation: the tile itself, and the four beside it. */
typedef struct {
    const char *center;
    Color color, flash;
    const char *around;
} EffectFrame;

struct Animation {
    const char *name;
    EffectFrame frames[MAX_FRAMES];
    bool shines;
};

static const Animation animations[] = {
    {"spark", {{"✦", 231, 0, NULL}, {"·", 229, 0, NULL}}, false},
    {"glance", {{"×", 195, 0, NULL}, {"×", 153, 0, NULL}, {"·", 110, 0, NULL}}, false},
    {"glint", {{"✦", 229, 0, NULL}, {"+", 220, 0, NULL}, {"·", 178, 0, NULL}}, false},
    {"treasure",
     {{" ", 0, 229, "✦"}, {" ", 220, 178, "✦"}, {" ", 220, 0, "+"}, {" ", 178, 0, "·"}},
     false},
    {"blast",
     {{"▓▓", 229, 231, NULL},
      {"▓▓", 226, 208, "*"},
      {"▒▒", 208, 88, "*"},
      {"▒▒", 244, 0, "·"},
      {"░░", 242, 0, NULL},
      {"··", 240, 0, NULL}},
     true},
    {"splash",
     {{" ", 226, 226, "'"}, {" ", 220, 214, "*"}, {" ", 208, 208, "'"}, {" ", 208, 202, "·"}},
     false},
    {"wound", {{" ", 0, 196, NULL}, {" ", 0, 124, NULL}}, false},
    {"blow", {{" ", 0, 250, NULL}, {" ", 0, 243, NULL}}, false},
    {"crumble",
     {{"××", 231, 244, NULL}, {"::", 252, 0, "·"}, {".:", 248, 0, NULL}, {"..", 244, 0, NULL}},
     false},
    {"puff", {{"░░", 159, 0, "·"}, {"░░", 110, 0, "'"}, {"··", 67, 0, NULL}}, false},
    {"spray", {{" ", 195, 117, "'"}, {" ", 159, 39, "*"}, {" ", 117, 0, "·"}}, false},
    {"rubble",
     {{"✦", 231, 223, "*"}, {" ", 223, 137, ":"}, {" ", 180, 0, "."}, {" ", 137, 0, "·"}},
     false},
    {"jab", {{"✶", 231, 0, NULL}, {"*", 229, 0, NULL}}, false},
    {"dust", {{" ", 250, 0, "˙"}, {" ", 246, 0, "·"}, {" ", 242, 0, "."}}, false},
    {"opening",
     {{"▓▓", 229, 0, "✦"}, {"▒▒", 222, 0, "+"}, {"░░", 180, 0, "·"}, {"░░", 137, 0, NULL}},
     true},
    {"sweep", {{"≡≡", 229, 0, NULL}, {"──", 222, 0, NULL}, {"··", 180, 0, NULL}}, false},
    {"whirl", {{"✦✦", 231, 31, NULL}, {"~~", 123, 0, NULL}, {"··", 74, 0, NULL}}, false},
    {"runes",
     {{"ΦΞ", 231, 147, "Σ"},
      {"ΨΔ", 189, 61, "Λ"},
      {"Θ", 147, 0, "ϟ"},
      {" ", 74, 0, "Π"},
      {" ", 67, 0, "·"}},
     false},
    {"feathers", {{"~~", 231, 0, "~"}, {" ", 252, 0, ","}, {" ", 248, 0, "."}}, false},
};

bool effects_start(Effects *effects, const char *name, Point at, Tick now)
{
    for (int i = 0; name && i < COUNT_OF(animations); i++) {
        if (strcmp(animations[i].name, name) != 0)
            continue;
        effects->effects[effects->next] = (Effect){&animations[i], at, now};
        effects->next = (effects->next + 1) % MAX_EFFECTS;
        effects->count = min_int(effects->count + 1, MAX_EFFECTS);
        return true;
    }
    return false;
}

static void draw_effect_frame(const View *view, Point tile, const EffectFrame *moment)
{
    const Rect cells = view_cells(view, view_place(view, tile));
    if (moment->flash)
        view_tint(view, view_place(view, tile), moment->flash);
    if (text_width(moment->center) == 1)
        view_marks(view, view_middle_of(view, tile), moment->center, moment->color);
    for (int i = 0; text_width(moment->center) > 1 && i < cells.width * cells.height; i += 2)
        view_marks(view,
                   (Point){min_int(cells.x + i % cells.width, cells.x + cells.width - 2),
                           cells.y + i / cells.width},
                   moment->center, moment->color);
    if (!moment->around)
        return;
    FOR_EACH_DIRECTION (direction) {
        const Point beside = point_next(tile, direction);
        const Square square = grid_square(&view->world->grid, beside);
        if (!square.item && (square.tile == TILE_FLOOR || square.tile == TILE_LAVA))
            view_marks(view, view_middle_of(view, beside), moment->around,
                       moment->color ? moment->color : INK_WHITE);
    }
}

void effects_draw(const Effects *effects, const View *view)
{
    for (int i = 0; i < effects->count && view->render.moves; i++) {
        const Effect *effect = &effects->effects[i];
        const Tick age = view->now - effect->born;
        const int frame = age / FRAME_TICKS;
        if (frame >= MAX_FRAMES || !effect->animation->frames[frame].center)
            continue;
        draw_effect_frame(view, effect->at, &effect->animation->frames[frame]);
        view_changes_in(view, FRAME_TICKS - age % FRAME_TICKS);
    }
}

void effects_shine(const Effects *effects, Light *light, const Grid *grid, Tick now)
{
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->effects[i];
        const int radius = 6 - 3 * ((now - effect->born) / (2 * FRAME_TICKS));
        if (effect->animation->shines && radius > 0)
            light_add_lamp(light, grid, (Lamp){vector_of(effect->at), radius});
    }
}
