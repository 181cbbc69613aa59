/* Before a game for two: a yard to try the keys in, and a line on how they move here. */
#include "ui/bars.h"
#include "ui/controls.h"
#include "ui/demo.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { WIDTH = 56, HEIGHT = 19, YARD_ROWS = 9 };

static void draw(Ui *ui, Canvas *canvas)
{
    const TileSize size = layout_tile_size(rect_below(canvas_bounds(canvas), HEIGHT - YARD_ROWS),
                                           game_view_room_size(ui->demo), scene_render_options(ui));
    const int yard_rows = (YARD_ROWS * (int)size + 1) / 2;
    const Rect area = rect_centered(canvas_bounds(canvas), WIDTH, HEIGHT - YARD_ROWS + yard_rows);
    const Style key = style_of(INK_TEXT, INK_BLACK);
    char title[64];
    text_format(title, sizeof title, "%s: both of you, try your keys",
                mode_get(ui->launch.setup.mode)->title);
    draw_centered(canvas, area, style_bold(INK_TITLE, INK_BLACK), title);
    game_view_draw(ui->demo, canvas, (Rect){0, area.y + 2, canvas->width, yard_rows}, size,
                   scene_render_options(ui), NULL);

    const Rect below = rect_below(area, yard_rows + 3);
    for (KeySet set = 0; set < KEY_SETS; set++) {
        const Kind *kind = controls_hero(ui, set);
        const Point at = {below.x + 4 + (int)set * 30, below.y};
        canvas_text(canvas, at, style_bold(kind->color, INK_BLACK), kind->name);
        bars_draw_player_keys(ui, &campaign_help, canvas, (Point){at.x, at.y + 1}, set, INK_BLACK);
    }
    draw_centered(canvas, rect_row(below, 3), style_bold(INK_WHITE, INK_BLACK),
                  controls_movement_advice(ui));
    Point at = {below.x + 6, below.y + 5};
    at.x = draw_key_hint(canvas, at, style_bold(INK_GOLD, INK_BLACK), "Enter", "start");
    at.x = draw_key_hint(canvas, at, key, "Tab", "way of moving");
    draw_key_hint(canvas, at, key, "Esc", "back");
}

static bool take_key(Ui *ui, Key key)
{
    if (controls_steer(ui, ui->demo, key))
        return true;
    if (key_is(key, KEYCODE_ENTER) || key_is(key, ' '))
        flow_begin_afresh(ui);
    else if (key_is(key, KEYCODE_ESCAPE))
        title_open(ui);
    return true;
}

static void tick(Ui *ui)
{
    game_view_tick(ui->demo, ui->demo_match, scene_render_options(ui));
    const World *world = &ui->demo->game->run.world;
    if (world_hero_count(world) < KEY_SETS)
        warmup_open(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    return game_view_quiet_ticks(ui->demo);
}

static void let_go(Ui *ui)
{
    keyboard_let_go(&ui->demo->keyboard);
}

static const Scene warmup_scene = {
    .draw = draw,
    .key = take_key,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
    .absence = let_go,
};

void warmup_open(Ui *ui)
{
    if (ui->launch.setup.players == 1 || ui->launch.setup.autoplay ||
        !mode_walks(mode_get(ui->launch.setup.mode))) {
        flow_begin_afresh(ui);
        return;
    }
    Setup setup = mode_setup(MODE_SOLO, 0);
    setup.players = KEY_SETS;
    scene_switch(ui, &warmup_scene);
    demo_open(ui, "maps/warmup.map", &setup);
}
