#include "match/autosave.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "game/snapshot.h"
#include "system/worker.h"

struct Autosave {
    pthread_t thread;
    bool has_thread;
    atomic_bool is_writing; /* while it is, all below is the thread's */
    Snapshot snapshot;
    Game *copy;
    Save *save;
    Problem news;
};

Autosave *autosave_new(const Bestiary *bestiary)
{
    Autosave *autosave = allocate(1, sizeof(Autosave));
    autosave->copy = game_new(bestiary);
    return autosave;
}

void autosave_free(Autosave *autosave)
{
    autosave_finish(autosave);
    snapshot_free(&autosave->snapshot);
    game_free(autosave->copy);
    free(autosave);
}

static void *write_copy(void *argument)
{
    Autosave *autosave = argument;
    snapshot_restore(&autosave->snapshot, autosave->copy);
    save_write(autosave->save, autosave->copy, &autosave->news);
    autosave->is_writing = false;
    return NULL;
}

bool autosave_begin(Autosave *autosave, Save *save, const Game *game)
{
    if (autosave->is_writing)
        return false;
    autosave_finish(autosave);
    snapshot_take(&autosave->snapshot, game);
    autosave->save = save;
    autosave->is_writing = true;
    autosave->has_thread = worker_start(&autosave->thread, write_copy, autosave);
    if (!autosave->has_thread)
        write_copy(autosave);
    return true;
}

void autosave_finish(Autosave *autosave)
{
    if (autosave->has_thread)
        pthread_join(autosave->thread, NULL);
    autosave->has_thread = false;
}

Problem autosave_news(Autosave *autosave)
{
    if (autosave->is_writing || !*autosave->news.text)
        return (Problem){0};
    const Problem news = autosave->news;
    autosave->news = (Problem){0};
    return news;
}
