/* The computer player in a room made for Versus. */
#pragma once

#include "modes/run.h"

Command racer_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
