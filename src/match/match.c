#include "match/match.h"

#include <stdlib.h>

#include "game/bots.h"

Match *match_new(const Bestiary *bestiary, Profile *profile)
{
    Match *match = allocate(1, sizeof(Match));
    match->game = game_new(bestiary);
    match->game->finder = map_finder(&match->origin);
    match->game->supplier = room_maker_supplier(&match->maker);
    match->persistence.game = match->game;
    match->persistence.profile = profile;
    match->persistence.autosave = autosave_new(bestiary);
    return match;
}

void match_free(Match *match)
{
    match_close(match);
    autosave_free(match->persistence.autosave);
    game_free(match->game);
    free(match->actions);
    snapshot_free(&match->room_start);
    free(match);
}

void match_close(Match *match)
{
    persistence_close(&match->persistence);
    persistence_catch_up(&match->persistence);
    room_maker_cancel(&match->maker);
    match->action_count = 0;
    match->knows_room = false;
}

bool match_start(Match *match, const Setup *setup, const Origin *origin, bool ranked,
                 Problem *problem)
{
    match_close(match);
    match->origin = *origin;
    if (!map_load_and_start(match->game, &match->origin, setup, problem))
        return false;
    persistence_begin(&match->persistence, origin, ranked);
    return true;
}

void match_start_in(Match *match, const Setup *setup, const Map *map)
{
    match_close(match);
    game_start(match->game, setup, map);
}

bool match_resume(Match *match, const Path *path)
{
    match_close(match);
    Persistence *persistence = &match->persistence;
    Problem news = {0};
    const bool resumed = save_resume(&persistence->save, path, match->game, &news);
    profile_tell(persistence->profile, &news);
    if (!resumed)
        return false;
    const SaveHeader *header = &persistence->save.header;
    match->origin = (Origin){*header->map ? header->map : NULL, header->level};
    persistence_resume(persistence);
    return true;
}

bool match_act(Match *match, Action action, Problem *problem)
{
    if (!game_act(match->game, action, problem))
        return false;
    if (match->action_count == match->action_capacity) {
        match->action_capacity = 2 * match->action_capacity + 256;
        match->actions = reallocate(match->actions, (size_t)match->action_capacity, sizeof(Action));
    }
    match->actions[match->action_count++] = action;
    match->knows_room &= action.type == ACTION_COMMAND;
    persistence_after_action(&match->persistence, action.type);
    return true;
}

void match_tick(Match *match)
{
    const bool was_playing = match->game->run.status == RUN_PLAYING;
    match_settle(match);
    if (!match->knows_room && game_mode(match->game)->is_contest) {
        snapshot_take(&match->room_start, match->game);
        match->room_first_action = match->action_count;
        match->knows_room = true;
    }
    Action action;
    Problem problem;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (bots_choose(match->game, seat, &action))
            match_act(match, action, &problem);
    game_tick(match->game);
    if (was_playing)
        persistence_after_tick(&match->persistence);
}

void match_settle(Match *match)
{
    persistence_settle(&match->persistence);
    if (match->persistence.active)
        room_maker_begin(&match->maker, match->game);
}
