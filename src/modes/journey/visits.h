/* The record of the rooms that a party has been in. */
#pragma once

#include "modes/run.h"

typedef enum { VISIT_ENTERED = 1, VISIT_CLEARED = 2, VISIT_IN_PAR = 4 } VisitMark;

enum { MOST_CHESTS_IN_A_ROOM = 6 };

bool visit_has(const JourneyState *journey, int room, VisitMark mark);
void visit_mark(JourneyState *journey, int room, VisitMark mark);

/* How many rooms have the mark: of that role, or of any. */
int visits_count_role(const JourneyState *journey, RoomRole role, VisitMark mark);
int visits_count(const JourneyState *journey, VisitMark mark);
bool visits_reach(const JourneyState *journey, DungeonId dungeon);

int visit_chests_opened(const JourneyState *journey, int room);
/* Notes which chests of the room in play are open; and opens those that were before. */
void visit_note_chests(JourneyState *journey, const Run *run);
void visit_restore_chests(const JourneyState *journey, Run *run);
