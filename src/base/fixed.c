#include "base/fixed.h"

Fixed vector_length(Vector vector)
{
    const int64_t square = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
    int64_t root = (int64_t)abs(vector.x) + abs(vector.y);
    while (root * root > square)
        root = (root + square / root) / 2;
    return (Fixed)root;
}

Vector vector_sized(Vector vector, Fixed length)
{
    const Fixed present = vector_length(vector);
    if (present == 0)
        return vector;
    return (Vector){(Fixed)((int64_t)vector.x * length / present),
                    (Fixed)((int64_t)vector.y * length / present)};
}

Vector heading_vector(Heading heading, Fixed length)
{
    static const Fixed cosines[HEADINGS] = {4096,  3784,  2896,  1567,  0, -1567, -2896, -3784,
                                            -4096, -3784, -2896, -1567, 0, 1567,  2896,  3784};
    return vector_times((Vector){cosines[heading_turned(heading, 0)],
                                 cosines[heading_turned(heading, -QUARTER_TURN)]},
                        length);
}

Heading heading_of(Vector vector)
{
    Heading best = 0;
    for (Heading heading = 1; heading < HEADINGS; heading++)
        if (vector_dot(vector, heading_vector(heading, FIXED_ONE)) >
            vector_dot(vector, heading_vector(best, FIXED_ONE)))
            best = heading;
    return best;
}
