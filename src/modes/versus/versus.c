/* Versus: heroes race through the rooms for the higher score. */
#include "modes/dungeon.h"
#include "modes/mode.h"

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, run->rooms_entered % 2 == 0);
    run->world.hooks_stun_heroes = true;
}

/* Of the campaign, only the numbered rooms are made for a race. */
static const char *divert(Run *run, const Map *next)
{
    (void)run;
    return next->number > NUMBERED_ROOMS ? next->exits[0] : NULL;
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const bool racing = world_hero_count(&run->world) > 1;
    return bot_command(
        bot, ai, &run->world, seat,
        &(BotGoals){.racing = racing, .escort = NO_ACTOR, .leads = run->setup.autoplay});
}

const Mode versus_mode = {
    .title = "Versus",
    .default_players = 2,
    .min_players = 2,
    .max_players = MAX_PLAYERS,
    .default_room_limit = 5,
    .is_contest = true,
    .is_race = true,
    .is_drop_in = true,
    .build_room = build_room,
    .divert = divert,
    .tick = dungeon_tick,
    .judge = dungeon_judge,
    .autoplay = autoplay,
};
