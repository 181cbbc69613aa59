/* Threads for work that must not hold up a frame. */
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

/* With every signal blocked, since those are for the main loop. */
static inline bool worker_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    /* The usual stack is 128 KiB with musl, and the generators want more. */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)8 << 20);
    const bool has_started = pthread_create(thread, &attributes, work, argument) == 0;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_started;
}
