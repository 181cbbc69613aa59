/* For map makers: the map in play is read again when it is saved, and the check's verdict shown. */
#include "level/map_reader.h"
#include "level/verdict.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

static const Micros look_interval = 150 * MILLISECOND;

static void draw(Ui *ui, Canvas *canvas)
{
    const Reload *reload = &ui->reload;
    draw_banner(canvas, canvas_bounds(canvas), reload->is_sound ? INK_GOOD : INK_GOLD,
                reload->report.text);
}

/* Time stands still while the author is in the editor. The first key plays on, and counts. */
static bool take_key(Ui *ui, Key key)
{
    if (key.stroke != STROKE_PRESS && key.stroke != STROKE_UNSURE)
        return true;
    scene_pop(ui);
    return !scene_is_top(ui, &play_scene) || play_scene.key(ui, key);
}

static const Scene reload_scene = {.is_overlay = true, .draw = draw, .key = take_key};

static void write_verdict(Reload *reload, const Map *map, const Bestiary *bestiary,
                          const char *file)
{
    for (int start = 0; start < verdict_start_count(map) && reload->is_sound; start++) {
        Verdict verdict = verdict_of(map, start, bestiary);
        reload->is_sound = verdict.is_sound;
        if (!verdict.is_sound)
            (void)FAIL(&reload->report, "%s reloaded: FAILED%s: %s", file,
                       start ? " from start 2" : "", verdict_fault(&verdict));
        else if (start == 0)
            (void)FAIL(&reload->report, "%s reloaded: ok, par %d", file, verdict.solution.par);
        verdict_free(&verdict);
    }
}

static void read_again(Ui *ui, const char *path)
{
    Reload *reload = &ui->reload;
    Map *map = allocate(1, sizeof(Map));
    reload->is_sound = map_load_file(map, path, ui->bestiary, &reload->report);
    if (reload->is_sound) {
        write_verdict(reload, map, ui->bestiary, map_file_name(path));
        flow_act(ui, ACTION_GIVE_UP, 0); /* or each version would leave a save behind */
        if (flow_start_match(ui, &reload->report))
            flow_begin(ui);
    }
    free(map);
    if (!reload->is_sound)
        notes_announce(&ui->narrator.log, ui->game_view->game, "Map", reload->report.text);
    if (scene_is_top(ui, &reload_scene))
        return;
    keyboard_let_go(&ui->game_view->keyboard);
    scene_push(ui, &reload_scene);
}

Micros reload_next_look(const Ui *ui)
{
    const bool is_watching =
        ui->launch.origin.path && ui->depth > 0 && ui->scenes[0].scene == &play_scene;
    return is_watching ? ui->reload.looked_at + look_interval : MICROS_NEVER;
}

bool reload_if_saved(Ui *ui)
{
    const Micros now = clock_now();
    if (now < reload_next_look(ui))
        return false;
    ui->reload.looked_at = now;
    const bool is_saved = file_watch_has_changed(&ui->reload.file, ui->launch.origin.path);
    if (is_saved)
        read_again(ui, ui->launch.origin.path);
    return is_saved;
}
