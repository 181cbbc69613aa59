#include "modes/siege/defences.h"

#include "ai/astar.h"
#include "ai/state_machine.h"
#include "modes/siege/siege.h"
#include "modes/siege/worm.h"
#include "modes/vehicle.h"

enum {

    MOST_AMALGAMS = 5,
    MOST_MOTES = 60,
    MOST_ANTS = 12,
    MOTES_FROM_ONE = 4,
    ANT_RANGE = 40,
    ANT_STEPS_PLANNED = 4,
    RESPITE_TICKS = 30,
};

typedef struct {
    Run *run;
    const AiContext *ai;
    World *world;
    ActorId id;
    Actor *self;
    const Actor *cart;
} DefenceTurn;

typedef struct {
    ModeKind kind;
    void (*act)(const DefenceTurn *turn);
    int damage; /* to the cart that touches it */
    Fixed drag;
} Defence;

const DefenceHabits *defences_habits(const Run *run)
{
    enum { SECONDS = TICKS_PER_SECOND };
    static const DefenceHabits habits[DIFFICULTY_COUNT] = {
        [DIFFICULTY_GENTLE] = {60, 11 * SECONDS, 14 * SECONDS, 4, 3, 1, 0, 1},
        [DIFFICULTY_NORMAL] = {100, 8 * SECONDS, 10 * SECONDS, 3, 2, 2, 30, 1},
        [DIFFICULTY_HARD] = {160, 5 * SECONDS, 7 * SECONDS, 2, 2, 3, 50, 0},
    };
    return &habits[run->setup.difficulty];
}

void defences_release(World *world, const AiContext *ai, ModeKind kind, Point at)
{
    Actor actor = run_new_actor(ai, kind, grid_clamp(&world->grid, at));
    actor.summoned = actor.lives == 1;
    world_queue_arrival(world, ai_is(ai, &actor, KIND_ANT) ? actor : momentum_afloat(actor, 0), 1);
}

/* At the cart and beside it by turns, so that running straight is no escape. */
static void act_amalgam(const DefenceTurn *turn)
{
    Actor *self = turn->self;
    if (self->state == STATE_CHARGE) {
        Vector aim = actor_offset_to(self, turn->cart);
        siege_part(self)->aimed_true = !siege_part(self)->aimed_true;
        if (!siege_part(self)->aimed_true)
            aim = vector_plus(
                aim, heading_vector(rng_below(&turn->world->rng, HEADINGS), 3 * FIXED_ONE));
        self->body.velocity = vector_sized(aim, TILES_PER_SECOND(11));
    } else if (self->state == STATE_SWELL) {
        self->body.velocity = (Vector){0, 0};
    } else if (self->state == STATE_BURST) {
        const int room = MOST_MOTES - ai_count(turn->ai, turn->world, KIND_MOTE);
        for (int i = 0; i < min_int(MOTES_FROM_ONE, room); i++)
            defences_release(turn->world, turn->ai, KIND_MOTE, point_next(self->at, (Direction)i));
        world_emit(turn->world, (Event){.type = EVENT_BURST, .actor = turn->id, .at = self->at});
        world_queue_removal(turn->world, turn->id);
    }
}

static void act_mote(const DefenceTurn *turn)
{
    const Fixed speed = turn->self->state == STATE_CHARGE ? TILES_PER_SECOND(9) : 0;
    turn->self->body.velocity = heading_vector(rng_below(&turn->world->rng, HEADINGS), speed);
}

static void act_nest(const DefenceTurn *turn)
{
    if (point_within(turn->self->at, turn->cart->at, ai_sight(turn->ai, turn->self)) &&
        ai_count(turn->ai, turn->world, KIND_ANT) < MOST_ANTS)
        defences_release(turn->world, turn->ai, KIND_ANT, turn->self->at);
}

static void act_ant(const DefenceTurn *turn)
{
    Actor *self = turn->self;
    if (!point_within(self->at, turn->cart->at, ANT_RANGE - 1)) {
        world_queue_removal(turn->world, turn->id);
        return;
    }
    if (siege_part(self)->planned_steps < DIRECTION_COUNT)
        siege_part(self)->planned_steps =
            astar_plan(&turn->world->grid, self->at, turn->cart->at, ANT_STEPS_PLANNED);
    if (!astar_next(&siege_part(self)->planned_steps, &self->facing))
        return;
    const Point to = point_next(self->at, self->facing);
    if (grid_is_firm(&turn->world->grid, to) &&
        world_find_at(turn->world, to, LAYER_ENEMY) == NO_ACTOR)
        world_move(turn->world, turn->id, to);
    else
        siege_part(self)->planned_steps = 0;
}

/* Out of sight and in line with the cart, on a side where there is room. */
static void line_up(const DefenceTurn *turn, Direction facing, Fixed speed)
{
    const Point cart = turn->cart->at;
    if (!grid_contains(&turn->world->grid, point_toward(cart, facing, -OFF_SCREEN)))
        facing = direction_opposite(facing);
    turn->self->facing = facing;
    turn->self->body.velocity = heading_vector((Heading)facing * QUARTER_TURN, speed);
    momentum_place(turn->world, turn->id, vector_of(point_toward(cart, facing, -OFF_SCREEN)));
}

static void act_swooper(const DefenceTurn *turn)
{
    Actor *self = turn->self;
    Rng *rng = &turn->world->rng;
    if (self->state == STATE_RETREAT)
        world_queue_removal(turn->world, turn->id);
    else if (self->thoughts == 1)
        line_up(turn, rng_percent(rng, 50) ? DIRECTION_LEFT : DIRECTION_RIGHT,
                TILES_PER_SECOND(10));
    else
        defences_release(turn->world, turn->ai, KIND_GLOB,
                         (Point){self->at.x, self->at.y + rng_between(rng, -1, 1)});
}

static void act_glob(const DefenceTurn *turn)
{
    if (turn->self->state != STATE_BURST)
        return;
    if (actor_is_within(turn->self, turn->cart, GLOB_RADIUS))
        defences_touch(turn->run, turn->ai, turn->id);
    world_emit(turn->world, (Event){.type = EVENT_BURST, .actor = turn->id, .at = turn->self->at});
    world_queue_removal(turn->world, turn->id);
}

static void act_worm(const DefenceTurn *turn)
{
    worm_act(turn->run, turn->ai, turn->id);
}

static const Defence *defence_of(const AiContext *ai, const Actor *actor)
{
    static const Defence defences[] = {
        {KIND_AMALGAM, act_amalgam, 10, 14}, {KIND_MOTE, act_mote, 6, 0},
        {KIND_NEST, act_nest, 0, 0},         {KIND_ANT, act_ant, 4, 0},
        {KIND_SWOOPER, act_swooper, 0, 0},   {KIND_GLOB, act_glob, 20, 0},
        {KIND_WORM, act_worm, 35, 0},
    };
    for (int i = 0; i < COUNT_OF(defences); i++)
        if (ai_is(ai, actor, defences[i].kind))
            return &defences[i];
    return NULL;
}

bool defences_dent(Run *run, ActorId id, int damage)
{
    const bool is_dented = vehicle_damage(
        &run->world, (Event){.type = EVENT_DENTED, .actor = FIRST_PLAYER, .other = id},
        damage * defences_habits(run)->damage / 100, RESPITE_TICKS);
    if (is_dented)
        run->state.siege.combo = 0;
    return is_dented;
}

void defences_touch(Run *run, const AiContext *ai, ActorId id)
{
    World *world = &run->world;
    Actor *actor = &world->actors[id];
    const Defence *defence = defence_of(ai, actor);
    const bool is_worm = ai_is(ai, actor, KIND_WORM);
    if (!defence || !defence->damage || world->tick < run->state.siege.damped_until ||
        (is_worm && siege_part(actor)->has_struck))
        return;
    const bool dented = defences_dent(run, id, defence->damage);
    siege_part(actor)->has_struck |= is_worm && dented;
    if (ai_rule(ai, actor)->on[CUE_STRUCK] != STATE_NONE) {
        actor->struck = true;
        world_wake_in(world, id, 1);
    }
}

void defences_rouse(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const int smashed = ++run->state.siege.smashed;
    run->state.siege.crystals_left = max_int(0, run->state.siege.crystals_left - 1);
    if (smashed == 1)
        run->state.siege.amalgam_due = world->tick + 1;
    /* The first vault is for learning to drive. */
    if (run->state.siege.vault == 1)
        return;
    if (smashed == defences_habits(run)->swooper_after)
        run->state.siege.swooper_due = world->tick + 1;
    if (smashed % defences_habits(run)->worm_every == 0 &&
        ai_count(ai, world, KIND_WORM) < defences_habits(run)->most_worms &&
        run->state.siege.crystals_left > 0) {
        defences_release(world, ai, KIND_WORM, (Point){0, 0});
        world_emit(world, (Event){.type = EVENT_ROUSED,
                                  .actor = FIRST_PLAYER,
                                  .at = world->actors[FIRST_PLAYER].at});
    }
}

static bool is_due(const World *world, Tick *timer, Tick period)
{
    const bool due = *timer && world->tick >= *timer;
    *timer += due ? period : 0;
    return due;
}

static void move(Run *run, const AiContext *ai, ActorId id, const Defence *defence)
{
    World *world = &run->world;
    Actor *actor = &world->actors[id];
    momentum_coast(&actor->body, defence->drag);
    /* What crosses the view is done when it meets the edge. */
    if (!momentum_fly(world, id) && actor->state == STATE_CHARGE && !defence->drag) {
        actor->thoughts = ai_rule(ai, actor)->thoughts;
        world_wake_in(world, id, 1);
    }
    if (ai_is(ai, actor, KIND_WORM))
        worm_tick(run, ai, id);
}

void defences_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const Actor *cart = &world->actors[FIRST_PLAYER];
    if (is_due(world, &run->state.siege.amalgam_due, defences_habits(run)->amalgam_ticks) &&
        ai_count(ai, world, KIND_AMALGAM) < MOST_AMALGAMS) {
        const Vector out = heading_vector(rng_below(&world->rng, HEADINGS), OFF_SCREEN * FIXED_ONE);
        defences_release(world, ai, KIND_AMALGAM, vector_tile(vector_plus(cart->body.at, out)));
    }
    if (is_due(world, &run->state.siege.swooper_due, defences_habits(run)->swooper_ticks))
        defences_release(world, ai, KIND_SWOOPER, (Point){0, 0});

    FOR_EACH_CREATURE (id, world) {
        Actor *actor = &world->actors[id];
        const Defence *defence = defence_of(ai, actor);
        if (defence && world->tick < run->state.siege.damped_until) {
            world_wake_in(world, id, actor->wake - world->tick + 1);
            continue;
        }
        if (defence && actor->wake == world->tick) {
            state_machine_advance(ai, world, id, &(Senses){.steps = UNREACHABLE});
            world_wake_in(world, id, ai_reaction(ai, actor));
            defence->act(&(DefenceTurn){run, ai, world, id, actor, cart});
        }
        if (defence && actor->flies)
            move(run, ai, id, defence);
    }
}
