#include "audio/speaker.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "audio/device.h"
#include "audio/synth.h"

enum {
    BLOCK_SAMPLES = SAMPLE_RATE / 100,
    BLOCK_NS = 10000000,
    BLOCKS_AHEAD = 5,
    CLOSING_NS = 200000000
};

#define SECOND_NS INT64_C(1000000000)

struct Speaker {
    pthread_t thread;
    const char *path;
    int real_stderr;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    const char *theme;
    const char *effects[SYNTH_EFFECTS];
    int effect_count;
    bool closing, finished;
};

static int64_t nanoseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND_NS + now.tv_nsec;
}

static struct timespec timespec_of(int64_t total)
{
    return (struct timespec){total / SECOND_NS, total % SECOND_NS};
}

/* Sleeps for as long as there is nothing to hear. False once the speaker is closing. */
static bool take_orders(Speaker *speaker, Synth *synth, const Songbook *book)
{
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->closing) {
        synth_set_theme(synth, songbook_find(book, speaker->theme));
        while (speaker->effect_count > 0)
            synth_play(synth, songbook_find(book, speaker->effects[--speaker->effect_count]));
        if (!synth_is_silent(synth))
            break;
        pthread_cond_wait(&speaker->changed, &speaker->lock);
    }
    const bool open = !speaker->closing;
    pthread_mutex_unlock(&speaker->lock);
    return open;
}

static void perform(Speaker *speaker, Device *device, const Songbook *book)
{
    Synth synth = {0};
    int16_t block[BLOCK_SAMPLES];
    int64_t written_until = 0;
    while (take_orders(speaker, &synth, book)) {
        synth_render(&synth, block, BLOCK_SAMPLES);
        if (!device_play(device, block, BLOCK_SAMPLES))
            return;
        /* A device with a deep buffer would make effects late: stay just ahead of the clock. */
        const int64_t now = nanoseconds(CLOCK_MONOTONIC);
        written_until = (written_until > now ? written_until : now) + BLOCK_NS;
        const int64_t lead = written_until - now - (int64_t)BLOCKS_AHEAD * BLOCK_NS;
        const struct timespec rest = timespec_of(lead);
        if (lead > 0)
            nanosleep(&rest, NULL);
    }
}

static void *run(void *argument)
{
    Speaker *speaker = argument;
    Device *device = device_open(speaker->path);
    if (device) {
        Songbook book;
        Problem problem;
        if (songbook_load(&book, &problem))
            perform(speaker, device, &book);
        songbook_free(&book);
        device_close(device);
    }
    pthread_mutex_lock(&speaker->lock);
    speaker->finished = true;
    pthread_cond_broadcast(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
    return NULL;
}

Speaker *speaker_open(const char *path)
{
    Speaker *speaker = allocate(1, sizeof(Speaker));
    speaker->path = path;
    pthread_mutex_init(&speaker->lock, NULL);
    pthread_cond_init(&speaker->changed, NULL);

    /* Signals are the main loop's. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    speaker->real_stderr = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    if (pthread_create(&speaker->thread, NULL, run, speaker) == 0)
        pthread_detach(speaker->thread);
    else
        speaker->finished = true;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return speaker;
}

void speaker_close(Speaker *speaker)
{
    const struct timespec deadline = timespec_of(nanoseconds(CLOCK_REALTIME) + CLOSING_NS);
    pthread_mutex_lock(&speaker->lock);
    speaker->closing = true;
    pthread_cond_broadcast(&speaker->changed);
    while (!speaker->finished &&
           pthread_cond_timedwait(&speaker->changed, &speaker->lock, &deadline) == 0)
        continue;
    const bool finished = speaker->finished;
    pthread_mutex_unlock(&speaker->lock);
    dup2(speaker->real_stderr, STDERR_FILENO);
    close(speaker->real_stderr);
    /* A thread stuck in the device keeps its memory, and goes with the program. */
    if (finished)
        free(speaker);
}

void speaker_set_theme(Speaker *speaker, const char *theme)
{
    pthread_mutex_lock(&speaker->lock);
    if (theme != speaker->theme)
        pthread_cond_broadcast(&speaker->changed);
    speaker->theme = theme;
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_play(Speaker *speaker, const char *effect)
{
    pthread_mutex_lock(&speaker->lock);
    if (speaker->effect_count < SYNTH_EFFECTS)
        speaker->effects[speaker->effect_count++] = effect;
    pthread_cond_broadcast(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
}
