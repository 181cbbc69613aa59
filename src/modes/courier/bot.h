/* The computer player of Courier. */
#pragma once

#include "modes/run.h"

Command courier_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
