#include "ui/demo.h"

#include "ui/controls.h"

void demo_open(Ui *ui, const char *path, const Setup *setup)
{
    Map *map = allocate(1, sizeof(Map));
    if (map_load_built_in(map, path, ui->bestiary, &ui->failure)) {
        match_start_in(ui->demo_match, setup, map);
        ui->demo->endless = false;
        game_view_show(ui->demo, ui->demo_match->game);
        controls_settle_movement(ui);
    } else {
        scene_fail(ui);
    }
    free(map);
}
