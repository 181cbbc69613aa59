/* A match whose commands come late. The match itself runs only the ticks for which all are known.
 * A guess runs ahead of it, to be shown, and is run again from the match when it proves wrong.
 *
 * The guess is that others do nothing new. Carrying on their last step would hide a little delay,
 * but would show them on tiles where they never stood. */
#pragma once

#include "match/event_filter.h"
#include "match/match.h"

enum { ROLLBACK_TICKS = 128 }; /* for which commands can wait */

typedef struct {
    Match *match;
    Game *guess;
    Tick sure; /* every command before it is known */
    Tick now;  /* the guess is here, unless it has come to a stop */
    bool is_wrong;
    Command commands[ROLLBACK_TICKS][MAX_PLAYERS];
    Snapshot snapshot;
    EventFilter events;
} Rollback;

/* It borrows the guess of the match, so only one of a match may be in use at a time. */
Rollback *rollback_new(Match *match);
void rollback_free(Rollback *rollback);

/* Forgets all that is not sure, and guesses nothing. The match's events count as fresh. */
void rollback_reset(Rollback *rollback);
/* False if that tick is sure already, or too far ahead. */
bool rollback_add(Rollback *rollback, ActorId seat, Tick tick, Command command);
Command rollback_command(const Rollback *rollback, ActorId seat, Tick tick);

/* Moves `now` on by a tick. */
void rollback_advance(Rollback *rollback);
/* Moves `sure` on by a tick. False if the match had come to a stop, and so did not follow. */
bool rollback_confirm(Rollback *rollback);
/* Runs the guess again if it is wrong. Returns whether it was. */
bool rollback_correct(Rollback *rollback);
