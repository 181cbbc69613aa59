#include "store/holder.h"

#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { WAIT_NANOSECONDS = 20 * 1000 * 1000, MOST_WAITS = 250 };

/* A file of its own, since closing any descriptor of a file drops this kind of lock. */
static int open_mark(const Path *save, int flags)
{
    return open(path_with(save, ".holder").text, O_RDWR | O_CLOEXEC | flags, 0600);
}

int holder_claim(const Path *save)
{
    const int mark = open_mark(save, O_CREAT);
    if (mark >= 0)
        fcntl(mark, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
    return mark;
}

/* Not above 0 if there is none, or it is on another machine. */
static pid_t find_holder(const Path *save)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int mark = open_mark(save, 0);
    const bool is_held = mark >= 0 && fcntl(mark, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    files_unlock(mark);
    return is_held ? lock.l_pid : 0;
}

bool holder_is_there(const Path *save)
{
    return find_holder(save) > 0;
}

static bool is_free(const Path *save)
{
    const int lock = files_lock(save, false);
    files_unlock(lock);
    return lock != FILES_BUSY;
}

bool holder_dismiss(const Path *save, Problem *problem)
{
    const pid_t holder = find_holder(save);
    /* It may have been suspended. */
    const bool is_asked = holder > 0 && kill(holder, SIGTERM) == 0 && kill(holder, SIGCONT) == 0;
    for (int waits = 0; is_asked && waits < MOST_WAITS && !is_free(save); waits++)
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    return is_free(save) ||
           FAIL(problem, "The other copy of the game does not answer. Close it, and try again.");
}
