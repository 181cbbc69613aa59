#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

#include "term/sequences.h"

#define CSI "\033["
#define SELECT_ASCII "\033(B" /* part of a reset; no other set is ever selected */

static void want(Pen *pen, PenAspect aspect, const char *parameters, size_t length)
{
    if (length >= PEN_PARAMETERS_SIZE)
        return;
    memcpy(pen->wanted[aspect], parameters, length);
    pen->wanted[aspect][length] = '\0';
}

/* `parameters` run up to an m. The numbers are those of ECMA-48's SGR. */
static void take_style(Pen *pen, const char *parameters)
{
    for (size_t length = 0;; parameters += length + 1) {
        const long number = strtol(parameters, NULL, 10);
        /* A colour by number or by RGB takes up the rest of its sequence. */
        length = strcspn(parameters, number == 38 || number == 48 ? "m" : ";m");
        if (number == 0) {
            want(pen, PEN_WEIGHT, "22", 2);
            want(pen, PEN_TEXT, "39", 2);
            want(pen, PEN_BACKGROUND, "49", 2);
        } else if (number == 1) {
            want(pen, PEN_WEIGHT, "1", 1);
        } else if (number / 10 == 3 || number / 10 == 9) {
            want(pen, PEN_TEXT, parameters, length);
        } else if (number / 10 == 4 || number / 10 == 10) {
            want(pen, PEN_BACKGROUND, parameters, length);
        }
        if (parameters[length] == 'm')
            return;
    }
}

/* Brings the aspects from `first` on up to date, in one sequence where it can. */
static void send_changes(Pen *pen, PenAspect first, Bytes *out)
{
    bool in_sequence = false;
    for (PenAspect aspect = first; aspect < PEN_ASPECT_COUNT; aspect++) {
        if (strcmp(pen->wanted[aspect], pen->sent[aspect]) == 0)
            continue;
        bytes_append_text(out, in_sequence ? ";" : CSI);
        bytes_append_text(out, pen->wanted[aspect]);
        memcpy(pen->sent[aspect], pen->wanted[aspect], PEN_PARAMETERS_SIZE);
        /* xterm misreads what follows a colour written with colons. */
        in_sequence = !strchr(pen->wanted[aspect], ':');
        if (!in_sequence)
            bytes_append_text(out, "m");
    }
    if (in_sequence)
        bytes_append_text(out, "m");
}

/* Some cursor moves scroll, which fills a line with the background; these never do. */
static bool only_moves(const char *token, size_t length)
{
    return length > 2 && token[1] == '[' && strchr("ABCDGHd", token[length - 1]);
}

void pen_write(Pen *pen, const char *frame, Bytes *out)
{
    for (size_t length = 0; *frame; frame += length) {
        length = sequence_length(frame);
        if (length > 2 && frame[1] == '[' && frame[length - 1] == 'm') {
            take_style(pen, frame + strlen(CSI));
        } else if (strncmp(frame, SELECT_ASCII, strlen(SELECT_ASCII)) != 0) {
            /* Spaces and erasing show the background alone. */
            if (!only_moves(frame, length))
                send_changes(pen, (unsigned char)*frame > ' ' ? PEN_WEIGHT : PEN_BACKGROUND, out);
            bytes_append(out, frame, length);
        }
    }
}

void pen_forget(Pen *pen)
{
    memset(pen->sent, 0, sizeof pen->sent);
}
