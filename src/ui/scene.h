/* What scenes are, and the state they share. */
#pragma once

#include "audio/sound_thread.h"
#include "content/story.h"
#include "input/bindings.h"
#include "match/encore.h"
#include "match/match.h"
#include "match/replay_viewer.h"
#include "modes/journey/wares.h"
#include "speech/narrator.h"
#include "store/file_watch.h"
#include "store/progress.h"
#include "store/save_list.h"
#include "ui/atlas.h"
#include "ui/dialogue.h"
#include "ui/game_view.h"
#include "ui/layout.h"
#include "ui/menu.h"
#include "ui/together/state.h"
#include "ui/ui.h"

/* Only `draw` is required. */
typedef struct {
    bool is_overlay;   /* the scene beneath is drawn first */
    bool appears_late; /* after APPEAR_TICKS */
    bool is_harmless;  /* no key on it can cost the player anything */
    bool is_offer;     /* it closes when anyone has chosen */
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
    Tick play_ends_at;  /* if no more keys of play come */
    Tick guarded_until; /* see `scene_push_unasked`; 0 once the guard is down */
} OpenScene;

enum { MAX_SCENES = 8 };

typedef struct {
    ReplayViewer viewer;
    int speed;
    bool paused;
} Replay;

/* Matches in a row between the same heroes. */
typedef struct {
    int wins[MAX_PLAYERS];
    int matches;
} Series;

enum { LISTING_ROWS = SAVE_LIST_SIZE };
_Static_assert((int)LISTING_ROWS < (int)MENU_MAX_ITEMS, "a list is shown as a menu");

/* The rows of the list that is open, read once from its files. */
typedef struct {
    const char *title, *heading;
    char selector[48]; /* if not empty, the first row chooses which list this is */
    void (*choose)(Ui *ui, Choice choice);
    int count;
    int arguments[LISTING_ROWS];
    char rows[LISTING_ROWS][256];
} Listing;

typedef struct {
    const char *title;
    const char *no, *yes;
    const char *consequence;
    void (*choose)(Ui *ui, Choice choice);
    int argument;
} Confirmation;

typedef struct {
    const char *title, *label, *advice;
    void (*list_known)(Bytes *out); /* after the advice; may be NULL */
    bool is_for_name;
    void (*answer)(Ui *ui, const char *text); /* the card stays unless this closes it */
    void (*refuse)(Ui *ui, Choice choice);    /* on Esc; NULL only closes it */
} Question;

/* What the menus have read from files, or been told so far. */
typedef struct {
    bool has_saves;
    SaveList saves;
    int chosen_save;
    Listing listing;
    Progress progress; /* as it stood when a mode was last chosen */
    Journal journal;
    GoodsSet held;      /* of what is in it */
    uint64_t strangers; /* its pages that are still to be shown for the first time */
    Question question;
    char typed[ADDRESS_SIZE];
    bool is_suggestion; /* and so goes at the first letter typed */
    Confirmation confirmation;
    KeySet rebinding; /* whose keys are listed */
    Ware ware;        /* on offer */
} MenuState;

typedef struct {
    FileWatch file;
    Micros looked_at;
    Problem report; /* the verdict, or the mistake */
    bool is_sound;
} Reload;

struct Ui {
    const Display *display;
    const Bestiary *bestiary;
    Lines *lines;
    Sprites sprites;
    Story story;
    Atlas atlas;
    Dialogue dialogue;
    Dialogue unread; /* until there is a moment to show it */
    bool has_asked;  /* for that */

    Launch launch; /* its setup and origin are those of the game in progress, or of the next */
    Profile profile;
    Bindings bindings;

    Match *match, *demo_match;
    Replay replay;
    Encore encore;
    Series series;
    bool is_held_at_standings;
    GameView *game_view; /* of the match or the replay */
    GameView *demo;      /* behind the title, and for warming up */
    Together together;
    Arcade *arcade; /* NULL outside one */
    Narrator narrator;
    int log_scroll;
    TileSize last_size; /* of the room before; 0 if there was none */
    bool has_told_dead_end;
    Reload reload;
    Choice last_move; /* between rooms */
    char parting_line[96];
    SoundThread *sound; /* NULL until sound is first wanted */
    bool bell_due;

    OpenScene scenes[MAX_SCENES];
    int depth;
    MenuState menus;

    bool done, failed;
    Problem failure;
};

void scene_push(Ui *ui, const Scene *scene);
/* For a scene that comes up while the player's fingers are still playing. It takes no key until it
 * has been seen, and then no hook's key or shortcut until play has stopped for a moment. */
void scene_push_unasked(Ui *ui, const Scene *scene);

/* Whether that guard takes this key away from the top scene. */
bool scene_guard_swallows(Ui *ui, Key key);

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

static inline bool scene_is_guarded(const Ui *ui)
{
    return scene_age(ui) < ui->scenes[ui->depth - 1].guarded_until;
}

static inline bool scene_is_top(const Ui *ui, const Scene *scene)
{
    return ui->scenes[ui->depth - 1].scene == scene;
}

static inline RenderOptions scene_render_options(const Ui *ui)
{
    return render_options_for(ui->display, &ui->profile.preferences);
}

/* For the game on screen. */
static inline Layout scene_layout(const Ui *ui, const Canvas *canvas)
{
    return layout_of(canvas, game_view_room_size(ui->game_view), scene_render_options(ui));
}

/* The top scene's menu. */
Menu scene_menu(const Ui *ui);

/* The top scene's menu on a card of its own, in the middle of `area`. */
void scene_draw_menu_card(Ui *ui, Canvas *canvas, Rect area, int width, const char *title);

/* Esc closes the top scene. For use as `Scene.key`. */
bool scene_key_escape(Ui *ui, Key key);

/* The last moment of play is seen for this long before a card covers it. */
enum { APPEAR_TICKS = 24, SETTLE_TICKS = 42 /* for the last effects to play out */ };

/* Asks before doing what cannot be undone. The card opens on "no". */
void scene_confirm(Ui *ui, Confirmation confirmation);

/* Actions that many menus offer. */
void scene_choose_back(Ui *ui, Choice choice);
void scene_choose_quit(Ui *ui, Choice choice);

/* Ends the program, to report the problem in `ui->failure`. */
void scene_fail(Ui *ui);
