/* Where the game keeps things, and reading and replacing whole files safely. */
#pragma once

#include <glob.h>

#include "base/bytes.h"
#include "base/problem.h"

enum { PATH_SIZE = 1024, PROFILE_SIZE = 96, FILE_MAX_BYTES = 32 * 1024 * 1024 };

#define DEFAULT_PROFILE "default"

typedef struct {
    char text[PATH_SIZE]; /* empty if there is no home to put it in */
} Path;

/* Under the game's XDG folders. */
Path files_config(const char *format, ...) PRINTF_LIKE(1, 2);
Path files_data(const char *format, ...) PRINTF_LIKE(1, 2);
Path path_with(const Path *path, const char *suffix);

#define PROFILE_NAME_RULE "up to 23 letters, digits, - and _"

/* By that rule, in any script, so safe in a path. A wide letter counts as two. */
bool files_is_profile_name(const char *name);

bool files_exists(const Path *path);
bool files_read(const Path *path, Bytes *out, Problem *problem);

/* The file at the end of any symbolic links, which need not exist. Empty, with `errno` set, if they
 * have no end. */
Path files_follow(const Path *path);

/* Writes aside, syncs, and renames, making folders as needed. If `backup` is not NULL, the file
 * that was there goes on under that name. On failure the old file is untouched. A symbolic link
 * stays, and the file it leads to is replaced. */
bool files_replace(const Path *path, const char *text, const Path *backup, Problem *problem);

/* Keeps other copies of the game away from `path` until the descriptor is closed. Gives -1 if the
 * lock cannot be made, and FILES_BUSY if it is held and `wait` is false. */
enum { FILES_BUSY = -2 };
int files_lock(const Path *path, bool wait);
void files_unlock(int lock);

/* In nanoseconds; 0 if it is not there. */
int64_t files_changed_at(const char *path);

/* The names that match, newest first. Free them with `globfree`. */
glob_t files_newest(const Path *folder, const char *pattern);
/* The same in no order. */
glob_t files_matching(const Path *folder, const char *pattern);
