/* Which running copy of the game has a save, so that another can ask it to let go. The kernel
 * vouches for the process id, so no other program is ever signalled. */
#pragma once

#include "store/files.h"

/* Marks this process as the holder until the descriptor is closed. Negative on failure. */
int holder_claim(const Path *save);

/* Has the holder save and quit, and waits a few seconds for that. */
bool holder_dismiss(const Path *save, Problem *problem);
