/* OpenSimplex noise in two dimensions, in fixed point. */
#pragma once

#include <cJSON.h>

#include "base/fixed.h"

typedef struct {
    int salt;
    int octaves;
    int period; /* of the first octave, in tiles */
    int lacunarity_percent, persistence_percent;
    /* If there is a gain, the noise is folded about zero, which turns its contours into winding
     * ridges of this height. */
    int ridge_percent, gain_percent;
} Noise;

Noise noise_read(const cJSON *json, int salt);

/* From about -FIXED_ONE to FIXED_ONE. */
Fixed noise_at(const Noise *noise, Point tile);
