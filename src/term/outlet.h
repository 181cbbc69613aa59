/* Output that never blocks: what the terminal will not take now waits here. */
#pragma once

#include "base/bytes.h"
#include "term/link.h"

typedef struct {
    Link link;
    Bytes waiting;
    Micros moved_at; /* when `waiting` last shrank, or began */
    bool broken;
} Outlet;

/* Both write what they can at once. */
void outlet_send(Outlet *outlet, const char *bytes, size_t length);
void outlet_send_frame(Outlet *outlet, const Bytes *frame);

/* Asks the terminal who it is, and counts its replies afresh from that answer on. */
void outlet_hail(Outlet *outlet);

void outlet_flush(Outlet *outlet);

/* As the link's, but also minding bytes that are still here. */
Micros outlet_next_frame(const Outlet *outlet, bool urgent, Micros now);
Micros outlet_stall_time(const Outlet *outlet);
