/* Whose games and settings are in use, and what they should be told about their files. */
#pragma once

#include "match/settings.h"

typedef enum {
    FLAGGED_DIFFICULTY = 1 << 0,
    FLAGGED_MOVEMENT = 1 << 1,
    FLAGGED_GLYPHS = 1 << 2,
    FLAGGED_COLORS = 1 << 3,
    FLAGGED_SOUND = 1 << 4,
    FLAGGED_BELL = 1 << 5,
    FLAGGED_CHAT = 1 << 6,
    FLAGGED_MODEL = 1 << 7,
    FLAGGED_SILENCE = 1 << 8, /* and nothing in the game may switch sound on */
} Flagged;

/* The preferences that outrank the settings file, and are never stored. */
typedef struct {
    uint32_t flagged; /* Flagged bits */
    Preferences values;
} Overrides;

typedef struct {
    char name[PROFILE_SIZE];
    Preferences preferences;
    Preferences stored; /* as they stood when last loaded or stored */
    Problem notice;     /* empty once the player has seen it */
    bool cannot_write;  /* told already */
} Profile;

void profile_open(Profile *profile, const char *name, const Overrides *overrides);

/* Whatever has changed since the last time. */
void profile_store_settings(Profile *profile);

/* Makes it the notice, unless it is empty. A disk that cannot be written is told of once. */
void profile_tell(Profile *profile, const Problem *news);

/* What high scores call the profile with this name: the default one goes by the login. */
const char *profile_score_name(const char *name);
