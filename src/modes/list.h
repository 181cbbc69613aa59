/* The one table of modes. A row gives the ModeId; the prefix of its rules (`PREFIX_mode`) and its
 * screens (`PREFIX_ui`); the name that `--mode` and stored files use; and the type of its state. */
#pragma once

#include "modes/cave_in/state.h"
#include "modes/courier/state.h"
#include "modes/duel/state.h"
#include "modes/journey/state.h"
#include "modes/puzzle/state.h"
#include "modes/siege/state.h"
#include "modes/wilds/state.h"

typedef struct {
    char unused;
} NoState;

// clang-format off
#define MODE_LIST(ROW)                                  \
    ROW(MODE_SOLO,    solo,    "solo",    JourneyState) \
    ROW(MODE_VERSUS,  versus,  "versus",  NoState)      \
        ROW(MODE_DUEL,    duel,    "duel",    DuelState)    \
    ROW(MODE_QUEST,    quest,   "quest",   JourneyState) \
    ROW(MODE_WILDS,   wilds,   "wilds",   WildsState)   \
    ROW(MODE_SIEGE,   siege,   "siege",   SiegeState)   \
    ROW(MODE_COURIER, courier, "courier", CourierState) \
    ROW(MODE_CAVE_IN, cave_in, "cave-in", CaveInState) \
    ROW(MODE_PUZZLE,  puzzle,  "puzzle",  PuzzleState)
// clang-format on

#define MODE_ID_OF(id, ...) id,
typedef enum { MODE_LIST(MODE_ID_OF) MODE_COUNT } ModeId;

#define MODE_STATE_OF(id, prefix, name, State) State prefix;
typedef union {
    JourneyState journey; /* for what Solo and Quest share */
    MODE_LIST(MODE_STATE_OF)
} ModeState;

extern const char *const mode_names[MODE_COUNT];
