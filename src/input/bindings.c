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
};

uint32_t key_code(const char *name)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (strcasecmp(named[i].name, name) == 0)
            return named[i].code;
    const uint32_t code = *name ? (uint32_t)utf8proc_tolower((int32_t)text_next(&name)) : 0;
    const bool reserved = code <= ' ' || (code < 0x80 && strchr("pmn?", (int)code));
    return *name || reserved ? 0 : code;
}

void key_name(char name[KEY_NAME_SIZE], uint32_t code)
{
    memset(name, 0, KEY_NAME_SIZE);
    utf8proc_encode_char((int32_t)code, (uint8_t *)name);
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            text_format(name, KEY_NAME_SIZE, "%s", named[i].name);
}

bool bindings_match(const Bindings *bindings, Key key, KeySet *set, Control *control)
{
    /* Help shares its key with Shura's hint. */
    if (key.symbol == '?' || key.inert)
        return false;
    for (*set = 0; *set < KEY_SETS; ++*set)
        for (*control = 0; *control < CONTROL_COUNT; ++*control)
            if (bindings->keys[*set][*control] == key.position)
                return true;
    return false;
}

KeyLabel key_label(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            return named[i].label;
    KeyLabel label = {""};
    utf8proc_encode_char(utf8proc_toupper((int32_t)code), (uint8_t *)label.text);
    return label;
}

KeyLabel bindings_move_label(const Bindings *bindings, KeySet set)
{
    const uint32_t *keys = bindings->keys[set];
    KeyLabel label;
    text_format(label.text, sizeof label.text, "%s%s%s%s", key_label(keys[CONTROL_UP]).text,
                key_label(keys[CONTROL_LEFT]).text, key_label(keys[CONTROL_DOWN]).text,
                key_label(keys[CONTROL_RIGHT]).text);
    return label;
}

bool key_is(Key key, uint32_t symbol)
{
    const bool goes_down = key.stroke == STROKE_PRESS || key.stroke == STROKE_UNSURE;
    return goes_down && (key.symbol == symbol || (key.symbol >= 0x80 && key.position == symbol));
}
