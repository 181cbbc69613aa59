#include "term/terminal.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "system/platform.h"
#include "term/decoder.h"
#include "term/drain.h"
#include "term/output_queue.h"
#include "term/paste.h"
#include "term/repeat.h"
#include "term/screen.h"
#include "term/sequences.h"
#include "term/signals.h"
#include "term/tty.h"

static const Micros escape_patience = 80 * MILLISECOND;
/* X takes the focus away for an instant when it changes how the window has it. */
static const Micros focus_patience = 30 * MILLISECOND;

enum { READ_SIZE = 512, MAX_INPUTS = 2 * READ_SIZE + 64 };

/* The protocol's flags for releases, and for treating letters as it does other keys. */
enum { RELEASE_FLAGS = 2 | 8 };

struct Terminal {
    Display display;
    GlyphChoice glyphs;
    Screen *screen;
    Canvas canvas;
    Bytes frame;
    OutputQueue output;
    int signals;

    Decoder decoder;
    PasteDetector paste;
    Micros read_at, absent_at;
    KeyHistory history;
    bool keyboard_on, measuring, stalled, hung_up;

    Input inputs[MAX_INPUTS];
    int input_count, inputs_taken;
};

static void report(Terminal *terminal, Input input)
{
    if (terminal->input_count < MAX_INPUTS)
        terminal->inputs[terminal->input_count++] = input;
}

/* ---- Taking the terminal and giving it back ---- */

static void prepare_farewell(const Terminal *terminal)
{
    Bytes bytes = {0};
    bytes_append_text(&bytes, SHOW_PICTURE SCROLL_WHOLE_SCREEN REPORTS_OFF);
    if (terminal->display.has_margins)
        bytes_append_text(&bytes, MARGINS_OFF);
    if (terminal->keyboard_on)
        bytes_append_text(&bytes, KEYBOARD_OFF);
    screen_leave_bytes(terminal->screen, &bytes);
    tty_set_farewell(bytes.data, bytes.length);
    bytes_free(&bytes);
}

static ColorDepth depth_now(const Terminal *terminal)
{
    return screen_depth(terminal->screen, terminal->output.link.colors.is_direct);
}

static void start_picture_afresh(Terminal *terminal)
{
    terminal->display.depth = depth_now(terminal);
    const Point size = tty_size();
    terminal->display.width = size.x;
    terminal->display.height = size.y;
    canvas_resize(&terminal->canvas, size.x, size.y);
    screen_restart(terminal->screen, &terminal->display);
    report(terminal, (Input){.type = INPUT_DISPLAY});
}

/* The first frame does not wait for the answer, and wipes the sample away. */
static void measure(Terminal *terminal)
{
    terminal->measuring = terminal->display.utf8;
    if (terminal->measuring)
        output_send(&terminal->output, WIDTH_SAMPLE, strlen(WIDTH_SAMPLE));
    output_ask_identity(&terminal->output);
}

static void enter(Terminal *terminal)
{
    tty_take();
    prepare_farewell(terminal);
    Bytes bytes = {0};
    screen_enter_bytes(terminal->screen, &bytes);
    bytes_append_text(&bytes, REPORTS_ON KEYBOARD_QUERY);
    /* The first frame wipes away whatever these print. */
    if (screen_may_go_direct(terminal->screen))
        bytes_append_text(&bytes, COLOR_QUERY);
    if (screen_may_have_margins(terminal->screen))
        bytes_append_text(&bytes, MARGINS_QUERY);
    output_send(&terminal->output, bytes.data, bytes.length);
    bytes_free(&bytes);
    measure(terminal);
    start_picture_afresh(terminal);
}

static void leave(Terminal *terminal)
{
    terminal->output.waiting.length = 0;
    tty_say_farewell();
    if (!terminal->hung_up && !link_is_mute(&terminal->output.link, clock_now()))
        drain_replies(&terminal->output, &terminal->decoder);
    tty_release();
    terminal->keyboard_on = terminal->display.reports_releases = false;
}

/* Asked for by name, Unicode is sent whatever the server's locale says. */
static void choose_locale(GlyphChoice glyphs)
{
    setlocale(LC_CTYPE, "");
    if (glyphs == GLYPHS_UNICODE)
        platform_use_utf8();
}

void terminal_choose_glyphs(Terminal *terminal, GlyphChoice glyphs)
{
    if (glyphs == terminal->glyphs)
        return;
    terminal->glyphs = glyphs;
    choose_locale(glyphs);
    screen_choose(terminal->screen, &terminal->display, glyphs);
    measure(terminal);
    start_picture_afresh(terminal);
}

bool terminal_is_there(Problem *problem)
{
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           FAIL(problem, "input and output must be a terminal (over ssh, use ssh -t)");
}

Terminal *terminal_open(GlyphChoice glyphs, ColorChoice colors, Problem *problem)
{
    if (!terminal_is_there(problem))
        return NULL;
    choose_locale(glyphs);

    const int signals = signals_install();
    if (signals < 0) {
        (void)FAIL(problem, "cannot wait for signals: %s", strerror(errno));
        return NULL;
    }
    Screen *screen = screen_open(colors, problem);
    if (!screen)
        return NULL;
    Terminal *terminal = allocate(1, sizeof(Terminal));
    terminal->screen = screen;
    terminal->signals = signals;
    terminal->absent_at = MICROS_NEVER;
    terminal->glyphs = glyphs;
    screen_choose(terminal->screen, &terminal->display, glyphs);
    if (screen_expects_direct(screen) && screen_go_direct(screen))
        terminal->output.link.colors = (ColorBudget){.is_offered = true, .is_direct = true};
    enter(terminal);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    leave(terminal);
    screen_close(terminal->screen);
    canvas_free(&terminal->canvas);
    bytes_free(&terminal->frame);
    bytes_free(&terminal->output.waiting);
    free(terminal);
}

/* ---- Input ---- */

/* Asking again after turning it on shows whether, and from which byte, keys come with releases. */
static void take_keyboard_reply(Terminal *terminal, uint32_t flags)
{
    if (!terminal->keyboard_on) {
        terminal->keyboard_on = true;
        prepare_farewell(terminal);
        output_send(&terminal->output, KEYBOARD_ON KEYBOARD_QUERY,
                    strlen(KEYBOARD_ON KEYBOARD_QUERY));
    } else if ((flags & RELEASE_FLAGS) == RELEASE_FLAGS) {
        terminal->display.reports_releases = true;
        report(terminal, (Input){.type = INPUT_DISPLAY});
    }
}

/* Replies to earlier frames may come first, but they do not leave the cursor just there. */
static void take_measurement(Terminal *terminal, Token reply)
{
    if (!terminal->measuring || reply.row != 1 || (reply.column != 2 && reply.column != 3))
        return;
    terminal->measuring = false;
    if (terminal->display.ambiguous_is_wide == (reply.column == 3))
        return;
    terminal->display.ambiguous_is_wide = reply.column == 3;
    screen_choose(terminal->screen, &terminal->display, terminal->glyphs);
    start_picture_afresh(terminal);
}

static void take_control_key(Terminal *terminal, Key key)
{
    if (key.stroke != STROKE_PRESS)
        return;
    /* Shortcuts follow the letter, and the key's place only in alphabets that lack it. */
    const uint32_t letter = key.symbol < 0x80 ? key.symbol : key.position;
    if (letter == 'c')
        report(terminal, (Input){.type = INPUT_QUIT});
    else if (letter == 'z')
        kill(0, SIGTSTP);
    else if (letter == 'l')
        start_picture_afresh(terminal);
}

static void take_key(Terminal *terminal, Token token)
{
    /* A key shows that someone is there: if replies went missing, stop waiting for them. */
    if (terminal->stalled && terminal->output.waiting.length == 0)
        output_ask_identity(&terminal->output);
    /* A release counts even with Ctrl or Alt down, or the key would stick. */
    if ((token.key.control || token.key.alt) && token.key.stroke != STROKE_RELEASE) {
        if (token.key.control)
            take_control_key(terminal, token.key);
        token.key.symbol = token.key.position = KEYCODE_MODIFIER;
    }
    if (token.key.symbol == KEYCODE_MODIFIER) {
        if (token.key.stroke == STROKE_RELEASE)
            return;
        token.key = key_made_inert(token.key);
    }
    if (token.key.inert) {
        report(terminal, (Input){INPUT_KEY, token.key});
        return;
    }
    const bool exact = terminal->display.reports_releases;
    if (!exact && token.key.stroke == STROKE_PRESS)
        token.key.stroke = repeat_classify(&terminal->history, token.key.symbol, terminal->read_at);
    report(terminal, (Input){INPUT_KEY, token.key});
    /* Composed text comes plain even under the protocol, and no release will follow it. */
    if (exact && token.type == TOKEN_PLAIN_KEY) {
        token.key.stroke = STROKE_RELEASE;
        report(terminal, (Input){INPUT_KEY, token.key});
    }
}

static void take_token(Terminal *terminal, Token token)
{
    switch (token.type) {
    case TOKEN_PLAIN_KEY:
    case TOKEN_FUNCTION_KEY:
    case TOKEN_PROTOCOL_KEY:
        take_key(terminal, token);
        break;
    case TOKEN_PASTE_START:
    case TOKEN_PASTE_END:
        break;
    case TOKEN_FOCUS_LOST:
    case TOKEN_FOCUS_GAINED:
        terminal->absent_at =
            token.type == TOKEN_FOCUS_LOST ? terminal->read_at + focus_patience : MICROS_NEVER;
        break;
    case TOKEN_CURSOR_REPLY:
        link_reply(&terminal->output.link, terminal->read_at);
        take_measurement(terminal, token);
        break;
    case TOKEN_DEVICE_REPLY:
        link_fence_passed(&terminal->output.link);
        break;
    case TOKEN_MARGINS_REPLY:
        terminal->display.has_margins = true;
        prepare_farewell(terminal);
        break;
    case TOKEN_COLOR_REPLY:
        terminal->output.link.colors.is_offered = true;
        break;
    case TOKEN_KEYBOARD_REPLY:
        take_keyboard_reply(terminal, token.flags);
        break;
    }
}

static void read_input(Terminal *terminal, const Bindings *steering)
{
    uint8_t bytes[READ_SIZE];
    terminal->read_at = clock_now();
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        terminal->hung_up = true;
    Token tokens[READ_SIZE * DECODER_MAX_TOKENS];
    int completed = 0;
    for (ssize_t i = 0; i < count; i++)
        completed += decoder_feed(&terminal->decoder, bytes[i], &tokens[completed]);
    paste_mark(&terminal->paste, tokens, completed, steering, terminal->read_at);
    for (int i = 0; i < completed; i++)
        take_token(terminal, tokens[i]);
}

static void take_signal(Terminal *terminal, int number)
{
    if (number == SIGWINCH) {
        start_picture_afresh(terminal);
    } else if (number == SIGTSTP || number == SIGCONT) {
        /* After a stop it could not catch, the shell has had the terminal: take it anew. */
        if (number == SIGCONT)
            tty_take();
        leave(terminal);
        if (number == SIGTSTP)
            signals_stop();
        enter(terminal);
        report(terminal, (Input){.type = INPUT_ABSENCE});
    } else {
        report(terminal, (Input){.type = INPUT_QUIT});
    }
}

/* Under the protocol the Esc key has a sequence of its own, so a lone Esc is never a key. */
static Micros escape_time(const Terminal *terminal)
{
    const bool in_doubt =
        decoder_holds_escape(&terminal->decoder) && !terminal->display.reports_releases;
    return in_doubt ? terminal->read_at + escape_patience : MICROS_NEVER;
}

static void settle_depth(Terminal *terminal)
{
    ColorBudget *colors = &terminal->output.link.colors;
    if (colors->is_direct && screen_may_go_direct(terminal->screen)) {
        colors->is_offered = colors->is_direct = screen_go_direct(terminal->screen);
        start_picture_afresh(terminal);
    } else if (terminal->display.depth != depth_now(terminal)) {
        terminal->display.depth = depth_now(terminal);
        report(terminal, (Input){.type = INPUT_DISPLAY});
    }
}

static void mind_the_clock(Terminal *terminal)
{
    const Micros now = clock_now();
    if (now >= escape_time(terminal))
        take_key(terminal, decoder_release_escape(&terminal->decoder));
    const bool stalled = now >= output_stall_time(&terminal->output);
    if ((stalled && !terminal->stalled) || now >= terminal->absent_at) {
        report(terminal, (Input){.type = INPUT_ABSENCE});
        terminal->absent_at = MICROS_NEVER;
    }
    terminal->stalled = stalled;
    terminal->display.strain = link_strain(&terminal->output.link, now);
    settle_depth(terminal);
}

void terminal_wait(Terminal *terminal, Watchlist *list, const Bindings *steering)
{
    if (terminal->inputs_taken < terminal->input_count)
        return;
    terminal->inputs_taken = terminal->input_count = 0;
    watchlist_wake_by(list, clock_earlier(escape_time(terminal), terminal->absent_at));
    if (!terminal->stalled)
        watchlist_wake_by(list, output_stall_time(&terminal->output));
    const struct pollfd *keys = watchlist_add(list, STDIN_FILENO, POLLIN);
    const struct pollfd *signals = watchlist_add(list, terminal->signals, POLLIN);
    if (terminal->output.waiting.length)
        watchlist_add(list, STDOUT_FILENO, POLLOUT);
    watchlist_sleep(list);

    if (keys->revents & (POLLHUP | POLLERR | POLLNVAL))
        terminal->hung_up = true;
    else if (keys->revents)
        read_input(terminal, steering);
    output_flush(&terminal->output);
    for (int number; signals->revents && (number = signals_next());)
        take_signal(terminal, number);
    mind_the_clock(terminal);
    if (terminal->hung_up || terminal->output.broken)
        report(terminal, (Input){.type = INPUT_QUIT});
}

bool terminal_next_input(Terminal *terminal, Input *input)
{
    if (terminal->inputs_taken == terminal->input_count)
        return false;
    *input = terminal->inputs[terminal->inputs_taken++];
    return true;
}

/* ---- Output ---- */

const Display *terminal_display(const Terminal *terminal)
{
    return &terminal->display;
}

Micros terminal_next_frame(const Terminal *terminal, bool urgent)
{
    return output_next_frame(&terminal->output, urgent, clock_now());
}

bool terminal_is_behind(const Terminal *terminal)
{
    return link_is_behind(&terminal->output.link, clock_now());
}

Canvas *terminal_begin_frame(Terminal *terminal)
{
    canvas_clear(&terminal->canvas);
    return &terminal->canvas;
}

void terminal_end_frame(Terminal *terminal)
{
    terminal->frame.length = 0;
    screen_render(terminal->screen, &terminal->canvas, &terminal->display, &terminal->frame);
    if (terminal->frame.length > 0)
        output_send_frame(&terminal->output, &terminal->frame);
}

void terminal_ring(Terminal *terminal)
{
    output_send(&terminal->output, "\a", 1);
}
