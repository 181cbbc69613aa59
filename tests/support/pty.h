/* A real program on a pseudo-terminal, with its screen read through libvterm. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "base/point.h"
#include "testing.h"

typedef struct Pty Pty;

/* Zeroes give an 80 x 24 xterm-256color in UTF-8 on a perfect link. */
typedef struct {
    int columns, rows;
    const char *env[6]; /* NAME=value */
    bool kitty;         /* speaks the kitty keyboard protocol */
    bool no_releases;   /* but takes only its first flag, as Zellij does */
    bool mute;          /* answers no queries */
    bool wide_diamond;  /* gives ◆ two columns, like a terminal set up for East Asia */
    bool true_color;    /* says, when asked, that it has 24-bit colour */
    bool no_margins;    /* cannot scroll part of a row, like kitty */
    bool ignores_hangup;
    bool stays_live; /* is read and answered even while the test waits on another */
    int bytes_per_second;
    int round_trip_ms;
} PtyOptions;

/* Runs a shell command, in which $GAME is the game, with the test's folder as its home. It is
 * killed after the test. */
Pty *pty_run(PtyOptions options, const char *command);

/* Runs the game with these arguments. */
Pty *pty_game(PtyOptions options, const char *arguments);

/* Runs it in ASCII on this grid, widened so that it is drawn at single size, and waits for the
 * first frame. */
Pty *pty_map(PtyOptions options, const char *grid, const char *arguments);

/* Types them, leaving enough time between characters that they are not taken for a paste. A
 * long run of one character is a held key, and comes at once. */
void pty_send(Pty *pty, const char *bytes);

/* All in one write, as a paste or a slow link delivers them. */
void pty_send_together(Pty *pty, const char *bytes);

/* Turns the wheel down a notch. As in kitty, that is arrow keys unless the mouse is reported. */
void pty_turn_wheel(Pty *pty);

/* A byte at a time, as ssh may deliver them. */
void pty_trickle(Pty *pty, const char *bytes);

/* Reads and answers for this long. */
void pty_watch(Pty *pty, int milliseconds);

/* Each waits, generously, and fails the test with a picture of the screen. */
void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);
void pty_expect_at(Pty *pty, const char *glyph, Point cell);
void pty_expect_output(Pty *pty, const char *bytes);

void pty_assert_running(Pty *pty);

/* Returns the exit status, or minus the signal that killed it. */
int pty_expect_exit(Pty *pty);
/* Presses Ctrl-C, and expects a clean exit. */
void pty_quit(Pty *pty);

/* The same without reading anything, as on a stalled link. */
int pty_expect_exit_unread(Pty *pty);

/* The leftmost cell that shows `glyph`, or -1,-1. */
Point pty_find(const Pty *pty, const char *glyph);
const char *pty_screen(const Pty *pty);

/* Every byte the program has written. */
const char *pty_output(const Pty *pty);

/* Whether modes, screen, cursor and keyboard are as the program found them, with nothing left
 * over for the shell to read. */
bool pty_is_restored(const Pty *pty);
bool pty_keyboard_is_on(const Pty *pty);

void pty_resize(Pty *pty, int columns, int rows);
void pty_signal(const Pty *pty, int number);
int pty_pid(const Pty *pty);
void pty_hang_up(Pty *pty);
void pty_sleep(int milliseconds);
