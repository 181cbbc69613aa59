#include "modes/siege/cart.h"

#include "modes/siege/defences.h"
#include "modes/siege/siege.h"
#include "modes/vehicle.h"
#include "world/collision.h"
#include "world/rules.h"

enum {
    REACH = FIXED_ONE + FIXED_ONE / 8, /* at which two things touch */
    SPEED_PER_HARM = TILES_PER_SECOND(3),
    RAMMING_SPEED = TILES_PER_SECOND(5),
    YANK_SPEED = TILES_PER_SECOND(15),
    HOOK_TICKS = 14,
    BLOW_TICKS = 18, /* before the same thing can be harmed again */
    PART_DRAG = 9,
    FRUIT_REPAIR = 40,
    CRYSTAL_SCORE = 100,
};

static bool is_solid(const Actor *actor)
{
    return actor->lives > 0 && !actor->armoured &&
           (actor->layer == LAYER_ENEMY || actor->layer == LAYER_THING);
}

static void harm(Run *run, const AiContext *ai, ActorId id, int amount)
{
    World *world = &run->world;
    Actor *target = &world->actors[id];
    if (world->tick < target->stunned_until || target->lives == 0)
        return;
    target->stunned_until = world->tick + BLOW_TICKS;
    target->lives = max_int(0, target->lives - amount);
    Event event = {.type = EVENT_ENEMY_HIT, .actor = FIRST_PLAYER, .other = id, .at = target->at};
    if (target->lives == 0) {
        world_queue_removal(world, id);
        event.type = target->layer == LAYER_ENEMY ? EVENT_ENEMY_BEATEN : EVENT_SHATTERED;
        event.score = target->summoned ? 0 : HIT_SCORE * ai_kind(ai, target)->health;
    }
    if (target->lives == 0 && ai_is(ai, target, KIND_CRYSTAL)) {
        event.type = EVENT_SMASHED;
        event.score = CRYSTAL_SCORE;
        defences_rouse(run, ai);
    }
    world_award(world, event);
}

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
            if (is_solid(other) && point_within(other->at, shot.at, 3) &&
                vector_length(vector_between(head, actor_position(other))) < FIXED_HALF + out / 6)
                return (CartShot){other->at, id, other->layer == LAYER_THING};
        }
    }
    return shot;
}

static void fire(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    Body *body = &world->actors[FIRST_PLAYER].body;
    const CartShot shot = cart_aim(world);
    vehicle_cast(world, FIRST_PLAYER, shot.at, HOOK_TICKS);
    if (shot.holds) {
        body->velocity = vector_sized(vector_between(body->at, vector_of(shot.at)), YANK_SPEED);
        world_emit(world, (Event){.type = EVENT_HOOK_BIT, .actor = FIRST_PLAYER, .at = shot.at});
    } else if (shot.actor != NO_ACTOR) {
        harm(run, ai, shot.actor, 1);
    }
}

/* How fast `from` closes on `to`, and along which line. */
static Fixed closing_speed(const Actor *from, const Actor *to, Vector *line)
{
    *line = vector_sized(actor_offset_to(from, to), FIXED_ONE);
    return vector_dot(vector_between(to->body.velocity, from->body.velocity), *line);
}

/* A part gives way and slides. A crystal throws back whatever fails to smash it. */
static void collide(Run *run, const AiContext *ai, Actor *mover, ActorId id)
{
    Actor *thing = &run->world.actors[id];
    Vector line;
    const Fixed speed = min_int(closing_speed(mover, thing, &line), YANK_SPEED);
    if (speed <= 0)
        return;
    if (!thing->body.floats)
        harm(run, ai, id, max_int(1, speed / SPEED_PER_HARM));
    else if (speed >= RAMMING_SPEED)
        harm(run, ai, id, 1);
    if (thing->body.floats)
        thing->body.velocity =
            vector_times(line, min_int(vector_dot(mover->body.velocity, line) * 3 / 2, YANK_SPEED));
    const Fixed recoil = thing->body.floats || thing->lives == 0 ? speed / 3 : speed * 3 / 2;
    mover->body.velocity = vector_plus(mover->body.velocity, vector_times(line, -recoil));
}

static void meet(Run *run, const AiContext *ai, ActorId id)
{
    Actor *cart = &run->world.actors[FIRST_PLAYER];
    const Actor *other = &run->world.actors[id];
    if (other->layer == LAYER_THING)
        collide(run, ai, cart, id);
    else if (!other->flies && !other->body.floats &&
             vector_length(cart->body.velocity) >= RAMMING_SPEED)
        harm(run, ai, id, 1);
    else
        defences_touch(run, ai, id);
}

static void slide(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *part = &world->actors[id];
    momentum_coast(&part->body, PART_DRAG * siege_friction(run->map.theme) / 100);
    if (momentum_roll(world, id) >= RAMMING_SPEED)
        harm(run, ai, id, 1);
    FOR_EACH_CREATURE (other_id, world) {
        const Actor *other = &world->actors[other_id];
        if (other_id == id || !is_solid(other) || !actor_is_within(part, other, FIXED_ONE))
            continue;
        if (other->layer == LAYER_THING)
            collide(run, ai, part, other_id);
        else if (vector_length(part->body.velocity) >= SPEED_PER_HARM)
            harm(run, ai, other_id, 2);
    }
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

static void drive(Run *run, const AiContext *ai, Command command)
{
    World *world = &run->world;
    Actor *cart = &world->actors[FIRST_PLAYER];
    const Chassis chassis = siege_chassis(run->map.theme);
    vehicle_reel_in(world, FIRST_PLAYER);
    momentum_obey(&cart->body, &chassis, command);
    if (command.type == COMMAND_FIRE && cart->activity == ACTIVITY_FREE)
        fire(run, ai);
    momentum_drive(&cart->body, &chassis);
    if (momentum_roll(world, FIRST_PLAYER) >= RAMMING_SPEED)
        world_emit(world, (Event){.type = EVENT_BUMPED, .actor = FIRST_PLAYER, .at = cart->at});
    gather(world, cart->at);
    FOR_EACH_DIRECTION (direction)
        gather(world, point_next(cart->at, direction));
    FOR_EACH_CREATURE (id, world)
        if (is_solid(&world->actors[id]) && actor_is_within(cart, &world->actors[id], REACH))
            meet(run, ai, id);
}

void cart_tick(Run *run, const AiContext *ai, Command command)
{
    World *world = &run->world;
    if (vehicle_is_running(&world->actors[FIRST_PLAYER]))
        drive(run, ai, command);
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        if (actor->layer == LAYER_THING && (actor->body.velocity.x || actor->body.velocity.y))
            slide(run, ai, id);
    }
}
