/* Saves a game on a thread of its own, so that a slow disk costs no frame. */
#pragma once

#include "store/saves.h"

typedef struct Autosave Autosave;

Autosave *autosave_new(const Bestiary *bestiary);
void autosave_free(Autosave *autosave);

/* Of the game as it is now. False, having done nothing, while the last one is still being written.
 * Nothing may change `save` until `autosave_finish`. */
bool autosave_begin(Autosave *autosave, Save *save, const Game *game);

/* Waits for any that is being written. */
void autosave_finish(Autosave *autosave);

/* Why the last one failed, once; otherwise an empty text. It does not wait. */
Problem autosave_news(Autosave *autosave);
