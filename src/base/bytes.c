#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *bytes_extend(Bytes *bytes, size_t count)
{
    if (bytes->length + count >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->length + count) + 1;
        bytes->data = reallocate(bytes->data, bytes->capacity, 1);
    }
    bytes->length += count;
    bytes->data[bytes->length] = '\0';
    return bytes->data + bytes->length - count;
}

void bytes_append(Bytes *bytes, const char *data, size_t count)
{
    memcpy(bytes_extend(bytes, count), data, count);
}

void bytes_append_text(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, strlen(text));
}

void bytes_format(Bytes *bytes, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bytes_append_text(bytes, text);
}

void bytes_drop_front(Bytes *bytes, size_t count)
{
    bytes->length -= count;
    memmove(bytes->data, bytes->data + count, bytes->length + 1);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}
