/* Versus: heroes race through the rooms for the higher score. */
#include "modes/contest/room_order.h"
#include "modes/dungeon.h"
#include "modes/mode.h"
#include "modes/versus/racer.h"
#include "modes/versus/stakes.h"

#define FOLDER "maps/versus/"

/* With no limit, a match is each of them once. */
static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    const int played = run->rooms_entered;
    if (!room_order_read(&run->map, FOLDER, room_order_pick(FOLDER, run->setup.seed, played),
                         bestiary, problem))
        return false;
    if (run->setup.room_limit || played + 1 < room_order_count(FOLDER))
        text_format(run->map.exits[0], MAP_ID_SIZE, ONWARD);
    return true;
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    /* In a room that is the same on both sides, each keeps the side of their keys. */
    dungeon_seat_heroes(run, ai, !run->room_is_made && run->rooms_entered % 2 == 0);
    run->world.hooks_stun_heroes = true;
    if (run->map.rivals_yank)
        stakes_open_room(run);
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    (run->world.is_contested ? stakes_tick : dungeon_tick)(run, ai, commands);
}

static int exit_bonus(const Run *run)
{
    return run->world.is_contested ? stakes_pot(run) : dungeon_exit_bonus(run->world.tick);
}

/* One of its own rooms ends by itself in the end, and the pot is lost. */
static void judge(Run *run)
{
    dungeon_judge(run);
    if (run->room_is_made && run->status == RUN_PLAYING && run->world.tick >= LONGEST_ROOM_TICKS)
        run_finish_room(run, world_lead(&run->world), 0, run->map.exits[0]);
    if (run->room_is_made && run->status == RUN_ROOM_OVER)
        text_format(run->next_room, sizeof run->next_room, "%s", ROOM_TO_BE_MADE);
}

/* Of the campaign, only the numbered rooms are made for a race. */
static const char *divert(Run *run, const Map *next)
{
    (void)run;
    return next->number > NUMBERED_ROOMS ? next->exits[0] : NULL;
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    if (run->world.is_contested)
        return racer_command(bot, ai, run, seat);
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
    .events = contest_events,
    .part_fields = rival_part_fields,
    .make_room = make_room,
    .build_room = build_room,
    .exit_bonus = exit_bonus,
    .divert = divert,
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
};
