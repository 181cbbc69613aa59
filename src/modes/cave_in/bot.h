/* The computer player of Cave-in in a room with no storeys, where it climbs the pile as that grows.
 */
#pragma once

#include "modes/run.h"

Command cave_in_bot_command(const Run *run, ActorId seat);
