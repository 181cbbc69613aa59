#include "ui/together/lobby_screen.h"

#include <string.h>

#include "net/seating.h"
#include "ui/colors.h"
#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

#define LIST_INTERVAL SECOND

enum { CARD_WIDTH = 64, PERSON_WIDTH = 44, NAME_WIDTH = 14, OWN_ITEMS = 4 };
_Static_assert(MOST_LISTED + OWN_ITEMS <= MENU_MAX_ITEMS, "the list is shown as a menu");

static void visit_chosen(Ui *ui, Purpose purpose, ModeId mode)
{
    const Presence *chosen = &ui->arcade->chosen;
    const Visit visit =
        lobby_visit(&ui->arcade->lobby, purpose == PURPOSE_CHALLENGE ? chosen->name : chosen->host,
                    purpose, mode);
    together_visit(ui, &visit);
}

static void choose_their_game(Ui *ui, Choice choice)
{
    visit_chosen(ui, (Purpose)choice.argument, ui->arcade->chosen.mode);
}

static void choose_challenge(Ui *ui, Choice choice)
{
    visit_chosen(ui, PURPOSE_CHALLENGE, (ModeId)choice.argument);
}

static bool keeps_seat(const Ui *ui, const Presence *other)
{
    char own[PROFILE_SIZE + 2];
    char all[sizeof other->partners + 2];
    text_format(own, sizeof own, " %s,", ui->profile.name);
    text_format(all, sizeof all, " %s,", other->partners);
    return strstr(all, own) && strcmp(other->host, other->name) == 0;
}

static bool has_place(const Arcade *arcade, const char *host)
{
    for (int i = 0; i < arcade->count; i++)
        if (strcmp(arcade->others[i].name, host) == 0)
            return arcade->others[i].has_place;
    return false;
}

static void build_person_menu(const Ui *ui, Menu *menu)
{
    /* A menu only points to its labels. */
    static char labels[MODE_COUNT][48];
    const Presence *chosen = &ui->arcade->chosen;
    if (keeps_seat(ui, chosen))
        menu_add(menu, (MenuItem){.label = "Take your seat again",
                                  .choose = choose_their_game,
                                  .argument = PURPOSE_PLAY,
                                  .shortcut = 'j'});
    if (chosen->doing >= DOING_PLAYING)
        menu_add(menu,
                 (MenuItem){.label = chosen->doing == DOING_PLAYING ? "Watch" : "Watch with them",
                            .choose = choose_their_game,
                            .argument = PURPOSE_WATCH,
                            .hint = "They see only how many are watching."});
    if (has_place(ui->arcade, chosen->host) && !keeps_seat(ui, chosen))
        menu_add(menu, (MenuItem){.label = "Ask to join their game",
                                  .choose = choose_their_game,
                                  .argument = PURPOSE_PLAY,
                                  .shortcut = 'j',
                                  .hint = "From where they are. Versus and Duel take up to four."});
    for (int contests = 1; contests >= 0 && !*chosen->partners; contests--) {
        for (ModeId id = 0; id < MODE_COUNT; id++) {
            const Mode *mode = mode_get(id);
            if (seating_most(mode) < 2 || (mode->is_contest || mode->is_race) != contests)
                continue;
            text_format(labels[id], sizeof labels[id], "%s to %s",
                        contests ? "Challenge" : "Invite", mode->title);
            menu_add(menu, (MenuItem){.label = labels[id],
                                      .choose = choose_challenge,
                                      .argument = (int)id,
                                      .hint = mode_ui_get(id)->blurb});
        }
    }
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw_person(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas), PERSON_WIDTH, ui->arcade->chosen.name);
}

static void choose_person(Ui *ui, Choice choice)
{
    static const Scene scene = {.is_overlay = true,
                                .draw = draw_person,
                                .key = scene_key_escape,
                                .menu = build_person_menu};
    ui->arcade->chosen = ui->arcade->others[choice.argument];
    scene_push(ui, &scene);
}

static void describe(const Ui *ui, const Presence *other, char *text, size_t size)
{
    const Fitted name = text_fit(other->name, NAME_WIDTH);
    const char *title = mode_get(other->mode)->title;
    if (keeps_seat(ui, other))
        text_format(text, size, "%s %s, keeping your seat", name.text, title);
    else if (other->doing == DOING_GATHERING)
        text_format(text, size, "%s gathering for %s", name.text, title);
    else if (other->doing == DOING_PLAYING && *other->partners)
        text_format(text, size, "%s %s with %s", name.text, title, other->partners);
    else if (other->doing == DOING_PLAYING)
        text_format(text, size, "%s %s: %s", name.text, title, other->room);
    else if (other->doing == DOING_WATCHING)
        text_format(text, size, "%s watching %s", name.text, other->host);
    else
        text_format(text, size, "%s free for a game", name.text);
}

static void choose_daily(Ui *ui, Choice choice)
{
    (void)choice;
    flow_set_mode(ui, MODE_PUZZLE);
    ui->launch.setup.is_daily = true;
    flow_begin_afresh(ui);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    static char labels[MOST_LISTED][256];
    const Arcade *arcade = ui->arcade;
    menu_add(menu, (MenuItem){.label = "Play on your own",
                              .choose = title_choose,
                              .shortcut = 'p',
                              .hint = "Every mode, and your saved games. Others can watch."});
    menu_add(menu, (MenuItem){.label = "Today's puzzle",
                              .choose = choose_daily,
                              .shortcut = 't',
                              .hint = arcade->best_today});
    menu_add(menu, (MenuItem){.label = "High scores",
                              .choose = scores_choose,
                              .shortcut = 'h',
                              .hint = "Everyone here shares the tables."});
    menu_add(menu, (MenuItem){.label = "Quit", .choose = scene_choose_quit, .shortcut = 'q'});
    for (int i = 0; i < arcade->count; i++) {
        describe(ui, &arcade->others[i], labels[i], sizeof labels[i]);
        menu_add(menu, (MenuItem){.label = labels[i],
                                  .choose = choose_person,
                                  .argument = i,
                                  .hint = "Enter, to play with them or to watch."});
    }
}

/* The one menu is drawn in two parts, so that only the people turn pages. */
static void draw(Ui *ui, Canvas *canvas)
{
    enum { OTHER_ROWS = OWN_ITEMS + 8 };
    const int count = ui->arcade->count;
    Menu menu = scene_menu(ui);
    const int cursor = min_int(scene_top(ui)->cursor, menu.count - 1);
    const char *hint = menu.items[cursor].hint;
    const int rows = clamp_int(count, 3, canvas->height - OTHER_ROWS);
    char text[PROFILE_SIZE + 32];
    text_format(text, sizeof text, "THE ARCADE: %s", ui->profile.name);
    const Rect area = rect_below(
        draw_card(canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, rows + OTHER_ROWS - 1),
                  text),
        1);
    menu.count = OWN_ITEMS;
    menu_draw(&menu, cursor < OWN_ITEMS ? cursor : NO_CURSOR, canvas,
              (Rect){area.x, area.y, area.width, OWN_ITEMS});
    memmove(menu.items, menu.items + OWN_ITEMS, (size_t)count * sizeof(MenuItem));
    menu.count = count;
    text_format(text, sizeof text, count == 1 ? "%d other is on" : "%d others are on", count);
    menu.heading = count ? text : "Nobody else is on. Whoever comes will show here.";
    menu_draw(&menu, cursor < OWN_ITEMS ? NO_CURSOR : cursor - OWN_ITEMS, canvas,
              (Rect){area.x, area.y + OWN_ITEMS + 2, area.width, min_int(rows, count)});
    draw_centered(canvas, rect_row(area, area.height - 1), style_of(INK_QUIET, INK_CARD),
                  hint ? hint : "");
}

static const Scene lobby_scene = {.is_overlay = true, .draw = draw, .menu = build_menu};

Micros lobby_screen_next_look(const Ui *ui)
{
    return scene_is_top(ui, &lobby_scene) ? ui->arcade->listed_at + LIST_INTERVAL : MICROS_NEVER;
}

bool lobby_screen_refresh(Ui *ui)
{
    Arcade *arcade = ui->arcade;
    if (clock_now() < lobby_screen_next_look(ui))
        return false;
    int *cursor = &scene_top(ui)->cursor;
    const int place = *cursor - OWN_ITEMS;
    const Presence pointed =
        place >= 0 && place < arcade->count ? arcade->others[place] : (Presence){0};
    arcade->listed_at = clock_now();
    arcade->count = lobby_list(&arcade->lobby, arcade->others);
    /* The cursor stays with its person as others come and go. */
    for (int i = 0; i < arcade->count; i++)
        if (strcmp(arcade->others[i].name, pointed.name) == 0)
            *cursor = OWN_ITEMS + i;
    return true;
}

static void find_best_today(Arcade *arcade)
{
    HighScore entries[SCORES_KEPT];
    const int count = scores_read(scores_daily_table(MODE_PUZZLE).key, entries, &(Problem){0});
    text_format(arcade->best_today, sizeof arcade->best_today,
                "The same for everyone. Nobody has solved it yet.");
    for (int i = count - 1; i >= 0; i--)
        if (entries[i].seed == clock_today() && entries[i].won)
            text_format(arcade->best_today, sizeof arcade->best_today,
                        "The same for everyone. Best so far: %s, %d.", entries[i].name,
                        entries[i].score);
}

void lobby_screen_open(Ui *ui)
{
    const bool is_arrival = ui->depth == 0;
    together_leave(ui);
    title_show_backdrop(ui);
    scene_push(ui, &lobby_scene);
    find_best_today(ui->arcade);
    ui->arcade->listed_at = 0;
    lobby_screen_refresh(ui);
    for (int i = 0; i < ui->arcade->count && is_arrival; i++)
        if (keeps_seat(ui, &ui->arcade->others[i]))
            scene_top(ui)->cursor = OWN_ITEMS + i;
}

void lobby_screen_choose(Ui *ui, Choice choice)
{
    (void)choice;
    lobby_screen_open(ui);
}
