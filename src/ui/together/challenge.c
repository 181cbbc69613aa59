#include "ui/together/challenge.h"

#include "net/seating.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/together/gathering.h"
#include "ui/together/together.h"

enum { CARD_WIDTH = 48 };

static Problem describe(const Peer *asker)
{
    const Mode *mode = mode_get(asker->hello.mode);
    Problem line;
    if (asker->hello.purpose == PURPOSE_PLAY)
        (void)FAIL(&line, "%s asks to join your game", asker->hello.name);
    else
        (void)FAIL(&line, "%s %s you to %s", asker->hello.name,
                   mode->is_contest || mode->is_race ? "challenges" : "invites", mode->title);
    return line;
}

/* The one that the card is about, if they are still waiting. */
static const Peer *asker_shown(const Ui *ui)
{
    const Peer *asker = seating_asker(ui->together.host);
    return asker && asker->came_at == ui->arcade->told_of ? asker : NULL;
}

static void choose_answer(Ui *ui, Choice choice)
{
    const Message hello = asker_shown(ui)->hello;
    scene_pop(ui);
    ui->together.has_had_story = true;
    seating_answer(ui->together.host, choice.argument, clock_now());
    if (!choice.argument || hello.purpose == PURPOSE_PLAY)
        return;
    together_end_visit(ui);
    flow_set_mode(ui, hello.mode);
    gathering_open(ui, 2);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    const bool ends_game =
        ui->scenes[0].scene == &play_scene && asker_shown(ui)->hello.purpose != PURPOSE_PLAY;
    menu_add(menu, (MenuItem){.label = "Accept",
                              .choose = choose_answer,
                              .argument = true,
                              .shortcut = 'y',
                              .is_costly = true,
                              .hint = ends_game ? "This game is saved for later." : NULL});
    menu_add(menu, (MenuItem){.label = "Decline", .choose = choose_answer, .shortcut = 'n'});
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Problem line = describe(asker_shown(ui));
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas),
                         max_int(CARD_WIDTH, text_width(line.text) + 8), line.text);
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ESCAPE))
        choose_answer(ui, (Choice){0});
    return key.symbol == KEYCODE_ESCAPE;
}

bool challenge_follow(Ui *ui)
{
    static const Scene scene = {
        .is_overlay = true, .draw = draw, .key = take_key, .menu = build_menu};
    const Peer *asker = seating_asker(ui->together.host);
    const bool is_stale = scene_is_top(ui, &scene) && !asker_shown(ui);
    if (is_stale)
        scene_pop(ui);
    char *question = ui->arcade->question;
    const bool was_asked = *question;
    *question = '\0';
    if (!asker || scene_is_top(ui, &scene))
        return is_stale || was_asked;
    const bool is_new = asker->came_at != ui->arcade->told_of;
    const bool is_in_play = ui->scenes[0].scene == &play_scene && !scene_is_top(ui, &pause_scene) &&
                            !scene_is_top(ui, &ending_scene);
    ui->arcade->told_of = asker->came_at;
    ui->bell_due |= is_new;
    if (is_in_play)
        text_format(question, sizeof ui->arcade->question, "%s. Pause to answer.",
                    describe(asker).text);
    else
        scene_push_unasked(ui, &scene);
    return is_stale || is_new || !is_in_play;
}
