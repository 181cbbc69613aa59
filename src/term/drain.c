#include "term/drain.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "term/sequences.h"

static const Micros longest_drain = 5 * SECOND;

void drain_replies(OutputQueue *output, Decoder *decoder)
{
    output_send(output, DEVICE_QUERY, strlen(DEVICE_QUERY));
    int answers_due = output->link.fenced ? 2 : 1;
    const Micros patience = link_reply_patience(&output->link);
    const Micros last_moment = clock_now() + longest_drain;
    Micros deadline = clock_earlier(clock_now() + patience, last_moment);
    struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
    while (answers_due > 0 && clock_now() < deadline &&
           poll(&watched, 1, clock_poll_timeout(deadline)) > 0) {
        uint8_t byte;
        Token tokens[DECODER_MAX_TOKENS];
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return;
        if (!decoder_feed(decoder, byte, tokens))
            continue;
        answers_due -= tokens[0].type == TOKEN_DEVICE_REPLY;
        /* A slow link is still working through the last frames. */
        if (tokens[0].type == TOKEN_CURSOR_REPLY)
            deadline = clock_earlier(clock_now() + patience, last_moment);
    }
}
