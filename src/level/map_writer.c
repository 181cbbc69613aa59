#include "level/map_writer.h"

char map_symbol(const MapLegend *legend, const Grid *grid, int index)
{
    const Square square = grid->squares[index];
    const Shift *shift = grid_shift_at(grid, index);
    if (shift)
        return map_legend_letter_of_shift(legend, shift);
    if (tile_is_piece((Tile)square.tile))
        return map_legend_letter_of_piece(legend, (Tile)square.tile);
    if (square.item)
        return item_kinds[square.item].symbol;
    return (char)(square.letter ? square.letter : tile_kinds[square.tile].symbol);
}

static void write_header(Bytes *out, const Map *map)
{
    bytes_format(out, "name: %s\ntheme: %s\n", map->name, theme_names[map->theme]);
    if (*map->advice)
        bytes_format(out, "advice: %s\n", map->advice);
    const char *lead = "scatter: ";
    for (Item item = ITEM_COIN; item < ITEM_COUNT; item++) {
        if (map->scatter[item])
            bytes_format(out, "%s%s %d", lead, item_kinds[item].name, map->scatter[item]);
        lead = map->scatter[item] ? ", " : lead;
    }
    bytes_append_text(out, *lead == ',' ? "\n" : "");
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        if (map->exits[exit][0])
            bytes_format(out, "exit %c: %s\n", 'A' + exit, map->exits[exit]);
    bytes_append_text(out, map->secret_exits ? "secret: " : "");
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        if (map->secret_exits >> exit & 1)
            bytes_format(out, "%c%s", 'A' + exit, map->secret_exits >> exit > 1 ? ", " : "\n");
    bytes_append_text(out, map->grid.is_for_two ? "party: 2\n" : "");
    bytes_append_text(out, map->is_peaceful ? "peaceful: yes\n" : "");
    bytes_append_text(out, map->rivals_yank ? "rivals: yank\n" : "");
}

static void write_legend(Bytes *out, const MapLegend *legend, const Bestiary *bestiary)
{
    for (int i = 0; i < LEGEND_LETTERS; i++) {
        const Meaning *meaning = &legend->letters[i];
        if (!meaning->is_given)
            continue;
        bytes_format(out, "tile %c: ", 'a' + i);
        map_legend_write(out, meaning, bestiary);
        bytes_append_text(out, "\n");
    }
}

static void write_lines(Bytes *out, const Map *map, const MapLegend *legend,
                        const Bestiary *bestiary)
{
    for (const MapLine *line = map->lines; line < map->lines + map->line_count; line++) {
        bytes_append_text(out, "say");
        if (line->teller != NO_KIND)
            bytes_format(out, " %c", map_legend_letter_of_kind(legend, line->teller));
        if (line->speaker != NO_KIND)
            bytes_format(out, ":%s", bestiary->kinds[line->speaker].id);
        bytes_format(out, ":%s\n", line->text);
    }
}

void map_write(Bytes *out, const Map *map, const Bestiary *bestiary)
{
    const MapLegend legend = map_legend_for(map, bestiary);
    write_header(out, map);
    write_legend(out, &legend, bestiary);
    write_lines(out, map, &legend, bestiary);
    bytes_append_text(out, "---\n");
    const Grid *grid = &map->grid;
    const int stride = grid->width + 1;
    char *rows = bytes_extend(out, (size_t)stride * (size_t)grid->height);
    for (int i = 0; i < stride * grid->height; i++)
        rows[i] =
            (char)(i % stride == grid->width ? '\n' : map_symbol(&legend, grid, i - i / stride));
    for (int i = 0; i < map->start_count; i++)
        rows[map->starts[i].y * stride + map->starts[i].x] = (char)('1' + i);
    for (const Placement *creature = map->creatures;
         creature < map->creatures + map->creature_count; creature++)
        rows[creature->at.y * stride + creature->at.x] =
            map_legend_letter_of_kind(&legend, creature->kind);
}
