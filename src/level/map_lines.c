#include "level/map_lines.h"

#include <string.h>

#include "base/text.h"

MapLine map_line_of(const char *text, const Bestiary *bestiary)
{
    MapLine line = {NO_KIND, NO_KIND, ""};
    Span words = {text, text + strlen(text)};
    const Span name = span_trimmed(span_cut(&words, ':'));
    words = span_trimmed(words);
    char plain[KIND_NAME_SIZE + 1];
    text_clean(plain, sizeof plain, name.start, (size_t)span_length(name));
    if (span_length(words) > 0)
        line.speaker = bestiary_named(bestiary, plain);
    text_format(line.text, sizeof line.text, "%s", line.speaker == NO_KIND ? text : words.start);
    return line;
}

bool map_lines_read(const MapSource *source, Span line, const char *letter,
                    const Bestiary *bestiary, Map *map, LineNotes *notes)
{
    if (*letter && (*letter < 'a' || *letter > 'z' || letter[1]))
        return MAP_FAIL(source, line.start,
                        "'say' takes a creature's letter or none, as in 'say g: Hello.'");
    if (map->line_count == MAP_LINES)
        return MAP_FAIL(source, line.start, "a map has at most %d 'say' lines", MAP_LINES);
    notes->letters[map->line_count] = *letter;
    notes->starts[map->line_count] = line.start;
    span_cut(&line, ':');
    line = span_trimmed(line);
    if (span_length(line) == 0 || span_length(line) >= MAP_LINE_SIZE)
        return MAP_FAIL(source, line.start, "a 'say' line holds 1 to %d bytes, and this has %d",
                        MAP_LINE_SIZE - 1, span_length(line));
    char text[MAP_LINE_SIZE];
    text_clean(text, sizeof text, line.start, (size_t)span_length(line));
    map->lines[map->line_count++] = map_line_of(text, bestiary);
    return true;
}

static bool has_friend(const Map *map, const Bestiary *bestiary, KindId kind)
{
    for (int i = 0; i < map->creature_count; i++)
        if (map->creatures[i].kind == kind)
            return bestiary->kinds[kind].layer == LAYER_FRIEND;
    return false;
}

bool map_lines_find_tellers(const MapSource *source, const LineNotes *notes,
                            const MapLegend *legend, const Bestiary *bestiary, Map *map)
{
    for (int i = 0; i < map->line_count; i++) {
        if (!notes->letters[i])
            continue;
        map->lines[i].teller = map_legend_kind(legend, bestiary, notes->letters[i]);
        if (!has_friend(map, bestiary, map->lines[i].teller))
            return MAP_FAIL(source, notes->starts[i], "the grid has no friend '%c' to say this",
                            notes->letters[i]);
    }
    return true;
}

bool map_lines_has_teller(const Map *map, KindId kind)
{
    for (int i = 0; i < map->line_count; i++)
        if (map->lines[i].teller == kind)
            return true;
    return false;
}
