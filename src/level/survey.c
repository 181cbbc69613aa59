#include "level/survey.h"

/* More than any number of steps, so that pulls are minimised first. */
static const int64_t pull_cost = INT64_C(1) << 32;

static void add_arrival(Survey *survey, int from, RoomState to)
{
    survey->arrivals =
        with_space_at(survey->arrivals, ++survey->count, &survey->capacity, sizeof(Arrival));
    survey->arrivals[survey->count] = (Arrival){.from = from, .to = to};
}

static int64_t pulls_then_steps(const void *context, const Move *move)
{
    Survey *survey = *(Survey *const *)context;
    add_arrival(survey, survey_size(survey) - 1, move->to);
    return move->type == MOVE_PULL ? pull_cost : 1;
}

static void extend(Survey *survey, RoomState from)
{
    search_extend(survey->search, from,
                  &(SearchRules){.cost = pulls_then_steps, .context = (const void *)&survey});
}

Survey survey_begin(const Grid *grid, Point start)
{
    Survey survey = {.grid = grid, .search = search_new()};
    Survey *const context = &survey;
    search_run(survey.search, grid, (RoomState){start, grid->mechanisms},
               &(SearchRules){.cost = pulls_then_steps, .context = (const void *)&context});
    return survey;
}

void survey_free(Survey *survey)
{
    search_free(survey->search);
    free(survey->arrivals);
    free(survey->first_arrival);
}

int survey_pulls(const Survey *survey, RoomState to)
{
    return (int)(search_cost(survey->search, to) / pull_cost);
}

static Tile tile_under(const Survey *survey, int rank)
{
    return grid_tile(survey->grid, survey_state(survey, rank).at);
}

static bool is_on_bridge(const Survey *survey, int rank)
{
    const Tile tile = tile_under(survey, rank);
    return tile == TILE_BRIDGE || tile == TILE_SUNK_BRIDGE;
}

static void link_arrivals(Survey *survey)
{
    const int size = survey_size(survey);
    survey->first_arrival = reallocate(survey->first_arrival, (size_t)size, sizeof(int32_t));
    for (; survey->linked_states < size; survey->linked_states++)
        survey->first_arrival[survey->linked_states] = 0;
    while (survey->linked_arrivals < survey->count) {
        Arrival *arrival = &survey->arrivals[++survey->linked_arrivals];
        int32_t *first = &survey->first_arrival[search_rank(survey->search, arrival->to)];
        arrival->next = *first;
        *first = survey->linked_arrivals;
    }
}

static void flood_back(Survey *survey, bool *leads, bool only_over_bridges)
{
    link_arrivals(survey);
    const int size = survey_size(survey);
    int32_t *queue = allocate((size_t)size, sizeof(int32_t));
    int queued = 0;
    for (int i = 0; i < size; i++)
        if (leads[i])
            queue[queued++] = i;
    for (int i = 0; i < queued; i++) {
        if (only_over_bridges && !is_on_bridge(survey, queue[i]))
            continue;
        for (int32_t a = survey->first_arrival[queue[i]]; a; a = survey->arrivals[a].next) {
            const int32_t from = survey->arrivals[a].from;
            if (!leads[from])
                queue[queued++] = from;
            leads[from] = true;
        }
    }
    free(queue);
}

void survey_flood_back(Survey *survey, bool *leads)
{
    flood_back(survey, leads, false);
}

/* The states from which a hero sinks their own bridge, by the mechanisms that this leaves. */
typedef struct {
    int32_t *ranks;
    int count;
} Sinkings;

/* One who goes down with a bridge climbs out on the last solid tile they stood on. */
static void climb_out(Survey *survey, const Sinkings *sinkings, MechanismState mechanisms)
{
    const int size = survey_size(survey);
    bool *came_by = allocate((size_t)size, sizeof(bool));
    for (int i = 0; i < sinkings->count; i++)
        came_by[sinkings->ranks[i]] = true;
    flood_back(survey, came_by, true);
    for (int i = 0; i < size; i++)
        if (came_by[i] && !is_on_bridge(survey, i))
            extend(survey, (RoomState){survey_state(survey, i).at, mechanisms});
    free(came_by);
}

static void follow_mishaps(Survey *survey, int rank, Sinkings sinkings[MECHANISM_STATES])
{
    const RoomState from = survey_state(survey, rank);
    Mishap mishaps[MAX_MOVES];
    const int count = moves_mishaps(survey->grid, from, mishaps);
    for (const Mishap *mishap = mishaps; mishap < mishaps + count; mishap++) {
        if (mishap->sinks) {
            Sinkings *list = &sinkings[mishap->to.mechanisms];
            list->ranks = reallocate(list->ranks, (size_t)list->count + 1, sizeof(int32_t));
            list->ranks[list->count++] = rank;
        } else {
            extend(survey, mishap->to);
        }
    }
}

static void step_off_exit(Survey *survey, int rank)
{
    Move moves[MAX_MOVES];
    const int count = moves_from(survey->grid, survey_state(survey, rank), moves);
    for (int i = 0; i < count; i++) {
        extend(survey, moves[i].to);
        add_arrival(survey, rank, moves[i].to);
    }
}

void survey_add_mishaps(Survey *survey, bool exits_are_shut)
{
    const bool may_have_any = moves_may_have_mishaps(survey->grid);
    Sinkings sinkings[MECHANISM_STATES] = {{0}};
    for (int known = 0; (may_have_any || exits_are_shut) && known < survey_size(survey);) {
        for (; known < survey_size(survey); known++) {
            const bool on_exit = tile_under(survey, known) == TILE_EXIT;
            if (on_exit && exits_are_shut)
                step_off_exit(survey, known);
            if (may_have_any && (!on_exit || exits_are_shut))
                follow_mishaps(survey, known, sinkings);
        }
        for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++)
            if (sinkings[mechanisms].count > 0)
                climb_out(survey, &sinkings[mechanisms], (MechanismState)mechanisms);
    }
    for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++)
        free(sinkings[mechanisms].ranks);
}

/* The room can change around a hero wherever they stand: to any state that anyone can bring about,
 * though keys are never given back. */
void survey_add_company(Survey *survey)
{
    bool possible[MECHANISM_STATES] = {false};
    for (int known = 0; known < survey_size(survey);) {
        for (; known < survey_size(survey); known++)
            possible[survey_state(survey, known).mechanisms] = true;
        for (int i = 0; i < known; i++) {
            const RoomState state = survey_state(survey, i);
            for (int mechanisms = 0; mechanisms < MECHANISM_STATES; mechanisms++) {
                const RoomState changed = {state.at, (MechanismState)mechanisms};
                if (possible[mechanisms] && !(state.mechanisms & MECHANISM_KEYS & ~mechanisms) &&
                    tile_kinds[grid_square_in(survey->grid, changed.mechanisms, state.at).tile]
                            .footing == FOOTING_FIRM)
                    extend(survey, changed);
            }
        }
    }
}
