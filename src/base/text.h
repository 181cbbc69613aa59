/* UTF-8 text, whatever the locale. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

/* Reads the character at `*cursor` and moves past it. A stray byte reads as '?'. */
uint32_t text_next(const char **cursor);

/* Columns on a terminal. */
int text_char_width(uint32_t character);
int text_width(const char *text);

/* How many of the first `length` bytes are valid UTF-8. */
size_t text_valid_length(const char *bytes, size_t length);

/* Copies outside text as one printable line: tabs and line ends become spaces, other controls and
 * stray bytes '?'. What does not fit is cut between characters. */
void text_clean(char *out, size_t size, const char *bytes, size_t length);

/* `snprintf`, with the result cleaned as above. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

typedef struct {
    char text[256];
} Fitted;

/* Cut or padded with spaces to exactly `width` columns, which "%-9.9s" does only for ASCII. */
Fitted text_fit(const char *text, int width);

void text_upper(char *out, size_t size, const char *text);

/* The plain letter under an accented one, or '?'. */
char text_ascii(uint32_t character);

/* Takes a line of at most `width` columns from `*cursor`, breaking at a space where it can.
 * Returns its length in bytes and moves the cursor to the next line. */
size_t text_wrap(const char **cursor, int width);

/* How many lines `text_wrap` makes. */
int text_line_count(const char *text, int width);

/* What follows a noun that is counted. */
static inline const char *text_plural(int count)
{
    return count == 1 ? "" : "s";
}
