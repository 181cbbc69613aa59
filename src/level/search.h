/* Cheapest ways across a room by steps and pulls (Dijkstra). */
#pragma once

#include "level/moves.h"

typedef struct Search Search;

enum { SEARCH_FORBIDDEN = -1 };

typedef struct {
    /* Positive, or SEARCH_FORBIDDEN. */
    int64_t (*cost)(const void *context, const Move *move);
    /* Stops at the first tile this accepts; NULL visits all there are. */
    bool (*is_goal)(const void *context, Point at);
    const void *context;
    bool passes_exits; /* for those whom an exit does not take */
} SearchRules;

/* Working memory, to be used for one search after another. */
Search *search_new(void);
void search_free(Search *search);

/* Returns whether a goal was found. It is then the last of the tiles visited. */
bool search_run(Search *search, const Grid *grid, Point start, const SearchRules *rules);

/* The tiles of the last run, cheapest first. */
int search_visited_count(const Search *search);
Point search_visited(const Search *search, int index);
Point search_last(const Search *search);
bool search_reached(const Search *search, Point at);

/* These take a tile that was reached. */
int64_t search_cost(const Search *search, Point to);
int search_path_length(const Search *search, Point to);
void search_path(const Search *search, Point to, Move *moves);

/* `to` must not be the start. */
Move search_first_move(const Search *search, Point to);
