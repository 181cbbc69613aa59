#include "level/map_header.h"

#include <ctype.h>
#include <string.h>

enum { KEY_SIZE = 16, QUOTED_MAX = 40 };

/* For "%.*s": enough of a span to recognise it by. */
#define QUOTED(span) min_int(span_length(span), QUOTED_MAX), (span).start

typedef struct {
    const char *key;
    bool (*read)(const MapSource *source, Span value, Map *map);
    bool is_text; /* in which `#` begins no comment */
} HeaderKey;

static bool read_name(const MapSource *source, Span value, Map *map)
{
    (void)source;
    text_clean(map->name, sizeof map->name, value.start, (size_t)span_length(value));
    return true;
}

static bool read_advice(const MapSource *source, Span value, Map *map)
{
    (void)source;
    text_clean(map->advice, sizeof map->advice, value.start, (size_t)span_length(value));
    return true;
}

static bool read_scatter_entry(const MapSource *source, Span entry, Map *map)
{
    Span word = {entry.start, entry.start};
    while (word.end < entry.end && isalpha((unsigned char)*word.end))
        word.end++;
    Item item = ITEM_COIN;
    while (item < ITEM_COUNT && !span_is(word, item_kinds[item].name))
        item++;
    if (item == ITEM_COUNT)
        return MAP_FAIL(
            source, entry.start,
            "cannot scatter '%.*s': write coin, fruit or bomb and a number, as in 'coin 5, bomb 2'",
            QUOTED(entry));

    const Span number = span_trimmed((Span){word.end, entry.end});
    int count = 0;
    const char *digit = number.start;
    for (; digit < number.end && isdigit((unsigned char)*digit) && count <= GRID_MAX_TILES; digit++)
        count = count * 10 + (*digit - '0');
    if (digit == number.start || digit < number.end || map->scatter[item] + count > GRID_MAX_TILES)
        return MAP_FAIL(source, number.start, "'%s' needs a whole number from 0 to %d, not '%.*s'",
                        item_kinds[item].name, GRID_MAX_TILES, QUOTED(number));
    map->scatter[item] += count;
    return true;
}

static bool read_scatter(const MapSource *source, Span value, Map *map)
{
    while (span_length(value) > 0)
        if (!read_scatter_entry(source, span_trimmed(span_cut(&value, ',')), map))
            return false;
    return true;
}

static bool read_theme(const MapSource *source, Span value, Map *map)
{
    for (map->theme = 0; map->theme < THEME_COUNT; map->theme++)
        if (span_is(value, theme_names[map->theme]))
            return true;
    return MAP_FAIL(
        source, value.start,
        "unknown theme '%.*s': expected keep, forge, cistern, frost, crypt, town, castle, "
        "cellar, barracks, stair, rookery, clockwork, camp, grass, desert, dirt, snow, stone or "
        "circuit",
        QUOTED(value));
}

static bool read_secret(const MapSource *source, Span value, Map *map)
{
    while (span_length(value) > 0) {
        const Span letter = span_trimmed(span_cut(&value, ','));
        const int exit =
            span_length(letter) == 1 ? toupper((unsigned char)*letter.start) - 'A' : -1;
        if (exit < 0 || exit >= MAP_EXIT_LETTERS || !map->exits[exit][0])
            return MAP_FAIL(source, letter.start, "'%.*s' is not the letter of an exit given above",
                            QUOTED(letter));
        map->secret_exits |= UINT32_C(1) << exit;
    }
    return true;
}

static bool read_party(const MapSource *source, Span value, Map *map)
{
    map->grid.is_for_two = span_is(value, "2");
    return map->grid.is_for_two || span_is(value, "1") ||
           MAP_FAIL(source, value.start, "a party is 1 or 2, not '%.*s'", QUOTED(value));
}

static bool read_peaceful(const MapSource *source, Span value, Map *map)
{
    map->is_peaceful = span_is(value, "yes");
    return map->is_peaceful || span_is(value, "no") ||
           MAP_FAIL(source, value.start, "'peaceful' is yes or no, not '%.*s'", QUOTED(value));
}

static bool read_rivals(const MapSource *source, Span value, Map *map)
{
    map->rivals_yank = span_is(value, "yank");
    return map->rivals_yank || span_is(value, "stun") ||
           MAP_FAIL(source, value.start, "'rivals' is stun or yank, not '%.*s'", QUOTED(value));
}

static const HeaderKey header_keys[] = {
    {"name", read_name, true},          {"advice", read_advice, true},
    {"scatter", read_scatter, false},   {"theme", read_theme, false},
    {"secret", read_secret, false},     {"party", read_party, false},
    {"peaceful", read_peaceful, false}, {"rivals", read_rivals, false},
};

static bool read_exit(const MapSource *source, Span value, char *target)
{
    const int length = span_length(value);
    if (length == 0)
        return MAP_FAIL(source, value.start, "an exit needs a map's name, or '" MAP_END "'");
    if (length >= MAP_ID_SIZE)
        return MAP_FAIL(source, value.start, "a map's name is at most %d bytes", MAP_ID_SIZE - 1);
    if (length > 4 && span_is((Span){value.end - 4, value.end}, ".map"))
        return MAP_FAIL(source, value.end - 4, "name the map without '.map'");
    for (const char *byte = value.start; byte < value.end; byte++)
        if (*byte == '/' || iscntrl((unsigned char)*byte))
            return MAP_FAIL(source, byte,
                            "an exit leads to a map in the same folder: give its plain name");
    if (span_is(value, MAP_END))
        text_format(target, MAP_ID_SIZE, MAP_END);
    else
        text_clean(target, MAP_ID_SIZE, value.start, (size_t)length);
    return true;
}

/* Case and spacing mean nothing in a key. */
static void normalise_key(char key[KEY_SIZE], Span written)
{
    int length = 0;
    for (const char *byte = written.start; byte < written.end && length < KEY_SIZE - 1; byte++) {
        const int blank = span_leading_blank((Span){byte, written.end});
        if (blank)
            byte += blank - 1;
        else
            key[length++] = (char)(*byte ? tolower((unsigned char)*byte) : '?');
    }
    key[length] = '\0';
}

/* A comment runs from a `#` that follows a blank. One before a digit is part of a map's name, as in
 * "room #2". */
static Span without_comment(Span span)
{
    for (const char *byte = span.start + 1; byte < span.end; byte++)
        if (*byte == '#' && isblank((unsigned char)byte[-1]) &&
            (byte + 1 == span.end || !isdigit((unsigned char)byte[1])))
            return span_trimmed((Span){span.start, byte});
    return span_trimmed(span);
}

/* `letter` is what follows "tile" in the key. */
static bool read_tile(const MapSource *source, Span line, const char *letter,
                      const Bestiary *bestiary, MapLegend *legend)
{
    if (*letter < 'a' || *letter > 'z' || letter[1])
        return MAP_FAIL(source, line.start,
                        "'tile' takes one letter from a to z, as in 'tile o: crate'");
    Meaning *meaning = &legend->letters[*letter - 'a'];
    if (meaning->is_given)
        return MAP_FAIL(source, line.start, "'tile %c' is given twice", *letter);
    span_cut(&line, ':');
    return map_legend_read(source, span_trimmed(span_cut(&line, '#')), bestiary, meaning);
}

static bool read_line(const MapSource *source, Span line, const Bestiary *bestiary, Map *map,
                      HeaderNotes *notes, bool seen[])
{
    Span value = line;
    const Span written = span_cut(&value, ':');
    if (written.end == line.end)
        return MAP_FAIL(source, line.start,
                        "expected 'key: value', or the line '---' that comes before the grid");
    char key[KEY_SIZE] = "";
    normalise_key(key, written);

    if (strncmp(key, "say", 3) == 0)
        return map_lines_read(source, line, key + 3, bestiary, map, &notes->lines);
    if (strncmp(key, "tile", 4) == 0)
        return read_tile(source, line, key + 4, bestiary, &notes->legend);
    if (strlen(key) == 5 && strncmp(key, "exit", 4) == 0 && key[4] >= 'a' && key[4] <= 'z') {
        const int exit = key[4] - 'a';
        if (notes->exits[exit])
            return MAP_FAIL(source, line.start, "'exit %c' is given twice", 'A' + exit);
        notes->exits[exit] = line.start;
        return read_exit(source, without_comment(value), map->exits[exit]);
    }
    for (int i = 0; i < COUNT_OF(header_keys); i++) {
        if (strcmp(key, header_keys[i].key) != 0)
            continue;
        if (seen[i])
            return MAP_FAIL(source, line.start, "'%s' is given twice", key);
        seen[i] = true;
        if (!header_keys[i].is_text)
            value = span_cut(&value, '#');
        return header_keys[i].read(source, span_trimmed(value), map);
    }
    return MAP_FAIL(source, line.start,
                    "unknown header '%.*s': expected name, advice, theme, scatter, secret, party, "
                    "peaceful, rivals, say, or exit or tile and a letter",
                    QUOTED(written));
}

/* The next line that is neither blank nor a comment. */
static bool next_line(MapSource *source, Span *line)
{
    while (map_source_line(source, line)) {
        *line = span_trimmed(*line);
        if (span_length(*line) > 0 && *line->start != '#')
            return true;
    }
    return false;
}

static bool is_divider(Span line)
{
    return span_is(without_comment(line), "---");
}

/* No grid begins with a word and a colon: no creature is a vowel, and exits need a header. */
static bool header_follows(MapSource ahead)
{
    Span line;
    if (!next_line(&ahead, &line))
        return false;
    bool has_vowel = false;
    const char *byte = line.start;
    for (; byte < line.end && (isalpha((unsigned char)*byte) || isblank((unsigned char)*byte));
         byte++)
        has_vowel |= strchr("aeiou", tolower((unsigned char)*byte)) != NULL;
    return has_vowel && byte < line.end && *byte == ':';
}

bool map_header_read(MapSource *source, const Bestiary *bestiary, Map *map, HeaderNotes *notes)
{
    bool seen[COUNT_OF(header_keys)] = {false};
    Span line;
    for (bool is_first = true; next_line(source, &line); is_first = false) {
        if (!is_divider(line)) {
            if (!read_line(source, line, bestiary, map, notes, seen))
                return false;
        } else if (!is_first || !header_follows(*source)) {
            return true;
        }
    }
    return MAP_FAIL(source, source->text.end, "the file ends before the line '---' and the grid");
}
