/* The pages of a conversation, gathered from a map or from the story. */
#pragma once

#include "content/story.h"
#include "game/game.h"

enum { MOST_PAGES = 2 * MAP_LINES };

/* Starts as {0}. A page's speaker is NO_KIND for narration. */
typedef struct {
    int count;
    MapLine pages[MOST_PAGES];
} Dialogue;

/* Each leaves out the lines of a hero or a companion who is not there. */

/* `teller` is NO_KIND for what is said on entering. */
void dialogue_add_map_lines(Dialogue *dialogue, const Game *game, KindId teller);

/* A page that begins with a condition in square brackets is kept only if the facts bear it out. */
void dialogue_add_story(Dialogue *dialogue, const Game *game, const Story *story,
                        const char *chapter, const char *about);
