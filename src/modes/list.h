/* The one table of modes. From a row come the ModeId, the name that `--mode` and stored files use,
 * and the names of its rules (`NAME_mode`) and of its screens (`NAME_ui`). */
#pragma once

// clang-format off
#define MODE_LIST(ROW)                      \
    ROW(MODE_SOLO,    solo,    "solo")      \
    ROW(MODE_VERSUS,  versus,  "versus")    \
    ROW(MODE_QUEST,   quest,   "quest")     \
    ROW(MODE_WILDS,   wilds,   "wilds")     \
    ROW(MODE_SIEGE,   siege,   "siege")     \
    ROW(MODE_COURIER, courier, "courier")   \
    ROW(MODE_CAVE_IN, cave_in, "cave-in")
// clang-format on

#define MODE_ID_OF(id, ...) id,
typedef enum { MODE_LIST(MODE_ID_OF) MODE_COUNT } ModeId;

extern const char *const mode_names[MODE_COUNT];
