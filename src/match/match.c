#include "match/match.h"

#include <stdlib.h>

#include "game/bots.h"
#include "match/scoring.h"

Match *match_new(const Bestiary *bestiary, Profile *profile)
{
    Match *match = allocate(1, sizeof(Match));
    match->game = game_new(bestiary);
    match->guess = game_new(bestiary);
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
    game_free(match->guess);
    free(match->actions);
    snapshot_free(&match->room_start);
    free(match);
}

void match_close(Match *match)
{
    persistence_close(&match->persistence);
    scoring_catch_up(&match->persistence);
    room_maker_cancel(&match->maker);
    match->action_count = 0;
    match->knows_room = match->is_open = match->is_copy = false;
}

void match_note_change(Match *match, MatchChange change)
{
    match->change = change > match->change ? change : match->change;
}

static void open_game(Match *match)
{
    match->is_open = true;
    match_note_change(match, CHANGE_GAME);
}

bool match_start(Match *match, const Setup *setup, const Origin *origin, bool ranked,
                 Problem *problem)
{
    match_close(match);
    match->origin = *origin;
    Setup played = *setup;
    played.autoplay &= !match->is_shared;
    if (!map_load_and_start(match->game, &match->origin, &played, problem))
        return false;
    open_game(match);
    if (!setup->autoplay)
        persistence_begin(&match->persistence, origin, ranked);
    return true;
}

void match_start_in(Match *match, const Setup *setup, const Map *map)
{
    match_close(match);
    game_start(match->game, setup, map);
    open_game(match);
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
    open_game(match);
    persistence_resume(persistence);
    return true;
}

void match_copy(Match *match, const Game *game, MatchChange change, bool is_stored)
{
    if (change == CHANGE_GAME)
        match_close(match);
    snapshot_take(&match->room_start, game);
    snapshot_restore(&match->room_start, match->game);
    for (int i = 0; i < game->run.world.events.count; i++)
        world_emit(&match->game->run.world, game->run.world.events.events[i]);
    match->is_open = match->is_copy = true;
    match->knows_room = false;
    match->action_count = 0;
    if (change == CHANGE_GAME && is_stored)
        persistence_begin_copy(&match->persistence);
    else if (change != CHANGE_CHOICE)
        persistence_after_action(&match->persistence,
                                 change >= CHANGE_RESTART ? ACTION_RESTART : ACTION_JOIN);
}

static MatchChange change_by(ActionType type)
{
    if (type == ACTION_NEXT_ROOM || type == ACTION_TRAVEL)
        return CHANGE_ROOM;
    if (type == ACTION_RESTART || type == ACTION_RETRY)
        return CHANGE_RESTART;
    if (type == ACTION_CHOOSE)
        return CHANGE_CHOICE;
    return type == ACTION_COMMAND ? CHANGE_NONE : CHANGE_DETAIL;
}

bool match_act(Match *match, Action action, Problem *problem)
{
    if (!game_act(match->game, action, problem))
        return false;
    match->actions =
        with_space_at(match->actions, match->action_count, &match->action_capacity, sizeof(Action));
    match->actions[match->action_count++] = action;
    match->knows_room &= action.type == ACTION_COMMAND;
    match_note_change(match, change_by(action.type));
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
    for (ActorId seat = 0; seat < MAX_PLAYERS && !match->is_shared && !match->is_copy; seat++)
        if (bots_choose(match->game, seat, &action))
            match_act(match, action, &problem);
    game_tick(match->game);
    if (was_playing)
        persistence_after_tick(&match->persistence);
}

void match_settle(Match *match)
{
    persistence_settle(&match->persistence);
    if (match->persistence.active && !match->is_copy)
        room_maker_begin(&match->maker, match->game);
}
