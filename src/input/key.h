/* A key, whatever terminal it came from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STROKE_PRESS,
    STROKE_UNSURE, /* a press, or the first repeat of a held key: plain terminals do not say */
    STROKE_REPEAT,
    STROKE_RELEASE,
} Stroke;

/* Keys with no character of their own follow the last of Unicode. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_BEGIN, /* the middle of the keypad */
    KEYCODE_MENU,
    KEYCODE_F1,
    KEYCODE_F35 = KEYCODE_F1 + 34,
    KEYCODE_UNNAMED,  /* such as Print Screen and the media keys */
    KEYCODE_MODIFIER, /* Shift, Ctrl, Alt or a lock, or another key with Ctrl or Alt down */
};

typedef struct {
    uint32_t symbol;   /* what it types, with letters in lower case */
    uint32_t position; /* the same key of a US keyboard, where that is known; else `symbol` */
    bool control, alt;
    bool capital; /* the letter was typed as one */
    Stroke stroke;
    bool inert; /* pasted, or KEYCODE_MODIFIER: it may fill in a name, but commands nothing */
} Key;

/* As a repeat, it is passed over by whatever waits for a key to go down. */
static inline Key key_made_inert(Key key)
{
    key.inert = true;
    key.stroke = STROKE_REPEAT;
    return key;
}
