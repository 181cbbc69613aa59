#include "modes/wilds/chronicle.h"

#include <string.h>

#include "modes/wilds/lamp.h"

void chronicle_note(Run *run, const AiContext *ai, Event event)
{
    Chronicle *chronicle = &run->state.wilds.chronicle;
    chronicle->foes_beaten +=
        (event.type == EVENT_ENEMY_BEATEN || event.type == EVENT_ENEMY_TRAPPED) &&
        chronicle->foes_beaten < FIELD_LARGE;
    if (event.lives >= 0)
        return;
    const int page = ai_kind(ai, &run->world.actors[event.other])->page;
    const size_t length = strlen(chronicle->hurts);
    text_format(chronicle->hurts + length, sizeof chronicle->hurts - length, "%c", '0' + page);
}

void chronicle_look(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    uint64_t *met = &run->state.wilds.chronicle.met;
    FOR_EACH_CREATURE (id, world) {
        const int page = ai_kind(ai, &world->actors[id])->page;
        if (!page || *met >> page & 1 || !lamp_reveals(run, &world->actors[id]))
            continue;
        *met |= UINT64_C(1) << page;
        world_emit(world, (Event){.type = EVENT_MET,
                                  .actor = world_lead(world),
                                  .other = id,
                                  .at = world->actors[id].at});
    }
}

int chronicle_worst_foe(const Chronicle *chronicle, int *lives)
{
    int counts[MAX_PAGES] = {0};
    int worst = 0;
    for (const char *hurt = chronicle->hurts; *hurt; hurt++) {
        const int page = (*hurt - '0') & (MAX_PAGES - 1);
        if (++counts[page] >= counts[worst])
            worst = page;
    }
    *lives = counts[worst];
    return worst;
}
