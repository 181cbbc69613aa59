/* What a host sends to those who play and watch. */
#pragma once

#include "net/host.h"

/* To all but the one whose command it is. */
void broadcast_command(Host *host, const Message *command);
/* The match has changed, so everyone gets all of it. */
void broadcast_change(Host *host, MatchChange change);
/* Whatever is due: the roster, the ticks that are sure, and the state for whoever lacks it. */
void broadcast_news(Host *host, Micros now);
Micros broadcast_next_due(const Host *host);
