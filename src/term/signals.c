#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/util.h"
#include "term/tty.h"

static int queue[2];

static void enqueue(int number)
{
    const int saved_errno = errno;
    const char byte = (char)number;
    /* A full pipe already has the loop's attention. */
    const ssize_t ignored = write(queue[1], &byte, 1);
    (void)ignored;
    errno = saved_errno;
}

static void restore_and_die(int number)
{
    tty_say_farewell();
    tty_release();
    raise(number);
}

static void handle(int number, void (*handler)(int), unsigned flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

int signals_install(void)
{
    if (pipe(queue) != 0)
        return -1;
    for (int end = 0; end < 2; end++) {
        fcntl(queue[end], F_SETFL, O_NONBLOCK);
        fcntl(queue[end], F_SETFD, FD_CLOEXEC);
    }
    static const int queued[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
    for (int i = 0; i < COUNT_OF(queued); i++)
        handle(queued[i], enqueue, SA_RESTART);

    /* On a stack of their own, since the crash may be an overflow. */
    static char crash_stack[64 * 1024];
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                SIGSYS,  SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    for (int i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], restore_and_die, SA_RESETHAND | SA_ONSTACK);
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
    return queue[0];
}

int signals_next(void)
{
    char byte;
    return read(queue[0], &byte, 1) == 1 ? byte : 0;
}

void signals_stop(void)
{
    handle(SIGCONT, SIG_DFL, 0);
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, enqueue, SA_RESTART);
    handle(SIGCONT, enqueue, SA_RESTART);
}
