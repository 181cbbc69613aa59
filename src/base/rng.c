#include "base/rng.h"

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

Rng rng_stream(uint64_t seed, RngStream stream)
{
    return (Rng){mix(mix(seed) + (uint64_t)stream + 1)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return mix(rng->state);
}

int rng_below(Rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

int rng_noise(Point at, int salt)
{
    const uint64_t key =
        (uint64_t)(uint16_t)at.x | (uint64_t)(uint16_t)at.y << 16 | (uint64_t)(uint32_t)salt << 32;
    return (int)(mix(key + 1) >> 56);
}
