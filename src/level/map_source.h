/* The text of a map file, a line at a time, and errors that point into it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/problem.h"

/* A stretch of the file. */
typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    const char *path;
    Span text;
    const char *unread;
    Problem *problem;
} MapSource;

static inline int span_length(Span span)
{
    return (int)(span.end - span.start);
}

/* The bytes in the blank that it begins with, or 0. A no-break space, as text copied from a web
 * page has, is one. */
int span_leading_blank(Span span);

/* Without the blanks at its ends. */
Span span_trimmed(Span span);

/* Takes the part of `rest` before `separator`, or all of it, and leaves what follows. */
Span span_cut(Span *rest, char separator);

/* Whether it reads `word`, in any letter case. */
bool span_is(Span span, const char *word);

/* The next line, without its ending or trailing blanks. False at the end of the file. */
bool map_source_line(MapSource *source, Span *line);

/* Reports "FILE:LINE:COLUMN: ..." for the character at `where`. */
void map_source_report(const MapSource *source, const char *where, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define MAP_FAIL(...) (map_source_report(__VA_ARGS__), false)
