#include "match/profile.h"

#include <string.h>

#define OVERRIDE(flag, member)                                                \
    {                                                                         \
        flag, offsetof(Preferences, member), sizeof((Preferences *)0)->member \
    }

static const struct {
    Flagged flag;
    size_t offset, size;
} members[] = {
    OVERRIDE(FLAGGED_DIFFICULTY, difficulty),
    OVERRIDE(FLAGGED_MOVEMENT, movement),
    OVERRIDE(FLAGGED_GLYPHS, glyphs),
    OVERRIDE(FLAGGED_COLORS, colors),
    OVERRIDE(FLAGGED_SOUND, music),
    OVERRIDE(FLAGGED_SOUND, effects),
    OVERRIDE(FLAGGED_BELL, bell),
    OVERRIDE(FLAGGED_CHAT, chat),
    OVERRIDE(FLAGGED_MODEL, chat_model),
};

void profile_open(Profile *profile, const char *name, const Overrides *overrides)
{
    text_format(profile->name, sizeof profile->name, "%s", name);
    Problem news = {0};
    settings_load(&profile->preferences, profile->name, &news);
    profile_tell(profile, &news);
    for (int i = 0; i < COUNT_OF(members); i++)
        if (overrides->flagged & members[i].flag)
            memcpy((char *)&profile->preferences + members[i].offset,
                   (const char *)&overrides->values + members[i].offset, members[i].size);
    profile->stored = profile->preferences;
}

void profile_store_settings(Profile *profile)
{
    Problem news = {0};
    settings_store_changes(&profile->stored, &profile->preferences, profile->name, &news);
    profile_tell(profile, &news);
    profile->stored = profile->preferences;
}

void profile_tell(Profile *profile, const Problem *news)
{
    const bool cannot_write = *news->text && news->kind == PROBLEM_CANNOT_WRITE;
    if (*news->text && !(cannot_write && profile->cannot_write))
        profile->notice = *news;
    profile->cannot_write |= cannot_write;
}

const char *profile_score_name(const char *name)
{
    const char *login = getenv("USER");
    return strcmp(name, DEFAULT_PROFILE) != 0 || !login ? name : login;
}
