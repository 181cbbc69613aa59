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

/* The milliseconds for `poll` to wait. */
static inline int clock_poll_timeout(Micros deadline)
{
    if (deadline == MICROS_NEVER)
        return -1;
    return (int)((clock_later(deadline - clock_now(), 0) + MILLISECOND - 1) / MILLISECOND);
}

/* The date in UTC, as in 20261231. */
static inline uint64_t clock_today(void)
{
    const time_t now = time(NULL);
    struct tm day;
    gmtime_r(&now, &day);
    const int digits = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)digits;
}
