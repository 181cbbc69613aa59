#include "input/bindings.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/text.h"

static const struct {
    uint32_t code;
    const char *name;
    KeyLabel label;
} named[] = {
    {KEYCODE_UP, "up", {"↑"}},
    {KEYCODE_DOWN, "down", {"↓"}},
    {KEYCODE_LEFT, "left", {"←"}},
    {KEYCODE_RIGHT, "right", {"→"}},
    {' ', "space", {"Space"}},
    {KEYCODE_PAGE_UP, "pgup", {"PgUp"}},
    {KEYCODE_PAGE_DOWN, "pgdn", {"PgDn"}},
    {KEYCODE_BACKSPACE, "backspace", {"Bksp"}},
    {KEYCODE_HOME, "home", {"Home"}},
    {KEYCODE_END, "end", {"End"}},
    {KEYCODE_INSERT, "insert", {"Ins"}},
    {KEYCODE_DELETE, "delete", {"Del"}},
    {KEYCODE_BEGIN, "begin", {"Begin"}},
    {KEYCODE_MENU, "menu", {"Menu"}},
};

/* Pause, music, effects and help. */
static const char reserved_symbols[] = "pmn?";

static bool is_reserved_symbol(uint32_t symbol)
{
    return symbol < 0x80 && strchr(reserved_symbols, (int)symbol);
}

bool key_is_reserved(Key key)
{
    return is_reserved_symbol(key.symbol < 0x80 ? key.symbol : key.position);
}

/* 1 for F1, and 0 for a key of another kind. */
static uint32_t function_number(uint32_t code)
{
    return code >= KEYCODE_F1 && code <= KEYCODE_F35 ? code - KEYCODE_F1 + 1 : 0;
}

uint32_t key_code(const char *name)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (strcasecmp(named[i].name, name) == 0)
            return named[i].code;
    for (uint32_t code = KEYCODE_F1; code <= KEYCODE_F35 && *name && name[1]; code++)
        if (strcasecmp(key_label(code).text, name) == 0)
            return code;
    const uint32_t code = *name ? (uint32_t)utf8proc_tolower((int32_t)text_next(&name)) : 0;
    const bool reserved = code <= ' ' || is_reserved_symbol(code);
    return *name || reserved ? 0 : code;
}

void key_name(char name[KEY_NAME_SIZE], uint32_t code)
{
    memset(name, 0, KEY_NAME_SIZE);
    utf8proc_encode_char((int32_t)code, (uint8_t *)name);
    if (function_number(code))
        text_format(name, KEY_NAME_SIZE, "f%u", function_number(code));
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            text_format(name, KEY_NAME_SIZE, "%s", named[i].name);
}

bool bindings_find(const Bindings *bindings, uint32_t code, KeySet *set, Control *control)
{
    for (*set = 0; *set < KEY_SETS; ++*set)
        for (*control = 0; *control < CONTROL_COUNT; ++*control)
            if (bindings->keys[*set][*control] == code)
                return true;
    return false;
}

bool bindings_match(const Bindings *bindings, Key key, KeySet *set, Control *control)
{
    /* A release always counts, or a key would stick that was let go with Shift down. */
    if (key.inert || (key_is_reserved(key) && key.stroke != STROKE_RELEASE))
        return false;
    /* A letter outside ASCII is no US position, so a binding to it can only mean the letter. */
    const uint32_t first = key.symbol < 0x80 ? key.position : key.symbol;
    const uint32_t second = key.symbol < 0x80 ? key.symbol : key.position;
    return bindings_find(bindings, first, set, control) ||
           bindings_find(bindings, second, set, control);
}

KeyLabel key_label(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            return named[i].label;
    KeyLabel label = {""};
    utf8proc_encode_char(utf8proc_toupper((int32_t)code), (uint8_t *)label.text);
    if (function_number(code))
        text_format(label.text, sizeof label.text, "F%u", function_number(code));
    return label;
}

KeyLabel bindings_move_label(const Bindings *bindings, KeySet set)
{
    const uint32_t *keys = bindings->keys[set];
    const KeyLabel up = key_label(keys[CONTROL_UP]);
    const KeyLabel left = key_label(keys[CONTROL_LEFT]);
    const KeyLabel down = key_label(keys[CONTROL_DOWN]);
    const KeyLabel right = key_label(keys[CONTROL_RIGHT]);
    const int width = text_width(up.text) + text_width(left.text) + text_width(down.text) +
                      text_width(right.text);
    const char *gap = width > 4 ? " " : "";
    KeyLabel label;
    text_format(label.text, sizeof label.text, "%s%s%s%s%s%s%s", up.text, gap, left.text, gap,
                down.text, gap, right.text);
    return label;
}

bool key_is(Key key, uint32_t symbol)
{
    const bool goes_down = key.stroke == STROKE_PRESS || key.stroke == STROKE_UNSURE;
    return goes_down && (key.symbol == symbol || (key.symbol >= 0x80 && key.position == symbol));
}
