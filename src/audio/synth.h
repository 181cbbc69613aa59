/* Tunes to samples: one theme and a few effects at a time, in 16-bit mono. */
#pragma once

#include "audio/tune.h"
#include "base/rng.h"

enum { SAMPLE_RATE = 44100, SYNTH_EFFECTS = 4 };

typedef struct {
    double phase, pitch; /* in cycles, and cycles a sample */
    double bend, decay;  /* factors a sample */
    double level, heard; /* `heard` follows `level`, so that nothing clicks */
    double noise;
} Oscillator;

typedef struct {
    const Tune *tune; /* NULL when silent */
    int64_t sample;
    Oscillator oscillators[MAX_TRACKS];
} Channel;

typedef struct {
    Channel theme, effects[SYNTH_EFFECTS];
    bool theme_held;
    int next_effect;
    double smoothed;
    Rng rng;
} Synth;

/* NULL holds the theme where it is; naming it again goes on from there. */
void synth_set_theme(Synth *synth, const Tune *theme);

/* Takes the place of the oldest, if need be. */
void synth_play(Synth *synth, const Tune *effect);

bool synth_is_silent(const Synth *synth);
void synth_render(Synth *synth, int16_t *samples, int count);
