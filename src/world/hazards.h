/* What vents, bombs and sinking bridges do to the enemies who walk. */
#pragma once

#include "world/world.h"

/* For one who has just moved. */
void hazards_meet(World *world, ActorId id);
/* For all who stand on a vent, if this is the tick in which they light. */
void hazards_light_vents(World *world);
/* For all who have lost the ground from under them. Call it between ticks. */
void hazards_sink(World *world);
/* When a vent next lights under one of them, or TICK_NEVER. */
Tick hazards_next_tick(const World *world);
