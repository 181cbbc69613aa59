/* Puzzle: an endless climb through generated rooms, with no enemies and no clock. */
#pragma once

#include "modes/mode.h"
#include "modes/puzzle/draft.h"

enum { PUZZLES_A_GRADE = 3, DAILY_GRADE = 4 };

/* Of the puzzle in play; 0 in a player's own map. */
int puzzle_grade(const Run *run);
