/* An event as words, such as " event=coin x=3 y=4 score=10". Its actor is named before them. */
#pragma once

#include "base/bytes.h"
#include "game/game.h"

#define EVENT_WORD " event="

/* False for those that mean nothing apart from the game that they came from. */
bool event_is_worth_telling(const Event *event);
void event_write(Bytes *out, const Game *game, const Event *event);
/* Adds it to the world's queue, if it could have happened to the actor `id`. */
bool event_read(Game *game, ActorId id, const char *words, Problem *problem);
