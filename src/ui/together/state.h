/* What the screens keep of a game with other terminals, and of the arcade. */
#pragma once

#include "net/host.h"
#include "net/lobby.h"
#include "store/guest_book.h"
#include "ui/menu.h"

typedef void Choose(Ui *ui, Choice choice);

typedef struct {
    Host *host; /* in the arcade there always is one, even while this copy is a guest */
    Guest *guest;
    Address address; /* and code, of the game hosted here */
    char code[CODE_SIZE];
    Visit planned;             /* the last that was, to offer again */
    bool is_from_command_line; /* and so the program fails if the visit does */

    Skill skill;   /* of this terminal's autoplay */
    bool has_news; /* for the others, so the loop must not sleep */

    int starts_at;      /* this many people; 0 waits to be told */
    bool shares_match;  /* they gather for the game in progress */
    bool has_had_story; /* a rematch needs no opening */

    unsigned stood_in; /* a bit for each seat that the computer plays until its guest is back */

    Choose *when_ready; /* what the host has chosen, once all are ready */
    Choice choice;
    Wait wait;
    Micros wait_since;
    bool shows_wait;
    bool other_counts_down;
} Together;

typedef struct {
    bool is_entered;
    Fingerprint key;
    Lobby lobby;
    Micros key_at, listed_at;
    bool is_warned, was_kept_waiting;
    Micros told_of;                   /* the asker who came then */
    char question[PROFILE_SIZE + 80]; /* theirs, for the panel; empty if nobody asks */
    int count;
    Presence others[MOST_LISTED];
    Presence chosen;
    char best_today[PROFILE_SIZE + 64];
} Arcade;
