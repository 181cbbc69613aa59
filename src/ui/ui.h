/* Everything on screen, as the main loop drives it: inputs and ticks in, frames out. */
#pragma once

#include "match/profile.h"
#include "modes/run.h"
#include "net/address.h"
#include "net/code.h"
#include "store/files.h"
#include "store/map_loader.h"
#include "term/canvas.h"
#include "term/clock.h"
#include "term/display.h"
#include "term/input.h"
#include "term/watchlist.h"

typedef struct Ui Ui;

enum { UI_MIN_WIDTH = 64, UI_MIN_HEIGHT = 20 };

typedef enum {
    START_AT_TITLE,
    START_AT_GAME,     /* as if chosen from the title */
    START_AT_PRACTICE, /* straight into a room */
    START_AT_SAVE,
    START_AT_REPLAY,
} StartScreen;

typedef enum { NETWORK_NONE, NETWORK_HOST, NETWORK_JOIN, NETWORK_ARCADE } NetworkUse;

typedef struct {
    NetworkUse use;
    Address address;
    char code[CODE_SIZE]; /* empty if none was given */
    Micros longest_idle;  /* in the arcade */
    bool is_barred;       /* from the menus */
} NetworkLaunch;

typedef struct {
    StartScreen start;
    Setup setup;
    bool seed_is_fixed; /* otherwise each new game draws another */
    uint64_t fixed_seed;
    int fixed_width; /* 0 follows the window */
    Origin origin;
    Overrides overrides;
    char profile[PROFILE_SIZE];
    const char *replay;
    NetworkLaunch network;
} Launch;

/* NULL, with a problem, if the first room cannot be loaded. `bestiary` must outlive it. */
Ui *ui_new(const Launch *launch, const Bestiary *bestiary, Problem *problem);
/* Saves the game in progress first. `news` says why if that fails, and is otherwise empty. */
void ui_free(Ui *ui, Problem *news);

/* Shows the first scene. `display` stays the terminal's, and may change at any time. */
void ui_begin(Ui *ui, const Display *display);

void ui_input(Ui *ui, const Input *input);
void ui_tick(Ui *ui);
/* Call after the inputs, to hear from other copies and answer. Returns whether the picture changes.
 */
bool ui_exchange(Ui *ui);
void ui_watch(const Ui *ui, Watchlist *list);
void ui_draw(Ui *ui, Canvas *canvas);

/* Call once a frame is out, for what must not delay it. Returns whether to ring the bell. */
bool ui_after_frame(Ui *ui);

/* Whether something came up after the last frame that needs another. */
bool ui_has_news(const Ui *ui);

/* How many ticks can pass before the next that needs drawing; TICK_NEVER while time stands still.
 */
Tick ui_quiet_ticks(const Ui *ui);

/* How fast ticks should come, as a percentage. Only play is ever slowed. */
int ui_speed(const Ui *ui);

/* As the options screen has left them. */
const Preferences *ui_preferences(const Ui *ui);

/* A player's own map is read again when it is saved. These say when to look next, or MICROS_NEVER;
 * and look if it is time, returning whether the picture has changed. */
Micros reload_next_look(const Ui *ui);
bool reload_if_saved(Ui *ui);

/* To be printed once the terminal is given back; empty if there is none. */
const char *ui_parting_line(const Ui *ui);

bool ui_is_done(const Ui *ui);

/* Why it ended early, or NULL. */
const Problem *ui_failure(const Ui *ui);
