#include "term/move_filter.h"

#include <stdlib.h>
#include <string.h>

#include "base/point.h"
#include "base/text.h"
#include "term/sequences.h"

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

static int number_or_one(const char *digits)
{
    return *digits >= '0' && *digits <= '9' ? (int)strtol(digits, NULL, 10) : 1;
}

/* Of a control sequence, or else Esc. */
static char command_of(const char *token, size_t length)
{
    return (char)(length > 2 && token[1] == '[' ? token[length - 1] : '\033');
}

/* Returns whether the token is a move, and if so makes it. */
static bool take_move(Point *at, const char *token, size_t length)
{
    if (*token == '\b' || *token == '\r') {
        at->x = *token == '\b' ? at->x - 1 : 0;
        return true;
    }
    const char command = command_of(token, length);
    if (!strchr("ABCDGHd", command))
        return false;
    const int number = number_or_one(token + 2);
    const char *second = memchr(token, ';', length);
    at->x += number * ((command == 'C') - (command == 'D'));
    at->y += number * ((command == 'B') - (command == 'A'));
    if (command == 'G')
        at->x = number - 1;
    if (command == 'd')
        at->y = number - 1;
    if (command == 'H')
        *at = (Point){second ? number_or_one(second + 1) - 1 : 0, number - 1};
    return true;
}

/* How far a token that is not a move takes the cursor to the right, or -1 if that is not known. */
static int advance_of(const char *token, size_t length)
{
    if (*token == ' ')
        return (int)length;
    if ((unsigned char)*token >= ' ')
        return text_char_width(text_next(&token));
    return strchr("mKXP@", command_of(token, length)) ? 0 : -1;
}

static size_t token_length(const char *frame)
{
    if (*frame == ' ')
        return strspn(frame, " ");
    const char *end = frame;
    text_next(&end);
    return *frame == '\033' ? sequence_length(frame) : (size_t)(end - frame);
}

void move_filter_write(const char *frame, int width, Bytes *out)
{
    Cursor cursor = {0};
    for (size_t length = 0; *frame; frame += length) {
        length = token_length(frame);
        if (take_move(&cursor.wanted, frame, length)) {
            cursor.knows_wanted |= command_of(frame, length) == 'H';
            if (cursor.knows_wanted)
                continue;
        } else {
            catch_up(&cursor, out);
            const int advance = advance_of(frame, length);
            cursor.wanted.x += advance;
            cursor.at = cursor.wanted;
            if (advance < 0 || cursor.at.x >= width)
                cursor.knows_wanted = cursor.knows_at = false;
        }
        bytes_append(out, frame, length);
    }
}
