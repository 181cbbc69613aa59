/* A growing run of bytes. Once anything has been added, a NUL follows the last. */
#pragma once

#include "base/util.h"

typedef struct {
    char *data;
    size_t length, capacity;
} Bytes;

/* Makes room for `count` more at the end and returns where they go. */
char *bytes_extend(Bytes *bytes, size_t count);
void bytes_append(Bytes *bytes, const char *data, size_t count);
void bytes_append_text(Bytes *bytes, const char *text);
void bytes_format(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2, 3);
void bytes_drop_front(Bytes *bytes, size_t count);
void bytes_free(Bytes *bytes);
