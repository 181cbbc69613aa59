#include "ai/creature_turn.h"
#include "world/collision.h"
#include "world/rules.h"
#include "world/sight.h"

enum { REEL_RANGE = 9, NEAREST_SURFACING = 3, STARE_TILES = 9, LAIR_RADIUS = 8 };

static bool is_open(const World *world, Point at)
{
    return tile_is_passable(grid_tile(&world->grid, at), true);
}

/* As far as the count of its state, or up to it; over the brink if that comes first. */
static void haul(const CreatureTurn *turn, ActorId id)
{
    World *world = turn->world;
    Actor *victim = &world->actors[id];
    const Point footing = victim->last_firm;
    const Direction inward = direction_opposite(turn->self->facing);
    Point at = victim->at;
    for (int left = ai_rule(turn->ai, turn->self)->count;
         left > 0 && grid_is_firm(&world->grid, at) && point_steps(at, turn->self->at) > 1; left--)
        at = point_next(at, inward);
    collision_hurt(world,
                   (Event){.type = EVENT_STRUCK, .actor = id, .other = turn->id, .at = victim->at});
    world_place(world, id, at);
    victim->last_firm = footing;
}

void creature_reel(const CreatureTurn *turn)
{
    World *world = turn->world;
    world_announce(world, EVENT_THROW, turn->id);
    Point at = point_next(turn->self->at, turn->self->facing);
    for (int tiles = 0; tiles < REEL_RANGE && is_open(world, at); tiles++) {
        world_emit(world, (Event){.type = EVENT_REELED, .actor = turn->id, .at = at});
        const ActorId id = world_first_at(world, at);
        if (actor_in_party(id) && actor_is_grounded(&world->actors[id]) &&
            world->tick >= world->actors[id].safe_until) {
            haul(turn, id);
            return;
        }
        at = point_next(at, turn->self->facing);
    }
}

void creature_surface(const CreatureTurn *turn)
{
    World *world = turn->world;
    Point place = turn->self->at;
    int seen = 0;
    FOR_EACH_DIRECTION (direction) {
        for (int tiles = 1; tiles <= HOOK_RANGE; tiles++) {
            const Point at = point_toward(turn->target, direction, tiles);
            if (!is_open(world, at))
                break;
            if (tiles >= NEAREST_SURFACING && creature_can_enter(turn, at) &&
                rng_below(&world->rng, ++seen) == 0)
                place = at;
        }
    }
    world_announce(world, EVENT_BLINK, turn->id);
    world_move(world, turn->id, place);
    turn->self->came_from = place;
    world_announce(world, EVENT_BLINK, turn->id);
}

void creature_drift(const CreatureTurn *turn)
{
    if (point_equal(turn->self->at, turn->target))
        return;
    turn->self->facing = direction_between(turn->self->at, turn->target);
    world_move(turn->world, turn->id, point_next(turn->self->at, turn->self->facing));
}

void creature_fade(const CreatureTurn *turn)
{
    world_announce(turn->world, EVENT_FADED, turn->id);
    world_queue_removal(turn->world, turn->id);
}

bool creature_is_abashed(const CreatureTurn *turn)
{
    const Point at = turn->self->at;
    FOR_EACH_HERO (id, turn->world) {
        const Actor *hero = &turn->world->actors[id];
        if (actor_is(turn->self, TRAIT_SHY) && !point_equal(hero->at, at) &&
            point_within(hero->at, at, STARE_TILES) &&
            direction_between(hero->at, at) == hero->facing)
            return true;
    }
    return false;
}

bool creature_notices(const CreatureTurn *turn)
{
    const World *world = turn->world;
    if (!actor_is(turn->self, TRAIT_HEARS))
        return !world->is_wild || sight_is_clear(&world->grid, turn->self->at, turn->target);
    FOR_EACH_HERO (id, world)
        if (world->actors[id].chain > 0 || point_steps(world->actors[id].at, turn->self->at) <= 1)
            return true;
    return false;
}

bool creature_is_beyond_lair(const CreatureTurn *turn, Point at)
{
    return turn->self->is_boss && ai_kind(turn->ai, turn->self)->page &&
           !point_within(at, turn->self->last_solid, LAIR_RADIUS);
}
