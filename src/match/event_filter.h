/* Lets each event through once, however often its tick is run. */
#pragma once

#include "base/tick.h"
#include "world/event.h"

enum { MOST_GUESSED_EVENTS = 512, MOST_FRESH_EVENTS = 128 };

typedef struct {
    Tick tick;
    EventType type;
    ActorId actor;
    bool is_in_guess; /* as that now stands */
} GuessedEvent;

/* Starts as {0}. */
typedef struct {
    int guessed_count, fresh_count;
    GuessedEvent guessed[MOST_GUESSED_EVENTS]; /* let through, but not yet sure */
    Event fresh[MOST_FRESH_EVENTS];
} EventFilter;

/* Call before the ticks that are not sure are run again. */
void event_filter_rewind(EventFilter *filter);
/* Each takes the events of one tick. */
void event_filter_guess(EventFilter *filter, const EventQueue *events, Tick tick);
void event_filter_confirm(EventFilter *filter, const EventQueue *events, Tick tick);

/* Hands over those let through since the last time. */
void event_filter_take(EventFilter *filter, EventQueue *fresh);
