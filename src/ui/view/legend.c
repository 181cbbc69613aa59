#include "ui/view/legend.h"

#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/props.h"
#include "ui/view/sprite_draw.h"

void legend_draw(Canvas *canvas, Rect area, const LegendEntry entries[], const Bestiary *bestiary,
                 const Sprites *sprites, RenderOptions render)
{
    /* A room of one tile, for each sample in turn. */
    World *world = allocate(1, sizeof(World));
    Light *light = allocate(1, sizeof(Light));
    world->grid.width = world->grid.height = 1;
    Tick next_change = TICK_NEVER;
    View view = {.canvas = canvas,
                 .render = render,
                 .world = world,
                 .light = light,
                 .sprites = sprites,
                 .theme = THEME_KEEP,
                 .scale = 1,
                 .next_change = &next_change};

    int count = 0;
    while (entries[count].meaning)
        count++;
    const int rows = (count + 1) / 2;
    for (int i = 0; i < count; i++) {
        const LegendEntry *entry = &entries[i];
        view.origin = (Point){area.x + i / rows * area.width / 2, area.y + i % rows};
        world->grid.squares[0] =
            (Square){.tile = (uint8_t)entry->tile,
                     .item = (uint8_t)entry->item,
                     .letter = *(entry->tile == TILE_KEY ? KEY_SYMBOLS : DOOR_SYMBOLS)};
        ground_draw(&view, (Point){0, 0});
        props_draw(&view, (Point){0, 0});
        const KindId id = entry->creature ? bestiary_find(bestiary, entry->creature) : NO_KIND;
        if (id != NO_KIND) {
            const Kind *kind = &bestiary->kinds[id];
            sprite_draw(&view, (SpriteDraw){.sprite = kind->sprite,
                                            .cell = view.origin,
                                            .color = kind->color,
                                            .glyph = figures_glyph(kind, render.unicode)});
        } else if (entry->creature) {
            sprite_draw(&view, (SpriteDraw){.sprite = entry->creature, .cell = view.origin});
        }
        canvas_text(canvas, (Point){view.origin.x + 3, view.origin.y}, style_of(INK_TEXT, INK_CARD),
                    entry->meaning);
    }
    free(world);
    free(light);
}
