/* Notices that a file has been saved, whether in place or by renaming another over it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zero for a file that is not there. */
typedef struct {
    int64_t inode, size, seconds, nanoseconds;
} FileStamp;

typedef struct {
    FileStamp known, last_seen;
} FileWatch;

FileWatch file_watch_begin(const char *path);

/* Call it a few times a second. True once, when a change has held still since the call before. */
bool file_watch_has_changed(FileWatch *watch, const char *path);
