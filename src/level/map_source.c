#include "level/map_source.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

static Span without_trailing_blanks(Span span)
{
    while (span.end > span.start && is_blank(span.end[-1]))
        span.end--;
    return span;
}

Span span_trimmed(Span span)
{
    while (span.start < span.end && is_blank(*span.start))
        span.start++;
    return without_trailing_blanks(span);
}

Span span_cut(Span *rest, char separator)
{
    const char *found = memchr(rest->start, separator, (size_t)span_length(*rest));
    const Span part = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return part;
}

bool span_is(Span span, const char *word)
{
    const size_t length = strlen(word);
    return (size_t)span_length(span) == length && strncasecmp(span.start, word, length) == 0;
}

/* Whether a line ends with this byte: LF, or a CR that no LF follows. */
static bool ends_line(const MapSource *source, const char *byte)
{
    return *byte == '\n' || (*byte == '\r' && (byte + 1 == source->text.end || byte[1] != '\n'));
}

bool map_source_line(MapSource *source, Span *line)
{
    const char *const start = source->unread;
    bool ended = false;
    while (source->unread < source->text.end && !ended)
        ended = ends_line(source, source->unread++);
    *line = without_trailing_blanks((Span){start, source->unread - ended});
    return source->unread > start;
}

void map_source_report(const MapSource *source, const char *where, const char *format, ...)
{
    int line = 1;
    int column = 1;
    for (const char *byte = source->text.start; byte < where; byte++) {
        const bool continues_a_character = ((uint8_t)*byte & 0xc0) == 0x80;
        line += ends_line(source, byte);
        column = ends_line(source, byte) ? 1 : column + !continues_a_character;
    }
    char what[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    (void)FAIL(source->problem, "%s:%d:%d: %s", source->path, line, column, what);
}
