#include "input/script.h"

#include <string.h>

#include "input/control.h"
#include "input/key_sets.h"
#include "level/route.h"
#include "world/walk.h"

/* Each player's, in the order of Control. */
static const char keys[KEY_SETS][CONTROL_COUNT + 1] = {ROUTE_KEYS "hcfeqz",
                                                       ROUTE_PARTNER_KEYS "/,lk;'"};

const char *script_find_stray(const char *text)
{
    while (*text && (*text == ROUTE_WAIT_KEY || strchr(keys[KEYS_LEFT], *text) ||
                     strchr(keys[KEYS_RIGHT], *text)))
        text++;
    return *text ? text : NULL;
}

bool script_has_second_player(const char *text)
{
    return strpbrk(text, keys[KEYS_RIGHT]);
}

static bool is_busy(const Game *game, ActorId seat)
{
    return game->run.world.actors[seat].present && !walk_is_ready(&game->run.world, seat);
}

static Command command_of(Script *script, const Mode *mode, Control control)
{
    bool *only_turns = &script->only_turns[script->last_seat];
    if (control_is_direction(control) && *only_turns) {
        *only_turns = false;
        return (Command){COMMAND_TURN, (Direction)control};
    }
    *only_turns |= control == CONTROL_TURN && mode_walks(mode);
    return control_command(mode, control);
}

bool script_next(Script *script, const Game *game, Action *action)
{
    *action = action_command(game, key_set_seat(&game->run, KEYS_LEFT), command_none());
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
    const KeySet set = strchr(keys[KEYS_LEFT], key) ? KEYS_LEFT : KEYS_RIGHT;
    script->last_seat = key_set_seat(&game->run, set);
    if (!is_busy(game, script->last_seat)) {
        const Control control = (Control)(strchr(keys[set], key) - keys[set]);
        *action =
            action_command(game, script->last_seat, command_of(script, game_mode(game), control));
        script->keys++;
    }
    return true;
}
