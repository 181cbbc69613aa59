/* Dialogue and the story, a page at a time over the room. Time stands still, and Esc skips. */
#include "modes/journey/journey.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/together.h"
#include "ui/view/legend.h"
#include "ui/widgets.h"

enum { NARRATION_WIDTH = 46, SPEECH_WIDTH = 54, PORTRAIT_WIDTH = 8, PORTRAIT_ROWS = 4 };

static Rect draw_narration(Canvas *canvas, Rect map, const MapLine *page)
{
    const int width = min_int(NARRATION_WIDTH, map.width);
    const Rect inside = draw_card(
        canvas, rect_centered(map, width, text_line_count(page->text, width - 6) + 4), NULL);
    draw_wrapped(canvas, rect_below(inside, 1), ALIGN_LEFT, style_of(INK_TITLE, INK_CARD),
                 page->text);
    return inside;
}

/* In the half of the room that the party is not in. */
static Rect draw_speech(const Ui *ui, Canvas *canvas, Rect map, const MapLine *page)
{
    const Run *run = &ui->game_view->game->run;
    const Kind *kind = &ui->bestiary->kinds[page->speaker];
    const int width = min_int(SPEECH_WIDTH, map.width);
    const int rows = 1 + text_line_count(page->text, width - 6 - PORTRAIT_WIDTH);
    Rect card = rect_centered(map, width, max_int(rows, PORTRAIT_ROWS) + 2);
    const bool is_low = 2 * run->world.actors[world_lead(&run->world)].at.y > run->map.grid.height;
    card.y = is_low ? map.y : map.y + map.height - card.height;
    const Rect inside = draw_card(canvas, card, NULL);
    const Legend legend = {.bestiary = ui->bestiary,
                           .sprites = &ui->sprites,
                           .render = scene_render_options(ui),
                           .theme = run->map.theme,
                           .size = SIZE_LARGE,
                           .text = style_of(INK_TEXT, INK_CARD)};
    const LegendEntry portrait = {TILE_FLOOR, ITEM_NONE, kind->id, ""};
    legend_draw_entry(
        &legend, canvas,
        (Rect){inside.x, inside.y, PORTRAIT_WIDTH, legend_entry_rows(&legend, &portrait)},
        &portrait);
    const Rect words = {inside.x + PORTRAIT_WIDTH, inside.y, inside.width - PORTRAIT_WIDTH, rows};
    char name[KIND_NAME_SIZE];
    text_upper(name, sizeof name, kind->name);
    canvas_text(canvas, rect_corner(words), style_bold(kind->color, INK_CARD), name);
    draw_wrapped(canvas, rect_below(words, 1), ALIGN_LEFT, style_of(INK_WHITE, INK_CARD),
                 page->text);
    return inside;
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Rect map = scene_layout(ui, canvas).map;
    const MapLine *page = &ui->dialogue.pages[scene_top(ui)->cursor];
    const Rect inside = page->speaker == NO_KIND ? draw_narration(canvas, map, page)
                                                 : draw_speech(ui, canvas, map, page);
    char footer[64];
    text_format(footer, sizeof footer, " %d/%d  Enter goes on, Esc skips ",
                scene_top(ui)->cursor + 1, ui->dialogue.count);
    draw_centered(canvas, rect_row(inside, inside.height), style_of(INK_QUIET, INK_CARD), footer);
}

static bool is_onward(const Ui *ui, Key key)
{
    KeySet set;
    Control control;
    return key_is(key, KEYCODE_ENTER) || key_is(key, ' ') ||
           (key_is(key, key.symbol) && bindings_match(&ui->bindings, key, &set, &control) &&
            control == CONTROL_FIRE);
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, '?'))
        scene_push(ui, &help_scene);
    if (!key_is(key, KEYCODE_ESCAPE) &&
        (!is_onward(ui, key) || ++scene_top(ui)->cursor < ui->dialogue.count))
        return true;
    const KindId teller = ui->dialogue.pages[0].teller;
    scene_pop(ui);
    if (teller != NO_KIND && journey_is_in_camp(&ui->game_view->game->run))
        camp_open(ui, teller);
    return true;
}

bool talk_is_shown(const Ui *ui)
{
    return !ui->launch.setup.autoplay && !together_is_watching(ui) &&
           !mode_get(ui->launch.setup.mode)->is_race;
}

static void show(Ui *ui, void (*push)(Ui *ui, const Scene *scene))
{
    static const Scene scene = {.is_overlay = true, .draw = draw, .key = take_key};
    if (ui->dialogue.count == 0 || ui->launch.setup.autoplay || together_is_watching(ui))
        return;
    keyboard_let_go(&ui->game_view->keyboard);
    push(ui, &scene);
}

static void add_story(Ui *ui, Dialogue *dialogue, const char *chapter, const char *about)
{
    dialogue_add_story(dialogue, ui->match->game, &ui->story, chapter, about);
}

void talk_on_arrival(Ui *ui, bool with_opening)
{
    const Run *run = &ui->game_view->game->run;
    const JourneyState *journey = journey_of(run);
    ui->dialogue.count = 0;
    if (with_opening)
        add_story(ui, &ui->dialogue, "opening", mode_names[run->setup.mode]);
    if (journey && journey->is_new_camp)
        add_story(ui, &ui->dialogue, "camp", run->map.exits[0]);

    if (talk_is_shown(ui) && !(journey && journey->is_revisit))
        dialogue_add_map_lines(&ui->dialogue, ui->game_view->game, NO_KIND);
    show(ui, scene_push);
}

void talk_hear(Ui *ui)
{
    const Game *game = ui->match->game;
    const Run *run = &game->run;
    const EventQueue *queue = &run->world.events;

    for (const Event *event = queue->events; event < queue->events + queue->count; event++) {
        if (event->type == EVENT_TALKED && talk_is_shown(ui) && !ui->has_asked &&
            !game_is_computer(game, event->actor) && !together_is_remote(ui, event->actor)) {
            dialogue_add_map_lines(&ui->unread, game, run->world.actors[event->other].kind);
            ui->has_asked = true;
        }
        if (event->type == EVENT_EXITS_OPENED && journey_of(run))
            add_story(ui, &ui->unread, "victory", run->map.id);
    }
    const bool is_from_file =
        ui->match->is_copy ? !run->room_is_made : ui->launch.origin.path != NULL;
    if (run_reached_end(run) && (!is_from_file || run->map.number))
        add_story(ui, &ui->unread, "ending",
                  journey_of(run) ? "campaign" : mode_names[run->setup.mode]);
}

void talk_show_unread(Ui *ui)
{
    if (ui->unread.count > 0) {
        ui->dialogue = ui->unread;
        show(ui, ui->has_asked ? scene_push : scene_push_unasked);
    }
    ui->unread.count = 0;
    ui->has_asked = false;
}
