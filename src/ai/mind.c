#include "ai/mind.h"

const char *const difficulty_names[DIFFICULTY_COUNT] = {"gentle", "normal", "hard"};

static const int reaction_percent[DIFFICULTY_COUNT] = {150, 100, 75};
static const int sight_percent[DIFFICULTY_COUNT] = {75, 100, 135};

static int scaled(const Mind *mind, const Actor *actor, int value, const int percent[])
{
    return actor->layer == LAYER_ENEMY ? max_int(1, value * percent[mind->difficulty] / 100)
                                       : value;
}

Tick mind_reaction(const Mind *mind, const Actor *actor)
{
    return scaled(mind, actor, mind_kind(mind, actor)->states[actor->state].reaction,
                  reaction_percent);
}

int mind_sight(const Mind *mind, const Actor *actor)
{
    return scaled(mind, actor, mind_kind(mind, actor)->sight, sight_percent);
}
