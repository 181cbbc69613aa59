/* Real time, for pacing. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define MICROS_NEVER INT64_MAX

static inline Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Micros)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline Micros clock_earlier(Micros a, Micros b)
{
    return a < b ? a : b;
}

static inline Micros clock_later(Micros a, Micros b)
{
    return a > b ? a : b;
}
