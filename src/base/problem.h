/* Why something failed, in words for the player. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

/* For those who must tell one problem from another. */
typedef enum { PROBLEM_OTHER, PROBLEM_CANNOT_WRITE } ProblemKind;

typedef struct {
    char text[1024];
    ProblemKind kind;
} Problem;

/* Describes the problem and is false, so that a failing function can `return FAIL(...)`. */
#define FAIL(problem, ...) FAIL_AS(PROBLEM_OTHER, problem, __VA_ARGS__)
#define FAIL_AS(its_kind, problem, ...)                                \
    (text_format((problem)->text, sizeof(problem)->text, __VA_ARGS__), \
     (problem)->kind = (its_kind), false)
