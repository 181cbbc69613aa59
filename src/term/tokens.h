/* A frame of output, read as tokens: a character, a run of spaces, or an escape sequence. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/point.h"

size_t token_length(const char *frame);

/* Of a control sequence, or else Esc. */
char token_command(const char *token, size_t length);

/* Returns whether the token is a move, and if so makes it. */
bool token_take_move(Point *at, const char *token, size_t length);

/* How far a token that is not a move takes the cursor to the right, or -1 if that is not known. */
int token_advance(const char *token, size_t length);

/* Whether it is one that ends a reset of the style, under xterm or under tmux, by selecting ASCII.
 * No other set is ever selected, so it does nothing. */
bool token_selects_ascii(const char *token);
