#include "modes/mode.h"

#define NAME_OF(id, prefix, name, ...) name,
const char *const mode_names[MODE_COUNT] = {MODE_LIST(NAME_OF)};

const Mode *mode_get(ModeId id)
{
#define RULES_OF(id, prefix, ...) &prefix##_mode,
    static const Mode *const modes[MODE_COUNT] = {MODE_LIST(RULES_OF)};
    return modes[id];
}

Setup mode_setup(ModeId id, uint64_t seed)
{
    return (Setup){
        .mode = id,
        .seed = seed,
        .difficulty = DIFFICULTY_NORMAL,
        .players = mode_get(id)->default_players,
        .skill = SKILL_MASTER,
        .rival_skill = SKILL_ADEPT,
        .room_limit = mode_get(id)->default_room_limit,
        .width = mode_get(id)->default_width,
    };
}

static const Field no_fields[] = {{0}};

const Field *mode_state_fields(const Mode *mode)
{
    return mode->state_fields ? mode->state_fields : no_fields;
}

const Field *mode_part_fields(const Mode *mode)
{
    return mode->part_fields ? mode->part_fields : no_fields;
}

const EventKind *mode_event_kind(const Mode *mode, EventType type)
{
    static const EventKind none = {0};
    if (type < FIRST_MODE_EVENT)
        return &world_event_kinds[type];
    return mode->events ? &mode->events[type] : &none;
}
