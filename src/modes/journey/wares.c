#include "modes/journey/wares.h"

#include "modes/journey/journey.h"
#include "world/collision.h"
#include "world/rules.h"

enum { LODESTONE_REACH = 2 };

const WareKind ware_kinds[WARE_COUNT] = {
    [WARE_PIE] = {"Pie", "A life for everyone, here and now.", DUNGEON_GATEHOUSE, 15},
    [WARE_BOOTS] = {"Boots", "You walk a third faster.", DUNGEON_CELLARS, 50},
    [WARE_BARB] = {"Barb", "One blow fells anything but a boss or a sentinel.", DUNGEON_BARRACKS,
                   80},
    [WARE_LANTERN] = {"Lantern", "Hidden doors show plainly, in rooms and on the map.",
                      DUNGEON_STAIR, 40},
    [WARE_CLOGS] = {"Clogs", "Fire vents cannot burn you.", DUNGEON_FORGE, 110},
    [WARE_LODESTONE] = {"Lodestone", "Coins within two tiles leap to you, even over lava.",
                        DUNGEON_CISTERN, 40},
    [WARE_BUCKLER] = {"Buckler", "The first hurt in each room costs no life.", DUNGEON_RIMEHALL,
                      140},
};

bool wares_is_wanted(const Run *run, Ware ware)
{
    if (ware != WARE_PIE)
        return !wares_include(&run->state.journey, ware);
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (run->world.actors[id].present && run->world.actors[id].lives < MAX_LIVES)
            return true;
    return false;
}

bool wares_can_buy(const Run *run, int choice)
{
    return journey_is_in_camp(run) && choice >= 0 && choice < WARE_COUNT &&
           journey_has_rescued(&run->state.journey, ware_kinds[choice].seller) &&
           run->state.journey.coins >= ware_kinds[choice].price &&
           wares_is_wanted(run, (Ware)choice);
}

/* The coins are gone for good, so the life must outlast a restart too. */
static void share_pie(Run *run)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *actor = &run->world.actors[id];
        if (!actor->present)
            continue;
        world_award(&run->world,
                    (Event){.type = EVENT_BOUGHT, .actor = id, .at = actor->at, .lives = 1});
        run->on_entry[id].lives = actor->lives;
    }
}

void wares_buy(Run *run, int choice)
{
    run->state.journey.coins -= ware_kinds[choice].price;
    if (choice == WARE_PIE) {
        share_pie(run);
        return;
    }
    run->state.journey.wares |= 1 << choice;
    world_announce(&run->world, EVENT_BOUGHT, world_lead(&run->world));
}

void wares_open_room(Run *run)
{
    const JourneyState *journey = &run->state.journey;
    for (ActorId id = 0; id < PARTY_SIZE && !run->map.is_peaceful; id++)
        run->world.actors[id].wards = wares_include(journey, WARE_BUCKLER);
    if (!wares_include(journey, WARE_LANTERN))
        return;
    /* In the map, since rewinds and saves take what is secret from there. */
    run->map.secret_exits = 0;
    for (int i = 0; i < grid_area(&run->map.grid); i++)
        run->map.grid.squares[i].secret = run->world.grid.squares[i].secret = false;
}

static void draw_coins(World *world, ActorId id)
{
    const Point hero = world->actors[id].at;
    for (int y = hero.y - LODESTONE_REACH; y <= hero.y + LODESTONE_REACH; y++)
        for (int x = hero.x - LODESTONE_REACH; x <= hero.x + LODESTONE_REACH; x++)
            if (grid_item(&world->grid, (Point){x, y}) == ITEM_COIN &&
                collision_item_is_loose(world, (Point){x, y}))
                collision_take_item(world, id, (Point){x, y}, true);
}

/* Each tick, for whoever has just joined. */
void wares_tick(Run *run)
{
    const JourneyState *journey = &run->state.journey;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        Actor *actor = &run->world.actors[id];
        if (!actor->present)
            continue;
        actor->swift = wares_include(journey, WARE_BOOTS);
        actor->is_barbed = wares_include(journey, WARE_BARB);
        actor->is_fireproof = wares_include(journey, WARE_CLOGS);
        if (id != COMPANION && actor->moved_at == run->world.tick &&
            wares_include(journey, WARE_LODESTONE))
            draw_coins(&run->world, id);
    }
}
