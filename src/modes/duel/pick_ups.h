/* What falls into the arena, for the first to stand on it. Each lasts the round at most. */
#pragma once

#include "modes/duel/duel.h"

void pick_ups_tick(Run *run, const AiContext *ai);

/* One of KIND_BOOTS and the rest, or PICK_UP_KINDS for anything else. */
ModeKind pick_ups_kind_of(const AiContext *ai, const Actor *actor);
