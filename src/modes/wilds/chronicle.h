/* Keeping the record that a run's story is told from. */
#pragma once

#include "modes/wilds/wilds.h"

void chronicle_note(Run *run, const AiContext *ai, Event event);

/* Notes any kind that has come into sight for the first time. */
void chronicle_look(Run *run, const AiContext *ai);

/* The page of the kind that has taken most lives, and how many; 0 for the ground itself. */
int chronicle_worst_foe(const Chronicle *chronicle, int *lives);
