#include "modes/mode.h"

#include "modes/quest/quest.h"
#include "modes/solo/solo.h"
#include "modes/versus/versus.h"

const Mode *mode_get(ModeId id)
{
    static const Mode *const modes[MODE_COUNT] = {
        [MODE_SOLO] = &solo_mode,
        [MODE_VERSUS] = &versus_mode,
        [MODE_QUEST] = &quest_mode,
    };
    return modes[id];
}

Setup mode_setup(ModeId id, uint64_t seed)
{
    return (Setup){
        .mode = id,
        .seed = seed,
        .difficulty = DIFFICULTY_NORMAL,
        .players = mode_get(id)->default_players,
        .rival_skill = SKILL_ADEPT,
        .room_limit = mode_get(id)->default_room_limit,
    };
}
