/* The computer player of Courier. */
#pragma once

#include "modes/run.h"

Command aviator_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
