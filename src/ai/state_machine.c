#include "ai/state_machine.h"

static bool cue_holds(Cue cue, const AiContext *ai, const World *world, const Actor *actor,
                      const Senses *senses)
{
    const bool reachable = senses->steps != UNREACHABLE;
    const Point ahead = point_next(actor->at, actor->facing);
    switch (cue) {
    case CUE_STRUCK:
        return actor->struck;
    case CUE_ROBS:
        return actor->score > 0;
    case CUE_PERCHES:
        return grid_tile(&world->grid, actor->at) == TILE_SWAPSTONE;
    case CUE_CRASHES:
        return grid_footing(&world->grid, ahead) == FOOTING_BLOCKED;
    case CUE_HALTS:
        return !tile_is_passable(grid_tile(&world->grid, ahead), actor->flies) ||
               world_find_at(world, ahead, actor->layer) != NO_ACTOR;
    case CUE_SPENT:
        return actor->lives == 0;
    case CUE_LINES_UP:
        return senses->in_line && actor->thoughts >= ai_rule(ai, actor)->patience;
    case CUE_TOUCHES:
        return senses->steps == 0;
    case CUE_DONE:
        return actor->thoughts >= ai_rule(ai, actor)->thoughts;
    case CUE_LOSES:
        return !senses->remembered || !reachable;
    case CUE_NEAR:
        return senses->steps <= ai_kind(ai, actor)->near;
    case CUE_FAR:
        return senses->steps > ai_kind(ai, actor)->near;
    case CUE_SEES:
        return senses->in_sight && reachable;
    case CUE_COUNT:
        break;
    }
    return false;
}

void state_machine_advance(const AiContext *ai, World *world, ActorId id, const Senses *senses)
{
    Actor *actor = &world->actors[id];
    const Kind *kind = ai_kind(ai, actor);
    const int phase =
        actor->is_boss ? (kind->health - actor->lives) * kind->phases / kind->health : 0;
    if (phase > actor->phase && phase < kind->phases) {
        actor->phase = phase;
        world_emit(world, (Event){.type = EVENT_ENRAGED, .actor = id, .at = actor->at});
    }
    const StateRule *rule = ai_rule(ai, actor);
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (rule->on[cue] != STATE_NONE && cue_holds(cue, ai, world, actor, senses)) {
            actor->state = rule->on[cue];
            actor->thoughts = 0;
            actor->reach *= cue != CUE_STRUCK;
            world_emit(world, (Event){.type = EVENT_STATE_CHANGED, .actor = id, .at = actor->at});
            break;
        }
    }
    actor->armoured = ai_rule(ai, actor)->armoured;
    actor->struck = false;
    actor->thoughts++;
}
