/* Signals, turned into something `poll` can wait for. A crash restores the terminal first. */
#pragma once

/* Call before opening curses, which would install handlers of its own. Returns a descriptor that
 * is readable while a signal waits, or -1. */
int signals_install(void);

/* The next signal that came, or 0. */
int signals_next(void);

/* Stops the program as Ctrl-Z does, and returns when it is continued. */
void signals_stop(void);
