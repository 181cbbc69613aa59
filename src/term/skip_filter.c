#include "term/skip_filter.h"

#include "term/tokens.h"

/* To fill the last cell without scrolling, curses may first write its glyph in the one before. */
enum { COLUMNS_LEFT_ALONE = 2, NO_ROW = -1 };

static bool is_repeated_by_next(const char *next)
{
    return *next && token_command(next, token_length(next)) == 'b';
}

void skip_filter_write(const char *frame, const bool *changed, int width, int height, Bytes *out)
{
    Point at = {0, 0};
    bool is_restyled = false; /* since the last glyph written */
    bool knows_at = true;
    int erased_row = NO_ROW;
    for (size_t length = 0; *frame; frame += length) {
        length = *frame == ' ' ? 1 : token_length(frame);
        const char command = token_command(frame, length);
        if (token_take_move(&at, frame, length) || token_selects_ascii(frame)) {
            knows_at |= command == 'H';
            bytes_append(out, frame, length);
            continue;
        }
        const int advance = token_advance(frame, length);
        /* It may have scrolled or cleared, and then any cell may be wrong. */
        if (advance < 0 || (advance == 0 && command != 'm' && !knows_at))
            break;
        const bool is_needless = advance == 1 && is_restyled && knows_at && at.y != erased_row &&
                                 at.x < width - COLUMNS_LEFT_ALONE && at.y < height &&
                                 !changed[at.y * width + at.x] &&
                                 !is_repeated_by_next(frame + length);
        if (is_needless)
            bytes_append_text(out, "\033[C");
        else
            bytes_append(out, frame, length);
        is_restyled = command == 'm' || is_needless || (is_restyled && advance == 0);
        erased_row = advance == 0 && command != 'm' ? at.y : erased_row;
        at.x += advance;
        knows_at &= at.x < width;
    }
    bytes_append_text(out, frame);
}
