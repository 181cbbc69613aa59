#include "input/keyboard.h"

KeySet keyboard_set_in_use(const Keyboard *keyboard, const Run *run, KeySet set)
{
    return !keyboard->is_apart && run_count_players(run, CONTROLLER_PERSON) > 1 ? set : KEYS_LEFT;
}

static ActorId seat_of(const Keyboard *keyboard, const Run *run, KeySet set)
{
    return keyboard->is_apart ? keyboard->seat : key_set_seat(run, set);
}

static bool reports_releases(const Keyboard *keyboard, KeySet set)
{
    return keyboard->walk[set].movement == MOVEMENT_HOLD;
}

void keyboard_key(Keyboard *keyboard, const Run *run, KeySet set, Control control, Stroke stroke)
{
    const Mode *mode = mode_get(run->setup.mode);
    set = keyboard_set_in_use(keyboard, run, set);
    if (control == CONTROL_TURN && mode_walks(mode))
        walk_input_turn_key(&keyboard->walk[set], stroke, keyboard->hears_releases);
    if (control_command(mode, control).type == COMMAND_NONE)
        return;
    if (mode_walks(mode))
        walk_input_key(&keyboard->walk[set], control, stroke, run->world.tick);
    else
        vehicle_input_key(&keyboard->vehicle[set], mode, reports_releases(keyboard, set), control,
                          stroke, run->world.tick);
}

bool keyboard_action(Keyboard *keyboard, const Game *game, KeySet set, Action *action)
{
    const Run *run = &game->run;
    const Mode *mode = game_mode(game);
    const ActorId seat = seat_of(keyboard, run, set);
    if (keyboard_set_in_use(keyboard, run, set) != set)
        return false;
    const Command command =
        mode_walks(mode)
            ? walk_input_command(&keyboard->walk[set], mode, &run->world, seat)
            : vehicle_input_command(&keyboard->vehicle[set], mode->handling, &run->world, seat);
    *action = action_command(game, seat, command);
    return command.type != COMMAND_NONE && !game_is_computer(game, seat);
}

void keyboard_let_go(Keyboard *keyboard)
{
    for (KeySet set = 0; set < KEY_SETS; set++) {
        walk_input_reset(&keyboard->walk[set], keyboard->walk[set].movement);
        vehicle_input_let_go(&keyboard->vehicle[set], reports_releases(keyboard, set));
    }
}

void keyboard_set_movement(Keyboard *keyboard, KeySet set, Movement movement)
{
    if (keyboard->walk[set].movement == movement)
        return;
    keyboard_let_go(keyboard);
    walk_input_reset(&keyboard->walk[set], movement);
}

bool keyboard_is_active(const Keyboard *keyboard, const Run *run)
{
    for (KeySet set = 0; set < KEY_SETS; set++)
        if (run->world.actors[seat_of(keyboard, run, set)].present &&
            walk_input_is_active(&keyboard->walk[set]))
            return true;
    return false;
}
