#include "world/rulebook.h"

#include "world/chain_path.h"
#include "world/pieces.h"
#include "world/rules.h"

/* The room as it is when a step or a shot begins, by which all of it is judged. */
typedef struct {
    const Room *room;
    MechanismState mechanisms;
    Point weight; /* where the mover's is */
} Outset;

static bool is_trodden(const Outset *outset, Point at)
{
    const Room *room = outset->room;
    return point_equal(at, outset->weight) || (room->partner && point_equal(at, *room->partner)) ||
           (room->world && pieces_is_trodden(room->world, at, room->mover));
}

static bool gate_is_open(const Outset *outset, Point gate)
{
    const Grid *grid = outset->room->grid;
    for (int i = 0; i < grid->plate_count; i++)
        if (!tile_is_movable((Tile)grid->squares[grid->plates[i]].tile) &&
            !is_trodden(outset, grid_point(grid, grid->plates[i])))
            return is_trodden(outset, gate);
    return true;
}

static inline Tile tile_at(const Outset *outset, Point at)
{
    const Tile tile = (Tile)grid_square_in(outset->room->grid, outset->mechanisms, at).tile;
    if (tile != TILE_GATE && tile != TILE_OPEN_GATE)
        return tile;
    return gate_is_open(outset, at) ? TILE_OPEN_GATE : TILE_GATE;
}

static inline Footing footing_at(const Outset *outset, Point at)
{
    return tile_kinds[tile_at(outset, at)].footing;
}

static Item item_at(const Room *room, Point at)
{
    return room->world || room->keeps_items ? grid_item(room->grid, at) : ITEM_NONE;
}

/* Heels dig in before a bomb, as they do at the brink. */
static bool slides_on(const Outset *outset, Point at, Direction direction)
{
    const Point next = point_next(at, direction);
    return grid_tile(outset->room->grid, at) == TILE_ICE &&
           footing_at(outset, next) == FOOTING_FIRM && item_at(outset->room, next) != ITEM_BOMB;
}

static void step(const Outset *outset, Intent intent, Outcome *outcome)
{
    RoomState *state = &outcome->after;
    outcome->target = point_next(state->at, intent.direction);
    const Footing footing = footing_at(outset, outcome->target);
    if (footing == FOOTING_BLOCKED || footing == FOOTING_DEEP) {
        outcome->type = OUTCOME_BLOCKED;
        return;
    }
    if (footing == FOOTING_BURNS && intent.type != INTENT_PLUNGE) {
        outcome->type = OUTCOME_BRINK;
        return;
    }
    for (state->at = outcome->target; slides_on(outset, state->at, intent.direction);
         outcome->distance++)
        state->at = point_next(state->at, intent.direction);
    state->mechanisms =
        mechanisms_after(state->mechanisms, grid_square(outset->room->grid, state->at));
    outcome->type = OUTCOME_MOVES;
    outcome->target = state->at;
    outcome->falls = footing == FOOTING_BURNS;
}

/* In a room for two the pair hold each other's hooks. Elsewhere only a rival stops one, or Avalon
 * once she is told to wait. */
static OutcomeType meets_party(const Room *room, Point at, ActorId *actor)
{
    const World *world = room->world;
    for (ActorId id = world_first_at(world, at); actor_in_party(id);
         id = world_next_at(world, id)) {
        if (id == room->mover || !actor_is_grounded(&world->actors[id]))
            continue;
        if (world_is_of_pair(world, id) || world->actors[id].is_braced)
            return OUTCOME_BITES;
        if (world->hooks_stun_heroes && id != COMPANION && room->mover != COMPANION) {
            *actor = id;
            return OUTCOME_HITS_HERO;
        }
    }
    return OUTCOME_MISSES;
}

/* Whoever or whatever is on a tile comes before the tile itself. */
static OutcomeType hook_meets(const Outset *outset, Point at, ActorId *actor)
{
    static const OutcomeType by_response[] = {
        [HOOK_PASSES] = OUTCOME_MISSES, [HOOK_HOLDS] = OUTCOME_BITES,
        [HOOK_SLIPS] = OUTCOME_SLIPS,   [HOOK_TRIGGERS] = OUTCOME_TRIGGERS,
        [HOOK_TURNS] = OUTCOME_MISSES,  [HOOK_DRAGS] = OUTCOME_DRAGS,
        [HOOK_SWAPS] = OUTCOME_SWAPS,
    };
    const Room *room = outset->room;
    if (room->world) {
        *actor = world_find_at(room->world, at, LAYER_ENEMY);
        if (*actor != NO_ACTOR && !actor_is(&room->world->actors[*actor], TRAIT_GHOSTLY))
            return actor_is(&room->world->actors[*actor], TRAIT_HEAVY) ? OUTCOME_BITES
                                                                       : OUTCOME_HITS_ENEMY;
        const OutcomeType met = meets_party(room, at, actor);
        if (met != OUTCOME_MISSES)
            return met;
        if (item_at(room, at) != ITEM_NONE)
            return OUTCOME_FETCHES;
    }
    if (room->partner && room->grid->is_for_two && point_equal(at, *room->partner))
        return OUTCOME_BITES;
    return by_response[tile_kinds[tile_at(outset, at)].hook];
}

static bool is_in_use(const Room *room, Point at)
{
    return (room->partner && point_equal(at, *room->partner)) ||
           (room->world && pieces_is_in_use(room->world, at, room->mover));
}

static bool takes_crate(const Outset *outset, Point at)
{
    const Tile tile = tile_at(outset, at);
    return (tile == TILE_LAVA || (tile_kinds[tile].footing == FOOTING_FIRM && tile != TILE_EXIT)) &&
           !is_in_use(outset->room, at);
}

/* Works out what comes of what the hook has met. False if it has to come back empty. */
static bool take_hold(const Outset *outset, Point before_target, Direction direction,
                      Outcome *outcome)
{
    const Grid *grid = outset->room->grid;
    RoomState *state = &outcome->after;
    if (outcome->type == OUTCOME_BITES) {
        if (tile_kinds[grid_tile(grid, before_target)].hook == HOOK_TURNS)
            return false;
        state->at = before_target;
    } else if (outcome->type == OUTCOME_TRIGGERS) {
        state->mechanisms = mechanisms_after(state->mechanisms, grid_square(grid, outcome->target));
    } else if (outcome->type == OUTCOME_DRAGS) {
        outcome->piece_to = point_next(state->at, direction);
        return takes_crate(outset, outcome->piece_to);
    } else if (outcome->type == OUTCOME_SWAPS) {
        if (is_in_use(outset->room, state->at))
            return false;
        outcome->piece_to = state->at;
        state->at = outcome->target;
    }
    return true;
}

static void shoot(const Outset *outset, Intent intent, Outcome *outcome)
{
    const Grid *grid = outset->room->grid;
    const Point from = outcome->after.at;
    ChainLink before = chain_link(grid, from, intent.direction, intent.passed);
    for (;; outcome->distance++) {
        const ChainLink head = chain_next(grid, before);
        outcome->target = head.at;
        outcome->type = point_equal(head.at, from) ? OUTCOME_SLIPS
                                                   : hook_meets(outset, head.at, &outcome->actor);
        if (outcome->type != OUTCOME_MISSES || outcome->distance >= HOOK_RANGE)
            break;
        before = head;
    }
    if (!take_hold(outset, before.at, intent.direction, outcome))
        outcome->type = OUTCOME_SLIPS;
    const Outset then = {outset->room, outcome->after.mechanisms, outcome->after.at};
    outcome->falls =
        outcome->type != OUTCOME_SWAPS && footing_at(&then, outcome->after.at) != FOOTING_FIRM;
}

Outcome rulebook_apply(const Room *room, RoomState state, Intent intent)
{
    Outset outset = {room, state.mechanisms, state.at};
    if (room->world && point_equal(room->world->actors[room->mover].at, state.at))
        outset.weight = actor_weight_at(&room->world->actors[room->mover]);
    Outcome outcome = {.after = state, .distance = intent.passed + 1, .actor = NO_ACTOR};
    if (intent.type == INTENT_SHOT)
        shoot(&outset, intent, &outcome);
    else
        step(&outset, intent, &outcome);
    return outcome;
}
