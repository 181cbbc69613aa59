/* A session that the computer plays from start to end, with nobody to ask. */
#pragma once

#include "net/guest.h"
#include "net/host.h"

typedef struct {
    Session *session;
    Host *host;  /* NULL for a guest */
    Setup setup; /* these two are the host's, for when the seats are filled */
    Origin origin;
    Tick tick_limit;
    Skill skill;
    Micros absent_since; /* 0 while nobody is */
    Micros over_since;
    bool is_done;
} Autoplay;

/* Call after each `session_work`. Returns whether it did anything, and so has something to send. */
bool autoplay_step(Autoplay *autoplay, Micros now);
