#include "match/event_filter.h"

#include <stdlib.h>
#include <string.h>

/* A correction often moves an event by a few ticks, and it is still the same event. */
enum { SLACK_TICKS = 10 };

static GuessedEvent *find(EventFilter *filter, const Event *event, Tick tick, bool skips_taken)
{
    for (GuessedEvent *known = filter->guessed; known < filter->guessed + filter->guessed_count;
         known++)
        if (known->type == event->type && known->actor == event->actor &&
            abs(known->tick - tick) <= SLACK_TICKS && !(skips_taken && known->is_in_guess))
            return known;
    return NULL;
}

static void let_through(EventFilter *filter, const Event *event)
{
    if (filter->fresh_count < MOST_FRESH_EVENTS)
        filter->fresh[filter->fresh_count++] = *event;
}

void event_filter_rewind(EventFilter *filter)
{
    for (int i = 0; i < filter->guessed_count; i++)
        filter->guessed[i].is_in_guess = false;
}

void event_filter_guess(EventFilter *filter, const EventQueue *events, Tick tick)
{
    for (const Event *event = events->events; event < events->events + events->count; event++) {
        GuessedEvent *known = find(filter, event, tick, true);
        /* One that there is no room to remember waits until it is sure. */
        if (!known && filter->guessed_count < MOST_GUESSED_EVENTS) {
            known = &filter->guessed[filter->guessed_count++];
            let_through(filter, event);
        }
        if (known)
            *known = (GuessedEvent){tick, event->type, event->actor, true};
    }
}

void event_filter_confirm(EventFilter *filter, const EventQueue *events, Tick tick)
{
    for (const Event *event = events->events; event < events->events + events->count; event++) {
        GuessedEvent *known = find(filter, event, tick, false);
        if (known)
            known->type = EVENT_TYPE_COUNT;
        else
            let_through(filter, event);
    }
    int kept = 0;
    for (int i = 0; i < filter->guessed_count; i++)
        if (filter->guessed[i].type != EVENT_TYPE_COUNT &&
            filter->guessed[i].tick > tick - SLACK_TICKS)
            filter->guessed[kept++] = filter->guessed[i];
    filter->guessed_count = kept;
}

void event_filter_take(EventFilter *filter, EventQueue *fresh)
{
    memcpy(fresh->events, filter->fresh, (size_t)filter->fresh_count * sizeof(Event));
    fresh->count = filter->fresh_count;
    filter->fresh_count = 0;
}
