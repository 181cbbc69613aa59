#include "modes/puzzle/draft.h"

const Grade *grade_get(int grade)
{
    static const Grade grades[PUZZLE_GRADES] = {
        {2, 3, 1000, 60, {7, 5}, 1}, {4, 5, 350, 120, {8, 5}, 2}, {5, 7, 60, 200, {9, 6}, 2},
        {7, 9, 18, 300, {9, 6}, 3},  {9, 13, 4, 400, {9, 7}, 3},
    };
    return &grades[grade - 1];
}

Depth draft_measure(Workshop *shop, const Draft *draft)
{
    map_clear(shop->map, draft->size.x, draft->size.y, TILE_VOID);
    for (Point at = {0, 0}; at.y < draft->size.y; at.y++)
        for (at.x = 0; at.x < draft->size.x; at.x++)
            map_put(shop->map, at, draft_tile(draft, at));
    grid_find_mechanisms(&shop->map->grid);
    return depth_measure(shop->gauge, &shop->map->grid, draft->start, shop->grade->most_positions);
}

bool draft_makes_grade(Workshop *shop, Depth depth, int trials)
{
    const Grade *grade = shop->grade;
    const int most_wins = grade->most_blind * trials / 1000;
    return depth.par >= grade->least_par && depth.par <= grade->most_par &&
           (most_wins == trials || depth_blind_wins(shop->gauge, trials, most_wins) <= most_wins);
}
