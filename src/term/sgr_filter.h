/* Changes of style are most of what curses sends: both colours whenever either changes, a text
 * colour even for a space, and a full reset to end bold and to end a frame. This filter sends only
 * the changes that show. It is for terminals of 256 colours or more, and knows no attribute but
 * bold.
 */
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

enum { SGR_PARAMETERS_SIZE = 24 };

typedef enum { ASPECT_WEIGHT, ASPECT_TEXT, ASPECT_BACKGROUND, ASPECT_COUNT } StyleAspect;

/* Each aspect as the parameters that set it, or empty while it is not known. */
typedef struct {
    char wanted[ASPECT_COUNT][SGR_PARAMETERS_SIZE];
    char sent[ASPECT_COUNT][SGR_PARAMETERS_SIZE];
} SgrFilter;

/* Appends to `out` bytes that paint what `frame` does. */
void sgr_filter_write(SgrFilter *filter, const char *frame, Bytes *out);

/* Call when anything else may have changed the terminal's style. */
void sgr_filter_forget(SgrFilter *filter);
