/* The deciding moment of a round, again and slowly. */
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum {
    SHOWN_TICKS = 54,
    SLOWNESS = 3,
    LIVE_TICKS = 30,      /* first, for the fall to be seen as it happened */
    AFTERMATH_TICKS = 12, /* of the game's, for the splash */
};

static void draw(Ui *ui, Canvas *canvas)
{
    if (scene_age(ui) < LIVE_TICKS)
        return;
    const Layout layout = scene_layout(ui, canvas);
    canvas_fill(canvas, layout.map, ' ', style_of(INK_TEXT, INK_BLACK));
    game_view_draw(ui->demo, canvas, layout.map, layout.size, scene_render_options(ui), NULL);
    canvas_fill(canvas, layout.bottom, ' ', style_of(INK_BLACK, INK_GOLD));
    draw_centered(canvas, layout.bottom, style_bold(INK_BLACK, INK_GOLD),
                  "◀◀ ONCE MORE, SLOWLY      Enter skips");
}

static void finish(Ui *ui)
{
    scene_pop(ui);
    results_show(ui, scene_push_unasked);
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ENTER) || key_is(key, KEYCODE_ESCAPE))
        finish(ui);
    return true;
}

static void tick(Ui *ui)
{
    const Tick age = scene_age(ui) - LIVE_TICKS;
    if (age < 0)
        game_view_pass_time(ui->game_view, scene_render_options(ui));
    if (age <= 0 || age % SLOWNESS != 0)
        return;
    encore_tick(&ui->encore, ui->match);
    game_view_animate(ui->demo, scene_render_options(ui));
    if (ui->demo->now >= ui->match->game->run.world.tick + AFTERMATH_TICKS)
        finish(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    (void)ui;
    return 0;
}

void encore_open(Ui *ui)
{
    static const Scene scene = {.is_overlay = true,
                                .draw = draw,
                                .key = take_key,
                                .tick = tick,
                                .quiet_ticks = quiet_ticks};
    ui->encore = encore_begin(ui->match, ui->demo_match->game, SHOWN_TICKS);
    ui->demo->endless = false;
    game_view_show(ui->demo, ui->encore.game);
    scene_push(ui, &scene);
}
