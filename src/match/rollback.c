#include "match/rollback.h"

#include "game/bots.h"

#include <stdlib.h>
#include <string.h>

Rollback *rollback_new(Match *match)
{
    Rollback *rollback = allocate(1, sizeof(Rollback));
    rollback->match = match;
    rollback->guess = match->guess;
    return rollback;
}

void rollback_free(Rollback *rollback)
{
    snapshot_free(&rollback->snapshot);
    free(rollback);
}

void rollback_reset(Rollback *rollback)
{
    const Run *run = &rollback->match->game->run;
    memset(rollback->commands, 0, sizeof rollback->commands);
    rollback->sure = rollback->now = run->ticks;
    rollback->events.guessed_count = rollback->events.fresh_count = 0;
    event_filter_confirm(&rollback->events, &run->world.events, run->ticks);
    memcpy(rollback->guess->bots, rollback->match->game->bots, sizeof rollback->guess->bots);
    rollback->is_wrong = true;
    rollback_correct(rollback);
}

Command rollback_command(const Rollback *rollback, ActorId seat, Tick tick)
{
    return rollback->commands[tick % ROLLBACK_TICKS][seat];
}

bool rollback_add(Rollback *rollback, ActorId seat, Tick tick, Command command)
{
    if (tick < rollback->sure || tick - rollback->sure >= ROLLBACK_TICKS)
        return false;
    rollback->commands[tick % ROLLBACK_TICKS][seat] = command;
    rollback->is_wrong |= tick < rollback->now;
    return true;
}

static bool find_action(const Rollback *rollback, const Game *game, ActorId seat, Action *action)
{
    *action = action_command(game, seat, rollback_command(rollback, seat, game->run.ticks));
    return action->command.type != COMMAND_NONE;
}

static void run_guess(Rollback *rollback)
{
    Game *guess = rollback->guess;
    Action action;
    Problem problem;
    while (guess->run.ticks < rollback->now && game_can_run(guess)) {
        for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
            if (find_action(rollback, guess, seat, &action))
                game_act(guess, action, &problem);

        game_tick(guess);
        event_filter_guess(&rollback->events, &guess->run.world.events, guess->run.ticks);
    }
}

void rollback_advance(Rollback *rollback)
{
    rollback->now++;
    if (!rollback_correct(rollback))
        run_guess(rollback);
}

bool rollback_confirm(Rollback *rollback)
{
    Match *match = rollback->match;
    const Run *run = &match->game->run;
    const bool follows = run->ticks == rollback->sure && game_can_run(match->game);
    Action action;
    Problem problem;
    for (ActorId seat = 0; seat < MAX_PLAYERS && follows; seat++)
        if (find_action(rollback, match->game, seat, &action))
            match_act(match, action, &problem);
    if (follows) {
        match_tick(match);
        event_filter_confirm(&rollback->events, &run->world.events, run->ticks);
    }
    memset(rollback->commands[rollback->sure++ % ROLLBACK_TICKS], 0, sizeof rollback->commands[0]);
    rollback->is_wrong |= rollback->now < rollback->sure;
    rollback->now = max_int(rollback->now, rollback->sure);
    return follows;
}

bool rollback_correct(Rollback *rollback)
{
    if (!rollback->is_wrong)
        return false;
    rollback->is_wrong = false;
    /* The computer players act on the guess, as people do, and what they have in mind stays. */
    memcpy(rollback->match->game->bots, rollback->guess->bots, sizeof rollback->guess->bots);
    snapshot_take(&rollback->snapshot, rollback->match->game);
    snapshot_restore(&rollback->snapshot, rollback->guess);
    bots_reconsider(rollback->guess);
    event_filter_rewind(&rollback->events);
    run_guess(rollback);
    return true;
}
