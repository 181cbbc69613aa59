/* The computer at the controls of a skiff, a rival's or a hero's. It has a person's keys. */
#pragma once

#include "modes/run.h"

Command pilot_command(const Run *run, const AiContext *ai, ActorId id, Skill skill);
