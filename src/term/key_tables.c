#include "term/key_tables.h"

#include <utf8proc.h>

#include "base/text.h"

/* `count` numbers from `first` stand for as many keys from `key`. */
typedef struct {
    uint32_t first, count, key;
} KeyRange;

static uint32_t look_up(const KeyRange *ranges, uint32_t number)
{
    for (; ranges->count; ranges++)
        if (number - ranges->first < ranges->count)
            return ranges->key + number - ranges->first;
    return 0;
}

uint32_t key_of_sequence(uint32_t number, uint8_t final)
{
    static const KeyRange by_letter[] = {
        {'A', 4, KEYCODE_UP},    {'E', 1, KEYCODE_BEGIN},
        {'G', 1, KEYCODE_BEGIN}, {'F', 1, KEYCODE_END},
        {'H', 1, KEYCODE_HOME},  {'P', 4, KEYCODE_F1},
        {'Z', 1, KEYCODE_TAB},   {0},
    };
    static const KeyRange by_number[] = {
        {1, 1, KEYCODE_HOME},
        {2, 2, KEYCODE_INSERT},
        {4, 1, KEYCODE_END},
        {5, 2, KEYCODE_PAGE_UP},
        {7, 2, KEYCODE_HOME},
        {11, 5, KEYCODE_F1},
        {17, 5, KEYCODE_F1 + 5},
        {23, 4, KEYCODE_F1 + 10},
        {28, 1, KEYCODE_F1 + 14},
        {29, 1, KEYCODE_MENU},
        {31, 4, KEYCODE_F1 + 16},
        {57427, 1, KEYCODE_BEGIN},
        {0},
    };
    return final == '~' ? look_up(by_number, number) : look_up(by_letter, final);
}

uint32_t key_of_protocol(uint32_t number)
{
    static const KeyRange ranges[] = {
        {57363, 1, KEYCODE_MENU},
        {57376, 23, KEYCODE_F1 + 12},
        {57399, 10, '0'},
        {57409, 2, '.'},
        {57411, 1, '*'},
        {57412, 1, '-'},
        {57413, 1, '+'},
        {57414, 1, KEYCODE_ENTER},
        {57415, 1, '='},
        {57416, 1, ','},
        {57417, 1, KEYCODE_LEFT},
        {57418, 1, KEYCODE_RIGHT},
        {57419, 2, KEYCODE_UP},
        {57421, 7, KEYCODE_PAGE_UP},
        {0},
    };
    const uint32_t key = look_up(ranges, number);
    if (key)
        return key;
    const bool is_lock = number >= 57358 && number <= 57360;
    if (is_lock || (number >= 57441 && number <= 57454))
        return KEYCODE_MODIFIER;
    return utf8proc_category((int32_t)number) == UTF8PROC_CATEGORY_CO ? KEYCODE_UNNAMED : number;
}

uint32_t key_usual_position(uint32_t character)
{
    static const char *const layouts[][2] = {
        {"ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."},
        {"іїєў", "s]'o"}, /* where Ukrainian and Belarusian differ from Russian */
        {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    };
    const uint32_t lower = (uint32_t)utf8proc_tolower((int32_t)character);
    for (int i = 0; i < COUNT_OF(layouts); i++)
        for (const char *letters = layouts[i][0], *place = layouts[i][1]; *letters; place++)
            if (text_next(&letters) == lower)
                return (uint32_t)*place;
    return character;
}
