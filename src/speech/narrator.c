#include "speech/narrator.h"

typedef struct {
    const char *occasion; /* names a set of lines */
    int weight;           /* a heavier remark may follow sooner */
    int percent;
} Prompt;

static const Prompt prompts[EVENT_TYPE_COUNT] = {
    [EVENT_ROOM_ENTERED] = {"room", 3, 100},    [EVENT_HOOK_SLIPPED] = {"slip", 1, 40},
    [EVENT_LANDED] = {"pull", 1, 25},           [EVENT_COIN] = {"coin", 1, 25},
    [EVENT_FRUIT] = {"fruit", 2, 80},           [EVENT_CHEST] = {"chest", 3, 100},
    [EVENT_BOMB_DESTROYED] = {"defuse", 1, 60}, [EVENT_BOMB_TOUCHED] = {"bomb", 3, 100},
    [EVENT_BURNED] = {"lava", 3, 100},          [EVENT_STRUCK] = {"hurt", 3, 100},
    [EVENT_ENEMY_HIT] = {"hit", 1, 25},         [EVENT_ENEMY_BEATEN] = {"beaten", 2, 70},
    [EVENT_RIVAL_STUNNED] = {"stun", 2, 80},
};

enum { LIGHT_GAP = 6 * TICKS_PER_SECOND };

void narrator_start(Narrator *narrator, Lines *lines, uint64_t seed)
{
    narrator->lines = lines;
    narrator->rng = rng_stream(seed, STREAM_SPEECH);
    narrator->log.count = 0;
    narrator->notes = (Notes){0};
    narrator->spoke_at = -LIGHT_GAP;
}

static void remark(Narrator *narrator, const Game *game, ActorId id, const Prompt *prompt)
{
    const Tick gap = LIGHT_GAP / (prompt->weight * prompt->weight);
    if (game->run.ticks - narrator->spoke_at < gap || !rng_percent(&narrator->rng, prompt->percent))
        return;
    const char *line =
        lines_draw(narrator->lines, game_kind(game, id)->id, prompt->occasion, &narrator->rng);
    if (!line)
        return;
    Entry entry = notes_entry(game, ENTRY_SPEECH, id);
    text_format(entry.text, sizeof entry.text, "%s", line);
    log_add(&narrator->log, &entry);
    narrator->spoke_at = game->run.ticks;
}

void narrator_listen(Narrator *narrator, const Game *game)
{
    const EventQueue *queue = &game->run.world.events;
    for (int i = 0; i < queue->count; i++) {
        const Event *event = &queue->events[i];
        notes_hear(&narrator->notes, &narrator->log, game, event);
        if (prompts[event->type].occasion)
            remark(narrator, game, event->actor, &prompts[event->type]);
    }
}
