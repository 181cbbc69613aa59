#include "modes/wilds/stray_cat.h"

enum { CAT_LEASH = 7 };

static ActorId find_cat(const World *world, const AiContext *ai)
{
    return ai_nearest(ai, world, KIND_CAT, world->actors[world_lead(world)].at);
}

/* There is only one of her, and she would be in the way of a vault's pieces. */
void stray_cat_open_room(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const WildsState *wilds = &run->state.wilds;
    const ActorId stray = find_cat(world, ai);
    if (stray != NO_ACTOR && (wilds->has_cat || run->setup.as_cat))
        world_remove(world, stray);
    const Point start = run->map.starts[run->map.start_count - 1];
    if (wilds->has_cat && !wilds->is_in_vault)
        world_wake_in(world, world_spawn(world, run_new_actor(ai, KIND_CAT, start)), 1);
}

/* She is won by coming close, and after that turns up wherever the hook has taken her people. */
void stray_cat_tick(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    const ActorId id = world->tick % BEAT_TICKS == 0 ? find_cat(world, ai) : NO_ACTOR;
    if (id == NO_ACTOR)
        return;
    const Actor *cat = &world->actors[id];
    ActorId nearest = world_nearest_hero(world, cat->at);
    if (!point_within(world->actors[nearest].at, cat->at, 2))
        nearest = world_lead(world);
    const Actor *hero = &world->actors[nearest];
    if (!run->state.wilds.has_cat && point_within(hero->at, cat->at, 2)) {
        run->state.wilds.has_cat = true;
        world_award(world, (Event){.type = EVENT_BEFRIENDED,
                                   .actor = nearest,
                                   .other = id,
                                   .at = cat->at,
                                   .score = 50});
    } else if (run->state.wilds.has_cat && !point_within(hero->last_solid, cat->at, CAT_LEASH)) {
        world_emit(world, (Event){.type = EVENT_BLINK, .actor = id, .at = cat->at});
        world_move(world, id, hero->last_solid);
    }
}
