/* What comes from the terminal. */
#pragma once

#include "input/key.h"

typedef enum {
    INPUT_KEY,
    INPUT_ABSENCE, /* focus lost, link stalled or program suspended: the player is not watching */
    INPUT_DISPLAY, /* its size or abilities changed, or it needs drawing afresh */
    INPUT_QUIT,
} InputType;

typedef struct {
    InputType type;
    Key key;
} Input;
