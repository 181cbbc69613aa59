/* The computer player of Courier. */
#pragma once

#include "modes/run.h"

Command aviator_command(Pilot *pilot, Mind *mind, const Run *run, ActorId seat);
