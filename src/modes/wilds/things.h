/* The few things that the party carries, to use once. */
#pragma once

#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

/* From the next to be used; GOODS_NOTHING past the last. */
Goods things_at(const WildsState *wilds, int index);
bool things_has_room(const WildsState *wilds);
void things_add(WildsState *wilds, Goods thing);

/* The newest, if there is one and the hero is ready. */
void things_use(Run *run, const AiContext *ai, ActorId id);
