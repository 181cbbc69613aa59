/* The choices put to the party: by chests, vaults, bosses, pedlars and shrines. */
#pragma once

#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

/* Stocks the room's pedlar and shrine. */
void offers_open_room(Run *run, const AiContext *ai);

void offers_make(Run *run, OfferSource source);
void offers_answer_event(Run *run, const AiContext *ai, Event event);

/* In coins, at a pedlar's. */
int offers_price(const WildsState *wilds, Goods goods);

/* `choice` is one of the Goods. GOODS_NOTHING can be had whenever there is an offer. */
bool offers_can_take(const Run *run, int choice);
void offers_take(Run *run, int choice);
