#include "modes/quest/quest.h"

#include "modes/dungeon.h"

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

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    const bool is_partner = run->map.grid.is_for_two && world_hero_count(&run->world) == 1;
    run_seat(run, ai, COMPANION,
             is_partner ? run->map.starts[run->map.start_count - 1] : avalon_start(&run->world));
    world_wake_in(&run->world, COMPANION, 1);
}

static void judge(Run *run)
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
    .tick = dungeon_tick,
    .judge = judge,
    .autoplay = autoplay,
};
