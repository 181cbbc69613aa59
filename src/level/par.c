#include "level/par.h"

#include <string.h>

#include "level/arrangements.h"

typedef struct {
    int32_t arrangement;
    uint16_t tiles[PAR_MEMBERS];
    MechanismState mechanisms;
    /* How it was reached. */
    uint8_t member, direction;
    bool by_shot;
    int32_t parent, steps;
} Node;

typedef struct {
    Node *nodes;
    int32_t count, capacity, taken;
} Queue;

/* Where states are spread thinner than this, memory runs out before time does. */
enum { NO_NODE = -1, STATES_A_GROUP = 16 };

/* A breadth-first search of each number of shots in turn, from what the shots before led to. */
struct Par {
    Party party;
    int32_t budget, seen;
    ParStatus status;
    int32_t shots, found;
    /* Known states come in groups of 64 that differ only in the first member's tile, so that a walk
     * stays in the cache. */
    KeyTable groups;
    uint64_t *known; /* a bit for each state of each group */
    int32_t known_capacity;
    Queue walked;       /* every known state, by its number */
    Queue landed, next; /* after this many shots and one more, in order of steps; not yet known */
    Move *route;
    bool reached[GRID_MAX_TILES];
    Arrangements arrangements;
};

Par *par_new(void)
{
    return allocate(1, sizeof(Par));
}

void par_free(Par *par)
{
    if (!par)
        return;
    key_table_free(&par->groups);
    arrangements_free(&par->arrangements);
    free(par->known);
    free(par->walked.nodes);
    free(par->landed.nodes);
    free(par->next.nodes);
    free(par->route);
    free(par);
}

static void push(Queue *queue, const Node *node)
{
    queue->nodes = with_space_at(queue->nodes, queue->count, &queue->capacity, sizeof(Node));
    queue->nodes[queue->count++] = *node;
}

static uint64_t *group_of(Par *par, const Node *node)
{
    const int32_t count = par->groups.count;
    const int32_t group = key_table_add(
        &par->groups, (uint64_t)node->arrangement << 36 | (uint64_t)node->mechanisms << 32 |
                          (uint64_t)node->tiles[1] << 16 | node->tiles[0] / 64);
    par->known = with_space_at(par->known, group, &par->known_capacity, sizeof(uint64_t));
    if (group == count)
        par->known[group] = 0;
    return &par->known[group];
}

static bool is_known(Par *par, const Node *node)
{
    return *group_of(par, node) >> node->tiles[0] % 64 & 1;
}

static bool add_if_new(Par *par, const Node *node)
{
    uint64_t *group = group_of(par, node);
    const uint64_t bit = UINT64_C(1) << node->tiles[0] % 64;
    if (*group & bit)
        return false;
    *group |= bit;
    push(&par->walked, node);
    return true;
}

void par_begin(Par *par, const Grid *grid, Party party, int32_t budget)
{
    key_table_free(&par->groups);
    arrangements_begin(&par->arrangements, grid);
    memset(par->reached, false, (size_t)grid_area(grid));
    par->party = party;

    par->budget = budget;
    par->status = PAR_THINKING;
    par->seen = par->shots = 0;
    par->walked.count = par->walked.taken = par->landed.count = par->landed.taken =
        par->next.count = 0;
    Node start = {.mechanisms = grid->mechanisms, .by_shot = true, .parent = NO_NODE};
    for (int i = 0; i < party.count; i++)
        start.tiles[i] = (uint16_t)grid_index(grid, party.at[i]);
    push(&par->landed, &start);
}

/* The state to look at next, or NO_NODE. One that a shot led to is looked at as it is added. */
static int32_t take_next(Par *par)
{
    Queue *walked = &par->walked;
    for (;;) {
        while (walked->taken < walked->count && walked->nodes[walked->taken].by_shot)
            walked->taken++;
        const Node *walk = walked->taken < walked->count ? &walked->nodes[walked->taken] : NULL;
        const Node *landing =
            par->landed.taken < par->landed.count ? &par->landed.nodes[par->landed.taken] : NULL;
        if (landing && (!walk || landing->steps <= walk->steps)) {
            par->landed.taken++;
            if (add_if_new(par, landing))
                return walked->count - 1;
        } else if (walk) {
            return walked->taken++;
        } else if (par->next.count == 0) {
            return NO_NODE;
        } else {
            const Queue spent = par->landed;
            par->landed = par->next;
            par->next = (Queue){.nodes = spent.nodes, .capacity = spent.capacity};
            par->shots++;
        }
    }
}

static Outcome ask(Par *par, const Node *node, int member, Intent intent)
{
    const Grid *grid = arrangements_show(&par->arrangements, node->arrangement);
    const Point partner =
        par->party.count > 1 ? grid_point(grid, node->tiles[!member]) : (Point){0};
    Outcome outcome = rulebook_apply(
        &(Room){.grid = grid, .partner = par->party.count > 1 ? &partner : NULL},
        (RoomState){grid_point(grid, node->tiles[member]), node->mechanisms}, intent);
    if (outcome.type == OUTCOME_TRIGGERS && par->party.count > 1)
        outcome.falls |=
            grid_square_in(grid, outcome.after.mechanisms, partner).tile == TILE_SUNK_BRIDGE;
    return outcome;
}

static void try_move(Par *par, int32_t from, int member, Intent intent)
{
    Node node = par->walked.nodes[from];
    const Outcome outcome = ask(par, &node, member, intent);
    if (outcome.falls || !(outcome.type == OUTCOME_MOVES || outcome_counts(&outcome)))
        return;
    node.tiles[member] = (uint16_t)grid_index(&par->arrangements.grid, outcome.after.at);
    node.mechanisms = outcome.after.mechanisms;
    node.member = (uint8_t)member;
    node.direction = (uint8_t)intent.direction;
    node.by_shot = intent.type == INTENT_SHOT;
    node.parent = from;
    node.steps++;
    if (!node.by_shot) {
        add_if_new(par, &node);
        return;
    }
    node.arrangement = arrangements_after(&par->arrangements, &outcome);
    if (!is_known(par, &node))
        push(&par->next, &node);
}

/* Bare floor is most of a room, and takes a step as it is. */
static void try_moves(Par *par, int32_t from, int member)
{
    Node node = par->walked.nodes[from];
    const Grid *grid = arrangements_show(&par->arrangements, node.arrangement);
    const Point at = grid_point(grid, node.tiles[member]);
    node = (Node){node.arrangement,
                  {node.tiles[0], node.tiles[1]},
                  node.mechanisms,
                  (uint8_t)member,
                  0,
                  false,
                  from,
                  node.steps + 1};
    FOR_EACH_DIRECTION (direction) {
        const Point next = point_next(at, direction);
        node.tiles[member] = (uint16_t)grid_index(grid, next);
        node.direction = (uint8_t)direction;
        if (grid_tile(grid, next) == TILE_FLOOR)
            add_if_new(par, &node);
        else
            try_move(par, from, member, (Intent){INTENT_STEP, direction, 0});
        if (grid->is_for_two || rulebook_shot_may_count(grid, at, direction))
            try_move(par, from, member, (Intent){INTENT_SHOT, direction, 0});
    }
}

/* Returns whether the party is out. */
static bool look_at(Par *par, int32_t number)
{
    const Node *node = &par->walked.nodes[number];
    int on_exits = 0;
    for (int i = 0; i < par->party.count; i++) {
        par->reached[node->tiles[i]] = true;
        on_exits += square_bare(par->arrangements.grid.squares[node->tiles[i]]).tile == TILE_EXIT;
    }
    if (on_exits >= (par->arrangements.grid.is_for_two ? par->party.count : 1))
        return true;
    for (int member = 0; member < par->party.count; member++)
        try_moves(par, number, member);
    return false;
}

ParStatus par_run(Par *par, int32_t states)
{
    while (par->status == PAR_THINKING && par->seen < states) {
        const int32_t number = take_next(par);
        par->seen += par->party.count;
        if (number == NO_NODE) {
            par->status = PAR_NONE;
        } else if (look_at(par, number)) {
            par->status = PAR_FOUND;
            par->found = number;
        } else if (par->seen >= par->budget || par->groups.count > par->budget / STATES_A_GROUP) {
            par->status = PAR_GAVE_UP;
        }
    }
    return par->status;
}

ParStatus par_run_on(Par *par)
{
    par->status = PAR_THINKING;
    return par_run(par, INT32_MAX);
}

int32_t par_states_seen(const Par *par)
{
    return par->seen;
}

int par_shots(const Par *par)
{
    return par->shots;
}

static Move move_to(Par *par, const Node *node)
{
    static const MoveType types[] = {[OUTCOME_MOVES] = MOVE_STEP,
                                     [OUTCOME_BITES] = MOVE_PULL,
                                     [OUTCOME_TRIGGERS] = MOVE_TRIGGER,
                                     [OUTCOME_DRAGS] = MOVE_DRAG,
                                     [OUTCOME_SWAPS] = MOVE_SWAP};
    const Node *parent = &par->walked.nodes[node->parent];
    const Direction direction = (Direction)node->direction;
    const Outcome outcome = ask(par, parent, node->member,
                                (Intent){node->by_shot ? INTENT_SHOT : INTENT_STEP, direction, 0});
    return (Move){
        .type = !node->by_shot && outcome.distance > 1 ? MOVE_SLIDE : types[outcome.type],
        .direction = direction,
        .from = {grid_point(&par->arrangements.grid, parent->tiles[node->member]),
                 parent->mechanisms},
        .to = outcome.after,
        .member = node->member,
        .target = outcome.target,
    };
}

const Move *par_route(Par *par, int *length)
{
    const Node *node = &par->walked.nodes[par->found];
    *length = node->steps;
    par->route = reallocate(par->route, (size_t)*length, sizeof(Move));
    for (; node->parent != NO_NODE; node = &par->walked.nodes[node->parent])
        par->route[node->steps - 1] = move_to(par, node);
    return par->route;
}

bool par_has_reached(const Par *par, int index)
{
    return par->reached[index];
}
