/* What scenes are, and the state they share. */
#pragma once

#include "audio/sound_thread.h"
#include "content/story.h"
#include "speech/narrator.h"
#include "store/ghosts.h"
#include "store/progress.h"
#include "store/recording.h"
#include "store/saves.h"
#include "ui/bindings.h"
#include "ui/game_view.h"
#include "ui/menu.h"
#include "ui/ui.h"

/* Only `draw` is required. */
typedef struct {
    bool is_overlay; /* the scene beneath is drawn first */
    void (*draw)(Ui *ui, Canvas *canvas);
    /* True if it took the key; if not, its menu gets it. */
    bool (*key)(Ui *ui, Key key);
    void (*menu)(const Ui *ui, Menu *menu);
    void (*tick)(Ui *ui);
    /* Without this time stands still, and nothing wakes the program. */
    Tick (*quiet_ticks)(const Ui *ui);
    void (*absence)(Ui *ui);
} Scene;

typedef struct {
    const Scene *scene;
    int cursor;
    Tick age;
} OpenScene;

enum { MAX_SCENES = 8 };

/* What is being kept of the game in hand. */
typedef struct {
    bool active;
    bool room_is_new; /* and not yet saved: that waits until its first frame is out */
    Save save;
    Ghost best, own;
    bool own_is_whole; /* it was not joined half-way by Continue */
    Recorder recorder;
} Keeping;

typedef struct {
    cJSON *file;
    Playback playback;
    int room, speed;
    bool paused;
} Replay;

enum { LISTING_ROWS = SAVE_LIST_SIZE };
_Static_assert((int)LISTING_ROWS < (int)MENU_MAX_ITEMS, "a list is shown as a menu");

/* The rows of the list that is open, read once from its files. */
typedef struct {
    const char *title, *heading;
    char selector[48]; /* if not empty, the first row chooses which list this is */
    void (*choose)(Ui *ui, Choice choice);
    int count;
    int arguments[LISTING_ROWS];
    char rows[LISTING_ROWS][96];
} Listing;

struct Ui {
    const Display *display;
    const Bestiary *bestiary;
    Launch launch; /* its setup and origin are those of the game in hand */
    Bindings bindings;
    Lines *lines;
    Sprites sprites;
    Story story;

    GameView *game_view;
    Narrator narrator;
    int log_scroll;
    SoundThread *sound; /* NULL until sound is first wanted */
    bool bell_due;
    GameView *demo; /* behind the title, and for warming up */
    Map *map;       /* the one most recently read */

    OpenScene scenes[MAX_SCENES];
    int depth;
    Preferences stored; /* as they stood when last loaded or stored */
    Problem notice;     /* about files; empty once the player has seen it */
    bool cannot_save;   /* told already */
    bool has_saves;
    Path origin_path; /* of a game that was continued */
    SaveList saves;
    Listing listing;
    Replay replay;
    char typed[PROFILE_SIZE];
    KeySet rebinding;  /* whose keys are listed */
    Progress progress; /* as it stood when a mode was last chosen */
    Keeping keeping;

    bool done, failed;
    Problem failure;
};

void scene_push(Ui *ui, const Scene *scene);
void scene_pop(Ui *ui);

/* Closes every scene and opens this one. */
void scene_switch(Ui *ui, const Scene *scene);

static inline OpenScene *scene_top(Ui *ui)
{
    return &ui->scenes[ui->depth - 1];
}

static inline Tick scene_age(const Ui *ui)
{
    return ui->scenes[ui->depth - 1].age;
}

static inline bool scene_is_top(const Ui *ui, const Scene *scene)
{
    return ui->scenes[ui->depth - 1].scene == scene;
}

static inline RenderOptions scene_render_options(const Ui *ui)
{
    return render_options_for(ui->display, &ui->launch.preferences);
}

/* The top scene's menu. */
Menu scene_menu(const Ui *ui);

/* The top scene's menu on a card of its own, in the middle of `area`. */
void scene_draw_menu_card(Ui *ui, Canvas *canvas, Rect area, int width, const char *title);

/* Esc closes the top scene. For use as `Scene.key`. */
bool scene_key_escape(Ui *ui, Key key);

/* For a card that comes up by itself in the middle of play. */
enum {
    APPEAR_TICKS = 24, /* the last moment of play is seen first */
    LISTEN_TICKS = 42, /* and keys meant for it choose nothing */
};

/* Swallows those keys. For use as `Scene.key`. */
bool scene_key_too_early(Ui *ui, Key key);

/* Actions that many menus offer. */
void scene_choose_back(Ui *ui, Choice choice);
void scene_choose_quit(Ui *ui, Choice choice);

/* Ends the program, to report the problem in `ui->failure`. */
void scene_fail(Ui *ui);
