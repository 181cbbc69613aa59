/* How the computer fights in the Wilds. It heeds only the creatures that it can see. */
#pragma once

#include "ai/tactics.h"
#include "modes/wilds/wilds.h"

/* False if there is no fight to think of. The command may then be none, to wait. */
bool fighter_command(Bot *bot, const Run *run, const Tactics *tactics, bool is_hurried,
                     Command *command);

/* Whether the ground that a move needs has been seen. */
bool fighter_knows(const Run *run, const Move *move);
