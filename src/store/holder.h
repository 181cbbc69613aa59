/* Which running copy of the game has a save, so that another can ask it to let go. The kernel
 * vouches for the process id, so no other program is ever signalled. */
#pragma once

#include "store/files.h"

/* Marks this process as the holder until the descriptor is closed. Negative on failure. */
int holder_claim(const Path *save);

/* Not to be asked of what this process holds, which would then be let go. */
bool holder_is_there(const Path *save);
/* Has the holder save and quit, and waits a few seconds for that. */
bool holder_dismiss(const Path *save, Problem *problem);
