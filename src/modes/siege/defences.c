#include "modes/siege/defences.h"

#include "ai/astar.h"
#include "ai/machine.h"
#include "modes/siege/siege.h"
#include "modes/vehicle.h"

enum {
    AMALGAM_TICKS = 8 * TICKS_PER_SECOND,
    SWOOPER_TICKS = 10 * TICKS_PER_SECOND,
    SWOOPER_AFTER = 3, /* crystals */
    WORM_EVERY = 2,
    MOST_AMALGAMS = 5,
    MOST_MOTES = 60,
    MOST_ANTS = 12,
    MOTES_FROM_ONE = 4,
    ANT_RANGE = 40,
    ANT_STEPS_PLANNED = 4,
    OFF_SCREEN = 15, /* tiles from the cart, at 80 x 24 */
    RESPITE_TICKS = 30,
};

typedef struct {
    Run *run;
    const Mind *mind;
    World *world;
    ActorId id;
    Actor *self;
    const Actor *cart;
} Beat;

typedef struct {
    const char *kind;
    void (*act)(const Beat *beat);
    int damage; /* to the cart that touches it */
    Fixed drag;
} Defence;

static void release(World *world, const Mind *mind, const char *kind, Point at, Tick delay)
{
    Actor actor = run_new_actor(mind, kind, grid_clamp(&world->grid, at));
    actor.summoned = actor.lives == 1;
    world_queue_arrival(world, mind_is(mind, &actor, "ant") ? actor : momentum_afloat(actor, 0),
                        delay);
}

/* At the cart and beside it by turns, so that running straight is no escape. */
static void act_amalgam(const Beat *beat)
{
    Actor *self = beat->self;
    if (self->state == STATE_CHARGE) {
        Vector aim = actor_offset_to(self, beat->cart);
        self->latch = !self->latch;
        if (!self->latch)
            aim = vector_plus(
                aim, heading_vector(rng_below(&beat->world->rng, HEADINGS), 3 * FIXED_ONE));
        self->body.velocity = vector_sized(aim, TILES_PER_SECOND(11));
    } else if (self->state == STATE_SWELL) {
        self->body.velocity = (Vector){0, 0};
    } else if (self->state == STATE_BURST) {
        const int room = MOST_MOTES - mind_count(beat->mind, beat->world, "mote");
        for (int i = 0; i < min_int(MOTES_FROM_ONE, room); i++)
            release(beat->world, beat->mind, "mote", point_next(self->at, (Direction)i), 1);
        world_emit(beat->world, (Event){.type = EVENT_BURST, .actor = beat->id, .at = self->at});
        world_queue_removal(beat->world, beat->id);
    }
}

static void act_mote(const Beat *beat)
{
    const Fixed speed = beat->self->state == STATE_CHARGE ? TILES_PER_SECOND(9) : 0;
    beat->self->body.velocity = heading_vector(rng_below(&beat->world->rng, HEADINGS), speed);
}

static void act_nest(const Beat *beat)
{
    if (point_within(beat->self->at, beat->cart->at, mind_sight(beat->mind, beat->self)) &&
        mind_count(beat->mind, beat->world, "ant") < MOST_ANTS)
        release(beat->world, beat->mind, "ant", beat->self->at, 1);
}

static void act_ant(const Beat *beat)
{
    Actor *self = beat->self;
    if (!point_within(self->at, beat->cart->at, ANT_RANGE - 1)) {
        world_queue_removal(beat->world, beat->id);
        return;
    }
    if (self->route < DIRECTION_COUNT)
        self->route = astar_route(&beat->world->grid, self->at, beat->cart->at, ANT_STEPS_PLANNED);
    if (!astar_next(&self->route, &self->facing))
        return;
    const Point to = point_next(self->at, self->facing);
    if (grid_is_firm(&beat->world->grid, to) &&
        world_find_at(beat->world, to, LAYER_ENEMY) == NO_ACTOR)
        world_move(beat->world, beat->id, to);
    else
        self->route = 0;
}

/* Out of sight and in line with the cart, on a side where there is room. */
static void line_up(const Beat *beat, Direction facing, Fixed speed)
{
    const Point cart = beat->cart->at;
    if (!grid_contains(&beat->world->grid, point_toward(cart, facing, -OFF_SCREEN)))
        facing = direction_opposite(facing);
    beat->self->facing = facing;
    beat->self->body.velocity = heading_vector((Heading)facing * QUARTER_TURN, speed);
    momentum_place(beat->world, beat->id, vector_of(point_toward(cart, facing, -OFF_SCREEN)));
}

static void act_swooper(const Beat *beat)
{
    Actor *self = beat->self;
    Rng *rng = &beat->world->rng;
    if (self->state == STATE_RETREAT)
        world_queue_removal(beat->world, beat->id);
    else if (self->beats == 1)
        line_up(beat, rng_percent(rng, 50) ? DIRECTION_LEFT : DIRECTION_RIGHT,
                TILES_PER_SECOND(10));
    else
        release(beat->world, beat->mind, "glob",
                (Point){self->at.x, self->at.y + rng_between(rng, -1, 1)}, 1);
}

static void act_glob(const Beat *beat)
{
    if (beat->self->state != STATE_BURST)
        return;
    if (actor_is_within(beat->self, beat->cart, GLOB_RADIUS))
        defences_touch(beat->run, beat->mind, beat->id);
    world_emit(beat->world, (Event){.type = EVENT_BURST, .actor = beat->id, .at = beat->self->at});
    world_queue_removal(beat->world, beat->id);
}

/* Its latch is whether it has struck on this pass. */
static void act_worm(const Beat *beat)
{
    Actor *self = beat->self;
    self->latch = false;
    if (self->state == STATE_AIM)
        line_up(beat, (Direction)rng_below(&beat->world->rng, DIRECTION_COUNT), 0);
    else
        self->body.velocity =
            heading_vector((Heading)self->facing * QUARTER_TURN,
                           self->state == STATE_CHARGE ? TILES_PER_SECOND(20) : 0);
}

static const Defence *defence_of(const Mind *mind, const Actor *actor)
{
    static const Defence defences[] = {
        {"amalgam", act_amalgam, 10, 14}, {"mote", act_mote, 6, 0},       {"nest", act_nest, 0, 0},
        {"ant", act_ant, 4, 0},           {"swooper", act_swooper, 0, 0}, {"glob", act_glob, 20, 0},
        {"worm", act_worm, 35, 0},
    };
    for (int i = 0; i < COUNT_OF(defences); i++)
        if (mind_is(mind, actor, defences[i].kind))
            return &defences[i];
    return NULL;
}

void defences_touch(Run *run, const Mind *mind, ActorId id)
{
    World *world = &run->world;
    Actor *actor = &world->actors[id];
    const Defence *defence = defence_of(mind, actor);
    const bool is_worm = mind_is(mind, actor, "worm");
    if (!defence || !defence->damage || (is_worm && actor->latch))
        return;
    const bool dented =
        vehicle_damage(world, (Event){.type = EVENT_DENTED, .actor = LIDIA, .other = id},
                       defence->damage, RESPITE_TICKS);
    actor->latch |= is_worm && dented;
    if (mind_rule(mind, actor)->on[CUE_STRUCK] != STATE_NONE) {
        actor->struck = true;
        world_wake_in(world, id, 1);
    }
}

void defences_rouse(Run *run, const Mind *mind)
{
    World *world = &run->world;
    const int smashed = ++run->tally[SIEGE_SMASHED];
    run->tally[SIEGE_LEFT] = max_int(0, run->tally[SIEGE_LEFT] - 1);
    if (smashed == 1)
        run->tally[SIEGE_AMALGAM_DUE] = world->tick + 1;
    if (smashed == SWOOPER_AFTER)
        run->tally[SIEGE_SWOOPER_DUE] = world->tick + 1;
    if (smashed % WORM_EVERY == 0 && run->tally[SIEGE_LEFT] > 0) {
        release(world, mind, "worm", (Point){0, 0}, 1);
        world_emit(world,
                   (Event){.type = EVENT_ROUSED, .actor = LIDIA, .at = world->actors[LIDIA].at});
    }
}

static bool is_due(Run *run, int timer, Tick period)
{
    const bool due = run->tally[timer] && run->world.tick >= run->tally[timer];
    run->tally[timer] += due ? period : 0;
    return due;
}

static void move(Run *run, const Mind *mind, ActorId id, const Defence *defence)
{
    World *world = &run->world;
    Actor *actor = &world->actors[id];
    momentum_coast(&actor->body, defence->drag);
    /* What crosses the view is done when it meets the edge. */
    if (!momentum_fly(world, id) && actor->state == STATE_CHARGE && !defence->drag) {
        actor->beats = mind_rule(mind, actor)->beats;
        world_wake_in(world, id, 1);
    }
    for (int i = 1; mind_is(mind, actor, "worm") && actor->state == STATE_CHARGE && i < WORM_LENGTH;
         i++)
        if (point_equal(point_toward(actor->at, actor->facing, -i), world->actors[LIDIA].at))
            defences_touch(run, mind, id);
}

void defences_tick(Run *run, const Mind *mind)
{
    World *world = &run->world;
    const Actor *cart = &world->actors[LIDIA];
    if (is_due(run, SIEGE_AMALGAM_DUE, AMALGAM_TICKS) &&
        mind_count(mind, world, "amalgam") < MOST_AMALGAMS) {
        const Vector out = heading_vector(rng_below(&world->rng, HEADINGS), OFF_SCREEN * FIXED_ONE);
        release(world, mind, "amalgam", vector_tile(vector_plus(cart->body.at, out)), 1);
    }
    if (is_due(run, SIEGE_SWOOPER_DUE, SWOOPER_TICKS))
        release(world, mind, "swooper", (Point){0, 0}, 1);

    FOR_EACH_CREATURE (id, world) {
        Actor *actor = &world->actors[id];
        const Defence *defence = defence_of(mind, actor);
        if (defence && actor->wake == world->tick) {
            machine_advance(mind, world, id, &(Senses){.steps = FIELD_UNREACHABLE});
            world_wake_in(world, id, mind_reaction(mind, actor));
            defence->act(&(Beat){run, mind, world, id, actor, cart});
        }
        if (defence && actor->flies)
            move(run, mind, id, defence);
    }
}
