/* Where the copies of an arcade find each other: a private folder, in which each keeps a socket and
 * a file that says what it is doing. Reading the files disturbs nobody's game. */
#pragma once

#include "net/guest.h"
#include "net/listener.h"

enum { MOST_LISTED = 120 };

typedef enum { DOING_NOTHING, DOING_GATHERING, DOING_PLAYING, DOING_WATCHING, DOING_COUNT } Doing;

typedef struct {
    char name[PROFILE_SIZE];
    Doing doing;
    ModeId mode;
    char room[MAP_NAME_SIZE];
    char host[PROFILE_SIZE];                   /* of the game that they play or watch */
    char partners[MAX_PLAYERS * PROFILE_SIZE]; /* who have a seat in it too, as "bob, cat" */
    bool has_place;                            /* for one more, who would have to ask */
} Presence;

typedef struct {
    Presence own;
    int lock, holder;
} Lobby;

/* A copy that has the same name saves and quits first. The working folder is then the lobby's,
 * since the path of a socket must be short. */
Listener *lobby_enter(Lobby *lobby, const char *name, Problem *problem);
void lobby_leave(Lobby *lobby);
/* If it has changed. */
void lobby_publish(Lobby *lobby, const Presence *presence);

/* Everyone else who is on, by name. Returns how many. */
int lobby_list(const Lobby *lobby, Presence others[MOST_LISTED]);
Visit lobby_visit(const Lobby *lobby, const char *host, Purpose purpose, ModeId mode);
