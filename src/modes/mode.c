#include "modes/mode.h"

#include "modes/cave_in/cave_in.h"
#include "modes/courier/courier.h"
#include "modes/quest/quest.h"
#include "modes/siege/siege.h"
#include "modes/solo/solo.h"
#include "modes/versus/versus.h"
#include "modes/wilds/wilds.h"

const Mode *mode_get(ModeId id)
{
    static const Mode *const modes[MODE_COUNT] = {
        [MODE_SOLO] = &solo_mode,       [MODE_VERSUS] = &versus_mode,
        [MODE_QUEST] = &quest_mode,     [MODE_WILDS] = &wilds_mode,
        [MODE_SIEGE] = &siege_mode,     [MODE_COURIER] = &courier_mode,
        [MODE_CAVE_IN] = &cave_in_mode,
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
        .width = mode_get(id)->default_width,
    };
}

void mode_room_id(const Mode *mode, int level, char id[MAP_ID_SIZE])
{
    text_format(id, MAP_ID_SIZE, "%s-%d", mode->id, level);
}
