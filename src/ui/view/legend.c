#include "ui/view/legend.h"

#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/props.h"

typedef struct {
    Tile tile;
    Item item;
    const char *creature;
    const char *meaning;
} Meaning;

static const Meaning meanings[] = {
    {TILE_WALL, ITEM_NONE, NULL, "wall: holds the hook"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "slick wall: does not"},
    {TILE_LAVA, ITEM_NONE, NULL, "lava: -1 ♥"},
    {TILE_ICE, ITEM_NONE, NULL, "ice: you slide"},
    {TILE_VENT, ITEM_NONE, NULL, "vent: glows, then burns"},
    {TILE_SWITCH, ITEM_NONE, NULL, "lever: swaps bridges"},
    {TILE_BRIDGE, ITEM_NONE, NULL, "bridge"},
    {TILE_EXIT, ITEM_NONE, NULL, "exit: sooner pays more"},
    {TILE_FLOOR, ITEM_COIN, NULL, "coin: +10"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: +1 ♥"},
    {TILE_CHEST, ITEM_NONE, NULL, "chest: +100, +2 ♥"},
    {TILE_FLOOR, ITEM_BOMB, NULL, "bomb: hook it, +10"},
    {TILE_KEY, ITEM_NONE, NULL, "key: opens its door"},
    {TILE_DOOR, ITEM_NONE, NULL, "door"},
    {TILE_FLOOR, ITEM_NONE, "skeleton", "skeleton: hook it twice"},
    {TILE_FLOOR, ITEM_NONE, "terror", "Flying Terror: it dives"},
    {TILE_FLOOR, ITEM_NONE, "guide", "guide: stand near him"},
};

void legend_draw(Canvas *canvas, Rect area, const Bestiary *bestiary, const Sprites *sprites,
                 Look look)
{
    /* A room of one tile, for each sample in turn. */
    World *world = allocate(1, sizeof(World));
    Light *light = allocate(1, sizeof(Light));
    world->grid.width = world->grid.height = 1;
    Tick next_change = TICK_NEVER;
    View view = {.canvas = canvas,
                 .look = look,
                 .world = world,
                 .light = light,
                 .sprites = sprites,
                 .scale = 1,
                 .next_change = &next_change};

    const int rows = (COUNT_OF(meanings) + 1) / 2;
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        const Meaning *meaning = &meanings[i];
        view.origin = (Point){area.x + i / rows * area.width / 2, area.y + i % rows};
        world->grid.squares[0] =
            (Square){.tile = (uint8_t)meaning->tile,
                     .item = (uint8_t)meaning->item,
                     .letter = *(meaning->tile == TILE_KEY ? KEY_SYMBOLS : DOOR_SYMBOLS)};
        ground_draw(&view, (Point){0, 0});
        props_draw(&view, (Point){0, 0});
        if (meaning->creature) {
            const Kind *kind = &bestiary->kinds[bestiary_find(bestiary, meaning->creature)];
            view_mark(&view, view.origin, figures_glyph(kind, look.unicode), kind->color);
        }
        canvas_text(canvas, (Point){view.origin.x + 3, view.origin.y}, style_of(INK_TEXT, INK_CARD),
                    meaning->meaning);
    }
    free(world);
    free(light);
}
