#include "term/bytes.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"

char *bytes_extend(Bytes *bytes, size_t count)
{
    if (bytes->length + count >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->length + count) + 1;
        bytes->data = reallocate(bytes->data, bytes->capacity, 1);
    }
    bytes->length += count;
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

void bytes_drop_front(Bytes *bytes, size_t count)
{
    bytes->length -= count;
    memmove(bytes->data, bytes->data + count, bytes->length);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}
