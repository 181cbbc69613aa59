#include "world/grid.h"

#include <stddef.h>
#include <string.h>

void grid_copy(Grid *to, const Grid *from)
{
    memcpy(to, from, offsetof(Grid, squares) + (size_t)grid_area(from) * sizeof(Square));
}
