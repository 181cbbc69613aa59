/* What a key did. */
#pragma once

typedef enum {
    STROKE_PRESS,
    STROKE_UNSURE, /* a press, or the first repeat of a held key: plain terminals do not say */
    STROKE_REPEAT,
    STROKE_RELEASE,
} Stroke;
