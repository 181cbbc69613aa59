#include "game/script.h"

#include <string.h>

#include "level/route.h"
#include "world/motion.h"

const char *script_find_stray(const char *keys)
{
    const char *stray = keys + strspn(keys, ROUTE_KEYS SCRIPT_SECOND_KEYS "_");
    return *stray ? stray : NULL;
}

static bool is_busy(const Game *game, ActorId seat)
{
    return game->run.world.actors[seat].present && !motion_is_ready(&game->run.world, seat);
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
    static const char both_sets[] = ROUTE_KEYS SCRIPT_SECOND_KEYS;
    const int index = (int)(strchr(both_sets, key) - both_sets);
    const int control = index % (ROUTE_FIRE_KEY + 1);
    script->last_seat = index > ROUTE_FIRE_KEY && game->run.setup.players > 1 ? SHURA : LIDIA;
    if (!is_busy(game, script->last_seat)) {
        commands[script->last_seat] =
            control == ROUTE_FIRE_KEY ? command_fire() : command_step((Direction)control);
        script->keys++;
    }
    return true;
}
