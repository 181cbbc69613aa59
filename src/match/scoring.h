/* Entering a game's result, and the times of its courses, in the tables of high scores. */
#pragma once

#include "match/persistence.h"

/* Its course is 0 in a mode that has none. */
Lap scoring_lap(const Persistence *kept, ActorId seat);
ScoreTable scoring_lap_table(const Persistence *kept);

/* False if the score has to wait. */
bool scoring_add_result(Persistence *kept);

/* A course is the same in practice as in the cup, so its time always counts. */
void scoring_add_laps(Persistence *kept);

/* Enters the scores that a full disk kept out, if it can now. */
void scoring_catch_up(Persistence *kept);
