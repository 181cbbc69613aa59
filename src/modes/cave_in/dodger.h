/* The computer player of Cave-in. */
#pragma once

#include "modes/run.h"

Command dodger_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
