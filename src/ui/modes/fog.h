/* Underground in the Wilds: what is not in sight is dimmed, and what never was is black. */
#pragma once

#include "ui/view/view.h"

/* Over the ground and what lies on it. */
void fog_draw(const View *view);

/* True for a creature that is out of sight, or that it has drawn in disguise. */
bool fog_covers_actor(const View *view, ActorId id);
