/* The preferences in their file, which people may edit. */
#pragma once

#include "match/preferences.h"
#include "store/files.h"

Preferences settings_default(void);

Bindings bindings_of(const Preferences *preferences);

/* With no file, or a mistake in it, gives the defaults; a mistake is named with its line. */
bool settings_load(Preferences *preferences, const char *profile, Problem *problem);

/* Stores only what differs between `before` and `after`, so that neither flags nor another copy's
 * changes are written over. A file with a mistake in it is left alone. */
bool settings_store_changes(const Preferences *before, const Preferences *after,
                            const char *profile, Problem *problem);
