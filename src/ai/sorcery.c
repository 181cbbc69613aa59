#include "ai/ricochet.h"
#include "ai/thought.h"
#include "world/collision.h"

enum { BLINK_RADIUS = 7, SUMMON_RADIUS = 3, ELBOW_ROOM = 3, PLACE_TRIES = 60, ARRIVAL_TICKS = 45 };

/* Never on top of anyone, and never in the line of a hook that is simply being fired blind. */
static bool is_discreet(const World *world, Point at)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *member = &world->actors[id];
        if (member->present && (point_within(member->at, at, ELBOW_ROOM) || member->at.x == at.x ||
                                member->at.y == at.y))
            return false;
    }
    return true;
}

static bool find_place(const Thought *thought, Point around, int radius, Point *place)
{
    World *world = thought->world;
    for (int tries = 0; tries < PLACE_TRIES; tries++) {
        place->x = around.x - radius + rng_below(&world->rng, 2 * radius + 1);
        place->y = around.y - radius + rng_below(&world->rng, 2 * radius + 1);
        const Square square = grid_square(&world->grid, *place);
        if (square.tile == TILE_FLOOR && !square.item && gait_is_open(thought, *place) &&
            is_discreet(world, *place))
            return true;
    }
    return false;
}

static void puff(const Thought *thought, Point at)
{
    world_emit(thought->world, (Event){.type = EVENT_BLINK, .actor = thought->id, .at = at});
}

void sorcery_blink(const Thought *thought)
{
    Point place;
    if (!find_place(thought, thought->quarry, BLINK_RADIUS, &place))
        return;
    puff(thought, thought->self->at);
    world_move(thought->world, thought->id, place);
    thought->self->came_from = place;
    puff(thought, place);
}

static Actor conjured(const Thought *thought, Point at)
{
    Actor actor =
        actor_new(thought->mind->bestiary, mind_rule(thought->mind, thought->self)->makes, at);
    actor.summoned = true;
    return actor;
}

/* A fan of them, about the nearest of the eight ways to the quarry. */
void sorcery_throw(const Thought *thought)
{
    static const Point courses[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Point at = thought->self->at;
    const Point gap = {thought->quarry.x - at.x, thought->quarry.y - at.y};
    int straightest = 0;
    int best = INT32_MIN;
    for (int i = 0; i < COUNT_OF(courses); i++) {
        const int along = (courses[i].x * gap.x + courses[i].y * gap.y) * (i % 2 ? 71 : 100);
        straightest = along > best ? i : straightest;
        best = max_int(best, along);
    }
    const int count = mind_rule(thought->mind, thought->self)->count;
    for (int i = 0; i < count; i++) {
        Actor ball = conjured(thought, at);
        ball.course =
            courses[(straightest + i - count / 2 + COUNT_OF(courses)) % COUNT_OF(courses)];
        world_queue_arrival(thought->world, ball, mind_reaction(thought->mind, &ball));
    }
    world_emit(thought->world, (Event){.type = EVENT_THROW, .actor = thought->id, .at = at});
}

void sorcery_summon(const Thought *thought)
{
    World *world = thought->world;
    int wanted = mind_rule(thought->mind, thought->self)->count;
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        wanted -= actor->present && actor->summoned && actor->layer == LAYER_ENEMY;
    }
    for (Point place; wanted > 0 && find_place(thought, thought->self->at, SUMMON_RADIUS, &place);
         wanted--) {
        world_queue_arrival(world, conjured(thought, place), ARRIVAL_TICKS);
        puff(thought, place);
    }
}

/* Its lives are its energy: each ricochet takes one, and slows it. */
void sorcery_bounce(const Thought *thought)
{
    Actor *ball = thought->self;
    Point at = ball->at;
    if (ricochet_advance(&thought->world->grid, &at, &ball->course))
        ball->lives--;
    else
        world_move(thought->world, thought->id, at);
    const int spent = mind_kind(thought->mind, ball)->health - ball->lives;
    world_wake_in(thought->world, thought->id,
                  mind_reaction(thought->mind, ball) * (4 + spent) / 4);
}

void sorcery_burst(const Thought *thought)
{
    collision_burst(thought->world, thought->id);
}
