#include "store/square_text.h"

enum { OPEN_CHEST = 'o', AS_MAPPED = '?', NOTHING = '.' };

char square_tile_symbol(Square square)
{
    square = square_bare(square);
    if (square.tile == TILE_OPEN_CHEST)
        return OPEN_CHEST;
    return (char)(square.letter ? AS_MAPPED : tile_kinds[square.tile].symbol);
}

char square_item_symbol(Square square)
{
    if (tile_is_movable((Tile)square.tile))
        return tile_kinds[square.tile].symbol;
    return (char)(square.item ? item_kinds[square.item].symbol : NOTHING);
}

void square_from_symbols(Square *square, Square mapped, char tile, char item)
{
    *square = square_bare(tile == AS_MAPPED && mapped.letter ? mapped : *square);
    square->item = ITEM_NONE;
    for (Item kind = ITEM_COIN; kind < ITEM_COUNT; kind++)
        square->item = item == item_kinds[kind].symbol ? (uint8_t)kind : square->item;
    for (Tile kind = 0; kind < TILE_COUNT && !square->letter; kind++)
        if (!tile_is_movable(kind) && tile == square_tile_symbol((Square){.tile = (uint8_t)kind}))
            square->tile = (uint8_t)kind;
    for (Tile piece = TILE_CRATE; piece <= TILE_SWAPSTONE; piece++)
        if (item == tile_kinds[piece].symbol && tile_kinds[square->tile].footing == FOOTING_FIRM)
            *square = square_with_piece(*square, piece);
}
