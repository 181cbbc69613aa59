#include "store/file_watch.h"

#include <string.h>

#include "system/platform.h"

static FileStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    const struct timespec changed = platform_changed_at(&status);
    return (FileStamp){(int64_t)status.st_ino, status.st_size, changed.tv_sec, changed.tv_nsec};
}

FileWatch file_watch_begin(const char *path)
{
    const FileStamp stamp = stamp_of(path);
    return (FileWatch){stamp, stamp};
}

bool file_watch_has_changed(FileWatch *watch, const char *path)
{
    const FileStamp stamp = stamp_of(path);
    const bool is_still = memcmp(&stamp, &watch->last_seen, sizeof stamp) == 0;
    watch->last_seen = stamp;
    if (!is_still || memcmp(&stamp, &watch->known, sizeof stamp) == 0)
        return false;
    watch->known = stamp;
    return true;
}
