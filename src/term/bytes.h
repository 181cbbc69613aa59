/* A growing run of bytes on its way out. */
#pragma once

#include <stddef.h>

typedef struct {
    char *data;
    size_t length, capacity;
} Bytes;

/* Makes room for `count` more at the end and returns where they go. */
char *bytes_extend(Bytes *bytes, size_t count);
void bytes_append(Bytes *bytes, const char *data, size_t count);
void bytes_append_text(Bytes *bytes, const char *text);
void bytes_drop_front(Bytes *bytes, size_t count);
void bytes_free(Bytes *bytes);
