#include "term/output_queue.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "term/sequences.h"

enum { TEARING_SIZE = 600 }; /* smaller frames arrive in one piece */

void output_flush(OutputQueue *output)
{
    if (output->waiting.length == 0)
        return;
    const ssize_t written = write(STDOUT_FILENO, output->waiting.data, output->waiting.length);
    if (written > 0) {
        bytes_drop_front(&output->waiting, (size_t)written);
        output->moved_at = clock_now();
    } else if (errno != EAGAIN && errno != EINTR) {
        output->broken = true;
    }
}

static void queue(OutputQueue *output, const char *bytes, size_t length)
{
    if (output->waiting.length == 0)
        output->moved_at = clock_now();
    bytes_append(&output->waiting, bytes, length);
}

static void queue_marked(OutputQueue *output, const char *bytes, size_t length, Micros now)
{
    queue(output, bytes, length);
    if (link_mark(&output->link, length, now))
        bytes_append_text(&output->waiting, CURSOR_QUERY);
}

void output_send(OutputQueue *output, const char *bytes, size_t length)
{
    queue(output, bytes, length);
    output_flush(output);
}

void output_ask_identity(OutputQueue *output)
{
    const Micros now = clock_now();
    link_reset(&output->link, now);
    queue_marked(output, DEVICE_QUERY, strlen(DEVICE_QUERY), now);
    output_flush(output);
}

/* A long frame gets markers all the way through, so that a slow link is not taken for a stalled
 * one. They go just before a sequence, other than the one that repeats the last character. */
static size_t piece_length(const char *bytes, size_t length)
{
    for (size_t at = LINK_MARKER_SPACING; at + 1 < length; at++) {
        if (bytes[at] != '\033' || bytes[at + 1] != '[')
            continue;
        const char final = bytes[at + sequence_length(bytes + at) - 1];
        if (final >= '@' && final != 'b')
            return at;
    }
    return length;
}

void output_send_frame(OutputQueue *output, const Bytes *frame)
{
    const Micros now = clock_now();
    /* Some terminals hold their replies along with the picture, which a slow link cannot afford. */
    const bool held =
        frame->length > TEARING_SIZE && output->link.answering && !output->link.ever_slow;
    if (held)
        queue(output, HOLD_PICTURE, strlen(HOLD_PICTURE));
    for (size_t sent = 0; sent < frame->length;) {
        const size_t length = piece_length(frame->data + sent, frame->length - sent);
        queue_marked(output, frame->data + sent, length, now);
        sent += length;
    }
    if (held)
        queue(output, SHOW_PICTURE, strlen(SHOW_PICTURE));
    link_frame_sent(&output->link, now);
    output_flush(output);
}

Micros output_next_frame(const OutputQueue *output, bool urgent, Micros now)
{
    return output->waiting.length ? MICROS_NEVER : link_next_frame(&output->link, urgent, now);
}

Micros output_stall_time(const OutputQueue *output)
{
    /* A pty wakes its writer only when half empty, so replies are the better sign of life. */
    if (output->link.answering && output->link.pending)
        return link_stall_time(&output->link);
    return output->waiting.length ? output->moved_at + SECOND : MICROS_NEVER;
}
