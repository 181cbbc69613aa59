#include "modes/quest/quest.h"

#include "modes/dungeon.h"

enum { NEAR_ENOUGH = 3 }; /* tiles between Avalon and the exit */

static bool has_seat(const Setup *setup, ActorId seat)
{
    return seat < setup->players || seat == AVALON;
}

/* Beside Lidia, from where she can go wherever Lidia can. */
static Point avalon_start(const World *world)
{
    const Point lidia = world->actors[LIDIA].at;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Point at = point_next(lidia, direction_turned(DIRECTION_LEFT, turn));
        const Square square = grid_square(&world->grid, at);
        if (square.tile == TILE_FLOOR && !square.item && world_first_at(world, at) == NO_ACTOR)
            return at;
    }
    return lidia;
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    run_seat(run, ai, AVALON, avalon_start(&run->world));
    world_wake_in(&run->world, AVALON, 1);
}

static void judge(Run *run)
{
    const Actor *avalon = &run->world.actors[AVALON];
    if (!avalon->present || !run_has_hero(run)) {
        run->status = RUN_LOST;
        return;
    }
    for (ActorId id = 0; id < HERO_COUNT; id++)
        if (dungeon_is_at_exit(run, id) && actor_is_grounded(avalon) &&
            point_within(avalon->at, run->world.actors[id].at, NEAR_ENOUGH))
            dungeon_leave(run, id);
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    return bot_command(bot, ai, &run->world, seat, &(BotGoals){.escort = AVALON});
}

bool quest_awaits_avalon(const Run *run)
{
    return run->status == RUN_PLAYING && run->on_entry[AVALON].joined &&
           (dungeon_is_at_exit(run, LIDIA) || dungeon_is_at_exit(run, SHURA));
}

const Mode quest_mode = {
    .title = "Quest",
    .default_players = 1,
    .is_drop_in = true,
    .has_seat = has_seat,
    .build_room = build_room,
    .tick = dungeon_tick,
    .judge = judge,
    .autoplay = autoplay,
};
