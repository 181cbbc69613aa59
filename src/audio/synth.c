#include "audio/synth.h"

#include <math.h>

/* With every channel at full volume these come to less than 1, so nothing can clip. */
static const double theme_gain = 0.25;
static const double effect_gain = 0.18;

void synth_set_theme(Synth *synth, const Tune *theme)
{
    synth->theme_held = !theme;
    if (theme && theme != synth->theme.tune)
        synth->theme = (Channel){.tune = theme};
}

void synth_play(Synth *synth, const Tune *effect)
{
    synth->effects[synth->next_effect] = (Channel){.tune = effect};
    synth->next_effect = (synth->next_effect + 1) % SYNTH_EFFECTS;
}

bool synth_is_silent(const Synth *synth)
{
    for (int i = 0; i < SYNTH_EFFECTS; i++)
        if (synth->effects[i].tune)
            return false;
    return !synth->theme.tune || synth->theme_held;
}

static void begin_step(Oscillator *oscillator, const Track *track, int step)
{
    if (step == STEP_HOLD)
        return;
    oscillator->level = step == STEP_REST ? 0 : track->volume / 100.0;
    if (step != STEP_REST)
        oscillator->pitch = 440 * exp2((step - 69) / 12.0) / SAMPLE_RATE;
    oscillator->bend = exp2(track->bend / 12.0 / SAMPLE_RATE);
    oscillator->decay = track->decay_ms ? exp2(-1000.0 / track->decay_ms / SAMPLE_RATE) : 1;
}

static double oscillate(Oscillator *oscillator, Wave wave, Rng *rng)
{
    oscillator->pitch = fmin(oscillator->pitch * oscillator->bend, 0.25);
    oscillator->phase += oscillator->pitch * (wave == WAVE_NOISE ? 4 : 1);
    if (oscillator->phase >= 1) {
        oscillator->phase -= 1;
        oscillator->noise = rng_below(rng, 2001) / 1000.0 - 1;
    }
    oscillator->level *= oscillator->decay;
    oscillator->heard += (oscillator->level - oscillator->heard) * 0.02;
    /* Numbers too small to hear are also slow to multiply. */
    if (oscillator->level < 1e-6 && oscillator->heard < 1e-6)
        oscillator->level = oscillator->heard = 0;
    const double shapes[WAVE_COUNT] = {
        [WAVE_SQUARE] = oscillator->phase < 0.5 ? 1 : -1,
        [WAVE_PULSE] = oscillator->phase < 0.25 ? 1 : -1 / 3.0,
        [WAVE_TRIANGLE] = 4 * fabs(oscillator->phase - 0.5) - 1,
        [WAVE_NOISE] = oscillator->noise,
    };
    return shapes[wave] * oscillator->heard;
}

static double next_sample(Channel *channel, Rng *rng)
{
    const Tune *tune = channel->tune;
    if (!tune)
        return 0;
    const int step_samples = tune->step_ms * SAMPLE_RATE / 1000;
    const int64_t step = channel->sample / step_samples;
    const bool begins_step = channel->sample++ % step_samples == 0;
    double sum = 0;
    for (int i = 0; i < tune->track_count; i++) {
        const Track *track = &tune->tracks[i];
        if (begins_step)
            begin_step(&channel->oscillators[i], track,
                       tune->loops || step < track->step_count
                           ? track->steps[step % track->step_count]
                           : STEP_REST);
        sum += oscillate(&channel->oscillators[i], track->wave, rng);
    }
    enum { TAIL_SAMPLES = 256 };
    if (!tune->loops && channel->sample >= (int64_t)tune->step_count * step_samples + TAIL_SAMPLES)
        channel->tune = NULL;
    return sum;
}

void synth_render(Synth *synth, int16_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        double mix = synth->theme_held ? 0 : theme_gain * next_sample(&synth->theme, &synth->rng);
        for (int effect = 0; effect < SYNTH_EFFECTS; effect++)
            mix += effect_gain * next_sample(&synth->effects[effect], &synth->rng);
        /* A gentle low-pass takes the edge off the square waves. */
        synth->smoothed += (mix - synth->smoothed) * 0.5;
        samples[i] = (int16_t)(synth->smoothed * INT16_MAX);
    }
}
