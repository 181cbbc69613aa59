/* What the lower-case letters of a map stand for. */
#pragma once

#include "base/bytes.h"
#include "level/map.h"
#include "level/map_source.h"

enum { LEGEND_LETTERS = 26 };

typedef struct {
    bool is_given; /* by a `tile` line; otherwise it is the letter of a creature, or nothing */
    Tile piece;    /* TILE_VOID for a creature */
    KindId kind;
    uint8_t stages[STAGE_COUNT]; /* Tiles; all void unless it changes as a boss weakens */
} Meaning;

typedef struct {
    Meaning letters[LEGEND_LETTERS];
} MapLegend;

/* From the value of a `tile` line. */
bool map_legend_read(const MapSource *source, Span name, const Bestiary *bestiary,
                     Meaning *meaning);

/* NO_KIND if the letter is no creature's. */
KindId map_legend_kind(const MapLegend *legend, const Bestiary *bestiary, char letter);
/* One with a letter for each piece, changing tile and creature of the map, their usual ones where
 * possible. */
MapLegend map_legend_for(const Map *map, const Bestiary *bestiary);

char map_legend_letter_of_piece(const MapLegend *legend, Tile piece);
char map_legend_letter_of_kind(const MapLegend *legend, KindId kind);

char map_legend_letter_of_shift(const MapLegend *legend, const Shift *shift);
/* As a `tile` line gives it. */
void map_legend_write(Bytes *out, const Meaning *meaning, const Bestiary *bestiary);
