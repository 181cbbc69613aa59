#include "match/encore.h"

Encore encore_begin(const Match *match, Game *spare, Tick ticks)
{
    Encore encore = {spare, match->room_first_action};
    snapshot_restore(&match->room_start, spare);
    while (spare->run.ticks < match->game->run.ticks - ticks && encore_tick(&encore, match)) {
    }
    return encore;
}

bool encore_tick(Encore *encore, const Match *match)
{
    Game *game = encore->game;
    if (game->run.ticks >= match->game->run.ticks || game->run.status != RUN_PLAYING) {
        game->run.world.events.count = 0;
        return false;
    }
    for (; encore->next_action < match->action_count &&
           match->actions[encore->next_action].tick == game->run.ticks;
         encore->next_action++)
        game_act(game, match->actions[encore->next_action], &(Problem){0});
    game_tick(game);
    return true;
}
