/* Music and effects, as the short tunes of data/sound.json. */
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "base/problem.h"

enum { MAX_TRACKS = 4, MAX_STEPS = 1024 };

typedef enum { WAVE_SQUARE, WAVE_PULSE, WAVE_TRIANGLE, WAVE_NOISE, WAVE_COUNT } Wave;

/* Any other step is a MIDI note number. */
enum { STEP_REST = 0, STEP_HOLD = 1 };

typedef struct {
    Wave wave;
    int volume;   /* percent */
    int decay_ms; /* to half the volume; 0 sustains */
    int bend;     /* semitones a second */
    int step_count;
    uint8_t steps[MAX_STEPS];
} Track;

typedef struct {
    char name[24];
    bool loops;
    int step_ms;
    int step_count; /* of the longest track; shorter ones repeat in a tune that loops */
    int track_count;
    Track tracks[MAX_TRACKS];
} Tune;

typedef struct {
    Tune *tunes;
    int count;
} Songbook;

bool tune_read(Tune *tune, const cJSON *json, Problem *problem);

/* Free it even if loading fails. */
bool songbook_load(Songbook *book, Problem *problem);
void songbook_free(Songbook *book);

/* NULL if `name` is, or there is no such tune. */
const Tune *songbook_find(const Songbook *book, const char *name);
