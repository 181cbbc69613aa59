/* How the computer beats the boss of an arena: by the same tricks as a person. */
#pragma once

#include "ai/tactics.h"

/* NO_ACTOR if no boss with a weakness stands. */
ActorId boss_fight_foe(const World *world);
/* It dodges, and fights lesser enemies, as well. */
Command boss_fight_command(const Tactics *tactics, ActorId foe);
