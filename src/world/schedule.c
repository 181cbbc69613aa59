#include "world/schedule.h"

static uint64_t bit_of(ActorId id)
{
    return UINT64_C(1) << (id % 64);
}

void schedule_book(Schedule *schedule, ActorId id, Tick when)
{
    uint64_t *word = &schedule->booked[id / 64][when % SCHEDULE_SLOTS];
    schedule->count[when % SCHEDULE_SLOTS] += !(*word & bit_of(id));
    *word |= bit_of(id);
}

void schedule_cancel(Schedule *schedule, ActorId id, Tick when)
{
    uint64_t *word = &schedule->booked[id / 64][when % SCHEDULE_SLOTS];
    schedule->count[when % SCHEDULE_SLOTS] -= !!(*word & bit_of(id));
    *word &= ~bit_of(id);
}

ActorId schedule_next_booked(const Schedule *schedule, Tick when, ActorId from)
{
    if (schedule->count[when % SCHEDULE_SLOTS] == 0)
        return NO_ACTOR;

    uint64_t wanted = ~(bit_of(from) - 1);
    for (int word = from / 64; word < SCHEDULE_WORDS; word++, wanted = UINT64_MAX) {
        const uint64_t booked = schedule->booked[word][when % SCHEDULE_SLOTS] & wanted;
        if (booked)
            return word * 64 + __builtin_ctzll(booked);
    }
    return NO_ACTOR;
}

Tick schedule_next_tick(const Schedule *schedule, Tick now)
{
    for (Tick when = now; when < now + SCHEDULE_SLOTS; when++)
        if (schedule->count[when % SCHEDULE_SLOTS])
            return when;
    return TICK_NEVER;
}
