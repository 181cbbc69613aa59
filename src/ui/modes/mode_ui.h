/* What a mode adds to the screens: a row for each, like the modes themselves. */
#pragma once

#include "ui/scene.h"
#include "ui/view/figures.h"
#include "ui/view/legend.h"

/* How a game came out. */
typedef struct {
    char title[48];
    char line[512];
    const char *again; /* the menu's word for another go */
} Ending;

/* What a contest says between its rounds. */
typedef struct {
    char title[48];
    char line[64];
    int goal;   /* the score that wins, or 0 */
    Tick ticks; /* that it is shown for */
} Standings;

/* What the help screen and the bottom bar say of a mode. */
typedef struct {
    const char *steering;               /* what the four directions do, in a word */
    const char *actions[CONTROL_COUNT]; /* and the other keys that it uses */
    const char *advice;                 /* on steering; NULL explains the way of moving */
    const char *rules;
    const LegendEntry *legend;
    TilePainter *paint_over; /* the legend's samples */
} ModeHelp;

/* Only the gloss, the blurb, the help and the ending are required. */
typedef struct {
    const char *gloss; /* what it is, in 28 columns */
    const char *blurb;
    bool is_trial;
    const ModeHelp *help;
    const ModeHelp *(*help_for)(const Run *run); /* if that depends on the game */

    /* Before a game: choices to add to the usual screen, or a screen of its own. */
    void (*setup_menu)(const Ui *ui, Menu *menu);
    const Scene *lobby;
    /* The width of room that suits a window. */
    int (*width_for)(const Canvas *window, RenderOptions render);
    /* Plays as each room opens. */
    const Scene *entrance;
    bool hides_lives;
    bool has_encore; /* the end of each room is shown again */
    bool fades_out;  /* behind the card that closes a room */

    /* A few words under someone's name in the panel, or NULL. */
    const char *(*member_status)(const Game *game, ActorId id);
    /* Words for the foot of the panel about where the party stands, or NULL. */
    const char *(*sign)(const Run *run, char *text, size_t size);
    /* In the panel, under the party. Returns the rows used. */
    int (*draw_gauges)(const Game *game, Canvas *canvas, Rect area, RenderOptions render);
    void (*draw_backdrop)(const View *view); /* on the bare ground */
    void (*draw_under)(const View *view);    /* the figures */
    DrawActor *draw_actor;
    void (*draw_over)(const View *view);
    void (*after_tick)(Ui *ui);
    /* A scene that must be answered before the next tick, or NULL. */
    const Scene *(*interruption)(const Run *run);

    /* Choices to add to the pause menu. */
    void (*pause_menu)(const Ui *ui, Menu *menu);
    const char *restart; /* the pause menu's words for it, if not "Restart room" */
    const char *cleared; /* the title of the card that closes a room */
    /* On that card and the last, in place of the party and its time. Returns the rows used; with
     * no canvas it only counts them. */
    int (*draw_figures)(const Ui *ui, Canvas *canvas, Rect area);
    /* Writes a line to paste to friends, if the game has ended with one. */
    bool (*share_line)(const Game *game, char *line, size_t size);
    /* Required where hooks yank. */
    Standings (*standings)(const Game *game);
    Ending (*ending)(const Game *game);
} ModeUi;

const ModeUi *mode_ui_get(ModeId mode);

static inline const ModeUi *mode_ui_of(const Game *game)
{
    return mode_ui_get(game->run.setup.mode);
}

static inline const ModeHelp *mode_ui_help(const Game *game)
{
    const ModeUi *mode_ui = mode_ui_of(game);
    return mode_ui->help_for ? mode_ui->help_for(&game->run) : mode_ui->help;
}

#define DECLARE_MODE_UI(id, prefix, ...) extern const ModeUi prefix##_ui;
MODE_LIST(DECLARE_MODE_UI)
extern const ModeHelp campaign_help, pieces_help;
extern const LegendEntry campaign_legend[];

/* The choice of one or two players, for any mode's setup. */
void mode_ui_add_players(const Ui *ui, Menu *menu, const char *hint);

/* Coins, for the modes that can spend them. */
int solo_draw_purse(const Game *game, Canvas *canvas, Rect area, RenderOptions render);

/* What the computer is doing as the partner in a room for two. */
const char *mode_ui_partner_status(const Leg *leg);

/* Whether it was won by the last exit, and not cut short by `--rooms`. */
bool run_reached_end(const Run *run);

/* How a game came out, or that it has not yet. */
Ending mode_ui_ending(const Game *game);

/* The hero's name in capitals, and then the rest. */
void mode_ui_name_in_title(char *title, size_t size, const Game *game, ActorId id,
                           const char *rest);

/* As "LIDIA WINS". */
void mode_ui_name_winner(Ending *ending, const Game *game, ActorId winner);
