#include "level/noise.h"

#include "base/rng.h"
#include "content/json.h"

/* Finer than Fixed, since a small error is raised to the fourth power. */
static const int64_t one = 65536;
static const int64_t stretch = 13849; /* (1 - 1/sqrt 3) / 2 */
static const int64_t squish = 23988;  /* (sqrt 3 - 1) / 2 */
enum { LOUDEST = 47, CLEAR_OF_ZERO = 64 };

Noise noise_read(const cJSON *json, int salt)
{
    return (Noise){
        .salt = salt,
        .octaves = json_int(json, "octaves", 1),
        .period = json_int(json, "period", 1),
        .lacunarity_percent = json_int(json, "lacunarity_percent", 200),
        .persistence_percent = json_int(json, "persistence_percent", 50),
        .ridge_percent = json_int(json, "ridge_percent", 0),
        .gain_percent = json_int(json, "gain_percent", 0),
    };
}

/* What one point of the triangular lattice adds at x, y. */
static int64_t contribution(Point vertex, int64_t x, int64_t y, int salt)
{
    static const Point slopes[8] = {{5, 2},  {2, 5},  {-5, 2},  {-2, 5},
                                    {5, -2}, {2, -5}, {-5, -2}, {-2, -5}};
    const int64_t shift = (vertex.x + vertex.y) * squish;
    const int64_t dx = x - vertex.x * one - shift;
    const int64_t dy = y - vertex.y * one - shift;
    const int64_t weight = 2 * one - (dx * dx + dy * dy) / one;
    if (weight <= 0)
        return 0;
    const int64_t squared = weight * weight / one;
    const Point slope = slopes[rng_noise(vertex, salt) % 8];
    return squared * squared / one * (slope.x * dx + slope.y * dy) / one;
}

static int64_t simplex(int64_t x, int64_t y, int salt)
{
    const int64_t shift = (x + y) * stretch / one;
    const Point cell = {(int32_t)((x - shift) / one), (int32_t)((y - shift) / one)};
    int64_t sum = 0;
    for (int i = 0; i < 16; i++)
        sum += contribution((Point){cell.x - 1 + i % 4, cell.y - 1 + i / 4}, x, y, salt);
    return sum / LOUDEST;
}

Fixed noise_at(const Noise *noise, Point tile)
{
    int64_t frequency = one / noise->period;
    int64_t amplitude = one;
    int64_t sum = 0;
    int64_t total = 0;
    int octave = 0;
    do {
        sum += amplitude * simplex(tile.x * frequency + CLEAR_OF_ZERO * one,
                                   tile.y * frequency + CLEAR_OF_ZERO * one, noise->salt + octave);
        total += amplitude;
        frequency = frequency * noise->lacunarity_percent / 100;
        amplitude = amplitude * noise->persistence_percent / 100;
    } while (++octave < noise->octaves);
    const Fixed value = (Fixed)(sum / total * FIXED_ONE / one);
    if (!noise->gain_percent)
        return value;
    return (FIXED_ONE * noise->ridge_percent - abs(value) * noise->gain_percent) / 100;
}
