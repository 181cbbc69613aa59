/* A guest's copy of the game: keeping it in step with the host's, and reporting back. */
#pragma once

#include "net/guest.h"

/* A state, a command or what is sure. False, with a problem, if it cannot be right. */
bool guest_game_take(Guest *guest, const Message *message, Problem *problem);
/* Runs the ticks that are sure and due; with `all`, those that are not yet due as well. */
void guest_game_follow(Guest *guest, bool all);
/* Sends the clock and the status, if they have changed. */
void guest_game_report(Guest *guest, Micros now);
Micros guest_game_next_report(const Guest *guest);
