#include "speech/log.h"

#include <string.h>

void log_remove_newest(Log *log, int index)
{
    Entry *removed = &log->entries[--log->count - index];
    memmove(removed, removed + 1, (size_t)index * sizeof(Entry));
}

void log_add(Log *log, const Entry *entry)
{
    if (log->count == LOG_CAPACITY)
        log_remove_newest(log, log->count - 1);
    int place = log->count++;
    for (; place > 0 && log->entries[place - 1].at > entry->at; place--)
        log->entries[place] = log->entries[place - 1];
    log->entries[place] = *entry;
}

const Entry *log_newest(const Log *log, int index)
{
    return &log->entries[log->count - 1 - index];
}
