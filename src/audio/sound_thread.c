#include "audio/sound_thread.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "audio/device.h"
#include "audio/synth.h"
#include "system/worker.h"

enum {
    BLOCK_SAMPLES = SAMPLE_RATE / 100,
    BLOCK_NS = 10000000,
    BLOCKS_AHEAD = 5,
    CLOSING_NS = 200000000
};

#define SECOND_NS INT64_C(1000000000)
#define FIRST_RETRY_NS SECOND_NS
#define LAST_RETRY_NS (8 * SECOND_NS)

struct SoundThread {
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
static bool take_orders(SoundThread *sound, Synth *synth, const Songbook *book)
{
    pthread_mutex_lock(&sound->lock);
    while (!sound->closing) {
        synth_set_theme(synth, songbook_find(book, sound->theme));
        while (sound->effect_count > 0)
            synth_play(synth, songbook_find(book, sound->effects[--sound->effect_count]));
        if (!synth_is_silent(synth))
            break;
        pthread_cond_wait(&sound->changed, &sound->lock);
    }
    const bool open = !sound->closing;
    pthread_mutex_unlock(&sound->lock);
    return open;
}

static void perform(SoundThread *sound, Device *device, const Songbook *book)
{
    Synth synth = {0};
    int16_t block[BLOCK_SAMPLES];
    int64_t written_until = 0;
    while (take_orders(sound, &synth, book)) {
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

/* Sleeps for `delay`, and then until there is something to hear. False once it is closing. */
static bool await_retry(SoundThread *sound, int64_t delay)
{
    const struct timespec deadline = timespec_of(nanoseconds(CLOCK_REALTIME) + delay);
    pthread_mutex_lock(&sound->lock);
    while (!sound->closing && pthread_cond_timedwait(&sound->changed, &sound->lock, &deadline) == 0)
        continue;
    sound->effect_count = 0; /* they would be late */
    while (!sound->closing && !sound->theme && sound->effect_count == 0)
        pthread_cond_wait(&sound->changed, &sound->lock);
    const bool open = !sound->closing;
    pthread_mutex_unlock(&sound->lock);
    return open;
}

/* A device may be busy at first, or be unplugged and come back. */
static void keep_performing(SoundThread *sound, const Songbook *book)
{
    int64_t delay = 0;
    do {
        Device *device = device_open(sound->path);
        if (device) {
            perform(sound, device, book);
            device_close(device);
        }
        if (device || delay == 0)
            delay = FIRST_RETRY_NS;
        else if (delay < LAST_RETRY_NS)
            delay *= 2;
    } while (await_retry(sound, delay));
}

static void *run(void *argument)
{
    SoundThread *sound = argument;
    Songbook book;
    Problem problem;
    if (songbook_load(&book, &problem))
        keep_performing(sound, &book);
    songbook_free(&book);
    pthread_mutex_lock(&sound->lock);
    sound->finished = true;
    pthread_cond_broadcast(&sound->changed);
    pthread_mutex_unlock(&sound->lock);
    return NULL;
}

SoundThread *sound_thread_start(const char *path)
{
    SoundThread *sound = allocate(1, sizeof(SoundThread));
    sound->path = path;
    pthread_mutex_init(&sound->lock, NULL);
    pthread_cond_init(&sound->changed, NULL);

    sound->real_stderr = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    if (worker_start(&sound->thread, run, sound))
        pthread_detach(sound->thread);
    else
        sound->finished = true;
    return sound;
}

void sound_thread_stop(SoundThread *sound)
{
    const struct timespec deadline = timespec_of(nanoseconds(CLOCK_REALTIME) + CLOSING_NS);
    pthread_mutex_lock(&sound->lock);
    sound->closing = true;
    pthread_cond_broadcast(&sound->changed);
    while (!sound->finished &&
           pthread_cond_timedwait(&sound->changed, &sound->lock, &deadline) == 0)
        continue;
    const bool finished = sound->finished;
    pthread_mutex_unlock(&sound->lock);
    dup2(sound->real_stderr, STDERR_FILENO);
    close(sound->real_stderr);
    /* A thread stuck in the device keeps its memory, and goes with the program. */
    if (finished)
        free(sound);
}

void sound_thread_set_theme(SoundThread *sound, const char *theme)
{
    pthread_mutex_lock(&sound->lock);
    if (theme != sound->theme)
        pthread_cond_broadcast(&sound->changed);
    sound->theme = theme;
    pthread_mutex_unlock(&sound->lock);
}

void sound_thread_play(SoundThread *sound, const char *effect)
{
    pthread_mutex_lock(&sound->lock);
    if (sound->effect_count < SYNTH_EFFECTS)
        sound->effects[sound->effect_count++] = effect;
    pthread_cond_broadcast(&sound->changed);
    pthread_mutex_unlock(&sound->lock);
}
