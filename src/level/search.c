#include "level/search.h"

typedef struct {
    int64_t cost;
    uint32_t run; /* the rest is stale unless this is the current run */
    int32_t previous;
    int32_t rank;            /* UNSETTLED while a cheaper way may yet be found */
    uint8_t type, direction; /* of the move that led here */
} Node;

typedef struct {
    int64_t cost;
    int32_t node;
} Entry;

enum { NO_NODE = -1, UNSETTLED = -1 };

struct Search {
    const Grid *grid;

    uint32_t run;
    Node *nodes;
    int32_t *visited;
    int node_capacity, visited_count;
    Entry *heap;
    int heap_capacity, heap_count;
};

Search *search_new(void)
{
    return allocate(1, sizeof(Search));
}

void search_free(Search *search)
{
    if (!search)
        return;
    free(search->nodes);
    free(search->visited);
    free(search->heap);

    free(search);
}

static bool comes_before(Entry a, Entry b)
{
    return a.cost != b.cost ? a.cost < b.cost : a.node < b.node;
}

static void heap_push(Search *search, Entry entry)
{
    search->heap =
        with_space_at(search->heap, search->heap_count, &search->heap_capacity, sizeof(Entry));
    int hole = search->heap_count++;
    for (; hole > 0 && comes_before(entry, search->heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        search->heap[hole] = search->heap[(hole - 1) / 2];
    search->heap[hole] = entry;
}

static Entry heap_pop(Search *search)
{
    Entry *heap = search->heap;
    const Entry first = heap[0];
    const Entry last = heap[--search->heap_count];
    int hole = 0;
    for (int child = 1; child < search->heap_count; child = 2 * hole + 1) {
        child += child + 1 < search->heap_count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

static void prepare(Search *search, const Grid *grid)
{
    const int needed = grid_area(grid) * (grid->mechanisms_present + 1);
    if (needed > search->node_capacity) {
        free(search->nodes);
        free(search->visited);
        search->node_capacity = needed;
        search->nodes = allocate((size_t)needed, sizeof(Node));
        search->visited = allocate((size_t)needed, sizeof(int32_t));
    }
    search->grid = grid;
    search->run++;
    search->visited_count = search->heap_count = 0;
}

static int32_t index_of(const Search *search, RoomState state)
{
    return state.mechanisms * grid_area(search->grid) + grid_index(search->grid, state.at);
}

static RoomState state_at(const Search *search, int32_t index)
{
    const int area = grid_area(search->grid);
    return (RoomState){grid_point(search->grid, index % area), (MechanismState)(index / area)};
}

static void offer(Search *search, int32_t previous, const Move *move, int64_t cost,
                  const SearchRules *rules)
{
    const int32_t index = index_of(search, move->to);
    Node *node = &search->nodes[index];
    if (node->run == search->run && (node->cost <= cost || node->rank != UNSETTLED))
        return;
    *node = (Node){cost,      search->run,         previous,
                   UNSETTLED, (uint8_t)move->type, (uint8_t)move->direction};
    const int64_t to_come = rules->estimate ? rules->estimate(rules->context, move->to) : 0;
    heap_push(search, (Entry){cost + to_come, index});
}

static bool explore(Search *search, RoomState start, const SearchRules *rules)
{
    offer(search, NO_NODE, &(Move){.to = start}, 0, rules);
    while (search->heap_count > 0) {
        const Entry entry = heap_pop(search);
        if (search->nodes[entry.node].rank != UNSETTLED)
            continue;
        search->nodes[entry.node].rank = search->visited_count;
        search->visited[search->visited_count++] = entry.node;

        const RoomState state = state_at(search, entry.node);
        if (rules->is_goal && rules->is_goal(rules->context, state.at))
            return true;
        if (search->visited_count == rules->most_states)
            return false;
        if (!rules->passes_exits && grid_tile(search->grid, state.at) == TILE_EXIT)
            continue;
        Move moves[MAX_MOVES];
        const int count =
            moves_in(&(Room){.grid = search->grid, .partner = rules->partner}, state, moves);
        for (int i = 0; i < count; i++) {
            const int64_t cost = rules->cost(rules->context, &moves[i]);
            if (cost != SEARCH_FORBIDDEN)
                offer(search, entry.node, &moves[i], search->nodes[entry.node].cost + cost, rules);
        }
    }
    return false;
}

bool search_run(Search *search, const Grid *grid, RoomState start, const SearchRules *rules)
{
    prepare(search, grid);
    return explore(search, start, rules);
}

void search_extend(Search *search, RoomState start, const SearchRules *rules)
{
    explore(search, start, rules);
}

int search_visited_count(const Search *search)
{
    return search->visited_count;
}

RoomState search_visited(const Search *search, int index)
{
    return state_at(search, search->visited[index]);
}

RoomState search_last(const Search *search)
{
    return search_visited(search, search->visited_count - 1);
}

int search_rank(const Search *search, RoomState state)
{
    return search->nodes[index_of(search, state)].rank;
}

int64_t search_cost(const Search *search, RoomState to)
{
    return search->nodes[index_of(search, to)].cost;
}

int search_path(const Search *search, RoomState to, Move *moves, int capacity)
{
    int length = 0;
    for (int32_t index = index_of(search, to); search->nodes[index].previous != NO_NODE; length++)
        index = search->nodes[index].previous;
    for (int i = length - 1; i >= 0; i--) {
        const Node *node = &search->nodes[index_of(search, to)];
        const Move move = {.type = (MoveType)node->type,
                           .direction = (Direction)node->direction,
                           .from = state_at(search, node->previous),
                           .to = to};
        if (i < capacity)
            moves[i] = move;
        to = move.from;
    }
    return length;
}
