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
    COMMAND_PUNCH, /* on wheels, drift */
    COMMAND_KICK,  /* seen from the side, hook upward */
    COMMAND_SPIN,
    COMMAND_GRIP, /* stop drifting */
} CommandType;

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
