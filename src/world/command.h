/* All that a member of the party can be told to do, by a person or by the computer. */
#pragma once

#include "base/point.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_STEP,   /* turn, and step if the rules allow */
    COMMAND_TURN,   /* only turn */
    COMMAND_PLUNGE, /* step even into lava */
    COMMAND_FIRE,
    COMMAND_HINT,
    COMMAND_FIRE_UP, /* seen from the side */
    COMMAND_PUNCH,
    COMMAND_KICK,
    COMMAND_SPIN,
    COMMAND_DRIFT, /* begin to, or stop */
    COMMAND_END_DRIFT,
    COMMAND_REWIND,
    COMMAND_ORDER_WAIT, /* to Avalon */
    COMMAND_ORDER_COME,
    COMMAND_ORDER_HOOK,
    COMMAND_COUNT
} CommandType;

/* As saves and recordings write them. */
extern const char *const direction_names[DIRECTION_COUNT];

typedef struct {
    CommandType type;
    Direction direction;
} Command;

static inline Command command_none(void)
{
    return (Command){.type = COMMAND_NONE};
}

static inline Command command_step(Direction direction)
{
    return (Command){COMMAND_STEP, direction};
}

static inline Command command_fire(void)
{
    return (Command){.type = COMMAND_FIRE};
}

/* For one who faces `facing`: it takes a turn first if that is not `aim`. */
static inline Command command_fire_toward(Direction facing, Direction aim)
{
    return facing == aim ? command_fire() : (Command){COMMAND_TURN, aim};
}
