/* The story of a run as the side panel tells it: remarks and score notes, in order of time. */
#pragma once

#include "world/actor.h"

enum { LOG_CAPACITY = 200, LOG_TEXT_SIZE = 160 };

typedef enum { ENTRY_SPEECH, ENTRY_GAIN, ENTRY_LOSS, ENTRY_ROOM, ENTRY_NOTICE } EntryType;

typedef struct {
    EntryType type;
    Tick at;    /* in ticks of the run */
    Tick clock; /* the room's clock then, which is what the panel shows */
    ActorId actor;
    KindId kind;
    char speaker[KIND_NAME_SIZE];
    char text[LOG_TEXT_SIZE];
    int32_t column; /* where the speaker stood */
} Entry;

typedef struct {
    Entry entries[LOG_CAPACITY]; /* oldest first */
    int count;
} Log;

/* Files it by its time, after any of the same time. A full log forgets its oldest. */
void log_add(Log *log, const Entry *entry);

/* 0 is the newest. */
const Entry *log_newest(const Log *log, int index);
void log_remove_newest(Log *log, int index);
