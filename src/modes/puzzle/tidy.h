/* Turns a hard layout into a room that looks built. */
#pragma once

#include "modes/puzzle/draft.h"

/* The draft must make its grade. False if what is left does not, or has a piece it can do without.
 */
bool tidy_draft(Workshop *shop, Draft *draft);
