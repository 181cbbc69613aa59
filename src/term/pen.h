/* Changes of style are most of what curses sends: both colours whenever either changes, a text
 * colour even for a space, and a full reset to end bold and to end a frame. A pen sends only the
 * changes that show. It is for terminals of 256 colours or more, and knows no attribute but bold.
 */
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

enum { PEN_PARAMETERS_SIZE = 24 };

typedef enum { PEN_WEIGHT, PEN_TEXT, PEN_BACKGROUND, PEN_ASPECT_COUNT } PenAspect;

/* Each aspect as the parameters that set it, or empty while it is not known. */
typedef struct {
    char wanted[PEN_ASPECT_COUNT][PEN_PARAMETERS_SIZE];
    char sent[PEN_ASPECT_COUNT][PEN_PARAMETERS_SIZE];
} Pen;

/* Appends to `out` bytes that paint what `frame` does. */
void pen_write(Pen *pen, const char *frame, Bytes *out);

/* Call when anything else may have changed the terminal's style. */
void pen_forget(Pen *pen);
