#include "ui/view/legend.h"

#include <string.h>

#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/props.h"
#include "ui/widgets.h"

/* A large creature overhangs its tile. */
int legend_entry_rows(const Legend *legend, const LegendEntry *entry)
{
    const KindId id = entry->creature ? bestiary_find(legend->bestiary, entry->creature) : NO_KIND;
    const int overhang = id == NO_KIND ? 0 : 1 + legend->bestiary->kinds[id].is_boss;
    return legend->size == SIZE_LARGE ? 2 + overhang : 1;
}

void legend_draw_entry(const Legend *legend, Canvas *canvas, Rect rows, const LegendEntry *entry)
{
    const int size = (int)legend->size;
    const Point last_row = {rows.x + (legend->size == SIZE_LARGE), rows.y + rows.height - 1};
    /* A room of one tile. Little of it is ever touched. */
    static World world;
    static Light light;
    world.grid.width = world.grid.height = 1;
    world.grid.squares[0] =
        (Square){.tile = (uint8_t)entry->tile,
                 .item = (uint8_t)entry->item,
                 .letter = *(entry->tile == TILE_KEY ? KEY_SYMBOLS : DOOR_SYMBOLS)};
    const View view = {.canvas = canvas,
                       .render = legend->render,
                       .world = &world,
                       .light = &light,
                       .sprites = legend->sprites,
                       .theme = legend->theme,
                       .size = legend->size,
                       .origin = place_plus(place_of_cell(last_row), (Point){0, 2 - size}),
                       .next_change = &(Tick){TICK_NEVER}};
    ground_draw(&view, (Point){0, 0});
    props_draw(&view, (Point){0, 0});
    if (legend->paint_over)
        legend->paint_over(&view, (Point){0, 0});
    const KindId id = entry->creature ? bestiary_find(legend->bestiary, entry->creature) : NO_KIND;
    if (id != NO_KIND)
        sprite_draw(&view, figure_of_kind(&view, &legend->bestiary->kinds[id], view.origin));
    else if (entry->creature)
        sprite_draw(&view, (SpriteDraw){.sprite = entry->creature, .place = view.origin});
    const int words_at = last_row.x + size * 3 / 2;
    draw_truncated(canvas, (Point){words_at, last_row.y}, rows.x + rows.width - words_at,
                   legend->text, entry->meaning);
}

void legend_draw(const Legend *legend, Canvas *canvas, Rect area, const LegendEntry entries[])
{
    int count = 0;
    while (entries[count].meaning)
        count++;
    const int rows = (count + 1) / 2;
    const int height = legend->size == SIZE_LARGE ? 2 : 1;
    for (int i = 0; i < count; i++)
        legend_draw_entry(legend, canvas,
                          (Rect){area.x + i / rows * area.width / 2, area.y + i % rows * height,
                                 area.width / 2, height},
                          &entries[i]);
}

static int list_creatures(const Game *game, const LegendEntry entries[],
                          LegendEntry found[LEGEND_MOST])
{
    bool is_listed[MAX_KINDS] = {false};
    int count = 0;
    bool has_townsfolk = false;
    FOR_EACH_CREATURE (id, &game->run.world) {
        const Actor *actor = &game->run.world.actors[id];
        const Mode *mode = game_mode(game);
        if (is_listed[actor->kind] || count == LEGEND_MOST ||
            (mode->reveals && !mode->reveals(&game->run, actor)))
            continue;
        is_listed[actor->kind] = true;
        const Kind *kind = game_kind(game, id);
        if (actor->given_name && !has_townsfolk) {
            has_townsfolk = true;
            found[count++] = (LegendEntry){TILE_FLOOR, ITEM_NONE, kind->id, "townsfolk: harmless"};
            continue;
        }
        const LegendEntry *entry = entries;
        while (entry->meaning && !(entry->creature && strcmp(entry->creature, kind->id) == 0))
            entry++;
        if (entry->meaning || actor->layer == LAYER_ENEMY)
            found[count++] = (LegendEntry){TILE_FLOOR, ITEM_NONE, kind->id,
                                           entry->meaning ? entry->meaning : kind->name};
    }
    return count;
}

static Tile listed_as(Tile tile)
{
    if (tile == TILE_OPEN_GATE)
        return TILE_GATE;
    return tile == TILE_FALLING_MIRROR ? TILE_RISING_MIRROR : tile;
}

int legend_of_room(const Game *game, const LegendEntry *const lists[2],
                   LegendEntry found[LEGEND_MOST])
{
    const Grid *grid = &game->run.world.grid;
    uint64_t tiles = 0;
    uint32_t items = 0;
    for (const Square *square = grid->squares; square < grid->squares + grid_area(grid); square++) {
        tiles |= (uint64_t)!square->secret << listed_as((Tile)square->tile) | UINT64_C(1)
                                                                                  << square->under;
        items |= 1U << square->item;
    }
    int count = list_creatures(game, lists[1], found);
    for (int list = 0; list < 2; list++)
        for (const LegendEntry *entry = lists[list]; entry->meaning && count < LEGEND_MOST; entry++)
            if (!entry->creature &&
                (entry->item ? items >> entry->item & 1 : tiles >> entry->tile & 1))
                found[count++] = *entry;
    return count;
}
