/* What a loop is to sleep on. */
#pragma once

#include <assert.h>
#include <poll.h>

#include "base/util.h"
#include "term/clock.h"

typedef struct {
    int count;
    struct pollfd each[80];
    Micros deadline;
} Watchlist;

/* Returns its entry, which tells afterwards what happened. */
static inline const struct pollfd *watchlist_add(Watchlist *list, int descriptor, short events)
{
    assert(list->count < COUNT_OF(list->each));
    list->each[list->count] = (struct pollfd){.fd = descriptor, .events = events};
    return &list->each[list->count++];
}

static inline void watchlist_wake_by(Watchlist *list, Micros time)
{
    list->deadline = clock_earlier(list->deadline, time);
}

static inline void watchlist_sleep(Watchlist *list)
{
    poll(list->each, (nfds_t)list->count, clock_poll_timeout(list->deadline));
}
