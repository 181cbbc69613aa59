#include "term/tty.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/util.h"

enum { LARGEST_SIDE = 1024 };

/* Global, because the handler of a crash must find it. */
static struct {
    volatile sig_atomic_t taken, farewell_length;
    struct termios modes;
    int output_flags;
    char farewell[512];
} saved;

void tty_take(void)
{
    if (!saved.taken) {
        tcgetattr(STDIN_FILENO, &saved.modes);
        saved.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
        saved.taken = true;
    }
    struct termios raw = saved.modes;
    cfmakeraw(&raw);
    /* Ctrl-C and its kin stay signals, so that Ctrl-\ works even if the loop does not. */
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cflag = saved.modes.c_cflag;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    fcntl(STDOUT_FILENO, F_SETFL, saved.output_flags | O_NONBLOCK);
}

void tty_set_farewell(const char *bytes, size_t length)
{
    const int kept = min_int((int)length, sizeof saved.farewell);
    saved.farewell_length = 0;
    memcpy(saved.farewell, bytes, (size_t)kept);
    saved.farewell_length = kept;
}

static bool write_farewell(size_t length)
{
    return write(STDOUT_FILENO, saved.farewell, length) == (ssize_t)length;
}

void tty_say_farewell(void)
{
    const size_t length = (size_t)saved.farewell_length;
    saved.farewell_length = 0;
    if (length > 0 && !write_farewell(length)) {
        /* A stalled link has filled the buffer. Stale frames give way to this. */
        tcflush(STDOUT_FILENO, TCOFLUSH);
        write_farewell(length);
    }
}

void tty_release(void)
{
    if (!saved.taken)
        return;
    saved.taken = false;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved.modes);
    fcntl(STDOUT_FILENO, F_SETFL, saved.output_flags);
}

Point tty_size(void)
{
    struct winsize size;
    /* A serial line has no size of its own. */
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
        return (Point){80, 24};
    return (Point){min_int(size.ws_col, LARGEST_SIDE), min_int(size.ws_row, LARGEST_SIDE)};
}
