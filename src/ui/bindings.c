#include "ui/bindings.h"

#include <utf8proc.h>

#include "base/text.h"

Bindings bindings_default(void)
{
    return (Bindings){{
        [LIDIA] = {'d', 's', 'a', 'w', 'x', 'h'},
        [SHURA] = {KEYCODE_RIGHT, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_UP, '.', '/'},
    }};
}

bool bindings_match(const Bindings *bindings, Key key, ActorId *seat, Control *control)
{
    /* Help shares its key with Shura's hint. */
    if (key.symbol == '?')
        return false;
    for (*seat = 0; *seat < HERO_COUNT; ++*seat)
        for (*control = 0; *control < CONTROL_COUNT; ++*control)
            if (bindings->keys[*seat][*control] == key.position)
                return true;
    return false;
}

KeyLabel key_label(uint32_t code)
{
    static const struct {
        uint32_t code;
        KeyLabel label;
    } named[] = {
        {KEYCODE_UP, {"↑"}},
        {KEYCODE_DOWN, {"↓"}},
        {KEYCODE_LEFT, {"←"}},
        {KEYCODE_RIGHT, {"→"}},
        {' ', {"Space"}},
        {KEYCODE_ENTER, {"Enter"}},
        {KEYCODE_PAGE_UP, {"PgUp"}},
        {KEYCODE_PAGE_DOWN, {"PgDn"}},
        {KEYCODE_BACKSPACE, {"Bksp"}},
    };
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            return named[i].label;
    KeyLabel label = {""};
    utf8proc_encode_char(utf8proc_toupper((int32_t)code), (uint8_t *)label.text);
    return label;
}

KeyLabel bindings_move_label(const Bindings *bindings, ActorId seat)
{
    const uint32_t *keys = bindings->keys[seat];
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
