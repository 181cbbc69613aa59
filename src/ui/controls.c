#include "ui/controls.h"

Movement controls_movement(const Ui *ui, ActorId seat)
{
    return movement_resolve(ui->launch.preferences.movement[seat], ui->display->reports_releases,
                            ui->launch.setup.players);
}

void controls_settle_movement(Ui *ui)
{
    GameView *const game_views[] = {ui->game_view, ui->demo};
    for (int i = 0; i < COUNT_OF(game_views); i++)
        for (ActorId seat = 0; seat < HERO_COUNT; seat++)
            if (game_views[i]->walk[seat].movement != controls_movement(ui, seat)) {
                game_view_let_go(game_views[i]);
                walk_input_reset(&game_views[i]->walk[seat], controls_movement(ui, seat));
            }
}

void controls_cycle_movement(Ui *ui)
{
    const int first = ui->display->reports_releases ? MOVEMENT_HOLD : MOVEMENT_GLIDE;
    const Movement next = (Movement)(first + menu_cycle((int)controls_movement(ui, LIDIA) - first,
                                                        1, MOVEMENT_COUNT - first));
    /* Tab is for the moment: it counts as stored already, so that it is not. */
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        ui->stored.movement[seat] = ui->launch.preferences.movement[seat] = next;
    controls_settle_movement(ui);
}

const char *controls_movement_advice(const Ui *ui)
{
    static const char *const advice[MOVEMENT_COUNT] = {
        [MOVEMENT_HOLD] = "Hold: you move while your key is down.",
        [MOVEMENT_GLIDE] = "Glide: tap to go, tap the opposite key to halt.",
        [MOVEMENT_STEP] = "Step: each tap is one tile.",
    };
    if (ui->launch.setup.players > 1 &&
        controls_movement(ui, LIDIA) != controls_movement(ui, SHURA))
        return "Each moves in their own way, as set in the options.";
    return advice[controls_movement(ui, LIDIA)];
}

bool controls_steer(Ui *ui, GameView *game_view, Key key)
{
    ActorId seat;
    Control control;
    if (bindings_match(&ui->bindings, key, &seat, &control))
        game_view_key(game_view, seat, control, key.stroke);
    else if (key_is(key, KEYCODE_TAB) && mode_walks(game_mode(game_view->game)))
        controls_cycle_movement(ui);
    else
        return false;
    return true;
}
