/* What a mode adds to the screens: a row for each, like the modes themselves. */
#pragma once

#include "game/game.h"
#include "ui/menu.h"

/* How a game came out. */
typedef struct {
    char title[48];
    const char *line;
    const char *again; /* the menu's word for another go */
} Verdict;

typedef struct {
    const char *blurb;
    /* Adds its choices to the screen before a game; NULL starts at once. */
    void (*setup_menu)(const Ui *ui, Menu *menu);
    /* A few words under someone's name in the panel, or NULL. */
    const char *(*member_status)(const Game *game, ActorId id);
    Verdict (*verdict)(const Game *game);
} Face;

const Face *face_get(ModeId mode);

static inline const Face *face_of(const Game *game)
{
    return face_get(game->run.setup.mode);
}

extern const Face solo_face, versus_face, quest_face;

/* The choice of one or two players, for any mode's setup. */
void face_add_players(const Ui *ui, Menu *menu, const char *hint);
