#include "modes/siege/cart.h"

#include "modes/siege/defences.h"
#include "modes/siege/mind.h"
#include "modes/siege/parts.h"
#include "modes/siege/siege.h"
#include "modes/siege/stunts.h"
#include "modes/vehicle.h"
#include "world/collision.h"
#include "world/rules.h"

enum {
    REACH = FIXED_ONE + FIXED_ONE / 8, /* at which two things touch */
    HOOK_TICKS = 14,
    FRUIT_REPAIR = 40,
};

CartShot cart_aim(const World *world)
{
    const Body *body = &world->actors[FIRST_PLAYER].body;
    CartShot shot = {.actor = NO_ACTOR};
    for (Fixed out = FIXED_ONE; out <= HOOK_RANGE * FIXED_ONE; out += FIXED_HALF) {
        const Vector head = vector_plus(body->at, heading_vector(body->heading, out));
        const HookResponse response = tile_kinds[grid_tile(&world->grid, vector_tile(head))].hook;
        shot.at = vector_tile(head);
        if (response != HOOK_PASSES)
            return (CartShot){shot.at, NO_ACTOR, response == HOOK_HOLDS};
        /* The further out, the wider: there are only eight ways to aim. */
        FOR_EACH_CREATURE (id, world) {
            const Actor *other = &world->actors[id];
            if (parts_is_solid(other) && point_within(other->at, shot.at, 3) &&
                vector_length(vector_between(head, actor_position(other))) < FIXED_HALF + out / 6)
                return (CartShot){other->at, id, other->layer == LAYER_THING};
        }
    }
    return shot;
}

/* The one that a shot would swing from: none while there is something better to shoot at. */
static ActorId find_pylon(const AiContext *ai, const World *world)
{
    const ActorId pylon = stunts_pylon_in_reach(ai, world);
    const ActorId target = pylon == NO_ACTOR ? NO_ACTOR : cart_aim(world).actor;
    return target == NO_ACTOR || parts_include(ai, &world->actors[target]) ? pylon : NO_ACTOR;
}

static void fire(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Body *body = &world->actors[FIRST_PLAYER].body;
    const CartShot shot = cart_aim(world);
    const ActorId pylon = find_pylon(ai, world);
    if (pylon != NO_ACTOR) {
        stunts_begin_swing(run, pylon);
        return;
    }
    vehicle_cast(world, FIRST_PLAYER, shot.at, HOOK_TICKS);
    if (shot.holds) {
        body->velocity = vector_sized(vector_between(body->at, vector_of(shot.at)), YANK_SPEED);
        world_emit(world, (Event){.type = EVENT_HOOK_BIT, .actor = FIRST_PLAYER, .at = shot.at});
    } else if (shot.actor != NO_ACTOR) {
        parts_harm(run, ai, shot.actor, 1);
    }
}

static void meet(Run *run, const AiContext *ai, ActorId id)
{
    Actor *cart = &run->world.actors[FIRST_PLAYER];
    const Actor *other = &run->world.actors[id];
    if (other->layer == LAYER_THING)
        parts_collide(run, ai, cart, id);
    else if (stunts_blazes(run) && !ai_is(ai, other, KIND_WORM))
        parts_harm(run, ai, id, MIGHTY);
    else if (!other->flies && !other->body.floats &&
             vector_length(cart->body.velocity) >= RAMMING_SPEED)
        parts_harm(run, ai, id, 1);
    else
        defences_touch(run, ai, id);
}

/* Fruit mends the cart. */
static void gather(World *world, Point at)
{
    Actor *cart = &world->actors[FIRST_PLAYER];
    const Item item = grid_item(&world->grid, at);
    if (item == ITEM_COIN) {
        collision_take_item(world, FIRST_PLAYER, at, false);
    } else if (item == ITEM_FRUIT && vehicle_of(cart)->hull < FULL_HULL) {
        vehicle_of(cart)->hull = min_int(FULL_HULL, vehicle_of(cart)->hull + FRUIT_REPAIR);
        world_queue_square(world, at, (Square){.tile = TILE_FLOOR});
        world_emit(world, (Event){.type = EVENT_FRUIT, .actor = FIRST_PLAYER, .at = at});
    }
}

void cart_tick(Run *run, const AiContext *ai, Command command)
{
    World *world = &run->world;
    Actor *cart = &world->actors[FIRST_PLAYER];
    if (!vehicle_is_running(cart)) {
        stunts_cancel(run);
        return;
    }
    vehicle_reel_in(world, FIRST_PLAYER);
    if (command.type == COMMAND_FIRE && run->state.siege.swing)
        stunts_end_swing(run);
    else if (command.type == COMMAND_FIRE && cart->activity == ACTIVITY_FREE)
        fire(run, ai);
    stunts_drive(run, command);
    const Fixed impact = momentum_roll(world, FIRST_PLAYER);
    if (impact >= RAMMING_SPEED)
        world_emit(world, (Event){.type = EVENT_BUMPED, .actor = FIRST_PLAYER, .at = cart->at});
    if (impact > 0)
        run->state.siege.swing = 0;
    gather(world, cart->at);
    FOR_EACH_DIRECTION (direction)
        gather(world, point_next(cart->at, direction));
    FOR_EACH_CREATURE (id, world) {
        const Actor *other = &world->actors[id];
        const Fixed reach = ai_is(ai, other, KIND_MIND) ? MIND_REACH : REACH;
        if (parts_is_solid(other) &&
            actor_is_within(cart, other, stunts_blazes(run) ? reach + FIXED_HALF : reach))
            meet(run, ai, id);
    }
    run->state.siege.pylon = run->state.siege.swing ? 0 : max_int(0, find_pylon(ai, world));
}
