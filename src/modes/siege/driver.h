/* The computer player of Siege. */
#pragma once

#include "modes/run.h"

Command driver_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
