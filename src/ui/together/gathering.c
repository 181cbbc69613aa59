#include "ui/together/gathering.h"

#include "net/seating.h"
#include "ui/colors.h"
#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/direct.h"
#include "ui/together/lobby_screen.h"
#include "ui/together/together.h"
#include "ui/view/figures.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 62, HINT_ROWS = 3 };

static int present(const Ui *ui)
{
    return roster_count(&together_session(ui)->roster, SEAT_TAKEN);
}

/* Why it cannot start, or NULL. */
static const char *hindrance(const Ui *ui)
{
    if (present(ui) < 2)
        return ui->arcade ? "Others can ask to join you from the lobby."
                          : "Nobody else is here yet.";
    if (!ui->together.shares_match && present(ui) > seating_most(mode_get(ui->launch.setup.mode)))
        return "That is for two. Versus and Duel take up to four.";
    return NULL;
}

static void choose_start(Ui *ui, Choice choice)
{
    (void)choice;
    Setup *setup = &ui->launch.setup;
    if (hindrance(ui))
        return;
    if (ui->together.shares_match) {
        seating_share(ui->together.host);
        return;
    }
    setup->players = present(ui);
    setup->computers = min_int(setup->computers, MAX_PLAYERS - setup->players);
    seating_gather(ui->together.host, setup->players);
    flow_begin_afresh(ui);
}

void gathering_start_if_due(Ui *ui)
{
    if (!scene_is_top(ui, &gathering_scene))
        return;
    /* The modes' own choices go by it. */
    if (!ui->together.shares_match)
        ui->launch.setup.players = max_int(2, present(ui));
    if (ui->together.starts_at && present(ui) >= ui->together.starts_at)
        choose_start(ui, (Choice){0});
}

static void choose_mode(Ui *ui, Choice choice)
{
    ModeId mode = ui->launch.setup.mode;
    do
        mode = (ModeId)menu_cycle((int)mode, choice.step, MODE_COUNT);
    while (seating_most(mode_get(mode)) < 2);
    flow_set_mode(ui, mode);
}

static void choose_leave(Ui *ui, Choice choice)
{
    (void)choice;
    if (ui->arcade) {
        lobby_screen_open(ui);
    } else if (!ui->together.guest && ui->together.shares_match) {
        together_leave(ui);
        flow_resume(ui);
    } else {
        title_open(ui);
    }
}

static void build_menu(const Ui *ui, Menu *menu)
{
    const ModeUi *mode_ui = mode_ui_get(ui->launch.setup.mode);
    const bool is_host = !ui->together.guest;
    if (is_host && ui->together.starts_at != 2)
        menu_add(menu,
                 (MenuItem){.label = ui->together.starts_at ? "Start without the rest" : "Start",
                            .choose = choose_start,
                            .hint = hindrance(ui) ? hindrance(ui) : mode_ui->blurb});

    if (is_host && !ui->together.starts_at) {
        menu_add_value(menu,
                       (MenuItem){.label = "Mode", .choose = choose_mode, .hint = mode_ui->blurb},
                       "%s", mode_get(ui->launch.setup.mode)->title);
        if (mode_ui->setup_menu)
            mode_ui->setup_menu(ui, menu);
    }
    menu_add(menu, (MenuItem){.label = is_host && !ui->arcade ? "Stop hosting" : "Leave",
                              .choose = choose_leave,
                              .is_costly = true});
}

static void describe_as_guest(const Guest *guest, char *text, size_t size)
{
    const Session *session = &guest->session;
    const Visit *visit = &guest->visit;
    const char *title =
        mode_get(guest->stage == GUEST_IN ? session->roster.mode : visit->mode)->title;
    if (guest->stage == GUEST_IN)
        text_format(text, size,
                    "You are in. %s is setting up %s, and it begins here when it does there.",
                    session->roster.seats[HOST_SEAT].name, title);
    else if (*visit->code || visit->purpose == PURPOSE_WATCH)
        text_format(text, size, "Calling %s…", visit->label);
    else if (visit->purpose == PURPOSE_PLAY)
        text_format(text, size, "You have asked to join %s in %s. They have a minute to answer.",
                    visit->label, title);
    else
        text_format(text, size, "You have asked %s for a game of %s. They have a minute to answer.",
                    visit->label, title);
}

static void draw_invitation(const Ui *ui, Canvas *canvas, Rect area)
{
    const Together *together = &ui->together;
    char text[3 * ADDRESS_SIZE];
    if (together->guest) {
        describe_as_guest(together->guest, text, sizeof text);
        draw_wrapped(canvas, area, ALIGN_LEFT, style_of(INK_TEXT, INK_CARD), text);
        return;
    }

    const Style label = style_of(INK_QUIET, INK_CARD);
    const Style value = style_bold(INK_GOLD, INK_CARD);
    canvas_text(canvas, rect_corner(area), style_of(INK_TEXT, INK_CARD),
                "Friends choose Together, then Join, or start it with");
    canvas_text(canvas, (Point){area.x + 2, area.y + 1}, label, "--join");
    draw_truncated(canvas, (Point){area.x + 9, area.y + 1}, area.width - 9, value,
                   direct_public_address(ui).text);
    canvas_text(canvas, (Point){area.x + 2, area.y + 2}, label, "--code");
    draw_truncated(canvas, (Point){area.x + 9, area.y + 2}, area.width - 9, value, together->code);
}

static void draw_seat(const Ui *ui, Canvas *canvas, Rect row, ActorId id)
{
    const Session *session = together_session(ui);
    const Seat *seat = &session->roster.seats[id];
    const Kind *kind = &ui->bestiary->kinds[run_usual_kind(ui->bestiary, id)];
    const bool is_taken = seat->state == SEAT_TAKEN;
    const Style hero = style_bold(is_taken ? kind->color : INK_FAINT, INK_CARD);
    canvas_put(canvas, (Point){row.x + 2, row.y}, figures_glyph(kind, ui->display->unicode), hero);
    canvas_text(canvas, (Point){row.x + 4, row.y}, hero, kind->name);
    const int end = draw_truncated(canvas, (Point){row.x + 12, row.y}, row.width - 28,
                                   style_of(is_taken ? INK_WHITE : INK_FAINT, INK_CARD),
                                   is_taken ? seat->name : "open");
    if (id == session->seat)
        canvas_text(canvas, (Point){end, row.y}, style_of(INK_QUIET, INK_CARD), " (you)");
    char link[16] = "host";
    if (id != HOST_SEAT)
        text_format(link, sizeof link, "%d ms", seat->round_trip);
    if (is_taken)
        draw_right_aligned(canvas, (Point){row.x + row.width - 1, row.y},
                           style_of(INK_QUIET, INK_CARD), link);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Guest *guest = ui->together.guest;
    const Menu menu = scene_menu(ui);
    const int seats = guest && guest->stage != GUEST_IN
                          ? 0
                          : MAX_PLAYERS - roster_count(&together_session(ui)->roster, SEAT_CLOSED);
    const int words = guest ? 2 : 3 * !ui->arcade;
    const int height =
        words + (seats ? seats + 1 : 0) + menu.count + 4 + (menu.count > 1 ? HINT_ROWS : 1);
    char title[64] = "TOGETHER";
    if (!guest && ui->together.starts_at)
        text_format(title, sizeof title, "%s: waiting for players",
                    mode_get(ui->launch.setup.mode)->title);
    Rect area = draw_card(
        canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, min_int(height, canvas->height)),
        title);
    area = rect_below(area, height <= canvas->height);
    if (words)
        draw_invitation(ui, canvas, (Rect){area.x, area.y, area.width, words});
    area = rect_below(area, words + (words > 0));
    for (ActorId seat = 0; seat < seats; seat++)
        draw_seat(ui, canvas, rect_row(area, seat), seat);
    menu_draw(&menu, scene_top(ui)->cursor, canvas, rect_below(area, seats + (seats > 0)));
}

static bool take_key(Ui *ui, Key key)
{
    /* With guests in, one stray key must not send them all away. */
    if (key_is(key, KEYCODE_ESCAPE) && (ui->together.guest || present(ui) < 2))
        choose_leave(ui, (Choice){0});
    return key.symbol == KEYCODE_ESCAPE;
}

const Scene gathering_scene = {
    .is_overlay = true, .draw = draw, .key = take_key, .menu = build_menu};

void gathering_open(Ui *ui, int starts_at)
{
    seating_gather(ui->together.host, starts_at ? starts_at : MAX_PLAYERS);
    ui->together.stood_in = 0;
    ui->together.when_ready = NULL;
    ui->together.starts_at = starts_at;
    ui->together.shares_match = ui->together.has_had_story = false;
    if (!starts_at)
        flow_set_mode(ui, ui->launch.setup.mode);
    title_show_backdrop(ui);
    scene_push(ui, &gathering_scene);
}

void gathering_choose(Ui *ui, Choice choice)
{
    (void)choice;
    gathering_open(ui, 0);
}

void gathering_open_for_match(Ui *ui)
{
    ui->together.starts_at = seating_places_in(ui->match->game);
    ui->together.shares_match = true;
    seating_gather(ui->together.host, ui->together.starts_at);
    scene_push(ui, &gathering_scene);
}

void gathering_open_as_guest(Ui *ui)
{
    ui->together.has_had_story = false;
    title_show_backdrop(ui);
    scene_push(ui, &gathering_scene);
}
