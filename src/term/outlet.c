#include "term/outlet.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "term/sequences.h"

enum { TEARING_SIZE = 600 }; /* smaller frames arrive in one piece */

void outlet_flush(Outlet *outlet)
{
    if (outlet->waiting.length == 0)
        return;
    const ssize_t written = write(STDOUT_FILENO, outlet->waiting.data, outlet->waiting.length);
    if (written > 0) {
        bytes_drop_front(&outlet->waiting, (size_t)written);
        outlet->moved_at = clock_now();
    } else if (errno != EAGAIN && errno != EINTR) {
        outlet->broken = true;
    }
}

static void queue(Outlet *outlet, const char *bytes, size_t length)
{
    if (outlet->waiting.length == 0)
        outlet->moved_at = clock_now();
    bytes_append(&outlet->waiting, bytes, length);
}

static void queue_marked(Outlet *outlet, const char *bytes, size_t length, Micros now)
{
    queue(outlet, bytes, length);
    if (link_mark(&outlet->link, length, now))
        bytes_append_text(&outlet->waiting, CURSOR_QUERY);
}

void outlet_send(Outlet *outlet, const char *bytes, size_t length)
{
    queue(outlet, bytes, length);
    outlet_flush(outlet);
}

void outlet_hail(Outlet *outlet)
{
    const Micros now = clock_now();
    link_reset(&outlet->link, now);
    queue_marked(outlet, DEVICE_QUERY, strlen(DEVICE_QUERY), now);
    outlet_flush(outlet);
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

void outlet_send_frame(Outlet *outlet, const Bytes *frame)
{
    const Micros now = clock_now();
    /* Some terminals hold their replies along with the picture, which a slow link cannot afford. */
    const bool held =
        frame->length > TEARING_SIZE && outlet->link.answering && !outlet->link.ever_slow;
    if (held)
        queue(outlet, HOLD_PICTURE, strlen(HOLD_PICTURE));
    for (size_t sent = 0; sent < frame->length;) {
        const size_t length = piece_length(frame->data + sent, frame->length - sent);
        queue_marked(outlet, frame->data + sent, length, now);
        sent += length;
    }
    if (held)
        queue(outlet, SHOW_PICTURE, strlen(SHOW_PICTURE));
    link_frame_sent(&outlet->link, now);
    outlet_flush(outlet);
}

Micros outlet_next_frame(const Outlet *outlet, bool urgent, Micros now)
{
    return outlet->waiting.length ? MICROS_NEVER : link_next_frame(&outlet->link, urgent, now);
}

Micros outlet_stall_time(const Outlet *outlet)
{
    /* A pty wakes its writer only when half empty, so replies are the better sign of life. */
    if (outlet->link.answering && outlet->link.pending)
        return link_stall_time(&outlet->link);
    return outlet->waiting.length ? outlet->moved_at + SECOND : MICROS_NEVER;
}
