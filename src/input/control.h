/* What a player's keys are for, and the command that each asks for in a mode. */
#pragma once

#include "modes/mode.h"

/* The first four match Direction, and punch, kick and spin are the mode's buttons. */
typedef enum {
    CONTROL_RIGHT,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_UP,
    CONTROL_FIRE,
    CONTROL_HINT,
    CONTROL_PUNCH,
    CONTROL_KICK,
    CONTROL_SPIN,
    CONTROL_TURN, /* changes what the next direction asks for */
    CONTROL_REWIND,
    CONTROL_COUNT
} Control;

static inline bool control_is_direction(Control control)
{
    return control <= CONTROL_UP;
}

/* No command for a button that the mode does not use. */
static inline Command control_command(const Mode *mode, Control control)
{
    if (control_is_direction(control))
        return command_step((Direction)control);
    if (control > CONTROL_SPIN)
        return (Command){.type = control == CONTROL_REWIND && mode_walks(mode) ? COMMAND_REWIND
                                                                               : COMMAND_NONE};
    if (control >= CONTROL_PUNCH)
        return (Command){.type = mode->buttons[control - CONTROL_PUNCH]};
    return (Command){.type = control == CONTROL_FIRE ? COMMAND_FIRE : COMMAND_HINT};
}
