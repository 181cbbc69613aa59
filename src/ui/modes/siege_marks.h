/* What Siege draws on the ground and in the air: warnings, the Worm, beams, sparks and flame. */
#pragma once

#include "ui/view/view.h"

void siege_marks_draw_ground(const View *view);
bool siege_marks_draw_actor(const View *view, ActorId id);
