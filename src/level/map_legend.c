#include "level/map_legend.h"

#include <string.h>
#include <strings.h>

enum { QUOTED_MAX = 40 };

/* With each run of blanks as one space. */
static void normalise_name(char name[QUOTED_MAX + 1], Span written)
{
    int length = 0;
    while (span_length(written) > 0 && length < QUOTED_MAX) {
        if (span_leading_blank(written)) {
            name[length++] = ' ';
            written = span_trimmed(written);
        } else {
            name[length++] = *written.start++;
        }
    }
    name[length] = '\0';
}

static const char *const stage_names[TILE_COUNT] = {
    [TILE_FLOOR] = "floor",
    [TILE_LAVA] = "lava",
    [TILE_WALL] = "wall",
    [TILE_SLICK_WALL] = "slick wall",
    [TILE_POST] = "post",
    [TILE_ICE] = "ice",
    [TILE_VENT] = "vent",
    [TILE_BRIDGE] = "bridge",
    [TILE_SUNK_BRIDGE] = "sunk bridge",
    [TILE_RISING_MIRROR] = "rising mirror",
    [TILE_FALLING_MIRROR] = "falling mirror",
};

static bool read_stages(const MapSource *source, Span names, Meaning *meaning)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const Span name = span_trimmed(stage < STAGE_COUNT - 1 ? span_cut(&names, ',') : names);
        char plain[QUOTED_MAX + 1];
        normalise_name(plain, name);
        for (Tile tile = 0; tile < TILE_COUNT; tile++)
            if (stage_names[tile] && strcasecmp(stage_names[tile], plain) == 0)
                meaning->stages[stage] = (uint8_t)tile;
        if (!meaning->stages[stage])
            return MAP_FAIL(source, name.start,
                            "a tile that changes is three of floor, lava, wall, slick wall, post, "
                            "ice, vent, bridge, sunk bridge or a mirror, not '%s'",
                            plain);
    }
    return true;
}

bool map_legend_read(const MapSource *source, Span name, const Bestiary *bestiary, Meaning *meaning)
{
    char plain[QUOTED_MAX + 1];
    normalise_name(plain, name);
    *meaning = (Meaning){.is_given = true, .kind = NO_KIND};
    if (memchr(name.start, ',', (size_t)span_length(name)))
        return read_stages(source, name, meaning);
    for (int piece = FIRST_PIECE; piece <= LAST_PIECE; piece++)
        if (strcasecmp(piece_names[piece], plain) == 0)
            meaning->piece = (Tile)piece;
    if (meaning->piece)
        return true;
    meaning->kind = bestiary_named(bestiary, plain);
    if (meaning->kind == NO_KIND)
        return MAP_FAIL(source, name.start,
                        "unknown tile name '%s': expected crate, swapstone, plate, gate, rising "
                        "mirror, falling mirror, or a creature's name",
                        plain);
    const Kind *kind = &bestiary->kinds[meaning->kind];
    if (!kind->letter && !kind->is_placeable && kind->layer != LAYER_ENEMY &&
        kind->layer != LAYER_FRIEND)
        return MAP_FAIL(source, name.start, "'%s' is not a creature that a map can place", plain);
    return true;
}

KindId map_legend_kind(const MapLegend *legend, const Bestiary *bestiary, char letter)
{
    const Meaning *meaning = &legend->letters[letter - 'a'];
    return meaning->is_given ? meaning->kind : bestiary_by_letter(bestiary, letter);
}

static Meaning meaning_of_shift(const Shift *shift)
{
    Meaning meaning = {.kind = NO_KIND};
    memcpy(meaning.stages, shift->tiles, sizeof meaning.stages);
    return meaning;
}

static bool is_same(const Meaning *a, const Meaning *b)
{
    return a->piece == b->piece && a->kind == b->kind &&
           memcmp(a->stages, b->stages, sizeof a->stages) == 0;
}

static int find(const MapLegend *legend, Meaning meaning)
{
    for (int i = 0; i < LEGEND_LETTERS; i++)
        if (is_same(&legend->letters[i], &meaning))
            return i;
    return -1;
}

/* A map was read from as many letters as it needs, so there is always one. */
static void give_letter(MapLegend *legend, char usual, Meaning meaning)
{
    static const Meaning unused = {.kind = NO_KIND};
    if (find(legend, meaning) >= 0)
        return;
    const bool is_free = usual && is_same(&legend->letters[usual - 'a'], &unused);
    meaning.is_given = true;
    legend->letters[max_int(is_free ? usual - 'a' : find(legend, unused), 0)] = meaning;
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
        if (tile_is_piece(tile) && !grid_shift_at(&map->grid, i))
            give_letter(&legend, tile_kinds[tile].symbol,
                        (Meaning){.piece = tile, .kind = NO_KIND});
    }
    for (int i = 0; i < map->grid.shift_count; i++)
        give_letter(&legend, 0, meaning_of_shift(&map->grid.shifts[i]));
    for (const Placement *placed = map->creatures; placed < end; placed++)
        give_letter(&legend, 0, (Meaning){.kind = placed->kind});
    return legend;
}

char map_legend_letter_of_piece(const MapLegend *legend, Tile piece)
{
    return (char)('a' + find(legend, (Meaning){.piece = piece, .kind = NO_KIND}));
}

char map_legend_letter_of_kind(const MapLegend *legend, KindId kind)
{
    return (char)('a' + find(legend, (Meaning){.kind = kind}));
}

char map_legend_letter_of_shift(const MapLegend *legend, const Shift *shift)
{
    return (char)('a' + find(legend, meaning_of_shift(shift)));
}

void map_legend_write(Bytes *out, const Meaning *meaning, const Bestiary *bestiary)
{
    if (meaning->piece)
        bytes_append_text(out, piece_names[meaning->piece]);
    else if (meaning->kind != NO_KIND)
        bytes_append_text(out, bestiary->kinds[meaning->kind].id);
    for (int stage = 0; stage < STAGE_COUNT && meaning->stages[stage]; stage++)
        bytes_format(out, "%s%s", stage ? ", " : "", stage_names[meaning->stages[stage]]);
}
