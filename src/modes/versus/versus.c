/* Versus: heroes race through the rooms for the higher score. */
#include "modes/dungeon.h"
#include "modes/mode.h"

static bool has_seat(const Setup *setup, ActorId seat)
{
    (void)setup;
    return seat < HERO_COUNT;
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, run->rooms_entered % 2 == 0);
    run->world.hooks_stun_heroes = true;
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const bool racing = run->world.actors[LIDIA].present && run->world.actors[SHURA].present;
    return bot_command(bot, ai, &run->world, seat,
                       &(BotGoals){.racing = racing, .escort = NO_ACTOR});
}

const Mode versus_mode = {
    .title = "Versus",
    .default_players = 2,
    .default_room_limit = 5,
    .is_race = true,
    .is_drop_in = true,
    .has_seat = has_seat,
    .build_room = build_room,
    .tick = dungeon_tick,
    .judge = dungeon_judge,
    .autoplay = autoplay,
};
