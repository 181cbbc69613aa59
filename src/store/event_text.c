#include "store/event_text.h"

#include <string.h>

#include "store/fields.h"
#include "world/rules.h"

static const Field event_fields[] = {
    INT_FIELD("other", Event, other, 0, MAX_ACTORS - 1),
    INT_FIELD("x", Event, at.x, -HOOK_RANGE, GRID_MAX_SIDE + HOOK_RANGE),
    INT_FIELD("y", Event, at.y, -HOOK_RANGE, GRID_MAX_SIDE + HOOK_RANGE),
    INT_FIELD("score", Event, score, -FIELD_LARGE, FIELD_LARGE),
    INT_FIELD("lives", Event, lives, -1000, 1000),
    {0},
};

bool event_is_worth_telling(const Event *event)
{
    return event->type != EVENT_BRINK && event->type != EVENT_STATE_CHANGED &&
           event->type != EVENT_HINT && event->type != EVENT_SHOT_COUNTED;
}

void event_write(Bytes *out, const Game *game, const Event *event)
{
    bytes_format(out, EVENT_WORD "%s", mode_event_kind(game_mode(game), event->type)->name);
    fields_write_changes(out, event_fields, &(Event){0}, event, NULL);
}

/* `word` ends at a space or the end of the line. EVENT_TYPE_COUNT if there is none. */
static EventType event_named(const Mode *mode, const char *word)
{
    const size_t length = strcspn(word, " \n");
    EventType type = 0;
    for (; type < EVENT_TYPE_COUNT; type++) {
        const char *name = mode_event_kind(mode, type)->name;
        if (name && strlen(name) == length && strncmp(name, word, length) == 0)
            break;
    }
    return type;
}

bool event_read(Game *game, ActorId id, const char *words, Problem *problem)
{
    World *world = &game->run.world;
    Event event = {.type = EVENT_TYPE_COUNT, .actor = id};
    if (strncmp(words, EVENT_WORD, strlen(EVENT_WORD)) == 0)
        event.type = event_named(game_mode(game), words + strlen(EVENT_WORD));
    if (event.type == EVENT_TYPE_COUNT)
        return FAIL(problem, "it tells of an event that its mode does not have");
    if (!fields_read_changes(words, event_fields, &event, NULL, problem))
        return false;
    if (id < 0 || id >= world->actor_count || event.other >= world->actor_count ||
        (!actor_in_party(id) && (event.score || event.lives)) || event.type == EVENT_HINT)
        return FAIL(problem, "it tells of someone who is not there");
    world_emit(world, event);
    return true;
}
