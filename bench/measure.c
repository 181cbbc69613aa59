#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

#include "../tests/support/testing.h"

enum { KEY_SAMPLES = 60 };

void report(const char *what, double figure, const char *unit, const char *target)
{
    printf("%-58s %9.1f %-8s %s\n", what, figure, unit, target);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

Micros percentile(Micros times[], int count, int percent)
{
    qsort(times, (size_t)count, sizeof(Micros), compare_times);
    return times[min_int(count * percent / 100, count - 1)];
}

static void watch(Pty *screen, void (*meanwhile)(void))
{
    if (meanwhile)
        meanwhile();
    pty_watch(screen, 1);
}

double key_delay_ms(Pty *keys, Pty *screen, const char *glyph, int steps, void (*meanwhile)(void))
{
    Micros delays[KEY_SAMPLES];
    for (int i = 0; i < KEY_SAMPLES; i++) {
        const Point before = pty_find(screen, glyph);
        const Micros sent = clock_now();
        pty_send(keys, i / steps % 2 ? "a" : "d");
        while (pty_find(screen, glyph).x < 0 || point_equal(pty_find(screen, glyph), before)) {
            assert_true(clock_now() - sent < 5 * SECOND);
            watch(screen, meanwhile);
        }
        delays[i] = clock_now() - sent;
        for (const Micros end = clock_now() + (200 + i % 7 * 10) * MILLISECOND; clock_now() < end;)
            watch(screen, meanwhile);
    }
    return (double)percentile(delays, KEY_SAMPLES, 90) / MILLISECOND;
}
