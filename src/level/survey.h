/* Every state of a room that a hero can come to, and the moves that lead from one to another. */
#pragma once

#include "level/search.h"

/* A move that the search has tried, kept so that dead ends are found without asking the rulebook
 * again. */
typedef struct {
    int32_t from; /* by `search_rank` */
    int32_t next; /* of those into the same state; 0 ends the list */
    RoomState to;
} Arrival;

typedef struct {
    const Grid *grid;
    Search *search;    /* has the states, by rank */
    Arrival *arrivals; /* from 1 */
    int count, capacity;
    int32_t *first_arrival; /* for each state */
    int linked_states, linked_arrivals;
} Survey;

/* Makes the moves that a route may count on, fewest pulls first. */
Survey survey_begin(const Grid *grid, Point start);
void survey_free(Survey *survey);

/* The fewest that reach a state found by `survey_begin`. */
int survey_pulls(const Survey *survey, RoomState to);

/* Adds wherever a lone hero can end up by mishap, or by walking over an exit that is shut. */
void survey_add_mishaps(Survey *survey, bool exits_are_shut);

/* Adds what comes of someone else working the keys and levers. */
void survey_add_company(Survey *survey);

/* `leads` has a flag for each state. Sets it for all from which a flagged one can be reached. */
void survey_flood_back(Survey *survey, bool *leads);

static inline int survey_size(const Survey *survey)
{
    return search_visited_count(survey->search);
}

static inline RoomState survey_state(const Survey *survey, int rank)
{
    return search_visited(survey->search, rank);
}
