#include "modes/courier/plans.h"

#include <string.h>

enum { STREAM_SPEED = TILES_PER_SECOND(4) };

// clang-format off
static const char *const round_rows[] = {
    ",,,.............~~......",
    ",,..............~~......",
    ".........3......5~...,,.",
    "..##...........~~....,,.",
    "..........,,..~~......6.",
    "#.......p.,,..~~........",
    "#............~~q........",
    "....2........~~.......##",
    ".........##.4~~.......##",
    "..,,.....##.~~...7...P..",
    "..,,........~~..........",
    "...........~~.....,,....",
    "...........~~.....,,....",
    "..H.....1.~~.9..........",
    ".........~~..........8..",
    "##.......~~......##.....",
};

static const char *const narrows_rows[] = {
    "######################",
    "#....................#",
    "#.b....3...........5.#",
    "#..####..####..####..#",
    "#..####..####..####..#",
    "#..####..####..####..#",
    "#..p....c....4.####..#",
    "#..........q...#,,,..#",
    "#..####..####..#,P,..#",
    "#..####..####..####..#",
    "#..####..####..####..#",
    "#.2......~~~~......6.#",
    "#......a.~~~~.7..r...#",
    "#..####..####..####..#",
    "#..####..####..####..#",
    "#..####..####..####..#",
    "#H.....1.............#",
    "#.........9........8.#",
    "######################",
};

static const char *const harbour_rows[] = {
    ".....~~~~~~~~~~~~~~~~~~~~~",
    ".....~~>>>>>>>>~~~~~~~~~~~",
    "....2~~~~~~~~~~~3~~~~~5~~~",
    "....~~~<<<<<<<<~~~~~~~~v~~",
    "...^~~~~~~p~~~~~~~~~~~^v~~",
    "...^~~~~~~~~~~~~~~~~~~^v~~",
    "...^~~~~##~~~~~~~~~q~~^v~~",
    "...^~~~~~~~~~~~~~~~~~~^v~P",
    "....~~~~~~~~~4~~~~~~~~^v~~",
    "##..~~~~~~~~~~~~~~~~~~~~~~",
    "##.1.~~~~H~~~~~~~>>>>~~~~~",
    ".....~~~~~~~~~~7~~~~~~6~~~",
    "......~~~~~~~~~~~<<<<~~~~~",
    ".......~~~~~~~~~~r~~~~~~~~",
    ".........>>>>>>>>>>~~~....",
    ".......9.............8....",
    "..,,.....<<<<<<<<<<...##..",
    "..,,..................##..",
};

static const char *const long_rows[] = {
    ",,,,,,,,,,,,,,,,,,~~~,,,,,,,,,",
    ",,,,,,,,p,,,,,,,,,~~~~,,,,,,,,",
    ",,.2..,,,,,,,,,,,,,~~~,,,.5.,,",
    ",,....,,,,,,.3,,,,,,~~,,,...,,",
    ",,,,,,,,,,,,..,,,,,,~~,,,,,,,,",
    ",,,,,,,,,,,,,,,,,,,~~,,,,,,,,,",
    ",,,,,,,,,,,,,,,,,Q,~~,,,,,,,,,",
    ",,,,,,,...,,,,,,,,~~,,,,,,,,,,",
    ",,,,,,,.1.,,,,,,,,~~,,...,,,,,",
    ",,,,,,,,,,,,,,,q,~~,,,7..,,,,R",
    "....,,,,,,P,,,,,,~~,,,,,,,,,,,",
    ".....,,,,,,,,,,,~~~~,,,,,,,,,,",
    "..H...,,,,,,,,,,~~~~~,,,,,,,,,",
    ".......,,,,,,,,,,~~~,,,,,,,,,,",
    "##...9..,,,,,,,,,,~s,,,,,,,,,,",
    "##.......,,,,..4.,,~~,,,,....,",
    ".........,,,,....,,~~,,,,..6.,",
    "..##......,,,,8,,,,,~~,,,,,,,,",
    "..##......,,,,,,,,,,~~,,,,,,,,",
};

static const char *const spires_rows[] = {
    "~~~~~~~~~~~~~~~~~~~~~~~~~~",
    "~........................~",
    "~...2.#......4..#.....6..~",
    "~........#........#.q....~",
    "~..#....p....#..........P~",
    "~......................v.~",
    "~...#......#####.5..#..v.~",
    "~..#^...3..#####.......v.~",
    "~...^......#####..#..#.v.~",
    "~...^......#####.......v.~",
    "~...^...#..#####....#..v.~",
    "~...^.....b......a.......~",
    "~..#.....................~",
    "~......1....,H,,...r...7.~",
    "~.......#.#.,,,,..#..#...~",
    "~.9.........Q...8.......#~",
    "~..#....<<<<<<<<<.....#..~",
    "~........#......#........~",
    "~~~~~~~~~~~~~~~~~~~~~~~~~~",
};
// clang-format on

#define PLAN(drawing) .rows = (drawing), .height = COUNT_OF(drawing)

static const Plan plans[COURIER_COURSES] = {
    {.name = "The Morning Round",
     .idea = "Open sky, and a sharp turn at every tower.",
     PLAN(round_rows),
     .stops = "12p34q56P789",
     .open_ground = '.',
     .range = 150,
     .birds = 3,
     .rammers = 1,
     .medal_tenths = {345, 375, 430}},
    {.name = "The Narrows",
     .idea = "Streets between walls. Not every corner has a mast.",
     PLAN(narrows_rows),
     .stops = "1a2pb3cq45P6r789",
     .open_ground = '.',
     .range = 150,
     .birds = 2,
     .rammers = 1,
     .medal_tenths = {430, 475, 550}},
    {.name = "Harbour Gale",
     .idea = "The wind is worth going out of your way for.",
     PLAN(harbour_rows),
     .stops = "12p34q5P67r89",
     .open_ground = '~',
     .range = 180,
     .breeze = TILES_PER_SECOND(3) / 2,
     .birds = 8,
     .rammers = 1,
     .medal_tenths = {415, 470, 550}},
    {.name = "The Long Post",
     .idea = "Three tanks long. Choose your balloons.",
     PLAN(long_rows),
     .stops = "12p3Pq4Q5R67s89",
     .open_ground = ',',
     .range = 150,
     .birds = 6,
     .rammers = 1,
     .medal_tenths = {550, 590, 680}},
    {.name = "The Regent's Spires",
     .idea = "A bad release ends in a wall. Two rammers.",
     PLAN(spires_rows),
     .stops = "12p345q6P7ra8Qb9",
     .open_ground = '.',
     .range = 160,
     .birds = 5,
     .rammers = 2,
     .medal_tenths = {405, 455, 530}},
};

const Plan *plan_get(int course)
{
    return &plans[course - 1];
}

Point plan_size(const Plan *plan)
{
    return (Point){(int)strlen(plan->rows[0]), plan->height};
}

char plan_block(const Plan *plan, Point block)
{
    const Point size = plan_size(plan);
    if (block.x < 0 || block.y < 0 || block.x >= size.x || block.y >= size.y)
        return '#';
    return plan->rows[block.y][block.x];
}

Point plan_find(const Plan *plan, char symbol)
{
    int y = 0;
    while (!strchr(plan->rows[y], symbol))
        y++;
    return block_middle((Point){(int)(strchr(plan->rows[y], symbol) - plan->rows[y]), y});
}

StopType plan_stop_type(char symbol)
{
    if (symbol >= '1' && symbol <= '9')
        return STOP_TOWER;
    if (symbol >= 'a' && symbol <= 'e')
        return STOP_MAST;
    return plan_balloon_size(symbol) ? STOP_BALLOON : STOP_NONE;
}

int plan_balloon_size(char symbol)
{
    if (symbol >= 'p' && symbol <= 's')
        return 2;
    return symbol >= 'P' && symbol <= 'S' ? 4 : 0;
}

bool plan_has_stream(const Plan *plan, Point tile, Direction *toward)
{
    static const char arrows[DIRECTION_COUNT] = {'>', 'v', '<', '^'};
    const char *arrow = memchr(arrows, plan_block(plan, block_of(tile)), sizeof arrows);
    *toward = arrow ? (Direction)(arrow - arrows) : DIRECTION_RIGHT;
    return arrow;
}

Vector plan_wind(const Plan *plan, Point tile)
{
    Direction toward;
    if (plan && plan_has_stream(plan, tile, &toward))
        return heading_vector((int)toward * QUARTER_TURN, STREAM_SPEED);
    return (Vector){plan ? plan->breeze : 0, 0};
}

Medal plan_medal(const Plan *plan, Tick ticks)
{
    Medal medal = MEDAL_GOLD;
    while (medal < MEDAL_NONE && ticks * 10 > plan->medal_tenths[medal] * TICKS_PER_SECOND)
        medal++;
    return medal;
}
