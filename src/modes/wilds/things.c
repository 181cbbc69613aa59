#include "modes/wilds/things.h"

#include <string.h>

#include "modes/wilds/lamp.h"
#include "modes/wilds/strife.h"
#include "world/blows.h"
#include "world/walk.h"

enum {
    FLASH_HARM = 2,
    FLASH_TICKS = 3 * TICKS_PER_SECOND,
    KEG_TILES = 4,
    SMOKE_TICKS = 6 * TICKS_PER_SECOND,
    OIL_TICKS = 60 * TICKS_PER_SECOND,
    USING_TICKS = 12,
};

Goods things_at(const WildsState *wilds, int index)
{
    const int length = (int)strlen(wilds->pack);
    const int thing =
        index < length ? FIRST_THING + wilds->pack[length - 1 - index] - '0' : GOODS_NOTHING;
    return thing >= FIRST_THING && thing <= LAST_THING ? (Goods)thing : GOODS_NOTHING;
}

bool things_has_room(const WildsState *wilds)
{
    return strlen(wilds->pack) < PACK_SIZE;
}

void things_add(WildsState *wilds, Goods thing)
{
    const size_t length = strlen(wilds->pack);
    text_format(wilds->pack + length, sizeof wilds->pack - length, "%d", thing - FIRST_THING);
}

static void flash(Run *run, ActorId hero)
{
    World *world = &run->world;
    FOR_EACH_CREATURE (id, world)
        if (strife_is_foe(&world->actors[id]) && lamp_reveals(run, &world->actors[id]) &&
            blows_strike(world, hero, id, FLASH_HARM))
            blows_stun(world, id, FLASH_TICKS);
}

static void bowl(Run *run, const AiContext *ai, const Actor *hero)
{
    Point at = hero->at;
    for (int tiles = 0;
         tiles < KEG_TILES &&
         grid_footing(&run->world.grid, point_next(at, hero->facing)) != FOOTING_BLOCKED;
         tiles++)
        at = point_next(at, hero->facing);
    strife_light_charge(run, ai, at);
}

void things_use(Run *run, const AiContext *ai, ActorId id)
{
    WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    Actor *hero = &world->actors[id];
    const Goods thing = things_at(wilds, 0);
    if (thing == GOODS_NOTHING || !walk_accepts(world, id, COMMAND_PUNCH))
        return;
    wilds->pack[strlen(wilds->pack) - 1] = '\0';
    world_award(
        world,
        (Event){.type = EVENT_USED, .actor = id, .at = hero->at, .lives = thing == THING_TONIC});
    world_wake_in(world, id, USING_TICKS);
    if (thing == THING_FLASH)
        flash(run, id);
    if (thing == THING_KEG)
        bowl(run, ai, hero);
    if (thing == THING_SMOKE)
        hero->safe_until = world->tick + SMOKE_TICKS;
    if (thing == THING_OIL)
        lamp_refill(run, ai, OIL_TICKS);
}
