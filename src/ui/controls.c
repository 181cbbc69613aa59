#include "ui/controls.h"

#include "ui/together/together.h"

const Kind *controls_hero(const Ui *ui, KeySet set)
{
    return &ui->bestiary->kinds[run_usual_kind(ui->bestiary, (ActorId)set)];
}

const Kind *controls_steered_hero(const Ui *ui, KeySet set)
{
    const Keyboard *keyboard = &ui->game_view->keyboard;
    return together_is_shared(ui) && keyboard->is_apart &&
                   run_takes_part(&ui->game_view->game->run, keyboard->seat)
               ? game_kind(ui->game_view->game, keyboard->seat)
               : controls_hero(ui, set);
}

int controls_people(const Ui *ui)
{
    return together_is_shared(ui) ? 1 : ui->launch.setup.players;
}

Movement controls_movement(const Ui *ui, KeySet set)
{
    return movement_resolve(ui->profile.preferences.movement[set], ui->display->reports_releases,
                            controls_people(ui));
}

void controls_settle_movement(Ui *ui)
{
    GameView *const game_views[] = {ui->game_view, ui->demo};
    for (int i = 0; i < COUNT_OF(game_views); i++) {
        game_views[i]->keyboard.hears_releases = ui->display->reports_releases;
        for (KeySet set = 0; set < KEY_SETS; set++)
            keyboard_set_movement(&game_views[i]->keyboard, set, controls_movement(ui, set));
    }
}

void controls_cycle_movement(Ui *ui)
{
    const int first = ui->display->reports_releases ? MOVEMENT_HOLD : MOVEMENT_GLIDE;
    const Movement next =
        (Movement)(first + menu_cycle((int)controls_movement(ui, KEYS_LEFT) - first, 1,
                                      MOVEMENT_COUNT - first));
    /* Tab is for the moment: it counts as stored already, so that it is not. */
    for (KeySet set = 0; set < KEY_SETS; set++)
        ui->profile.stored.movement[set] = ui->profile.preferences.movement[set] = next;
    controls_settle_movement(ui);
}

const char *controls_movement_advice(const Ui *ui)
{
    static const char *const advice[MOVEMENT_COUNT] = {
        [MOVEMENT_HOLD] = "Hold: you move while your key is down.",
        [MOVEMENT_GLIDE] = "Glide: tap to go, tap the opposite key to halt.",
        [MOVEMENT_STEP] = "Step: each tap is one tile.",
    };
    if (controls_people(ui) > 1 &&
        controls_movement(ui, KEYS_LEFT) != controls_movement(ui, KEYS_RIGHT))
        return "Each moves in their own way, as set in the options.";
    return advice[controls_movement(ui, KEYS_LEFT)];
}

bool controls_steer(Ui *ui, GameView *game_view, Key key)
{
    KeySet set;
    Control control;
    if (bindings_match(&ui->bindings, key, &set, &control))
        keyboard_key(&game_view->keyboard, &game_view->game->run, set, control, key.stroke);
    else if (key.symbol == ' ' && !key.inert &&
             game_mode(game_view->game)->handling == HANDLING_LEAP)
        keyboard_key(&game_view->keyboard, &game_view->game->run, KEYS_LEFT, CONTROL_PUNCH,
                     key.stroke);
    else if (key_is(key, KEYCODE_TAB) && mode_walks(game_mode(game_view->game)))
        controls_cycle_movement(ui);
    else
        return false;
    return true;
}

const Bindings *controls_steering(const Ui *ui)
{
    const Scene *scene = ui->scenes[ui->depth - 1].scene;
    return scene->tick && !scene->menu ? &ui->bindings : NULL;
}
