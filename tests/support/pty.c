#include "pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <utf8proc.h>
#include <vterm.h>

#include "base/bytes.h"
#include "base/text.h"
#include "term/clock.h"
#include "term/sequences.h"

static const Micros patience = 20 * SECOND;

enum { MAX_DELAYED = 1024, HELD_KEY_REPEATS = 20 };

typedef struct {
    Micros due;
    char bytes[32];
} Delayed;

struct Pty {
    PtyOptions options;
    int master, slave;
    pid_t pid;
    bool exited;
    int status;
    struct termios modes;

    VTerm *vterm;
    Bytes output;
    bool alternate_screen, cursor_hidden, focus_reports, mouse_reports, brackets_pastes;
    int keyboard_depth;

    Micros readable_at;
    int typing_pause_ms; /* that the next character must wait */
    Micros typed_at;
    Delayed delayed[MAX_DELAYED];
    int delivered, sent;
};

enum { MOST_LIVE = 64 };

static Pty *live[MOST_LIVE];
static int live_count;

static int set_property(VTermProp property, VTermValue *value, void *user)
{
    Pty *pty = user;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    return 1;
}

static void close_pty(void *argument)
{
    Pty *pty = argument;
    live_count -= pty->options.stays_live;
    if (!pty->exited) {
        kill(-pty->pid, SIGKILL);
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    vterm_free(pty->vterm);
    bytes_free(&pty->output);
    free(pty);
}

static void become_program(const Pty *pty, const char *command)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(pty->slave, descriptor);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGHUP, pty->options.ignores_hangup ? SIG_IGN : SIG_DFL);

    const char *environment[16];
    int count = 0;
    environment[count++] = testing_format("GAME=%s", getenv("GAME"));
    environment[count++] = testing_format("PATH=%s", getenv("PATH"));
    environment[count++] = testing_format("HOME=%s", testing_folder());
    environment[count++] = "TERM=xterm-256color";
    environment[count++] = "LANG=C.UTF-8";
    environment[count++] = testing_format(
        "LSAN_OPTIONS=print_suppressions=0:suppressions=%s/tests/leaks.supp", getenv("TOP"));
    environment[count++] = "SSH_TTY=yes"; /* which keeps the tests quiet */
    for (int i = 0; i < COUNT_OF(pty->options.env) && pty->options.env[i]; i++)
        environment[count++] = pty->options.env[i];
    environment[count] = NULL;
    /* Of two settings of one name, the shell keeps the later. */
    execle("/bin/sh", "sh", "-c", command, (char *)NULL, environment);
    _exit(127);
}

Pty *pty_run(PtyOptions options, const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = set_property};
    assert_non_null(getenv("GAME"));
    testing_folder();
    Pty *pty = allocate(1, sizeof(Pty));
    pty->options = options;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(pty->slave, &pty->modes);

    pty->vterm = vterm_new(24, 80);
    vterm_set_utf8(pty->vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_reset(screen, 1);
    pty_resize(pty, options.columns ? options.columns : 80, options.rows ? options.rows : 24);
    bytes_extend(&pty->output, 0);

    pty->pid = fork();
    if (pty->pid == 0)
        become_program(pty, command);
    testing_defer(close_pty, pty);
    assert_true(live_count < MOST_LIVE);
    if (options.stays_live)
        live[live_count++] = pty;
    return pty;
}

int pty_pid(const Pty *pty)
{
    return pty->pid;
}

Pty *pty_game(PtyOptions options, const char *arguments)
{
    return pty_run(options, testing_format("exec \"$GAME\" %s", arguments));
}

Pty *pty_map(PtyOptions options, const char *grid, const char *arguments)
{
    const char *path =
        testing_write("room.map", testing_format("name: Test Room\n%s---\n%s\n\n==============",
                                                 strchr(grid, 'A') ? "exit A: end\n" : "", grid));
    Pty *pty =
        pty_game(options, testing_format("--map %s --seed 1 --glyphs ascii %s", path, arguments));
    pty_expect(pty, "? help");
    return pty;
}

static void deliver(Pty *pty)
{
    for (; pty->delivered < pty->sent; pty->delivered++) {
        const Delayed *next = &pty->delayed[pty->delivered % MAX_DELAYED];
        if (next->due > clock_now() || pty->master < 0)
            return;
        assert_int_equal(write(pty->master, next->bytes, strlen(next->bytes)), strlen(next->bytes));
    }
}

void pty_send_together(Pty *pty, const char *bytes)
{
    while (*bytes) {
        Delayed *next = &pty->delayed[pty->sent++ % MAX_DELAYED];
        next->due = clock_now() + pty->options.round_trip_ms * MILLISECOND;
        snprintf(next->bytes, sizeof next->bytes, "%s", bytes);
        bytes += strlen(next->bytes);
    }
    deliver(pty);
}

static bool output_ends_with(const Pty *pty, const char *tail)
{
    return pty->output.length >= strlen(tail) &&
           strcmp(pty->output.data + pty->output.length - strlen(tail), tail) == 0;
}

/* Plays the parts of a terminal that libvterm lacks. */
static void take_byte(Pty *pty, char byte)
{
    bytes_append(&pty->output, &byte, 1);
    if (output_ends_with(pty, "\033[?1004h") || output_ends_with(pty, "\033[?1004l"))
        pty->focus_reports = byte == 'h';
    if (output_ends_with(pty, "\033[?1000h") || output_ends_with(pty, "\033[?1000l"))
        pty->mouse_reports = byte == 'h';
    if (output_ends_with(pty, "\033[?2004h") || output_ends_with(pty, "\033[?2004l"))
        pty->brackets_pastes = byte == 'h';
    if (output_ends_with(pty, "\033P$qm\033\\") && !pty->options.mute)
        pty_send_together(pty, pty->options.true_color ? "\033P1$r0;48:2::1:2:3m\033\\"
                                                       : "\033P1$r0;48;5;16m\033\\");
    if (!pty->options.kitty)
        return;
    pty->keyboard_depth += output_ends_with(pty, "\033[>15u") - output_ends_with(pty, "\033[<u");
    const char *flags = pty->options.no_releases ? "\033[?1u" : "\033[?15u";
    if (output_ends_with(pty, "\033[?u"))
        pty_send_together(pty, pty->keyboard_depth ? flags : "\033[?0u");
}

static void take_bytes(Pty *pty, const char *bytes, size_t count)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        /* A sequence at a time, so that the answers keep their order. */
        do
            take_byte(pty, bytes[end++]);
        while (end < count && bytes[end] != '\033');
        vterm_input_write(pty->vterm, bytes + start, end - start);
        if (pty->options.wide_diamond && output_ends_with(pty, "◆"))
            vterm_input_write(pty->vterm, " ", 1);
        char answer[256] = "";
        vterm_output_read(pty->vterm, answer, sizeof answer - 1);
        const bool is_withheld =
            strstr(answer, "$r") || (pty->options.no_margins && strstr(answer, "$y"));
        if (!pty->options.mute && !is_withheld)
            pty_send_together(pty, answer);
    }
}

static void pump_others(const Pty *pty)
{
    struct pollfd watched[MOST_LIVE];
    for (int i = 0; i < live_count; i++) {
        deliver(live[i]);
        watched[i] = (struct pollfd){.fd = live[i] == pty ? -1 : live[i]->master, .events = POLLIN};
    }
    poll(watched, (nfds_t)live_count, 0);
    for (int i = 0; i < live_count; i++) {
        char bytes[4096];
        const ssize_t count =
            watched[i].revents & POLLIN ? read(live[i]->master, bytes, sizeof bytes) : 0;
        if (count > 0)
            take_bytes(live[i], bytes, (size_t)count);
    }
}

/* Returns whether there was anything to read. */
static bool pump(Pty *pty)
{
    pump_others(pty);
    deliver(pty);
    const int rate = pty->options.bytes_per_second;
    struct pollfd watched = {.fd = clock_now() >= pty->readable_at ? pty->master : -1,
                             .events = POLLIN};
    char bytes[4096];
    const ssize_t count =
        poll(&watched, 1, 2) > 0 ? read(pty->master, bytes, rate ? 64 : sizeof bytes) : 0;
    if (count <= 0)
        return watched.fd < 0 && pty->master >= 0;
    if (rate)
        pty->readable_at = clock_now() + count * SECOND / rate;
    take_bytes(pty, bytes, (size_t)count);
    return true;
}

void pty_watch(Pty *pty, int milliseconds)
{
    for (const Micros end = clock_now() + milliseconds * MILLISECOND; clock_now() < end;)
        pump(pty);
}

void pty_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}

static bool has_unread_input(const Pty *pty)
{
    /* Linux counts what it has yet to deliver only once a poll has made it do so. */
    poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0);
    int unread = 0;
    ioctl(pty->slave, FIONREAD, &unread);
    return unread > 0;
}

static size_t key_length(const char *bytes)
{
    if (strncmp(bytes, "\033O", 2) == 0 && bytes[2])
        return 3;
    if (*bytes == '\033')
        return bytes[1] == '[' ? sequence_length(bytes) : 1;
    const size_t run = strspn(bytes, (char[]){*bytes, '\0'});
    if (run >= HELD_KEY_REPEATS)
        return run;
    const char *end = bytes;
    text_next(&end);
    return (size_t)(end - bytes);
}

/* The pause counts from when the program has read the last character, however busy it is. */
static void pause_between_keys(Pty *pty)
{
    if (clock_now() - pty->typed_at > 2 * pty->typing_pause_ms * MILLISECOND &&
        !has_unread_input(pty))
        return;
    pty_sleep(1);
    for (const Micros end = clock_now() + SECOND; has_unread_input(pty) && clock_now() < end;)
        pty_sleep(1);
    pty_watch(pty, pty->typing_pause_ms);
}

void pty_send(Pty *pty, const char *bytes)
{
    enum { AFTER_CHARACTER_MS = 15, AFTER_ESCAPE_MS = 120 };
    for (size_t length = 0; *bytes; bytes += length) {
        length = key_length(bytes);
        const bool is_sequence = *bytes == '\033' && length > 1;
        if (!is_sequence)
            pause_between_keys(pty);
        pty_send_together(pty, testing_format("%.*s", (int)length, bytes));
        if (is_sequence)
            continue;
        pty->typed_at = clock_now();
        pty->typing_pause_ms = *bytes == '\033' ? AFTER_ESCAPE_MS : AFTER_CHARACTER_MS;
    }
}

void pty_turn_wheel(Pty *pty)
{
    pty_send(pty, pty->mouse_reports ? "\033[<65;9;9M" : "\033[B");
}

void pty_trickle(Pty *pty, const char *bytes)
{
    for (; *bytes; bytes++) {
        pty_send_together(pty, (char[]){*bytes, '\0'});
        pty_sleep(2);
    }
}

static uint32_t glyph_at(const Pty *pty, Point at)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){at.y, at.x}, &cell);
    return cell.chars[0] ? cell.chars[0] : ' ';
}

static Point size_of(const Pty *pty)
{
    Point size;
    vterm_get_size(pty->vterm, &size.y, &size.x);
    return size;
}

const char *pty_screen(const Pty *pty)
{
    static char text[200 * 60 * 4];
    const Point size = size_of(pty);
    char *next = text;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++)
            next += utf8proc_encode_char((int32_t)glyph_at(pty, (Point){x, y}), (uint8_t *)next);
        *next++ = '\n';
    }
    *next = '\0';
    return text;
}

Point pty_find(const Pty *pty, const char *glyph)
{
    const uint32_t wanted = text_next(&glyph);
    const Point size = size_of(pty);
    for (int x = 0; x < size.x; x++)
        for (int y = 1; y < size.y - 1; y++)
            if (glyph_at(pty, (Point){x, y}) == wanted)
                return (Point){x, y};
    return (Point){-1, -1};
}

const char *pty_output(const Pty *pty)
{
    return pty->output.data;
}

static void keep_waiting(Pty *pty, Micros since, const char *what)
{
    if (clock_now() - since > patience) {
        fputs(pty_screen(pty), stderr);
        fail_msg("gave up waiting for %s", what);
    }
    pump(pty);
}

void pty_expect(Pty *pty, const char *text)
{
    for (const Micros since = clock_now(); !strstr(pty_screen(pty), text);)
        keep_waiting(pty, since, text);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    for (const Micros since = clock_now(); strstr(pty_screen(pty), text);)
        keep_waiting(pty, since, "the text to go");
}

void pty_expect_at(Pty *pty, const char *glyph, Point cell)
{
    const char *what = testing_format("%s at %d,%d", glyph, cell.x, cell.y);
    for (const Micros since = clock_now(); !point_equal(pty_find(pty, glyph), cell);)
        keep_waiting(pty, since, what);
}

void pty_expect_output(Pty *pty, const char *bytes)
{
    const size_t from = pty->output.length;
    for (const Micros since = clock_now(); !strstr(pty->output.data + from, bytes);)
        keep_waiting(pty, since, "certain bytes");
}

static bool has_exited(Pty *pty)
{
    int status;
    if (!pty->exited && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->exited = true;
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    return pty->exited;
}

void pty_assert_running(Pty *pty)
{
    if (has_exited(pty))
        fail_msg("the program ended with status %d, showing:\n%s", pty->status, pty_screen(pty));
}

int pty_expect_exit(Pty *pty)
{
    for (const Micros since = clock_now(); !has_exited(pty);)
        keep_waiting(pty, since, "the program to end");
    while (pump(pty))
        continue;
    return pty->status;
}

int pty_expect_exit_unread(Pty *pty)
{
    for (const Micros since = clock_now(); !has_exited(pty); pty_sleep(5))
        assert_true(clock_now() - since < patience);
    pty->options.mute = true;
    pty->options.kitty = false;
    return pty_expect_exit(pty);
}

bool pty_is_restored(const Pty *pty)
{
    struct termios now;
    tcgetattr(pty->slave, &now);
    const bool same_modes = now.c_iflag == pty->modes.c_iflag &&
                            now.c_oflag == pty->modes.c_oflag && now.c_lflag == pty->modes.c_lflag;
    const bool echoed_strays = strstr(pty->output.data, "^[");
    return same_modes && !echoed_strays && !(fcntl(pty->slave, F_GETFL) & O_NONBLOCK) &&
           !pty->alternate_screen && !pty->cursor_hidden && !pty->focus_reports &&
           !pty->mouse_reports && !pty->brackets_pastes && pty->keyboard_depth == 0;
}

bool pty_keyboard_is_on(const Pty *pty)
{
    return pty->keyboard_depth == 1;
}

void pty_resize(Pty *pty, int columns, int rows)
{
    /* Some versions of libvterm crash on a screen of one column. */
    vterm_set_size(pty->vterm, max_int(rows, 2), max_int(columns, 2));
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (uint16_t)rows, .ws_col = (uint16_t)columns});
}

void pty_signal(const Pty *pty, int number)
{
    assert_int_equal(kill(pty->pid, number), 0);
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

void pty_quit(Pty *pty)
{
    pty_send(pty, "\003");
    assert_int_equal(pty_expect_exit(pty), 0);
}
