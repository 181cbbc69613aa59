/* The computer player of Siege. */
#pragma once

#include "modes/run.h"

Command driver_command(Pilot *pilot, Mind *mind, const Run *run, ActorId seat);
