#include "ui/together/direct.h"

#include <string.h>
#include <unistd.h>

#include "net/seating.h"
#include "ui/colors.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/together/gathering.h"
#include "ui/together/together.h"
#include "ui/widgets.h"

#define USUAL_PORT "7340"

enum { MENU_WIDTH = 40 };

/* With the code as before, if there was one, so that friends need not be told again. */
static bool listen_at(Ui *ui, const Address *address, Problem *problem)
{
    Together *together = &ui->together;
    together->address = *address;
    if (!*together->code)
        code_make_up(together->code);
    Listener *listener = listener_open_at(address, together->code, problem);
    if (listener)
        together->host = host_open(listener, profile_score_name(ui->profile.name), ui->match,
                                   together_observer(ui));
    return listener;
}

static bool plan(Ui *ui, const Address *address, Problem *problem)
{
    return visit_plan(&ui->together.planned, address, "", profile_score_name(ui->profile.name),
                      problem);
}

static void join_with(Ui *ui, const char *code)
{
    Together *together = &ui->together;
    const bool is_from_command_line = together->is_from_command_line;
    if (!code_check(code, &(Problem){0})) {
        (void)FAIL(&ui->profile.notice, "The code is on the host's screen.");
        return;
    }
    text_format(together->planned.code, CODE_SIZE, "%s", code);
    together_visit(ui, &together->planned);
    together->is_from_command_line = is_from_command_line;
}

static void ask_for_code(Ui *ui)
{
    question_ask(
        ui,
        (Question){.title = "JOIN",
                   .label = "Code",
                   .answer = join_with,
                   .refuse = title_choose,
                   .advice = "It is on the host's screen. Capitals and hyphens do not matter."},
        ui->together.planned.code);
}

void direct_ask_again(Ui *ui)
{
    title_open(ui);
    ui->together.planned.code[0] = '\0';
    ask_for_code(ui);
    (void)FAIL(&ui->profile.notice, "That code is wrong.");
}

Address direct_public_address(const Ui *ui)
{
    Address address = ui->together.address;
    if (!*address.host && gethostname(address.host, sizeof address.host - 1) == 0)
        text_format(address.text, sizeof address.text, "%s:%s", address.host, address.port);
    return address;
}

void direct_draw_invitation(const Ui *ui, Canvas *canvas)
{
    if (!ui->together.host || ui->arcade)
        return;
    char line[ADDRESS_SIZE + CODE_SIZE + 32];
    text_format(line, sizeof line, "Guests need  --join %s  --code %s",
                direct_public_address(ui).text, ui->together.code);
    draw_banner(canvas, canvas_bounds(canvas), INK_QUIET, line);
}

static void join_at(Ui *ui, const char *typed)
{
    Address address;
    char code[CODE_SIZE];
    const bool is_as_before = strcmp(typed, ui->together.planned.label) == 0;
    text_format(code, sizeof code, "%s", is_as_before ? ui->together.planned.code : "");
    if (!address_parse(&address, typed, true, &ui->profile.notice) ||
        !plan(ui, &address, &ui->profile.notice))
        return;
    memcpy(ui->together.planned.code, code, sizeof code);
    scene_pop(ui);
    ask_for_code(ui);
}

static void ask_unless_barred(Ui *ui, Question question, const char *suggestion)
{
    if (ui->launch.network.is_barred)
        (void)FAIL(&ui->profile.notice,
                   "Over ssh, only --host and --join on the command line do that.");
    else
        question_ask(ui, question, suggestion);
}

static void choose_join(Ui *ui, Choice choice)
{
    (void)choice;
    ask_unless_barred(
        ui,
        (Question){.title = "JOIN",
                   .label = "Address",
                   .answer = join_at,
                   .advice =
                       "The host's name or address, and the port, as in example.org:" USUAL_PORT
                       "."},
        ui->together.planned.label);
}

static void host_at(Ui *ui, const char *typed)
{
    Address address;
    if (!address_parse(&address, typed, false, &ui->profile.notice) ||
        !listen_at(ui, &address, &ui->profile.notice))
        return;
    scene_pop(ui);
    if (ui->scenes[0].scene == &play_scene) {
        gathering_open_for_match(ui);
    } else {
        ui->launch.setup.mode = MODE_DUEL;
        gathering_open(ui, 0);
    }
}

void direct_choose_invite(Ui *ui, Choice choice)
{
    (void)choice;
    ask_unless_barred(
        ui,
        (Question){
            .title = "HOST",
            .label = "Port",
            .answer = host_at,
            .advice =
                "Anyone who can reach this port and knows the code can join. To listen on one "
                "address only, put it first, as in localhost:" USUAL_PORT "."},
        *ui->together.address.text ? ui->together.address.text : USUAL_PORT);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, (MenuItem){.label = "Host a game",
                              .choose = direct_choose_invite,
                              .shortcut = 'h',
                              .hint = "You choose the game, and friends come to you."});
    menu_add(menu, (MenuItem){.label = "Join a game",
                              .choose = choose_join,
                              .shortcut = 'j',
                              .hint = "You need the host's address and code."});
    menu_add(menu, (MenuItem){.label = "Back", .choose = scene_choose_back});
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, title_menu_area(canvas), MENU_WIDTH, "Together");
}

void direct_choose(Ui *ui, Choice choice)
{
    static const Scene scene = {
        .is_overlay = true, .draw = draw, .key = scene_key_escape, .menu = build_menu};
    (void)choice;
    scene_push(ui, &scene);
}

bool direct_prepare(Ui *ui, Problem *problem)
{
    const NetworkLaunch *network = &ui->launch.network;
    if (network->use == NETWORK_JOIN)
        return plan(ui, &network->address, problem);
    if (ui->launch.start == START_AT_SAVE && !ui->match->is_open)
        return FAIL(problem, "the game saved last is being played elsewhere");
    if (ui->launch.start == START_AT_SAVE && seating_places_in(ui->match->game) < 2)
        return FAIL(problem, "the game saved last has no place for a second player");
    memcpy(ui->together.code, network->code, CODE_SIZE);
    return listen_at(ui, &network->address, problem);
}

void direct_begin(Ui *ui)
{
    const Launch *launch = &ui->launch;
    ui->together.skill = launch->setup.skill;
    if (launch->network.use == NETWORK_JOIN) {
        ui->together.is_from_command_line = true;
        title_show_backdrop(ui);
        if (*launch->network.code)
            join_with(ui, launch->network.code);
        else
            ask_for_code(ui);
    } else if (launch->start == START_AT_SAVE) {
        flow_resume(ui);
        gathering_open_for_match(ui);
    } else {
        gathering_open(ui, launch->start == START_AT_TITLE ? 0 : launch->setup.players);
    }
}
