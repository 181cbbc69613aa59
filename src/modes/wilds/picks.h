/* What the computer takes from an offer. */
#pragma once

#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

/* Always one that can be taken. */
Goods picks_choose(const Run *run);

/* Whether it would find anything worth having at this room's pedlar, or shrine. */
bool picks_wants(const Run *run, OfferSource source);
