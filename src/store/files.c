#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/platform.h"
#include <utf8proc.h>

enum { SUFFIX_ROOM = 64 };

static Path PRINTF_LIKE(3, 0)
    under(const char *variable, const char *usual, const char *format, va_list arguments)
{
    char rest[PATH_SIZE];
    vsnprintf(rest, sizeof rest, format, arguments);
    const char *set = getenv(variable);
    const char *home = getenv("HOME");
    Path path = {""};
    int length = 0;
    if (set && *set == '/')
        length = snprintf(path.text, PATH_SIZE, "%s/" PACKAGE "/%s", set, rest);
    else if (home && *home && access(home, F_OK) == 0)
        length = snprintf(path.text, PATH_SIZE, "%s/%s/" PACKAGE "/%s", home, usual, rest);
    return length < PATH_SIZE - SUFFIX_ROOM ? path : (Path){""};
}

Path files_config(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Path path = under("XDG_CONFIG_HOME", ".config", format, arguments);
    va_end(arguments);
    return path;
}

Path files_data(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Path path = under("XDG_DATA_HOME", ".local/share", format, arguments);
    va_end(arguments);
    return path;
}

Path path_with(const Path *path, const char *suffix)
{
    Path longer = {""};
    if (*path->text && snprintf(longer.text, PATH_SIZE, "%s%s", path->text, suffix) >= PATH_SIZE)
        return (Path){""};
    return longer;
}

bool files_is_profile_name(const char *name)
{
    enum { WIDEST = 23 };
    for (const char *next = name; *next;) {
        const bool is_first = next == name;
        const uint32_t character = text_next(&next);
        const char kind = *utf8proc_category_string((int32_t)character);
        if (kind != 'L' && kind != 'N' && (kind != 'M' || is_first) && character != '-' &&
            character != '_')
            return false;
    }
    return *name && strlen(name) < PROFILE_SIZE && text_width(name) <= WIDEST;
}

bool files_exists(const Path *path)
{
    return access(path->text, F_OK) == 0;
}

bool files_read(const Path *path, Bytes *out, Problem *problem)
{
    FILE *file = fopen(path->text, "rb");
    if (!file)
        return FAIL(problem, "%s", strerror(errno));
    char block[16384];
    bytes_extend(out, 0);
    while (!feof(file) && !ferror(file) && out->length <= FILE_MAX_BYTES)
        bytes_append(out, block, fread(block, 1, sizeof block, file));
    const bool read = ferror(file)
                          ? FAIL(problem, "%s", strerror(errno))
                          : out->length <= FILE_MAX_BYTES || FAIL(problem, "larger than 32 MiB");
    fclose(file);
    return read;
}

Path files_follow(const Path *path)
{
    enum { MOST_LINKS = 40 };
    /* By hand, since `realpath` fails on a link to a file that is yet to be made. */
    Path file = *path;
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_SIZE] = "";
        if (readlink(file.text, target, sizeof target - 1) < 0)
            return file;
        const char *slash = strrchr(file.text, '/');
        const size_t kept = slash && *target != '/' ? (size_t)(slash + 1 - file.text) : 0;
        if (kept + strlen(target) >= PATH_SIZE - SUFFIX_ROOM) {
            errno = ENAMETOOLONG;
            return (Path){""};
        }
        memcpy(file.text + kept, target, strlen(target) + 1);
    }
    errno = ELOOP;
    return (Path){""};
}

static bool is_link(const Path *path)
{
    struct stat status;
    return lstat(path->text, &status) == 0 && S_ISLNK(status.st_mode);
}

/* Makes the folders above `path`. Returns 0, or the `errno` of the first that could not be made. */
static int make_folders(const Path *path)
{
    Path folder = *path;
    for (char *slash = folder.text; *folder.text && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!files_exists(&folder) && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    return 0;
}

static void sync_folder_of(Path file)
{
    const int listing = open(dirname(file.text), O_RDONLY | O_CLOEXEC);
    if (listing >= 0) {
        fsync(listing);
        close(listing);
    }
}

/* With the permissions of `model`, if that exists. */
static bool write_synced(const Path *path, const char *text, const Path *model)
{
    FILE *file = fopen(path->text, "wb");
    if (!file)
        return false;
    struct stat status;
    if (stat(model->text, &status) == 0 && !is_link(path))
        fchmod(fileno(file), status.st_mode & 0777);
    const bool written = fputs(text, file) != EOF && fflush(file) == 0 && fsync(fileno(file)) == 0;
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

static bool cannot_save(Problem *problem, int cause)
{
    return FAIL_AS(PROBLEM_CANNOT_WRITE, problem, "Cannot save: %s", strerror(cause));
}

/* If `previous` is not NULL, the old file is renamed to it. */
static bool replace_target(const Path *path, const char *text, const Path *previous,
                           Problem *problem)
{
    const Path file = files_follow(path);
    if (!*file.text)
        return cannot_save(problem, errno);
    const Path aside = path_with(&file, ".new");
    const bool written = write_synced(&aside, text, &file);
    /* Cut off between the two renames, a reader finds the backup. */
    if (written && previous)
        rename(file.text, previous->text);
    if (!written || rename(aside.text, file.text) != 0) {
        const int cause = errno;
        unlink(aside.text);
        return cannot_save(problem, cause);
    }
    sync_folder_of(file);
    return true;
}

bool files_replace(const Path *path, const char *text, const Path *backup, Problem *problem)
{
    if (!*path->text)
        return FAIL_AS(PROBLEM_CANNOT_WRITE, problem, "Cannot save: there is no home folder");
    const int cause = make_folders(path);
    if (cause)
        return cannot_save(problem, cause);
    if (!backup || (!is_link(path) && !is_link(backup)))
        return replace_target(path, text, backup, problem);
    /* A link may lead to another disk, where no rename reaches, so the backup is a copy. */
    Bytes old = {0};
    Problem unheeded;
    if (files_read(path, &old, &unheeded))
        replace_target(backup, old.data, NULL, &unheeded);
    bytes_free(&old);
    return replace_target(path, text, NULL, problem);
}

int files_lock(const Path *path, bool wait)
{
    make_folders(path);
    const int lock = open(path_with(path, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | (wait ? 0 : LOCK_NB)) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    return FILES_BUSY;
}

void files_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

int64_t files_changed_at(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const struct timespec changed = platform_changed_at(&status);
    return (int64_t)changed.tv_sec * 1000000000 + changed.tv_nsec;
}

glob_t files_matching(const Path *folder, const char *pattern)
{
    Bytes escaped = {0};
    for (const char *byte = folder->text; *byte; byte++)
        bytes_format(&escaped, "%s%c", strchr("*?[\\", *byte) ? "\\" : "", *byte);
    bytes_format(&escaped, "/%s", pattern);
    glob_t found = {0};
    if (*folder->text)
        glob(escaped.data, GLOB_NOSORT, NULL, &found);
    bytes_free(&escaped);
    return found;
}

typedef struct {
    int64_t changed_at;
    char *name;
} DatedFile;

static int newer_first(const void *a, const void *b)
{
    const int64_t first = ((const DatedFile *)a)->changed_at;
    const int64_t second = ((const DatedFile *)b)->changed_at;
    return (first < second) - (first > second);
}

/* Each is dated once, since another copy may save while they are sorted. */
glob_t files_newest(const Path *folder, const char *pattern)
{
    const glob_t found = files_matching(folder, pattern);
    DatedFile *files = allocate(found.gl_pathc + 1, sizeof(DatedFile));
    for (size_t i = 0; i < found.gl_pathc; i++)
        files[i] = (DatedFile){files_changed_at(found.gl_pathv[i]), found.gl_pathv[i]};
    qsort(files, found.gl_pathc, sizeof(DatedFile), newer_first);
    for (size_t i = 0; i < found.gl_pathc; i++)
        found.gl_pathv[i] = files[i].name;
    free(files);
    return found;
}
