#include "level/search.h"

typedef struct {
    int64_t cost;
    uint32_t run; /* the rest is stale unless this is the current run */
    int32_t previous;
    uint8_t type, direction; /* of the move that led here */
    bool settled;
} Node;

typedef struct {
    int64_t cost;
    int32_t node;
} Entry;

enum { NO_NODE = -1 };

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
    if (search->heap_count == search->heap_capacity) {
        search->heap_capacity = max_int(256, search->heap_capacity * 2);
        search->heap = reallocate(search->heap, (size_t)search->heap_capacity, sizeof(Entry));
    }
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
    if (grid_area(grid) > search->node_capacity) {
        free(search->nodes);
        free(search->visited);
        search->node_capacity = grid_area(grid);
        search->nodes = allocate((size_t)search->node_capacity, sizeof(Node));
        search->visited = allocate((size_t)search->node_capacity, sizeof(int32_t));
    }
    search->grid = grid;
    search->run++;
    search->visited_count = search->heap_count = 0;
}

static void offer(Search *search, int32_t previous, const Move *move, int64_t cost)
{
    const int32_t index = grid_index(search->grid, move->to);
    Node *node = &search->nodes[index];
    if (node->run == search->run && node->cost <= cost)
        return;
    *node =
        (Node){cost, search->run, previous, (uint8_t)move->type, (uint8_t)move->direction, false};
    heap_push(search, (Entry){cost, index});
}

bool search_run(Search *search, const Grid *grid, Point start, const SearchRules *rules)
{
    prepare(search, grid);
    offer(search, NO_NODE, &(Move){.to = start}, 0);
    while (search->heap_count > 0) {
        const Entry entry = heap_pop(search);
        if (search->nodes[entry.node].settled)
            continue;
        search->nodes[entry.node].settled = true;
        search->visited[search->visited_count++] = entry.node;

        const Point at = grid_point(grid, entry.node);
        if (rules->is_goal && rules->is_goal(rules->context, at))
            return true;
        if (!rules->passes_exits && grid_tile(grid, at) == TILE_EXIT)
            continue;
        Move moves[MAX_MOVES];
        const int count = moves_from(grid, at, moves);
        for (int i = 0; i < count; i++) {
            const int64_t cost = rules->cost(rules->context, &moves[i]);
            if (cost != SEARCH_FORBIDDEN)
                offer(search, entry.node, &moves[i], entry.cost + cost);
        }
    }
    return false;
}

int search_visited_count(const Search *search)
{
    return search->visited_count;
}

Point search_visited(const Search *search, int index)
{
    return grid_point(search->grid, search->visited[index]);
}

Point search_last(const Search *search)
{
    return search_visited(search, search->visited_count - 1);
}

static const Node *node_at(const Search *search, Point at)
{
    return &search->nodes[grid_index(search->grid, at)];
}

bool search_reached(const Search *search, Point at)
{
    return grid_contains(search->grid, at) && node_at(search, at)->run == search->run &&
           node_at(search, at)->settled;
}

int64_t search_cost(const Search *search, Point to)
{
    return node_at(search, to)->cost;
}

static bool is_start(const Search *search, Point at)
{
    return node_at(search, at)->previous == NO_NODE;
}

static Move move_into(const Search *search, Point to)
{
    const Node *node = node_at(search, to);
    return (Move){(MoveType)node->type, (Direction)node->direction,
                  grid_point(search->grid, node->previous), to};
}

int search_path_length(const Search *search, Point to)
{
    int length = 0;
    for (; !is_start(search, to); length++)
        to = move_into(search, to).from;
    return length;
}

void search_path(const Search *search, Point to, Move *moves)
{
    for (int i = search_path_length(search, to) - 1; i >= 0; i--) {
        moves[i] = move_into(search, to);
        to = moves[i].from;
    }
}

Move search_first_move(const Search *search, Point to)
{
    Move move = move_into(search, to);
    while (!is_start(search, move.from))
        move = move_into(search, move.from);
    return move;
}
