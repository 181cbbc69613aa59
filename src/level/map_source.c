#include "level/map_source.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define NO_BREAK_SPACE "\xc2\xa0"

int span_leading_blank(Span span)
{
    if (span_length(span) >= 2 && memcmp(span.start, NO_BREAK_SPACE, 2) == 0)
        return 2;
    return span_length(span) >= 1 &&
           (*span.start == ' ' || *span.start == '\t' || *span.start == '\r');
}

static Span without_trailing_blanks(Span span)
{
    for (;;) {
        if (span_length(span) >= 1 && span_leading_blank((Span){span.end - 1, span.end}))
            span.end--;
        else if (span_length(span) >= 2 && span_leading_blank((Span){span.end - 2, span.end}) == 2)
            span.end -= 2;
        else
            return span;
    }
}

Span span_trimmed(Span span)
{
    while (span_leading_blank(span))
        span.start += span_leading_blank(span);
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
