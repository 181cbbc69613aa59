/* Why something failed, in words for the player. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    char text[1024];
} Problem;

/* Describes the problem and is false, so that a failing function can `return FAIL(...)`. */
#define FAIL(problem, ...) (text_format((problem)->text, sizeof(problem)->text, __VA_ARGS__), false)
