#include "ai/context.h"

const char *const difficulty_names[DIFFICULTY_COUNT] = {"gentle", "normal", "hard"};

static const int reaction_percent[DIFFICULTY_COUNT] = {150, 100, 75};
static const int sight_percent[DIFFICULTY_COUNT] = {75, 100, 135};

static int scaled(const AiContext *ai, const Actor *actor, int value, const int percent[])
{
    const bool hostile = actor->layer == LAYER_ENEMY || actor->layer == LAYER_MISSILE;
    return hostile ? max_int(1, value * percent[ai->difficulty] / 100) : value;
}

Tick ai_reaction(const AiContext *ai, const Actor *actor)
{
    return scaled(ai, actor, ai_rule(ai, actor)->reaction, reaction_percent);
}

int ai_sight(const AiContext *ai, const Actor *actor)
{
    return scaled(ai, actor, ai_kind(ai, actor)->sight, sight_percent);
}

void ai_reset(AiContext *ai, Difficulty difficulty)
{
    ai->difficulty = difficulty;
    ai->on_wing.flying = true;
    distance_map_clear(&ai->on_foot);
    distance_map_clear(&ai->on_wing);
}

ActorId ai_nearest(const AiContext *ai, const World *world, const char *kind, Point to)
{
    ActorId nearest = NO_ACTOR;
    int least = INT32_MAX;
    FOR_EACH_CREATURE (id, world) {
        const int distance = point_distance_squared(world->actors[id].at, to);
        if (distance < least && ai_is(ai, &world->actors[id], kind)) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

int ai_count(const AiContext *ai, const World *world, const char *kind)
{
    int count = 0;
    FOR_EACH_CREATURE (id, world)
        count += ai_is(ai, &world->actors[id], kind);
    return count;
}
