/* The computer player of Duel. It has only the keys that a person needs there. */
#pragma once

#include "modes/run.h"

Command duellist_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
