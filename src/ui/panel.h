/* The side panel: the party's lives and scores, then the log, newest on top. */
#pragma once

#include "game/game.h"
#include "speech/log.h"
#include "term/canvas.h"
#include "ui/view/place.h"
#include "ui/view/render_options.h"
#include "ui/view/sprites.h"

/* Who plays a hero, where the players are at different terminals. */
typedef struct {
    const char *name; /* NULL for no label */
    char link[16];
    bool is_own;
} PlayerLabel;

typedef struct {
    const Game *game;
    const Log *log;
    const Sprites *sprites; /* for a legend, where there is room for one; NULL leaves it out */
    RenderOptions render;
    TileSize size;      /* of the room's tiles */
    int scroll;         /* entries skipped at the top */
    const char *orders; /* the keys for Avalon, or NULL */
    const char *pinned; /* kept at the foot; may be NULL */
    /* Only the latest lines: at speed no more is read, and they are dear to scroll. */
    bool is_brief;
    bool is_watched; /* which does not hold what a partner has in mind */
    PlayerLabel labels[MAX_PLAYERS];
    int watchers;
} Panel;

void panel_draw(const Panel *panel, Canvas *canvas, Rect area);

/* A member of the party on one row: glyph, name, lives and score. */
void panel_draw_member(Canvas *canvas, Rect row, Color bg, const Game *game, ActorId id,
                       bool unicode);
