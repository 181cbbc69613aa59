#include "ai/creature_turn.h"
#include "ai/ricochet.h"
#include "world/collision.h"
#include "world/rules.h"

enum { SUMMON_RADIUS = 3, PLACE_TRIES = 60, ARRIVAL_TICKS = 45 };

/* Never on top of anyone, and never in the line of a hook that is simply being fired blind. */
static bool is_away_from_party(const World *world, Point at)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *member = &world->actors[id];
        if (member->present && (point_within(member->at, at, ELBOW_ROOM) || member->at.x == at.x ||
                                member->at.y == at.y))
            return false;
    }
    return true;
}

bool creature_find_place(const CreatureTurn *turn, Point around, int radius, Point *place)
{
    World *world = turn->world;
    for (int tries = 0; tries < PLACE_TRIES; tries++) {
        place->x = around.x - radius + rng_below(&world->rng, 2 * radius + 1);
        place->y = around.y - radius + rng_below(&world->rng, 2 * radius + 1);
        const Square square = grid_square(&world->grid, *place);
        if (square.tile == TILE_FLOOR && !square.item && creature_can_enter(turn, *place) &&
            is_away_from_party(world, *place))
            return true;
    }
    return false;
}

static void puff(const CreatureTurn *turn, Point at)
{
    world_emit(turn->world, (Event){.type = EVENT_BLINK, .actor = turn->id, .at = at});
}

void creature_blink(const CreatureTurn *turn)
{
    /* Until the mirrors have turned, he cannot tell where they will lead. */
    if (turn->self->weakness == WEAKNESS_BENT_CHAIN && turn->world->shifts_at) {
        turn->self->thoughts = 0;
        return;
    }
    Point place;
    if (!creature_choose_lair(turn, &place) &&
        !creature_find_place(turn, turn->target, BLINK_RADIUS, &place))
        return;
    puff(turn, turn->self->at);
    world_move(turn->world, turn->id, place);
    turn->self->came_from = place;
    puff(turn, place);
}

static Actor conjured(const CreatureTurn *turn, Point at)
{
    Actor actor = actor_new(turn->ai->bestiary, ai_rule(turn->ai, turn->self)->makes, at);
    actor.summoned = true;
    return actor;
}

/* A fan of them, about the nearest of the eight ways to the target. */
void creature_throw(const CreatureTurn *turn)
{
    static const Point courses[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Point at = turn->self->at;
    const Point gap = {turn->target.x - at.x, turn->target.y - at.y};
    int straightest = 0;
    int best = INT32_MIN;
    for (int i = 0; i < COUNT_OF(courses); i++) {
        const int along = (courses[i].x * gap.x + courses[i].y * gap.y) * (i % 2 ? 71 : 100);
        straightest = along > best ? i : straightest;
        best = max_int(best, along);
    }
    const int count = ai_rule(turn->ai, turn->self)->count;
    for (int i = 0; i < count; i++) {
        Actor ball = conjured(turn, at);
        ball.course =
            courses[(straightest + i - count / 2 + COUNT_OF(courses)) % COUNT_OF(courses)];
        world_queue_arrival(turn->world, ball, ai_reaction(turn->ai, &ball));
    }
    world_emit(turn->world, (Event){.type = EVENT_THROW, .actor = turn->id, .at = at});
}

void creature_spit(const CreatureTurn *turn)
{
    Actor bolt = conjured(turn, turn->self->at);
    bolt.facing = turn->self->facing;
    world_queue_arrival(turn->world, bolt, 1);
    world_announce(turn->world, EVENT_THROW, turn->id);
}

void creature_summon(const CreatureTurn *turn)
{
    World *world = turn->world;
    int wanted = ai_rule(turn->ai, turn->self)->count;
    for (ActorId id = PARTY_SIZE; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        wanted -= actor->present && actor->summoned &&
                  actor->kind == ai_rule(turn->ai, turn->self)->makes &&
                  point_within(actor->at, turn->self->at, ai_kind(turn->ai, turn->self)->sight);
    }
    for (Point place;
         wanted > 0 && creature_find_place(turn, turn->self->at, SUMMON_RADIUS, &place); wanted--) {
        world_queue_arrival(world, conjured(turn, place), ARRIVAL_TICKS);
        puff(turn, place);
    }
}

/* Its lives are its energy: each ricochet takes one, and slows it. */
void creature_bounce(const CreatureTurn *turn)
{
    Actor *ball = turn->self;
    Point at = ball->at;
    if (ricochet_advance(&turn->world->grid, &at, &ball->course))
        ball->lives--;
    else
        world_move(turn->world, turn->id, at);
    const int spent = ai_kind(turn->ai, ball)->health - ball->lives;
    world_wake_in(turn->world, turn->id, ai_reaction(turn->ai, ball) * (4 + spent) / 4);
}

void creature_burst(const CreatureTurn *turn)
{
    collision_burst(turn->world, turn->id);
}
