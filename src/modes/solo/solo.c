/* Solo: down through the dungeons, alone or with a friend who joins in. */
#include "modes/dungeon.h"
#include "modes/journey/journey.h"

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    journey_furnish_room(run, ai);
}

static void judge(Run *run)
{
    dungeon_judge(run);
    journey_keep_record(run);
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    return bot_command(bot, ai, &run->world, seat,
                       &(BotGoals){.escort = NO_ACTOR, .leads = run->setup.autoplay});
}

const Mode solo_mode = {
    .title = "Solo",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .is_drop_in = true,
    .build_room = build_room,
    .tick = journey_tick,
    .judge = judge,
    .autoplay = autoplay,
    JOURNEY_RULES,
};
