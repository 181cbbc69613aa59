/* A room as its file describes it. docs/maps.md has the format. */
#pragma once

#include "content/campaign.h"
#include "world/actor.h"
#include "world/grid.h"

enum {
    MAP_MAX_BYTES = 1024 * 1024,
    MAP_EXIT_LETTERS = 26,
    MAP_STARTS = 2,    /* further players share them */
    MAP_ID_SIZE = 252, /* with ".map", the longest name most file systems take */
    MAP_NAME_SIZE = 128,
    MAP_ADVICE_SIZE = 256,
    MAP_LINES = 24,
    MAP_LINE_SIZE = 201,
};

/* In the game's own rooms, the exit that leads to a vault. */
enum { VAULT_LETTER = 'V' };

/* Where an exit leads when it ends the game. */
#define MAP_END "end"

typedef struct {
    KindId kind;
    Point at;
} Placement;

/* A page of dialogue. */
typedef struct {
    KindId teller;  /* whom a hero steps against to hear it; NO_KIND for entering the room */
    KindId speaker; /* NO_KIND for the teller, or for narration if there is none */
    char text[MAP_LINE_SIZE];
} MapLine;

typedef struct {
    char id[MAP_ID_SIZE]; /* the file's name without its folder or ".map" */
    char name[MAP_NAME_SIZE];
    char advice[MAP_ADVICE_SIZE];
    char exits[MAP_EXIT_LETTERS][MAP_ID_SIZE]; /* empty for a letter not in use */
    uint32_t secret_exits;                     /* a bit for each letter */
    int32_t number;                            /* in the campaign; 0 unless it is built in */
    Theme theme;
    bool is_peaceful; /* no clock runs */
    bool rivals_yank; /* it is made for Versus */
    int32_t scatter[ITEM_COUNT];
    int32_t start_count;
    Point starts[MAP_STARTS];
    int32_t line_count;
    MapLine lines[MAP_LINES];
    int32_t creature_count;
    Placement creatures[MAX_MAP_CREATURES];
    Grid grid;
} Map;

/* For those who build maps without a file. */
void map_clear(Map *map, int width, int height, Tile tile);
void map_copy(Map *to, const Map *from);

/* Does nothing outside the grid. */
void map_put(Map *map, Point at, Tile tile);
void map_put_exit(Map *map, Point at, char letter, const char *leads_to);

/* Bare floor, with no start and no creature on it. */
bool map_is_vacant(const Map *map, Point at);

/* Only on a vacant tile. */
bool map_add_creature(Map *map, KindId kind, Point at);

/* Takes off any border of void, as reading it from text would. */
void map_trim(Map *map);
