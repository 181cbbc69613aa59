#include "term/move_filter.h"

#include <stdlib.h>
#include <string.h>

#include "base/point.h"
#include "term/sequences.h"
#include "term/tokens.h"

typedef struct {
    Point wanted; /* where the frame has it */
    Point at;     /* where the terminal has it */
    bool knows_wanted, knows_at;
} Cursor;

static void repeat(char byte, int count, Bytes *out)
{
    memset(bytes_extend(out, (size_t)count), byte, (size_t)count);
}

static void step_across(int from, int to, Bytes *out)
{
    enum { MOST_BACKSPACES = 3 };
    if (to == 0 && from > 0)
        bytes_append_text(out, "\r");
    else if (to <= from && from - to <= MOST_BACKSPACES)
        repeat('\b', from - to, out);
    else if (to == from + 1)
        bytes_append_text(out, "\033[C");
    else
        bytes_format(out, "\033[%d%c", abs(to - from), to > from ? 'C' : 'D');
}

static void catch_up(Cursor *cursor, Bytes *out)
{
    enum { MOST_LINE_FEEDS = 3 };
    if (!cursor->knows_wanted)
        return;
    const int down = cursor->wanted.y - cursor->at.y;
    if (cursor->knows_at && down >= 0 && down <= MOST_LINE_FEEDS) {
        repeat('\n', down, out);
        step_across(cursor->at.x, cursor->wanted.x, out);
    } else {
        sequence_place_cursor(cursor->wanted, out);
    }
    cursor->knows_at = true;
}

void move_filter_write(const char *frame, int width, Bytes *out)
{
    Cursor cursor = {0};
    for (size_t length = 0; *frame; frame += length) {
        length = token_length(frame);
        if (token_take_move(&cursor.wanted, frame, length)) {
            cursor.knows_wanted |= token_command(frame, length) == 'H';
            if (cursor.knows_wanted)
                continue;
        } else {
            catch_up(&cursor, out);
            const int advance = token_advance(frame, length);
            cursor.wanted.x += advance;
            cursor.at = cursor.wanted;
            if (advance < 0 || cursor.at.x >= width)
                cursor.knows_wanted = cursor.knows_at = false;
        }
        bytes_append(out, frame, length);
    }
}
