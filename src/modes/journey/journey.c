#include "modes/journey/journey.h"

#include <string.h>

#include "modes/dungeon.h"
#include "modes/journey/favours.h"
#include "modes/journey/visits.h"
#include "modes/journey/wares.h"

enum {
    CHEST_COINS = 10,
    PUZZLE_BONUS = 100,
    PAR_BONUS = 100,
    FAREWELL_TICKS = TICKS_PER_SECOND / 2,
};

const Field journey_fields[] = {
    PLAIN_FIELD("visits", JourneyState, visits, FIELD_TEXT),
    PLAIN_FIELD("chests", JourneyState, chests, FIELD_TEXT),
    INT_FIELD("onward", JourneyState, onward, NO_ROOM, MOST_CAMPAIGN_ROOMS),
    BOOL_FIELD("is_new_camp", JourneyState, is_new_camp),
    BOOL_FIELD("is_revisit", JourneyState, is_revisit),
    INT_FIELD("coins", JourneyState, coins, 0, FIELD_LARGE / 2),
    INT_FIELD("loot", JourneyState, loot, 0, FIELD_LARGE / 2),
    INT_FIELD("rescued", JourneyState, rescued, 0, (1 << DUNGEON_COUNT) - 1),
    INT_FIELD("wares", JourneyState, wares, 0, (1 << WARE_COUNT) - 1),
    INT_FIELD("favours_paid", JourneyState, favours_paid, 0, (1 << FAVOUR_COUNT) - 1),
    COUNT_FIELD("lured", JourneyState, lured),

    {0},
};

const EventKind journey_events[EVENT_TYPE_COUNT] = {
    [EVENT_RESCUED] = {.name = "rescued", .sound = "rescue", .occasion = "rescue"},
    [EVENT_BOUGHT] = {.name = "bought",
                      .cause = "pie",
                      .sound = "buy",
                      .occasion = "bought",
                      .animation = "treasure"},
    [EVENT_FAVOUR_PAID] = {.name = "favour-paid", .sound = "buy", .animation = "treasure"},
    [EVENT_PAR_MADE] = {.name = "par-made", .occasion = "par"},
};

const JourneyState *journey_of(const Run *run)
{
    const bool is_journey = mode_get(run->setup.mode)->state_fields == journey_fields;
    return is_journey && campaign_room(run->map.number) ? &run->state.journey : NULL;
}

static int loot_in(const Grid *grid)
{
    int loot = CHEST_COINS * grid_count(grid, TILE_CHEST);
    for (int i = 0; i < grid_area(grid); i++)
        loot += grid->squares[i].item == ITEM_COIN;
    return loot;
}

/* By what is gone from the room, so that a rewind or a restart takes coins back with no more ado.
 */
int journey_coins(const Run *run)
{
    return run->state.journey.coins +
           max_int(0, run->state.journey.loot - loot_in(&run->world.grid));
}

int journey_count_rescued(const JourneyState *journey)
{
    return __builtin_popcount((unsigned)journey->rescued);
}

bool journey_camps_before(const Run *run, int room)
{
    const CampaignRoom *next = campaign_room(room);
    return journey_of(run) && next && run->map.number != CAMP_ROOM && room != CAMP_ROOM &&
           next->dungeon != journey_room(run)->dungeon && next->dungeon != DUNGEON_HOME &&
           !visits_reach(&run->state.journey, next->dungeon);
}

const char *journey_divert(Run *run, const Map *next)
{
    const bool is_alone =
        !mode_get(run->setup.mode)->has_companion && run_count_players(run, CONTROLLER_PERSON) == 1;
    if (next->number && next->grid.is_for_two && is_alone)
        return next->exits[0];
    if (!journey_camps_before(run, next->number))
        return NULL;
    run->state.journey.onward = next->number;
    run->state.journey.is_new_camp = true;
    return campaign_room(CAMP_ROOM)->id;
}

bool journey_can_travel(const Run *run, int room)
{
    const JourneyState *journey = journey_of(run);
    const bool may_leave = run->status == RUN_PLAYING ||
                           (run->status == RUN_ROOM_OVER && run->map.number == CAMP_ROOM);
    return journey && may_leave && campaign_room(room) && visit_has(journey, room, VISIT_ENTERED);
}

void journey_assume_past(Run *run)
{
    const int depth = journey_of(run) ? dungeons[journey_room(run)->dungeon].depth : 0;
    for (DungeonId dungeon = DUNGEON_GATEHOUSE; dungeon < DUNGEON_COUNT; dungeon++)
        if (dungeons[dungeon].depth <= depth)
            visit_mark(&run->state.journey, campaign_number_of(dungeons[dungeon].first_room),
                       VISIT_ENTERED);
    if (depth > 0)
        visit_mark(&run->state.journey, run->map.number, VISIT_ENTERED);
}

/* DUNGEON_CAMP for one who was never a captive. */
static DungeonId prison_of(const AiContext *ai, const Actor *actor)
{
    for (DungeonId dungeon = 0; actor->talks && dungeon < DUNGEON_COUNT; dungeon++)
        if (dungeons[dungeon].captive &&
            strcmp(dungeons[dungeon].captive, ai_kind(ai, actor)->id) == 0)
            return dungeon;
    return DUNGEON_CAMP;
}

/* The rescued are at the camp and at home, and the rest only where they are held. */
static void place_captives(Run *run, const AiContext *ai)
{
    FOR_EACH_CREATURE (id, &run->world) {
        const DungeonId prison = prison_of(ai, &run->world.actors[id]);
        if (prison != DUNGEON_CAMP && journey_has_rescued(&run->state.journey, prison) ==
                                          (prison == journey_room(run)->dungeon))
            world_remove(&run->world, id);
    }
}

/* Nothing can be had twice. */
static void strip_room(World *world)
{
    for (Square *square = world->grid.squares;
         square < world->grid.squares + grid_area(&world->grid); square++)
        square->item = ITEM_NONE;
    FOR_EACH_CREATURE (id, world) {
        world->actors[id].summoned = world->actors[id].layer == LAYER_ENEMY;
        if (world->actors[id].is_boss)
            world_remove(world, id);
    }
}

static void pitch_camp(Run *run)
{
    JourneyState *journey = &run->state.journey;
    if (campaign_room(journey->onward))
        text_format(run->map.exits[0], MAP_ID_SIZE, "%s", campaign_room(journey->onward)->id);
    visit_mark(journey, campaign_number_of(run->map.exits[0]), VISIT_ENTERED);
    for (ActorId id = 0; journey->is_new_camp && id < PARTY_SIZE; id++)
        if (run->world.actors[id].present)
            run->world.actors[id].lives = max_int(run->world.actors[id].lives, STARTING_LIVES);
}

void journey_furnish_room(Run *run, const AiContext *ai)
{
    JourneyState *journey = &run->state.journey;
    if (!journey_of(run))
        return;
    const int room = run->map.number;
    journey->is_new_camp &= room == CAMP_ROOM;
    journey->is_revisit = room != CAMP_ROOM && visit_has(journey, room, VISIT_CLEARED);
    /* From the camp, the way on is where the party last broke new ground. */
    if (room != CAMP_ROOM && !journey->is_revisit && journey_room(run)->role == ROLE_WAY)
        journey->onward = room;
    visit_mark(journey, room, VISIT_ENTERED);
    visit_restore_chests(journey, run);
    place_captives(run, ai);
    if (journey->is_revisit)
        strip_room(&run->world);
    if (room == CAMP_ROOM)
        pitch_camp(run);
    journey->loot = loot_in(&run->world.grid);
    wares_open_room(run);
}

static void hear_talk(Run *run, const AiContext *ai, Event talk)
{
    JourneyState *journey = &run->state.journey;
    const DungeonId prison = prison_of(ai, &run->world.actors[talk.other]);
    if (prison == DUNGEON_CAMP && run->map.number == CAMP_ROOM)
        favours_pay(run, talk.actor);
    if (prison == DUNGEON_CAMP || journey_has_rescued(journey, prison))
        return;
    journey->rescued |= 1 << prison;
    talk.type = EVENT_RESCUED;
    world_emit(&run->world, talk);
}

/* Time stands still while they talk, so they go just after. */
static void send_off_rescued(Run *run, const AiContext *ai)
{
    World *world = &run->world;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        if (actor->talked_at && world->tick >= actor->talked_at + FAREWELL_TICKS &&
            run->map.number != CAMP_ROOM && prison_of(ai, actor) == journey_room(run)->dungeon) {
            world_announce(world, EVENT_BLINK, id);
            world_queue_removal(world, id);
        }
    }
}

void journey_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    dungeon_tick(run, ai, commands);
    if (!journey_of(run))
        return;
    wares_tick(run);
    send_off_rescued(run, ai);
    const EventQueue *queue = &run->world.events;
    for (int i = 0; i < queue->count; i++)
        if (queue->events[i].type == EVENT_TALKED)
            hear_talk(run, ai, queue->events[i]);
}

static bool is_in_par(const Run *run)
{
    return run->world.shots <= journey_room(run)->par && !run->orders.has_helped;
}

/* A puzzle pays for few shots and not for haste, so that thinking is free. */
int journey_exit_bonus(const Run *run)
{
    const JourneyState *journey = journey_of(run);
    if (run->map.is_peaceful)
        return 0;
    if (!journey || !journey_room(run)->par)
        return journey && journey->is_revisit ? 0 : dungeon_exit_bonus(run->world.tick);
    const bool is_new_par = is_in_par(run) && !visit_has(journey, run->map.number, VISIT_IN_PAR);
    return (journey->is_revisit ? 0 : PUZZLE_BONUS) + (is_new_par ? PAR_BONUS : 0);
}

void journey_keep_record(Run *run)
{
    JourneyState *journey = &run->state.journey;
    if (!journey_of(run))
        return;
    const EventQueue *queue = &run->world.events;
    for (const Event *event = queue->events; event < queue->events + queue->count; event++)
        journey->lured += !journey->is_revisit && journey->lured < FIELD_LARGE &&
                          event->type == EVENT_ENEMY_TRAPPED;
    if (run->status == RUN_PLAYING || run->status == RUN_LOST)
        return;
    journey->is_new_camp = false;
    journey->coins = journey_coins(run);
    journey->loot = 0;
    visit_note_chests(journey, run);
    visit_mark(journey, run->map.number, VISIT_CLEARED);
    if (journey_room(run)->par && is_in_par(run)) {
        visit_mark(journey, run->map.number, VISIT_IN_PAR);
        world_announce(&run->world, EVENT_PAR_MADE, world_lead(&run->world));
    }
}
