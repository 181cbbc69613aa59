#include "game/bots.h"

#include "game/reflexes.h"
#include "world/walk.h"

void bots_reset(Game *game, ActorId seat)
{
    const Run *run = &game->run;
    const bool stands_in = run->players[seat].controller == CONTROLLER_PERSON;
    /* In a contest it is the very player that a rival of that skill is. */
    const Skill own = game_mode(game)->is_contest ? run->setup.skill : SKILL_MASTER;
    game->bots[seat] = bot_new(stands_in ? own : run->setup.rival_skill,
                               run->setup.seed + (uint64_t)(2 * run->rooms_entered + seat));
}

bool bots_choose(Game *game, ActorId seat, Action *action)
{
    const Run *run = &game->run;
    const Mode *mode = game_mode(game);
    const bool can_act =
        mode_walks(mode) ? walk_is_ready(&run->world, seat) : run->world.actors[seat].present;
    if (run->status != RUN_PLAYING || !game_is_computer(game, seat))
        return false;
    const bool is_hampered = run->players[seat].controller == CONTROLLER_PERSON &&
                             run->setup.skill < game->bots[seat].skill;
    if (is_hampered)
        reflexes_watch(game, seat);
    if (!can_act)
        return false;
    *action = action_command(game, seat,
                             is_hampered ? reflexes_command(game, seat)
                                         : mode->autoplay(&game->bots[seat], &game->ai, run, seat));
    return action->command.type != COMMAND_NONE;
}

Command bots_stand_in(Game *game, ActorId seat, Skill skill)
{
    const Setup setup = game->run.setup;
    game->run.setup.autoplay = true;
    game->run.setup.skill = skill;
    if (game_mode(game)->is_contest && game->bots[seat].skill != skill)
        bots_reset(game, seat);
    Action action;
    const bool acts = bots_choose(game, seat, &action);
    game->run.setup = setup;
    return acts ? action.command : command_none();
}

void bots_reconsider(Game *game)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (game->bots[seat].leg.status != PAR_THINKING)
            game->bots[seat].leg.asked_at = 0;
}
