#include "ai/astar.h"

#include "base/util.h"

typedef struct {
    Point at;
    int parent, steps, left;
    bool closed;
} Node;

typedef struct {
    Node nodes[ASTAR_MAX_TILES];
    int count;
} Frontier;

/* Of two that promise the same, the nearer to the goal. */
static int most_promising(const Frontier *frontier)
{
    int best = -1;
    int lowest = INT32_MAX;
    for (int i = 0; i < frontier->count; i++) {
        const Node *node = &frontier->nodes[i];
        const int promise = (node->steps + node->left) * 2 * GRID_MAX_SIDE + node->left;
        if (!node->closed && promise < lowest) {
            lowest = promise;
            best = i;
        }
    }
    return best;
}

static void offer(Frontier *frontier, Node node)
{
    int i = 0;
    while (i < frontier->count && !point_equal(frontier->nodes[i].at, node.at))
        i++;
    if (i < frontier->count ? node.steps < frontier->nodes[i].steps : i < ASTAR_MAX_TILES) {
        frontier->nodes[i] = node;
        frontier->count = max_int(frontier->count, i + 1);
    }
}

int32_t astar_plan(const Grid *grid, Point from, Point goal, int steps)
{
    Frontier frontier = {.nodes = {{from, 0, 0, point_steps(from, goal), false}}, .count = 1};
    const Node *nearest = frontier.nodes;
    for (int i = 0; i >= 0 && nearest->left > 0; i = most_promising(&frontier)) {
        Node *node = &frontier.nodes[i];
        node->closed = true;
        nearest = node->left < nearest->left ? node : nearest;
        FOR_EACH_DIRECTION (direction) {
            const Point next = point_next(node->at, direction);
            if (grid_is_firm(grid, next))
                offer(&frontier, (Node){next, i, node->steps + 1, point_steps(next, goal), false});
        }
    }
    int32_t plan = 1;
    for (const Node *node = nearest; node->steps > 0; node = &frontier.nodes[node->parent])
        if (node->steps <= steps)
            plan = plan * DIRECTION_COUNT +
                   (int32_t)direction_between(frontier.nodes[node->parent].at, node->at);
    return plan;
}
