#include "game/action.h"

#include "game/bots.h"
#include "game/rooms.h"
#include "world/rules.h"

/* One who left comes back as they were, so that leaving is no way to heal. */
static void seat_newcomer(Game *game, ActorId seat)
{
    World *world = &game->run.world;
    const Actor before = world->actors[seat];
    if (before.entered && before.lives == 0)
        return;
    run_seat(&game->run, &game->ai, seat, world->actors[world_lead(world)].last_solid);
    Actor *actor = &world->actors[seat];
    actor->safe_until = world->tick + SAFETY_TICKS;
    if (before.entered) {
        actor->lives = before.lives;
        actor->score = before.score;
    }
}

/* Then even a contest that nobody can drop into has a start for one more. */
static bool is_before_round(const Game *game)
{
    return game_mode(game)->is_contest && game->run.world.tick == 0;
}

static void join(Game *game, ActorId seat)
{
    const bool was_empty = !run_takes_part(&game->run, seat);
    game->run.players[seat].controller = CONTROLLER_PERSON;
    game->run.players[seat].is_guest = false;
    bots_reset(game, seat);
    if (was_empty && is_before_round(game))
        rooms_restart(game);
    else if (was_empty)
        seat_newcomer(game, seat);
}

static void leave(Game *game, ActorId seat)
{
    Run *run = &game->run;
    const bool is_needed =
        MAX_PLAYERS - run_count_players(run, CONTROLLER_NOBODY) <= game_mode(game)->min_players;
    run->players[seat].is_guest = !is_needed && run->world.grid.is_for_two &&
                                  !game_mode(game)->has_companion &&
                                  world_hero_count(&run->world) == 2;
    const bool stays = is_needed || run->players[seat].is_guest;
    run->players[seat].controller = stays ? CONTROLLER_COMPUTER : CONTROLLER_NOBODY;
    bots_reset(game, seat);
    if (!stays)
        world_remove(&run->world, seat);
}

static void hand_over(Game *game, ActorId seat)
{
    game->run.players[seat].controller = CONTROLLER_COMPUTER;
    bots_reset(game, seat);
}

static bool is_in_range(Action action)
{
    return action.player >= 0 && action.player < MAX_PLAYERS &&
           (unsigned)action.command.type < COMMAND_COUNT &&
           (unsigned)action.command.direction < DIRECTION_COUNT;
}

bool game_allows(const Game *game, Action action)
{
    const Run *run = &game->run;
    const Mode *mode = game_mode(game);
    if (action.tick != run->ticks || !is_in_range(action) ||
        (action.type != ACTION_JOIN && !run_takes_part(run, action.player)))
        return false;
    const bool playing = run->status == RUN_PLAYING;
    const bool is_person = run->players[action.player].controller == CONTROLLER_PERSON;
    switch (action.type) {
    case ACTION_COMMAND:
        return playing;
    case ACTION_CHOOSE:
        return playing && mode->offers && mode->offers(run, action.choice);
    case ACTION_JOIN:
        return playing && (mode->is_drop_in || is_before_round(game)) && !is_person &&
               action.player < mode->max_players;
    case ACTION_LEAVE:
        return playing && mode->is_drop_in && is_person &&
               run_count_players(run, CONTROLLER_PERSON) > 1;
    case ACTION_NEXT_ROOM:
        return run->status == RUN_ROOM_OVER;
    case ACTION_RESTART:
        return playing && !mode->is_final;
    case ACTION_RETRY:
        return run->status == RUN_LOST && !mode->is_final && !mode->is_race;
    case ACTION_GIVE_UP:
        return playing || run->status == RUN_ROOM_OVER;
    case ACTION_SET_DIFFICULTY:
        return action.choice >= 0 && action.choice < DIFFICULTY_COUNT;
    case ACTION_TRAVEL:
        return mode->can_travel && mode->can_travel(run, action.choice);
    case ACTION_HAND_OVER:
        return is_person && run_count_players(run, CONTROLLER_PERSON) > 1;
    case ACTION_TAKE_OVER:
        return !is_person;
    case ACTION_TYPE_COUNT:
        break;
    }
    return false;
}

bool game_act(Game *game, Action action, Problem *problem)
{
    Run *run = &game->run;
    if (!game_allows(game, action))
        return FAIL(problem, "that cannot be done now");
    if (action.type != ACTION_COMMAND)
        run->world.events.count = 0;
    switch (action.type) {
    case ACTION_COMMAND:
        run->players[action.player].command = action.command;
        break;
    case ACTION_CHOOSE:
        game_mode(game)->choose(run, action.choice);
        break;
    case ACTION_JOIN:
    case ACTION_TAKE_OVER:
        join(game, action.player);
        break;
    case ACTION_HAND_OVER:
        hand_over(game, action.player);
        break;
    case ACTION_LEAVE:
        leave(game, action.player);
        break;
    case ACTION_NEXT_ROOM:
        return rooms_go_on(game, problem);
    case ACTION_TRAVEL:
        return rooms_travel(game, action.choice, problem);
    case ACTION_RESTART:
        rooms_restart(game);
        break;
    case ACTION_RETRY:
        rooms_retry(game);
        break;
    case ACTION_GIVE_UP:
        run->status = RUN_LOST;
        break;
    case ACTION_SET_DIFFICULTY:
        run->setup.difficulty = game->ai.difficulty = (Difficulty)action.choice;
        break;
    case ACTION_TYPE_COUNT:
        break;
    }
    return true;
}
