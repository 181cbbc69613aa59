#include "base/text.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Returns the bytes used; an invalid byte gives -1 in `character`. */
static size_t decode(const char *bytes, size_t length, int32_t *character)
{
    const utf8proc_ssize_t used =
        utf8proc_iterate((const uint8_t *)bytes, (utf8proc_ssize_t)length, character);
    return used > 0 ? (size_t)used : 1;
}

/* Nearly all text is this, and utf8proc's large tables are slow to reach after a sleep. */
static bool is_plain(uint32_t character)
{
    return character >= ' ' && character <= '~';
}

uint32_t text_next(const char **cursor)
{
    if (is_plain((uint8_t) * *cursor))
        return (uint8_t) * (*cursor)++;
    int32_t character;
    *cursor += decode(*cursor, strnlen(*cursor, 4), &character);
    return character < 0 ? '?' : (uint32_t)character;
}

int text_char_width(uint32_t character)
{
    return is_plain(character) ? 1 : utf8proc_charwidth((int32_t)character);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_char_width(text_next(&text));
    return width;
}

size_t text_valid_length(const char *bytes, size_t length)
{
    size_t valid = 0;
    while (valid < length) {
        int32_t character;
        const size_t used = decode(bytes + valid, length - valid, &character);
        if (character < 0)
            break;
        valid += used;
    }
    return valid;
}

static int32_t printable(int32_t character)
{
    if (character == '\t' || character == '\n' || character == '\r')
        return ' ';
    if (character < 0)
        return '?';
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: /* includes the marks that reverse the direction of text */
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return '?';
    default:
        return character;
    }
}

void text_clean(char *out, size_t size, const char *bytes, size_t length)
{
    size_t written = 0;
    for (size_t read = 0; read < length;) {
        if (is_plain((uint8_t)bytes[read]) && written + 1 < size) {
            out[written++] = bytes[read++];
            continue;
        }
        int32_t character;
        read += decode(bytes + read, length - read, &character);
        uint8_t encoded[4];
        const size_t used = (size_t)utf8proc_encode_char(printable(character), encoded);
        if (written + used >= size)
            break;
        memcpy(out + written, encoded, used);
        written += used;
    }
    out[written] = '\0';
}

void text_format(char *out, size_t size, const char *format, ...)
{
    char raw[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(out, size, raw, strlen(raw));
}

Fitted text_fit(const char *text, int width)
{
    Fitted fitted;
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        const int needed = text_char_width(text_next(&next));
        if (needed > width || next - text + width >= (ptrdiff_t)sizeof fitted.text)
            break;
        width -= needed;
    }
    text_format(fitted.text, sizeof fitted.text, "%.*s%*s", (int)(end - text), text, width, "");
    return fitted;
}

void text_upper(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (*text && length + 5 < size) {
        const uint32_t character = text_next(&text);
        if (is_plain(character))
            out[length++] =
                (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
        else
            length += (size_t)utf8proc_encode_char(utf8proc_toupper((int32_t)character),
                                                   (uint8_t *)out + length);
    }
    out[length] = '\0';
}

char text_ascii(uint32_t character)
{
    if (is_plain(character))
        return (char)character;
    int32_t parts[4] = {0};
    int boundary = 0;
    utf8proc_decompose_char((int32_t)character, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE,
                            &boundary);
    return (char)(parts[0] >= ' ' && parts[0] <= '~' ? parts[0] : '?');
}

size_t text_wrap(const char **cursor, int width)
{
    const char *const start = *cursor;
    const char *end = start;
    const char *last_space = NULL;
    for (int used = 0; *end;) {
        const char *next = end;
        const uint32_t character = text_next(&next);
        if (character == ' ')
            last_space = end;
        used += text_char_width(character);
        if (used > width && end > start) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }
    *cursor = end + strspn(end, " ");
    return (size_t)(end - start);
}

int text_line_count(const char *text, int width)
{
    int lines = 0;
    for (; *text; lines++)
        text_wrap(&text, width);
    return lines;
}
