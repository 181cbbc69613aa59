#include "level/map_writer.h"

char map_symbol(Square square)
{
    if (square.item)
        return item_kinds[square.item].symbol;
    return (char)(square.letter ? square.letter : tile_kinds[square.tile].symbol);
}

static void write_header(Bytes *out, const Map *map)
{
    bytes_format(out, "name: %s\nadvice: %s\ntheme: %s\nscatter: ", map->name, map->advice,
                 theme_names[map->theme]);
    for (Item item = ITEM_COIN; item < ITEM_COUNT; item++)
        bytes_format(out, "%s %d,", item_kinds[item].name, map->scatter[item]);
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        if (map->exits[exit][0])
            bytes_format(out, "\nexit %c: %s", 'A' + exit, map->exits[exit]);
    bytes_append_text(out, "\nsecret: ");
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        if (map->secret_exits >> exit & 1)
            bytes_format(out, "%c,", 'A' + exit);
    bytes_append_text(out, "\n---\n");
}

void map_write(Bytes *out, const Map *map, const Bestiary *bestiary)
{
    write_header(out, map);
    const Grid *grid = &map->grid;
    const int stride = grid->width + 1;
    char *rows = bytes_extend(out, (size_t)stride * (size_t)grid->height);
    for (int i = 0; i < stride * grid->height; i++)
        rows[i] = (char)(i % stride == grid->width
                             ? '\n'
                             : map_symbol(grid_square(grid, (Point){i % stride, i / stride})));
    for (int i = 0; i < map->start_count; i++)
        rows[map->starts[i].y * stride + map->starts[i].x] = (char)('1' + i);
    for (const Placement *creature = map->creatures;
         creature < map->creatures + map->creature_count; creature++)
        rows[creature->at.y * stride + creature->at.x] = bestiary->kinds[creature->kind].letter;
}
