#include "ai/mind.h"

const char *const difficulty_names[DIFFICULTY_COUNT] = {"gentle", "normal", "hard"};

static const int reaction_percent[DIFFICULTY_COUNT] = {150, 100, 75};
static const int sight_percent[DIFFICULTY_COUNT] = {75, 100, 135};

static int scaled(const Mind *mind, const Actor *actor, int value, const int percent[])
{
    const bool hostile = actor->layer == LAYER_ENEMY || actor->layer == LAYER_MISSILE;
    return hostile ? max_int(1, value * percent[mind->difficulty] / 100) : value;
}

Tick mind_reaction(const Mind *mind, const Actor *actor)
{
    return scaled(mind, actor, mind_rule(mind, actor)->reaction, reaction_percent);
}

int mind_sight(const Mind *mind, const Actor *actor)
{
    return scaled(mind, actor, mind_kind(mind, actor)->sight, sight_percent);
}

void mind_reset(Mind *mind, Difficulty difficulty)
{
    mind->difficulty = difficulty;
    mind->on_wing.flying = true;
    field_forget(&mind->on_foot);
    field_forget(&mind->on_wing);
}

ActorId mind_nearest(const Mind *mind, const World *world, const char *kind, Point to)
{
    ActorId nearest = NO_ACTOR;
    int least = INT32_MAX;
    FOR_EACH_CREATURE (id, world) {
        const int distance = point_distance_squared(world->actors[id].at, to);
        if (distance < least && mind_is(mind, &world->actors[id], kind)) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

int mind_count(const Mind *mind, const World *world, const char *kind)
{
    int count = 0;
    FOR_EACH_CREATURE (id, world)
        count += mind_is(mind, &world->actors[id], kind);
    return count;
}
