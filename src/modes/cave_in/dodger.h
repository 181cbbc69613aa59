/* The computer player of Cave-in. */
#pragma once

#include "modes/run.h"

Command dodger_command(Pilot *pilot, Mind *mind, const Run *run, ActorId seat);
