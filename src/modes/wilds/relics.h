/* What relics do. */
#pragma once

#include "modes/wilds/goods.h"
#include "modes/wilds/wilds.h"

void relics_take(Run *run, Goods relic);

/* Once the heroes and the creatures are in a room. */
void relics_open_room(Run *run);

/* Before anyone moves. Returns a bit for each hero whose next hurt will be paid for otherwise. */
unsigned relics_begin_tick(Run *run);
/* Takes back a life that a relic forbids, before anything is told of it. */
void relics_amend(Run *run, Event *event);
void relics_answer(Run *run, const AiContext *ai, Event event);
void relics_end_tick(Run *run, unsigned insured);

/* The most that a hero can hold. */
int relics_most_lives(const WildsState *wilds);
