/* Where the dungeon's computer player goes next: to a prize that is worth the way, or to an exit.
 */
#pragma once

#include "ai/bot.h"
#include "ai/tactics.h"

typedef struct {
    Tick step_pause;  /* after each step in a straight line */
    Tick think_pause; /* after turning or firing */
    int attack_range;
    int greed_percent;
    bool hooks_rival;
} SkillTraits;

extern const SkillTraits skill_traits[SKILL_COUNT];

/* What one decision has to go on. */
typedef struct {
    Bot *bot;
    const World *world;
    const BotGoals *goals;
    const AiContext *ai;
    Planner *planner;
    Tactics tactics;
    bool is_stalked;
} Turn;

/* False if there is nowhere to go. */
bool bot_goal_choose(const Turn *turn);

/* Of the prize there; 0 if there is none. */
int bot_goal_worth(const Turn *turn, Point at);

/* For a search whose context is a Turn. */
int64_t bot_goal_travel_cost(const void *context, const Move *move);
bool bot_goal_is_attained(const void *context, Point at);
bool bot_goal_is_exit(const void *context, Point at);
