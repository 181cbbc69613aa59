/* Cheapest ways across a room, through every state of its keys and levers (Dijkstra). */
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
    /* A guess at the cost still to come, or NULL. The way found is then not always the cheapest. */
    int64_t (*estimate)(const void *context, RoomState state);
    int most_states;      /* it gives up after visiting this many; 0 for no limit */
    const Point *partner; /* one who stands still, holding a plate or the hook; or NULL */
} SearchRules;

/* Working memory, to be used for one search after another. */
Search *search_new(void);
void search_free(Search *search);

/* Returns whether a goal was found. It is then the last of the tiles visited. */
bool search_run(Search *search, const Grid *grid, RoomState start, const SearchRules *rules);

/* Goes on from a further start, to whatever the run has not yet reached. */
void search_extend(Search *search, RoomState start, const SearchRules *rules);

/* The states of the last run, cheapest first. */
int search_visited_count(const Search *search);
RoomState search_visited(const Search *search, int index);
RoomState search_last(const Search *search);

/* These take a state that was reached. */
int search_rank(const Search *search, RoomState state); /* its index among those visited */
int64_t search_cost(const Search *search, RoomState to);

/* Writes the first moves of the way there, at most `capacity`; returns how many it has in all. */
int search_path(const Search *search, RoomState to, Move *moves, int capacity);
