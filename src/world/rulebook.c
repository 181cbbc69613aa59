#include "world/rulebook.h"

#include "world/rules.h"

static Footing footing_at(const Room *room, MechanismState mechanisms, Point at)
{
    return tile_kinds[grid_square_in(room->grid, mechanisms, at).tile].footing;
}

static Item item_at(const Room *room, Point at)
{
    return room->world || room->keeps_items ? grid_item(room->grid, at) : ITEM_NONE;
}

/* Heels dig in before a bomb, as they do at the brink. */
static bool slides_on(const Room *room, RoomState state, Direction direction)
{
    const Point next = point_next(state.at, direction);
    return grid_tile(room->grid, state.at) == TILE_ICE &&
           footing_at(room, state.mechanisms, next) == FOOTING_FIRM &&
           item_at(room, next) != ITEM_BOMB;
}

static void step(const Room *room, Intent intent, Outcome *outcome)
{
    RoomState *state = &outcome->after;
    const Footing footing = footing_at(room, state->mechanisms, outcome->target);
    if (footing == FOOTING_BLOCKED || footing == FOOTING_DEEP) {
        outcome->type = OUTCOME_BLOCKED;
        return;
    }
    if (footing == FOOTING_BURNS && intent.type != INTENT_PLUNGE) {
        outcome->type = OUTCOME_BRINK;
        return;
    }
    for (state->at = outcome->target; slides_on(room, *state, intent.direction);
         outcome->distance++)
        state->at = point_next(state->at, intent.direction);
    state->mechanisms = mechanisms_after(state->mechanisms, grid_square(room->grid, state->at));
    outcome->type = OUTCOME_MOVES;
    outcome->target = state->at;
    outcome->falls = footing == FOOTING_BURNS;
}

static ActorId other_hero_at(const Room *room, Point at)
{
    const World *world = room->world;
    if (!world->hooks_stun_heroes || world->actors[room->mover].layer != LAYER_HERO)
        return NO_ACTOR;
    for (ActorId id = world_first_at(world, at); id != NO_ACTOR; id = world_next_at(world, id))
        if (id != room->mover && world->actors[id].layer == LAYER_HERO &&
            actor_is_grounded(&world->actors[id]))
            return id;
    return NO_ACTOR;
}

/* Whoever or whatever is on a tile comes before the tile itself. */
static OutcomeType hook_meets(const Room *room, MechanismState mechanisms, Point at, ActorId *actor)
{
    static const OutcomeType by_response[] = {
        [HOOK_PASSES] = OUTCOME_MISSES,
        [HOOK_HOLDS] = OUTCOME_BITES,
        [HOOK_SLIPS] = OUTCOME_SLIPS,
        [HOOK_TRIGGERS] = OUTCOME_TRIGGERS,
    };
    if (room->world) {
        *actor = world_find_at(room->world, at, LAYER_ENEMY);
        if (*actor != NO_ACTOR)
            return OUTCOME_HITS_ENEMY;
        *actor = other_hero_at(room, at);
        if (*actor != NO_ACTOR)
            return OUTCOME_HITS_HERO;
        if (item_at(room, at) != ITEM_NONE)
            return OUTCOME_FETCHES;
    }
    return by_response[tile_kinds[grid_square_in(room->grid, mechanisms, at).tile].hook];
}

static void shoot(const Room *room, Intent intent, Outcome *outcome)
{
    RoomState *state = &outcome->after;
    for (;; outcome->distance++) {
        outcome->type = hook_meets(room, state->mechanisms, outcome->target, &outcome->actor);
        if (outcome->type != OUTCOME_MISSES || outcome->distance >= HOOK_RANGE)
            break;
        outcome->target = point_next(outcome->target, intent.direction);
    }
    if (outcome->type == OUTCOME_BITES)
        state->at = point_toward(outcome->target, intent.direction, -1);
    if (outcome->type == OUTCOME_TRIGGERS)
        state->mechanisms =
            mechanisms_after(state->mechanisms, grid_square(room->grid, outcome->target));
    outcome->falls = footing_at(room, state->mechanisms, state->at) != FOOTING_FIRM;
}

Outcome rulebook_apply(const Room *room, RoomState state, Intent intent)
{
    Outcome outcome = {
        .after = state,
        .target = point_toward(state.at, intent.direction, intent.passed + 1),
        .distance = intent.passed + 1,
        .actor = NO_ACTOR,
    };
    if (intent.type == INTENT_SHOT)
        shoot(room, intent, &outcome);
    else
        step(room, intent, &outcome);
    return outcome;
}
