#include "input/script.h"

#include <string.h>

#include "input/control.h"
#include "level/route.h"
#include "world/walk.h"

/* Each player's, in the order of Control. */
static const char keys[HERO_COUNT][CONTROL_COUNT + 1] = {ROUTE_KEYS "hcfe", ">v<^./,lk"};

const char *script_find_stray(const char *text)
{
    while (*text &&
           (*text == ROUTE_WAIT_KEY || strchr(keys[LIDIA], *text) || strchr(keys[SHURA], *text)))
        text++;
    return *text ? text : NULL;
}

static bool is_busy(const Game *game, ActorId seat)
{
    return game->run.world.actors[seat].present && !walk_is_ready(&game->run.world, seat);
}

bool script_next(Script *script, const Game *game, Command commands[HERO_COUNT])
{
    commands[LIDIA] = commands[SHURA] = command_none();
    if (game->run.ticks < script->resume_at || is_busy(game, script->last_seat))
        return true;
    const char key = *script->keys;
    if (!key)
        return false;
    if (key == ROUTE_WAIT_KEY) {
        script->resume_at = game->run.ticks + TICKS_PER_SECOND;
        script->keys++;
        return true;
    }
    const ActorId set = strchr(keys[LIDIA], key) ? LIDIA : SHURA;
    script->last_seat = game->run.setup.players > 1 ? set : LIDIA;
    if (!is_busy(game, script->last_seat)) {
        commands[script->last_seat] =
            control_command(game_mode(game), (Control)(strchr(keys[set], key) - keys[set]));
        script->keys++;
    }
    return true;
}
