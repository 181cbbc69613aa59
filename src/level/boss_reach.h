/* Where a boss can be fought from. */
#pragma once

#include "level/map.h"
#include "level/survey.h"

typedef struct {
    const Survey *survey;
    bool possible[MECHANISM_STATES];
    bool *stood;    /* for each tile: a hero can be there */
    bool *open;     /* for each tile: the boss in hand can be hurt there */
    bool *blinks;   /* for each tile, once asked: one who blinks can appear there */
    KindId *roamer; /* for each tile: the kind of the last boss found able to go there */
} BossReach;

BossReach boss_reach_begin(const Survey *survey);
void boss_reach_free(BossReach *reach);

/* Whether another of his kind, asked about earlier, can be where he is, and so answers for both. */
bool boss_reach_is_known(const BossReach *reach, Placement boss);

/* Sets the flag in `can_strike` of each state from which the hook can hurt him. */
void boss_reach_find(BossReach *reach, Placement boss, const Bestiary *bestiary, bool *can_strike);
