#include "ui/modes/stranger_card.h"

#include "modes/wilds/wilds.h"
#include "ui/modes/journal.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 52, CARD_HEIGHT = 8 };

static int first_page(const Ui *ui)
{
    return __builtin_ctzll(ui->menus.strangers);
}

static void choose_on(Ui *ui, Choice choice)
{
    (void)choice;
    ui->menus.strangers &= ui->menus.strangers - 1;
    if (!ui->menus.strangers)
        scene_pop(ui);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, (MenuItem){.label = "Go on", .choose = choose_on, .is_costly = true});
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE))
        choose_on(ui, (Choice){0});
    return key_is(key, KEYCODE_ESCAPE);
}

/* On the far side of the hero from the creature, so that both can still be seen. */
static void draw(Ui *ui, Canvas *canvas)
{
    const KindId id = bestiary_by_page(ui->bestiary, first_page(ui));
    const Kind *kind = &ui->bestiary->kinds[id];
    const World *world = &ui->game_view->game->run.world;
    const Point hero = world->actors[world_lead(world)].at;
    const ActorId stranger = world_nearest_of_kind(world, id, hero);
    Rect map = scene_layout(ui, canvas).map;
    if (stranger == NO_ACTOR || world->actors[stranger].at.y < hero.y)
        map.y += map.height - CARD_HEIGHT;
    map.height = CARD_HEIGHT;
    char title[KIND_NAME_SIZE + 8];
    text_format(title, sizeof title, "NEW: %s", kind->name);
    const Rect area =
        draw_card(canvas, rect_centered(map, min_int(CARD_WIDTH, map.width), CARD_HEIGHT), title);
    journal_draw_creature(ui, canvas, area, kind);
    const Menu menu = scene_menu(ui);
    menu_draw(&menu, 0, canvas, rect_row(area, area.height - 1));
}

void stranger_card_after_tick(Ui *ui)
{
    static const Scene scene = {
        .is_overlay = true, .is_harmless = true, .draw = draw, .key = take_key, .menu = build_menu};
    const Game *game = ui->game_view->game;
    const EventQueue *queue = &game->run.world.events;
    uint64_t met = 0;
    for (int i = 0; i < queue->count; i++)
        if (queue->events[i].type == EVENT_MET)
            met |= UINT64_C(1) << game_kind(game, queue->events[i].other)->page;
    if (!met || game->run.setup.autoplay || !game->run.room_is_made ||
        !scene_is_top(ui, &play_scene))
        return;
    progress_load(&ui->menus.progress, ui->profile.name, &(Problem){0});
    ui->menus.strangers = met & ~progress_journal(&ui->menus.progress).met;
    if (!ui->menus.strangers)
        return;
    keyboard_let_go(&ui->game_view->keyboard);
    scene_push_unasked(ui, &scene);
}
