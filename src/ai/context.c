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
    const Tick usual = scaled(ai, actor, ai_rule(ai, actor)->reaction, reaction_percent);
    return actor->haste ? max_int(1, usual * 100 / (100 + actor->haste)) : usual;
}

int ai_sight(const AiContext *ai, const Actor *actor)
{
    /* A sentinel is a part of a puzzle, which must work at any difficulty. */
    const int sight = ai_kind(ai, actor)->sight;
    return actor->stalks ? sight : scaled(ai, actor, sight, sight_percent);
}

void ai_reset(AiContext *ai, Difficulty difficulty, const char *const kinds[MAX_MODE_KINDS])
{
    for (ModeKind kind = 0; kind < MAX_MODE_KINDS; kind++)
        ai->kinds[kind] = kinds[kind] ? bestiary_find(ai->bestiary, kinds[kind]) : NO_KIND;
    ai->difficulty = difficulty;
    ai->on_wing.flying = true;
    distance_map_clear(&ai->on_foot);
    distance_map_clear(&ai->on_wing);
}
