#include "ui/view/effects.h"

enum { FRAME_TICKS = 4, MAX_FRAMES = 6 };

/* One moment of an animation: the tile itself, and the four beside it. */
typedef struct {
    const char *center;
    Color color, flash;
    const char *around;
} Moment;

typedef Moment Animation[MAX_FRAMES];

static const Animation spark = {{"✦", 231, 0, NULL}, {"·", 229, 0, NULL}};
static const Animation glance = {{"×", 195, 0, NULL}, {"×", 153, 0, NULL}, {"·", 110, 0, NULL}};
static const Animation glint = {{"✦", 229, 0, NULL}, {"+", 220, 0, NULL}, {"·", 178, 0, NULL}};
static const Animation treasure = {
    {" ", 0, 229, "✦"}, {" ", 220, 178, "✦"}, {" ", 220, 0, "+"}, {" ", 178, 0, "·"}};
static const Animation blast = {
    {"▓▓", 229, 231, NULL}, {"▓▓", 226, 208, "*"}, {"▒▒", 208, 88, "*"},
    {"▒▒", 244, 0, "·"},    {"░░", 242, 0, NULL},  {"··", 240, 0, NULL},
};
static const Animation splash = {
    {" ", 226, 226, "'"}, {" ", 220, 214, "*"}, {" ", 208, 208, "'"}, {" ", 208, 202, "·"}};
static const Animation wound = {{" ", 0, 196, NULL}, {" ", 0, 124, NULL}};
static const Animation blow = {{" ", 0, 250, NULL}, {" ", 0, 243, NULL}};
static const Animation crumble = {
    {"××", 231, 244, NULL}, {"::", 252, 0, "·"}, {".:", 248, 0, NULL}, {"..", 244, 0, NULL}};

static const Animation puff = {{"░░", 159, 0, "·"}, {"░░", 110, 0, "'"}, {"··", 67, 0, NULL}};
static const Animation spray = {{" ", 195, 117, "'"}, {" ", 159, 39, "*"}, {" ", 117, 0, "·"}};
static const Animation rubble = {
    {"✦", 231, 223, "*"}, {" ", 223, 137, ":"}, {" ", 180, 0, "."}, {" ", 137, 0, "·"}};

static const Animation jab = {{"●", 231, 0, NULL}, {"•", 229, 0, NULL}};
static const Animation sweep = {{"≡≡", 229, 0, NULL}, {"──", 222, 0, NULL}, {"··", 180, 0, NULL}};
static const Animation whirl = {{"✦✦", 231, 31, NULL}, {"~~", 123, 0, NULL}, {"··", 74, 0, NULL}};
static const Animation runes = {{"ΦΞ", 231, 87, "Σ"},
                                {"ΨΔ", 123, 31, "Λ"},
                                {"Θ", 87, 0, "ϟ"},
                                {" ", 74, 0, "Π"},
                                {" ", 67, 0, "·"}};
static const Animation feathers = {{"~~", 231, 0, "~"}, {" ", 252, 0, ","}, {" ", 248, 0, "."}};

static const Moment *const animations[EVENT_TYPE_COUNT] = {
    [EVENT_HOOK_BIT] = spark,     [EVENT_HOOK_SLIPPED] = glance,  [EVENT_COIN] = glint,
    [EVENT_FRUIT] = glint,        [EVENT_CHEST] = treasure,       [EVENT_BOMB_DESTROYED] = blast,
    [EVENT_BOMB_TOUCHED] = blast, [EVENT_BURNED] = splash,        [EVENT_STRUCK] = wound,
    [EVENT_FELL] = crumble,       [EVENT_ENEMY_HIT] = blow,       [EVENT_ENEMY_BEATEN] = crumble,
    [EVENT_HERO_STUNNED] = blow,  [EVENT_EXIT_TAKEN] = treasure,  [EVENT_KEY] = treasure,
    [EVENT_LEVER] = spark,        [EVENT_SCORCHED] = wound,       [EVENT_SOAKED] = spray,
    [EVENT_ENEMY_SUNK] = splash,  [EVENT_CRASH] = rubble,         [EVENT_BLINK] = puff,
    [EVENT_BURST] = blast,        [EVENT_ENRAGED] = splash,       [EVENT_WARDED] = whirl,
    [EVENT_PUNCH] = jab,          [EVENT_KICK] = sweep,           [EVENT_SWEEP] = whirl,
    [EVENT_RELIC] = treasure,     [EVENT_BEFRIENDED] = treasure,  [EVENT_BUMPED] = glance,
    [EVENT_DENTED] = wound,       [EVENT_WRECKED] = blast,        [EVENT_RAN_DRY] = blast,
    [EVENT_SMASHED] = runes,      [EVENT_SHATTERED] = runes,      [EVENT_DELIVERED] = treasure,
    [EVENT_TURNED_AWAY] = wound,  [EVENT_REFUELLED] = glint,      [EVENT_BIRD_STRIKE] = feathers,
    [EVENT_RAMMED] = rubble,      [EVENT_BLOCK_BROKEN] = crumble, [EVENT_POWER_UP] = treasure,
};

void effects_hear(Effects *effects, const Event *event, Tick now)
{
    if (!animations[event->type])
        return;
    effects->effects[effects->next] = (Effect){*event, now};
    effects->next = (effects->next + 1) % MAX_EFFECTS;
    effects->count = min_int(effects->count + 1, MAX_EFFECTS);
}

static void draw_moment(const View *view, Point tile, const Moment *moment)
{
    const Point cell = view_cell(view, tile);
    if (moment->flash && view->render.flashes)
        view_tint(view, cell, moment->flash);
    for (int i = 0; i < view->scale * view->scale; i++)
        view_marks(view, (Point){cell.x + i % view->scale * TILE_COLUMNS, cell.y + i / view->scale},
                   moment->center, moment->color);
    if (!moment->around || !view->render.lively)
        return;
    FOR_EACH_DIRECTION (direction) {
        const Point beside = point_next(tile, direction);
        const Square square = grid_square(&view->world->grid, beside);
        if (!square.item && (square.tile == TILE_FLOOR || square.tile == TILE_LAVA))
            view_marks(view, view_middle(view, view_cell(view, beside)), moment->around,
                       moment->color ? moment->color : INK_WHITE);
    }
}

void effects_draw(const Effects *effects, const View *view)
{
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->effects[i];
        const Tick age = view->now - effect->born;
        const int frame = age / FRAME_TICKS;
        if (frame >= MAX_FRAMES || !animations[effect->event.type][frame].center)
            continue;
        draw_moment(view, effect->event.at, &animations[effect->event.type][frame]);
        view_changes_in(view, FRAME_TICKS - age % FRAME_TICKS);
    }
}

void effects_shine(const Effects *effects, Light *light, Tick now)
{
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->effects[i];
        const int strength = 4 - 2 * ((now - effect->born) / (2 * FRAME_TICKS));
        if (animations[effect->event.type] == blast && strength > 0)
            light_add_lamp(light,
                           (Lamp){.at = effect->event.at, .strength = strength, .warm = true});
    }
}
