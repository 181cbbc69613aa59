/* What the players can tell Avalon to do, and how she does it. */
#pragma once

#include "ai/leg.h"
#include "ai/tactics.h"

typedef enum {
    ORDER_FOLLOW,
    ORDER_WATCH,    /* keeps out of the way of a puzzle for one, or of a boss */
    ORDER_STAY,     /* wherever she next stands still */
    ORDER_WAIT,     /* at the spot */
    ORDER_COME,     /* up to the spot, and then stay */
    ORDER_HOOK,     /* what is at the spot */
    ORDER_OWN_MOVE, /* in a room for two: the solver's next walk and shot */
    ORDER_WEIGH,    /* there too: the solver's move if that hooks the spot, and else ORDER_HOOK */
} OrderType;

/* Starts as {0}. */
typedef struct {
    OrderType type;
    Point spot;
    Tick given_at;
    bool has_helped; /* with a puzzle that is for one */
} Orders;

static inline bool orders_is_order(CommandType type)
{
    return type == COMMAND_ORDER_WAIT || type == COMMAND_ORDER_COME || type == COMMAND_ORDER_HOOK;
}

static inline bool orders_are_given(const Orders *orders)
{
    return orders->type > ORDER_WATCH;
}

void orders_give(Orders *orders, Leg *leg, AiContext *ai, World *world, ActorId hero,
                 CommandType order);

/* Each tick, for what ends an order: a rewind, a hero at the exit, or a boss's fall. */
void orders_notice(Orders *orders, World *world);

/* Her next command, if orders are given. */
Command orders_carry_out(Orders *orders, Leg *leg, AiContext *ai, World *world,
                         const Tactics *tactics);
