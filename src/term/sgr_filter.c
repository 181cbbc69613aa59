#include "term/sgr_filter.h"

#include <stdlib.h>
#include <string.h>

#include "term/sequences.h"
#include "term/tokens.h"

#define CSI "\033["

static void want(SgrFilter *filter, StyleAspect aspect, const char *parameters, size_t length)
{
    if (length >= SGR_PARAMETERS_SIZE)
        return;
    memcpy(filter->wanted[aspect], parameters, length);
    filter->wanted[aspect][length] = '\0';
}

/* `parameters` run up to an m. The numbers are those of ECMA-48's SGR. */
static void take_style(SgrFilter *filter, const char *parameters)
{
    for (size_t length = 0;; parameters += length + 1) {
        const long number = strtol(parameters, NULL, 10);
        /* A colour by number or by RGB takes up the rest of its sequence. */
        length = strcspn(parameters, number == 38 || number == 48 ? "m" : ";m");
        if (number == 0) {
            want(filter, ASPECT_WEIGHT, "22", 2);
            want(filter, ASPECT_TEXT, "39", 2);
            want(filter, ASPECT_BACKGROUND, "49", 2);
        } else if (number == 1) {
            want(filter, ASPECT_WEIGHT, "1", 1);
        } else if (number / 10 == 3 || number / 10 == 9) {
            want(filter, ASPECT_TEXT, parameters, length);
        } else if (number / 10 == 4 || number / 10 == 10) {
            want(filter, ASPECT_BACKGROUND, parameters, length);
        }
        if (parameters[length] == 'm')
            return;
    }
}

/* Brings the aspects from `first` on up to date, in one sequence where it can. */
static void send_changes(SgrFilter *filter, StyleAspect first, Bytes *out)
{
    bool in_sequence = false;
    for (StyleAspect aspect = first; aspect < ASPECT_COUNT; aspect++) {
        if (strcmp(filter->wanted[aspect], filter->sent[aspect]) == 0)
            continue;
        bytes_append_text(out, in_sequence ? ";" : CSI);
        bytes_append_text(out, filter->wanted[aspect]);
        memcpy(filter->sent[aspect], filter->wanted[aspect], SGR_PARAMETERS_SIZE);
        /* xterm misreads what follows a colour written with colons. */
        in_sequence = !strchr(filter->wanted[aspect], ':');
        if (!in_sequence)
            bytes_append_text(out, "m");
    }
    if (in_sequence)
        bytes_append_text(out, "m");
}

/* Some cursor moves scroll, which fills a line with the background; these never do. */
static bool only_moves(const char *token, size_t length)
{
    return *token == '\b' || *token == '\r' ||
           (length > 2 && token[1] == '[' && strchr("ABCDGHdrs", token[length - 1]));
}

void sgr_filter_write(SgrFilter *filter, const char *frame, Bytes *out)
{
    for (size_t length = 0; *frame; frame += length) {
        length = sequence_length(frame);
        if (length > 2 && frame[1] == '[' && frame[length - 1] == 'm') {
            take_style(filter, frame + strlen(CSI));
        } else if (*frame == ' ') {
            length = strspn(frame, " ");
            send_changes(filter, ASPECT_BACKGROUND, out);
            bytes_append(out, frame, length);
        } else if (!token_selects_ascii(frame)) {
            /* Erasing, like a space, shows the background alone. */
            if (!only_moves(frame, length))
                send_changes(filter,
                             (unsigned char)*frame > ' ' ? ASPECT_WEIGHT : ASPECT_BACKGROUND, out);
            bytes_append(out, frame, length);
        }
    }
}

void sgr_filter_forget(SgrFilter *filter)
{
    memset(filter->sent, 0, sizeof filter->sent);
}
