/* The computer player of Siege. */
#pragma once

#include "modes/run.h"

Command siege_bot_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
