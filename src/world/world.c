#include "world/world.h"

#include "world/pieces.h"
#include "world/rules.h"
#include <assert.h>
#include <stddef.h>
#include <string.h>

void world_reset(World *world, const Grid *grid, uint64_t seed)
{
    memset(world, 0, offsetof(World, events));
    world->rng = rng_stream(seed, STREAM_WORLD);
    world->events.count = 0;
    world->actor_count = PARTY_SIZE;
    memset(world->actors, 0, PARTY_SIZE * sizeof(Actor));
    grid_copy(&world->grid, grid);
    world->next_mechanisms = grid->mechanisms;
    for (int i = 0; i < grid_area(grid); i++)
        world->first_on_tile[i] = NO_ACTOR;
}

/* The link that points at `id`, or at where it belongs, in the list of its tile. */
static int16_t *link_to(World *world, ActorId id)
{
    int16_t *link = &world->first_on_tile[grid_index(&world->grid, world->actors[id].at)];
    while (*link != NO_ACTOR && *link < id)
        link = &world->next_on_tile[*link];
    return link;
}

static void enter_tile(World *world, ActorId id)
{
    int16_t *link = link_to(world, id);
    world->next_on_tile[id] = *link;
    *link = (int16_t)id;
}

static void leave_tile(World *world, ActorId id)
{
    *link_to(world, id) = world->next_on_tile[id];
}

Actor actor_new(const Bestiary *bestiary, KindId kind, Point at)
{
    const Kind *traits = &bestiary->kinds[kind];
    return (Actor){
        .kind = kind,
        .layer = traits->layer,
        .stalks = bestiary->kinds[kind].first_state == STATE_STALK,
        .flies = traits->flies,
        .is_boss = traits->is_boss,
        .weakness = traits->weakness,
        .traits = traits->traits,
        .at = at,
        .came_from = at,
        .last_firm = at,
        .last_solid = at,
        .moved_at = -TICKS_PER_SECOND,
        .facing = DIRECTION_RIGHT,
        .lives = traits->health,
        .state = traits->first_state,
        .armoured = traits->states[0][traits->first_state].armoured,
    };
}

void world_seat(World *world, ActorId seat, Actor actor)
{
    actor.present = actor.entered = true;
    actor.wake = world->tick;
    world->actors[seat] = actor;
    world->bosses += actor.is_boss;
    enter_tile(world, seat);
}

ActorId world_spawn(World *world, Actor actor)
{
    ActorId id = PARTY_SIZE;
    while (id < world->actor_count && world->actors[id].present)
        id++;
    if (id == MAX_ACTORS)
        return NO_ACTOR;
    world->actor_count = max_int(world->actor_count, id + 1);
    world_seat(world, id, actor);
    return id;
}

void world_remove(World *world, ActorId id)
{
    Actor *actor = &world->actors[id];
    if (!actor->present)
        return;
    leave_tile(world, id);
    schedule_cancel(&world->schedule, id, actor->wake);
    actor->present = false;
    world->bosses -= actor->is_boss;
}

void world_move(World *world, ActorId id, Point to)
{
    Actor *actor = &world->actors[id];
    leave_tile(world, id);
    actor->came_from = actor->at;
    actor->at = to;
    actor->moved_at = world->tick;
    enter_tile(world, id);
}

void world_place(World *world, ActorId id, Point at)
{
    Actor *actor = &world->actors[id];
    world_move(world, id, at);
    actor->came_from = actor->last_firm = at;
    actor->activity = ACTIVITY_FREE;
    actor->chain = 0;
    world_wake_in(world, id, PLACED_TICKS);
}

void world_wake_in(World *world, ActorId id, Tick ticks)
{
    Actor *actor = &world->actors[id];
    schedule_cancel(&world->schedule, id, actor->wake);
    actor->wake = world->tick + ticks;
    schedule_book(&world->schedule, id, actor->wake);
}

ActorId world_next_due(const World *world, ActorId from)
{
    ActorId id = schedule_next_booked(&world->schedule, world->tick, from);
    while (id != NO_ACTOR && world->actors[id].wake != world->tick)
        id = schedule_next_booked(&world->schedule, world->tick, id + 1);
    return id;
}

ActorId world_next_present(const World *world, ActorId from)
{
    while (from < world->actor_count && !world->actors[from].present)
        from++;
    return from < world->actor_count ? from : NO_ACTOR;
}

int world_hero_count(const World *world)
{
    int count = 0;
    FOR_EACH_HERO (id, world)
        count++;
    return count;
}

ActorId world_lead(const World *world)
{
    FOR_EACH_HERO (id, world)
        return id;
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (world->actors[id].entered)
            return id;
    return FIRST_PLAYER;
}

ActorId world_nearest_hero(const World *world, Point to)
{
    ActorId nearest = world_lead(world);
    FOR_EACH_HERO (id, world)
        if (point_distance_squared(world->actors[id].at, to) <
            point_distance_squared(world->actors[nearest].at, to))
            nearest = id;
    return nearest;
}

bool world_is_of_pair(const World *world, ActorId id)
{
    int before = 0;
    for (ActorId other = 0; other < id; other++)
        before += world->actors[other].present;
    return world->grid.is_for_two && before < 2;
}

ActorId world_first_at(const World *world, Point at)
{
    const Grid *grid = &world->grid;
    return grid_contains(grid, at) ? world->first_on_tile[grid_index(grid, at)] : NO_ACTOR;
}

ActorId world_next_at(const World *world, ActorId id)
{
    return world->next_on_tile[id];
}

ActorId world_find_at(const World *world, Point at, Layer layer)
{
    ActorId id = world_first_at(world, at);
    while (id != NO_ACTOR && world->actors[id].layer != layer)
        id = world_next_at(world, id);
    return id;
}

ActorId world_nearest_of_kind(const World *world, KindId kind, Point to)
{
    ActorId nearest = NO_ACTOR;
    int least = INT32_MAX;
    FOR_EACH_CREATURE (id, world) {
        const int distance = point_distance_squared(world->actors[id].at, to);
        if (distance < least && world->actors[id].kind == kind) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

int world_count_kind(const World *world, KindId kind)
{
    int count = 0;
    FOR_EACH_CREATURE (id, world)
        count += world->actors[id].kind == kind;
    return count;
}

void world_emit(World *world, Event event)
{
    if (world->events.count < MAX_EVENTS)
        world->events.events[world->events.count++] = event;
}

void world_announce(World *world, EventType type, ActorId id)
{
    world_emit(world, (Event){.type = type, .actor = id, .at = world->actors[id].at});
}

void world_award(World *world, Event event)
{
    Actor *actor = &world->actors[event.actor];
    event.lives = clamp_int(event.lives, -actor->lives, MAX_LIVES - actor->lives);
    actor->lives += event.lives;
    actor->score += event.score;
    world_emit(world, event);
}

static void queue_change(World *world, Change change)
{
    assert(world->change_count < MAX_CHANGES);
    world->changes[world->change_count++] = change;
}

void world_queue_square(World *world, Point at, Square square)
{
    queue_change(world, (Change){.type = CHANGE_SQUARE, .at = at, .square = square});
}

void world_queue_removal(World *world, ActorId id)
{
    queue_change(world, (Change){.type = CHANGE_REMOVAL, .actor = id});
}

void world_queue_piece(World *world, ActorId id, Point at)
{
    queue_change(world, (Change){CHANGE_PIECE, id, at, grid_square(&world->grid, at)});
}

void world_queue_arrival(World *world, Actor actor, Tick delay)
{
    actor.wake = world->tick + delay;
    if (world->arrival_count < MAX_ARRIVALS)
        world->arrivals[world->arrival_count++] = actor;
}

void world_queue_mechanisms(World *world, MechanismState after)
{
    const MechanismState changed = after ^ world->grid.mechanisms;
    world->next_mechanisms =
        (MechanismState)((world->next_mechanisms & ~changed) | (after & changed));
}

static void admit(World *world, const Actor *arrival)
{
    const bool crowds = arrival->layer != LAYER_MISSILE && !arrival->body.floats &&
                        world_find_at(world, arrival->at, arrival->layer) != NO_ACTOR;
    const ActorId id = crowds ? NO_ACTOR : world_spawn(world, *arrival);
    if (id != NO_ACTOR)
        world_wake_in(world, id, arrival->wake - world->tick);
}

void world_apply_changes(World *world)
{
    /* First, so that none takes an id that an event of this tick still refers to. */
    for (int i = 0; i < world->arrival_count; i++)
        admit(world, &world->arrivals[i]);
    for (int i = 0; i < world->change_count; i++) {
        const Change *change = &world->changes[i];
        switch (change->type) {
        case CHANGE_SQUARE:
            world->grid.version += grid_is_arena(&world->grid) ||
                                   change->square.tile != grid_tile(&world->grid, change->at);
            *grid_edit(&world->grid, change->at) = change->square;
            break;
        case CHANGE_REMOVAL:
            world_remove(world, change->actor);
            break;
        case CHANGE_PIECE:
            pieces_move(world, change);
            break;
        }
    }

    world->change_count = world->arrival_count = 0;
    if ((world->next_mechanisms ^ world->grid.mechanisms) & MECHANISM_LEVER)
        pieces_report_losses(world);
    if (world->next_mechanisms != world->grid.mechanisms)
        grid_set_mechanisms(&world->grid, world->next_mechanisms);
}
