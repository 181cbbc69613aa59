/* The computer player of Cave-in. */
#pragma once

#include "modes/run.h"

Command cave_in_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
