#include "level/map_legend.h"

#include <ctype.h>
#include <strings.h>

enum { QUOTED_MAX = 40 };

/* With each run of blanks as one space. */
static void normalise_name(char name[QUOTED_MAX + 1], Span written)
{
    int length = 0;
    for (const char *byte = written.start; byte < written.end && length < QUOTED_MAX; byte++)
        if (!isblank((unsigned char)*byte) || !isblank((unsigned char)byte[-1]))
            name[length++] = (char)(isblank((unsigned char)*byte) ? ' ' : *byte);
    name[length] = '\0';
}

static KindId kind_named(const Bestiary *bestiary, const char *name)
{
    for (KindId kind = 0; kind < bestiary->count; kind++)
        if (strcasecmp(bestiary->kinds[kind].id, name) == 0 ||
            strcasecmp(bestiary->kinds[kind].name, name) == 0)
            return kind;
    return NO_KIND;
}

bool map_legend_read(const MapSource *source, Span name, const Bestiary *bestiary, Meaning *meaning)
{
    char plain[QUOTED_MAX + 1];
    normalise_name(plain, name);
    *meaning = (Meaning){true, TILE_VOID, NO_KIND};
    for (int piece = FIRST_PIECE; piece <= LAST_PIECE; piece++)
        if (strcasecmp(piece_names[piece], plain) == 0)
            meaning->piece = (Tile)piece;
    if (meaning->piece)
        return true;
    meaning->kind = kind_named(bestiary, plain);
    if (meaning->kind == NO_KIND)
        return MAP_FAIL(source, name.start,
                        "unknown tile name '%s': expected crate, swapstone, plate, gate, rising "
                        "mirror, falling mirror, or a creature's name",
                        plain);
    const Kind *kind = &bestiary->kinds[meaning->kind];
    if (!kind->letter && kind->layer != LAYER_ENEMY && kind->layer != LAYER_FRIEND)
        return MAP_FAIL(source, name.start, "'%s' is not a creature that a map can place", plain);
    return true;
}

static int find(const MapLegend *legend, Tile piece, KindId kind)
{
    for (int i = 0; i < LEGEND_LETTERS; i++)
        if (legend->letters[i].piece == piece && legend->letters[i].kind == kind)
            return i;
    return -1;
}

/* A map was read from as many letters as it needs, so there is always one. */
static void give_letter(MapLegend *legend, char usual, Tile piece, KindId kind)
{
    if (find(legend, piece, kind) >= 0)
        return;
    const Meaning *wanted = &legend->letters[usual ? usual - 'a' : 0];
    const bool is_free = !wanted->piece && wanted->kind == NO_KIND;
    const int letter = is_free ? (int)(wanted - legend->letters) : find(legend, TILE_VOID, NO_KIND);
    legend->letters[max_int(letter, 0)] = (Meaning){true, piece, kind};
}

MapLegend map_legend_for(const Map *map, const Bestiary *bestiary)
{
    MapLegend legend;
    for (int i = 0; i < LEGEND_LETTERS; i++)
        legend.letters[i] = (Meaning){.kind = NO_KIND};
    const Placement *const end = map->creatures + map->creature_count;
    for (const Placement *placed = map->creatures; placed < end; placed++)
        if (bestiary->kinds[placed->kind].letter)
            legend.letters[bestiary->kinds[placed->kind].letter - 'a'].kind = placed->kind;
    for (int i = 0; i < grid_area(&map->grid); i++) {
        const Tile tile = (Tile)map->grid.squares[i].tile;
        if (tile_is_piece(tile))
            give_letter(&legend, tile_kinds[tile].symbol, tile, NO_KIND);
    }
    for (const Placement *placed = map->creatures; placed < end; placed++)
        give_letter(&legend, 0, TILE_VOID, placed->kind);
    return legend;
}

char map_legend_letter_of_piece(const MapLegend *legend, Tile piece)
{
    return (char)('a' + find(legend, piece, NO_KIND));
}

char map_legend_letter_of_kind(const MapLegend *legend, KindId kind)
{
    return (char)('a' + find(legend, TILE_VOID, kind));
}
