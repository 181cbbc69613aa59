#include "modes/quest/quest.h"

#include "modes/dungeon.h"
#include "modes/journey/journey.h"

enum { NEAR_ENOUGH = 3 }; /* tiles between Avalon and the exit */

/* Beside the lead, so that she can go wherever they can. */
static Point avalon_start(const World *world)
{
    const Point lead = world->actors[world_lead(world)].at;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Point at = point_next(lead, direction_turned(DIRECTION_LEFT, turn));
        const Square square = grid_square(&world->grid, at);
        if (square.tile == TILE_FLOOR && !square.item && world_first_at(world, at) == NO_ACTOR)
            return at;
    }
    return lead;
}

/* At a hero's heels she would be in the way of a puzzle, or of a boss. Among hunters she is safer
 * there. */
static bool keeps_back(const AiContext *ai, const World *world)
{
    if (world->bosses > 0 && grid_is_arena(&world->grid))
        return true;
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].layer == LAYER_ENEMY &&
            ai_kind(ai, &world->actors[id])->states[0][STATE_SEEK].reaction)
            return false;
    return world->grid.is_puzzle && !world_is_of_pair(world, COMPANION);
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    const bool is_partner = run->map.grid.is_for_two && world_hero_count(&run->world) == 1;
    Actor *avalon = run_seat(run, ai, COMPANION,
                             is_partner ? run->map.starts[run->map.start_count - 1]
                                        : avalon_start(&run->world));
    /* She gets her breath back between rooms, so that one slip is not carried for ever. */
    avalon->lives += avalon->lives < STARTING_LIVES;
    world_wake_in(&run->world, COMPANION, 1);
    /* In a room for two, her part is the player's to think of. */
    if (is_partner && !run->setup.autoplay)
        run->orders.type = ORDER_STAY;
    journey_furnish_room(run, ai);
    if (keeps_back(ai, &run->world))
        run->orders.type = ORDER_WATCH;
}

/* A vault's rivet is earned alone. */
static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    World *world = &run->world;
    const bool is_vault = journey_of(run) && journey_room(run)->role == ROLE_VAULT;
    FOR_EACH_HERO (id, world) {
        if (!orders_is_order(commands[id].type))
            continue;
        if (is_vault)
            world_announce(world, EVENT_ORDER_DECLINED, COMPANION);
        else
            orders_give(&run->orders, &run->companion_leg, ai, world, id, commands[id].type);
    }
    orders_notice(&run->orders, world);
    journey_tick(run, ai, commands);
}

static void judge_room(Run *run)
{
    const Actor *avalon = &run->world.actors[COMPANION];
    if (!avalon->present || !run_has_hero(run)) {
        run->status = RUN_LOST;
        return;
    }
    /* Pieces that let one across may not let two, so only a room made for two waits for her. */
    if (run->world.grid.is_puzzle) {
        dungeon_judge(run);
        return;
    }
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        if (dungeon_is_at_exit(run, id) && actor_is_grounded(avalon) &&
            point_within(avalon->at, run->world.actors[id].at, NEAR_ENOUGH))
            dungeon_leave(run, id);
}

static void judge(Run *run)
{
    judge_room(run);
    journey_keep_record(run);
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    return bot_command(bot, ai, &run->world, seat,
                       &(BotGoals){.escort = COMPANION, .leads = run->setup.autoplay});
}

bool quest_awaits_avalon(const Run *run)
{
    FOR_EACH_HERO (id, &run->world)
        if (dungeon_is_at_exit(run, id))
            return run->status == RUN_PLAYING;
    return false;
}

const Mode quest_mode = {
    .title = "Quest",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .has_companion = true,
    .is_drop_in = true,
    .build_room = build_room,
    .buttons = {COMMAND_ORDER_WAIT, COMMAND_ORDER_COME, COMMAND_ORDER_HOOK},
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
    JOURNEY_RULES,
};
