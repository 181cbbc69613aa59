#include "ui/controls.h"

Movement controls_movement(const Ui *ui, ActorId seat)
{
    return movement_resolve(ui->launch.preferences.movement[seat], ui->display->reports_releases,
                            ui->launch.setup.players);
}

void controls_settle_movement(Ui *ui)
{
    Stage *const stages[] = {ui->stage, ui->sideshow};
    for (int i = 0; i < COUNT_OF(stages); i++)
        for (ActorId seat = 0; seat < HERO_COUNT; seat++)
            if (stages[i]->steering[seat].movement != controls_movement(ui, seat)) {
                stage_let_go(stages[i]);
                walk_input_reset(&stages[i]->steering[seat], controls_movement(ui, seat));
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

bool controls_steer(Ui *ui, Stage *stage, Key key)
{
    ActorId seat;
    Control control;
    if (bindings_match(&ui->bindings, key, &seat, &control))
        stage_key(stage, seat, control, key.stroke);
    else if (key_is(key, KEYCODE_TAB) && mode_walks(game_mode(stage->game)))
        controls_cycle_movement(ui);
    else
        return false;
    return true;
}
