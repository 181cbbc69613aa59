/* cmocka, with what it needs included first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdlib.h>

#include "base/util.h"

/* Whole games are slow under the sanitizers, which need only a few to find a fault. */
#ifdef __SANITIZE_ADDRESS__
#define GAMES_TO_PLAY(usual) ((usual) / 5)
#else
#define GAMES_TO_PLAY(usual) (usual)
#endif

/* How many times longer than usual random play goes on: $SOAK, which `make soak` sets. */
static inline int testing_soak_factor(void)
{
    const char *factor = getenv("SOAK");
    return factor ? (int)strtol(factor, NULL, 10) : 1;
}

static inline bool testing_soaks(void)
{
    return testing_soak_factor() > 1;
}

/* Defines a test and enters it in the program's list, so that none can be left out. */
#define TEST(name)                                                 \
    static void test_##name(void **state __attribute__((unused))); \
    __attribute__((constructor)) static void enter_##name(void)    \
    {                                                              \
        testing_enter("test_" #name, test_##name);                 \
    }                                                              \
    static void test_##name(void **state __attribute__((unused)))

void testing_enter(const char *name, CMUnitTestFunction test);

/* Runs after the current test, however it ends. */
void testing_defer(void (*cleanup)(void *), void *argument);

/* A folder that is removed after the test, and a file written into it. */
const char *testing_folder(void);
const char *testing_write(const char *name, const char *text);

/* Freed after the test. */
char *testing_format(const char *format, ...) PRINTF_LIKE(1, 2);

void assert_contains(const char *text, const char *part);
