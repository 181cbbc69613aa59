#include "ai/machine.h"

static bool cue_holds(Cue cue, const Kind *kind, const Actor *actor, const Senses *senses)
{
    const bool reachable = senses->steps != FIELD_UNREACHABLE;
    switch (cue) {
    case CUE_TOUCHES:
        return senses->steps == 0;
    case CUE_DONE:
        return actor->beats >= kind->states[actor->state].beats;
    case CUE_LOSES:
        return !senses->in_mind || !reachable;
    case CUE_NEAR:
        return senses->steps <= kind->near;
    case CUE_FAR:
        return senses->steps > kind->near;
    case CUE_SEES:
        return senses->in_sight && reachable;
    case CUE_COUNT:
        break;
    }
    return false;
}

void machine_advance(const Mind *mind, World *world, ActorId id, const Senses *senses)
{
    Actor *actor = &world->actors[id];
    const Kind *kind = mind_kind(mind, actor);
    const StateRule *rule = &kind->states[actor->state];
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (rule->on[cue] != STATE_NONE && cue_holds(cue, kind, actor, senses)) {
            actor->state = rule->on[cue];
            actor->beats = 0;
            world_emit(world, (Event){.type = EVENT_STATE_CHANGED, .actor = id, .at = actor->at});
            break;
        }
    }
    actor->beats++;
}
