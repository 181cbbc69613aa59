/* Each profile's quickest run of each room. */
#pragma once

#include "level/map.h"
#include "modes/lap.h"
#include "store/files.h"

/* Each function here writes to `news` anything the player should be told, or an empty text. */

/* Where Lidia was through a room: a line of "tick x y" for each move. */
typedef struct {
    Tick ticks; /* 0 if there is no ghost */
    Bytes trail;
    Tick splits[LAP_CHECKPOINTS]; /* on a course: when it passed each; else 0 */
    size_t read; /* of the trail, to the start of the line that held at `asked_at` */
    Tick asked_at;
} Ghost;

Ghost ghost_read(const char *profile, const char *room, Problem *news);

/* Only if it is quicker than the one there is. */
bool ghost_offer(const char *profile, const char *room, const Ghost *ghost, Problem *news);

/* It reads on from where it was last asked. False before its first line and once it has left. */
bool ghost_position(Ghost *ghost, Tick tick, Point *at);
