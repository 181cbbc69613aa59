/* Output that never blocks: what the terminal will not take now waits here. */
#pragma once

#include "base/bytes.h"
#include "term/link.h"

typedef struct {
    Link link;
    Bytes waiting;
    Micros moved_at; /* when `waiting` last shrank, or began */
    bool broken;
} OutputQueue;

/* Both write what they can at once. */
void output_send(OutputQueue *output, const char *bytes, size_t length);
void output_send_frame(OutputQueue *output, const Bytes *frame);

/* Asks the terminal who it is, and counts its replies afresh from that answer on. */
void output_ask_identity(OutputQueue *output);

void output_flush(OutputQueue *output);

/* As the link's, but also minding bytes that are still here. */
Micros output_next_frame(const OutputQueue *output, bool urgent, Micros now);
Micros output_stall_time(const OutputQueue *output);
