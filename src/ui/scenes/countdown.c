/* Three, two, one before a race, with the room in full view. */
#include "ui/controls.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/together.h"
#include "ui/together/waiting.h"
#include "ui/widgets.h"

enum { COUNT_FROM = 3, HEAD_START_TICKS = 15 };

/* Rounds that last seconds cannot each wait for long, and nor can the end of a pause. */
static Tick count_ticks(const Ui *ui)
{
    const Game *game = ui->game_view->game;
    return game->run.world.tick > 0 || (mode_ui_of(game)->has_encore && game->run.rooms_entered > 1)
               ? 28
               : 48;
}

static Tick ticks_left(const Ui *ui)
{
    return COUNT_FROM * count_ticks(ui) - scene_age(ui);
}

static void draw(Ui *ui, Canvas *canvas)
{
    if (waiting_holds_countdown(ui))
        return;
    const Layout layout = scene_layout(ui, canvas);
    Rect place = layout.map;
    place.height /= ui->game_view->camera.centred ? 3 : 1;
    /* In the middle of a round it must not hide the heroes. */
    if (ui->game_view->game->run.world.tick > 0)
        place.height = 3;
    const Rect inside = draw_card(canvas, rect_centered(place, 11, 3), NULL);
    char count[16];
    text_format(count, sizeof count, "%d",
                (ticks_left(ui) + count_ticks(ui) - 1) / count_ticks(ui));
    draw_centered(canvas, inside, style_bold(INK_GOLD, INK_CARD), count);

    Style advice = style_of(INK_TITLE, INK_BAR);
    canvas_fill(canvas, layout.bottom, ' ', advice);
    const char *own = mode_ui_help(ui->game_view->game)->advice;
    char line[160];
    text_format(line, sizeof line, "%s", own ? own : controls_movement_advice(ui));
    if (together_is_shared(ui)) {
        const Kind *hero = controls_steered_hero(ui, KEYS_LEFT);
        advice = style_bold(hero->color, INK_BAR);
        text_format(line, sizeof line, "You are %s. Either set of keys will do.", hero->name);
    }
    draw_centered(canvas, layout.bottom, advice, line);
}

static bool take_key(Ui *ui, Key key)
{
    KeySet set;
    Control control;
    const bool steers = bindings_match(&ui->bindings, key, &set, &control);
    set = keyboard_set_in_use(&ui->game_view->keyboard, &ui->game_view->game->run,
                              steers ? set : KEYS_LEFT);
    /* A throttle can be set beforehand, but nothing else. */
    if (steers && !mode_walks(game_mode(ui->game_view->game))) {
        if (control == CONTROL_UP || key.stroke == STROKE_RELEASE ||
            ticks_left(ui) <= HEAD_START_TICKS)
            play_scene.key(ui, key);
        return true;
    }
    /* A key held for the start counts, and so does one pressed a hair early. */
    if (steers && controls_movement(ui, set) != MOVEMENT_HOLD && ticks_left(ui) > HEAD_START_TICKS)
        return true;
    play_scene.key(ui, key);
    if (steers && controls_movement(ui, set) == MOVEMENT_HOLD)
        walk_input_forget_taps(&ui->game_view->keyboard.walk[set]);
    return true;
}

static void tick(Ui *ui)
{
    if (waiting_holds_countdown(ui))
        scene_top(ui)->age = 0;
    else if (ticks_left(ui) <= 0)
        scene_pop(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    return waiting_holds_countdown(ui) ? TICK_NEVER : (ticks_left(ui) - 1) % count_ticks(ui);
}

static void absence(Ui *ui)
{
    play_scene.absence(ui);
}

const Scene countdown_scene = {
    .is_overlay = true,
    .draw = draw,
    .key = take_key,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
    .absence = absence,
};
