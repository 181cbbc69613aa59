/* Music and effects, as the short scores of data/sound.json. */
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "base/problem.h"

enum { MAX_VOICES = 4, MAX_STEPS = 1024 };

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
} Voice;

typedef struct {
    char name[24];
    bool loops;
    int step_ms;
    int step_count; /* of the longest voice; shorter ones repeat in a score that loops */
    int voice_count;
    Voice voices[MAX_VOICES];
} Score;

typedef struct {
    Score *scores;
    int count;
} Songbook;

bool score_read(Score *score, const cJSON *json, Problem *problem);

/* Free it even if loading fails. */
bool songbook_load(Songbook *book, Problem *problem);
void songbook_free(Songbook *book);

/* NULL if `name` is, or there is no such score. */
const Score *songbook_find(const Songbook *book, const char *name);
