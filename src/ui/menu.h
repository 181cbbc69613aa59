/* A list to choose from. Scenes build theirs afresh whenever it is needed, so it is never stale. */
#pragma once

#include "term/canvas.h"
#include "term/input.h"

typedef struct Ui Ui;

enum { MENU_MAX_ITEMS = 128, NO_CURSOR = -1 };

typedef struct {
    int argument; /* the item's */
    int step;     /* 1, or -1 for the left key on an item with a value */
} Choice;

typedef struct {
    const char *label;
    void (*choose)(Ui *ui, Choice choice);
    int argument;
    char shortcut;

    const char *gloss; /* a few words beside the label */
    const char *hint;
    char value[40]; /* shown beside the label, and changed with left and right */
    bool is_costly; /* the hook's key, which may be meant for play, does not choose it */
} MenuItem;

typedef struct {
    MenuItem items[MENU_MAX_ITEMS];
    int count;
    const char *heading; /* of its columns; may be NULL */
} Menu;

void menu_add(Menu *menu, MenuItem item);
void menu_add_value(Menu *menu, MenuItem item, const char *format, ...) PRINTF_LIKE(3, 4);

void menu_key(const Menu *menu, int *cursor, Ui *ui, Key key);

/* One item a row from the top of `area`, on a card, a page at a time if they do not fit; and the
 * chosen one's hint, if there is room below them. The heading goes just above `area`. */
void menu_draw(const Menu *menu, int cursor, Canvas *canvas, Rect area);

/* The value `step` places on from `value`, going round among `count`. */
static inline int menu_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}
