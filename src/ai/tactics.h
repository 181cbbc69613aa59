/* Fighting, dodging and following a path, for anyone the computer steers who carries a hook. */
#pragma once

#include "ai/context.h"
#include "ai/danger.h"

/* One of them, at the moment of choosing a command. */
typedef struct {
    const World *world;
    Search *search;
    ActorId id;
    const Actor *self;
    Tick pause; /* what they lose between one move and the next */
    Danger danger;
} Tactics;

void tactics_begin(Tactics *tactics, const AiContext *ai, const World *world, ActorId id,
                   Tick pause);

/* Gets out of the way of a charge, a missile or a vent; no command if none threatens. */
Command tactics_dodge(const Tactics *tactics);

/* Turns to or fires at the nearest enemy in line within `range` that the hook can hurt. */
Command tactics_attack(const Tactics *tactics, int range);

/* The next command along the last search's path to its goal; none while it is wiser to wait. */
Command tactics_follow(const Tactics *tactics);

/* Whether a blow is on its way there, or an enemy beside it is about to move. */
bool tactics_is_risky(const Tactics *tactics, Point at);

/* The time a move takes, plus a price for the bombs and enemies around it. */
int64_t tactics_move_cost(const Tactics *tactics, const Move *move);

/* What picking up the item `at` is worth, in ticks of detour. */
int tactics_item_worth(const Tactics *tactics, Point at);

/* Whether the move works the levers. */
static inline bool tactics_moves_bridges(const Move *move)
{
    return (move->from.mechanisms ^ move->to.mechanisms) & MECHANISM_LEVER;
}
