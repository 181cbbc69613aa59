/* The computer player of the Wilds. It knows only the ground that it has seen. */
#pragma once

#include "modes/wilds/wilds.h"

Command explorer_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
