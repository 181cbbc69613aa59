/* A square as two characters, leaving out what its map and the mechanisms decide. */
#pragma once

#include "world/grid.h"

char square_tile_symbol(Square square);
/* Its item, or its crate or swapstone. */
char square_item_symbol(Square square);

/* `mapped` is the square in the room's map, with the mechanisms as they now are. */
void square_from_symbols(Square *square, Square mapped, char tile, char item);
