/* How far behind the terminal is. The descriptor cannot tell, since ptys and ssh buffer seconds of
 * output; so the output carries markers, cursor queries, and their replies are counted. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "term/clock.h"

enum { LINK_MAX_MARKERS = 512, LINK_MARKER_SPACING = 512 /* bytes */ };

/* How much decoration the link can bear. */
typedef enum { STRAIN_NONE, STRAIN_SOME, STRAIN_HEAVY } Strain;

typedef struct {
    Micros sent_at;
    bool measures_round_trip; /* it waited behind next to nothing */
    size_t backlog;           /* the bytes sent with it, up to it */
} Marker;

/* Whether frames go in 24-bit colour, which takes many times the bytes. */
typedef struct {
    bool is_offered, is_direct;
    bool is_ample; /* a large frame came through fast, so brief hold-ups are the terminal's own */
    int failures;
    int hold_ups;         /* since a reply last came on time */
    Micros late_at;       /* when a reply last came late enough to hold up a frame */
    Micros retry_at;      /* not in 24 bits before this */
    Micros excused_until; /* markers sent before then were late because of the colours */
} ColorBudget;

typedef struct {
    Marker markers[LINK_MAX_MARKERS];
    int oldest, pending;
    Marker newest;
    bool fenced;    /* replies up to the next device reply are to older markers */
    bool answering; /* until then nothing is known, and nothing is held back */
    Micros opened_at, replied_at, frame_at, strained_at;
    Micros round_trip;
    Strain strain;
    ColorBudget colors;
    bool ever_slow;
    int calm_replies;
} Link;

/* Starts counting afresh. Send a device query next, ahead of any marker. */
void link_reset(Link *link, Micros now);
void link_fence_passed(Link *link);

/* Whether to send a marker, `bytes` after the one before. It is then counted. */
bool link_mark(Link *link, size_t bytes, Micros now);
void link_reply(Link *link, Micros now);
void link_frame_sent(Link *link, Micros now);

/* When the next frame may go; MICROS_NEVER until a reply comes. An urgent one, which answers a
 * key, does not wait for the frame rate. */
Micros link_next_frame(const Link *link, bool urgent, Micros now);

/* When silence would become a stall, or MICROS_NEVER. */
Micros link_stall_time(const Link *link);

/* How long the reply to a query sent now is worth waiting for. */
Micros link_reply_patience(const Link *link);

/* Whether the picture is too old to play by. */
bool link_is_behind(const Link *link, Micros now);

/* Whether it has been given time to answer and never has. */
bool link_is_mute(const Link *link, Micros now);
Strain link_strain(const Link *link, Micros now);
