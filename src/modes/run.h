/* A game from its first room to its last. Plain data, like the world in it. */
#pragma once

#include "ai/bot.h"
#include "ai/orders.h"
#include "level/map.h"
#include "modes/history.h"
#include "modes/list.h"
#include "world/world.h"

/* Seeds the game picks itself are below this, to be short enough to pass on. */
enum { SHAREABLE_SEEDS = 1000000000 };

enum { NARROWEST_ROOM = 8, WIDEST_ROOM = 60 };

typedef struct {
    ModeId mode;
    uint64_t seed;
    Difficulty difficulty;
    int32_t players;    /* people at the start, in the first seats */
    int32_t computers;  /* in the seats after them, if more than the mode needs */
    bool autoplay;      /* the computer takes their seats too */
    Skill skill;        /* with which it plays them */
    Skill rival_skill;  /* of the computer in a seat no person has */
    int32_t room_limit; /* 0 plays on to the end */
    int32_t width;      /* of the room, where a mode lets it be chosen; else 0 */
    int32_t helped;     /* by the handicap in a contest: a seat, from 1; 0 for nobody */
    bool as_cat;        /* the cat takes the first seat */
    bool is_daily;      /* the seed is a date */
} Setup;

typedef enum {
    RUN_PLAYING,
    RUN_ROOM_OVER, /* waiting to go on to `next_room` */
    RUN_WON,
    RUN_LOST,
} RunStatus;

/* What a member of the party carries from room to room. */
typedef struct {
    int32_t lives, score;
} CarriedStats;

typedef enum {
    HINT_SHOT,
    HINT_WALK, /* to the exit at the spot */
    HINT_TRAPPED,
    HINT_TOO_FAR,
    HINT_THINKING,
    HINT_CLUE,  /* what a later move does at the spot */
    HINT_PLACE, /* where one of two must stand, for the other to go on */
} HintType;

/* How often it has been asked for since the room last changed. */
typedef enum { HINT_FIRST, HINT_SECOND, HINT_AGAIN } HintStep;

/* A move on the way out, and the first of the walk to it, shown until a tick of the room. */
typedef struct {
    HintType type;
    Move move;
    Point from, spot;
    Trail trail; /* a direction for each tile */
    Tick until;
    /* Only with pieces. */
    HintStep step;
    int32_t slices; /* of thought so far */
    Tick given_at;
} Hint;

/* The simulation does not know whether a person's actions come from this keyboard or another. */
typedef enum { CONTROLLER_NOBODY, CONTROLLER_PERSON, CONTROLLER_COMPUTER } Controller;

typedef struct {
    Controller controller;
    bool is_guest;      /* the computer, for as long as the room is for two */
    Command command;    /* for the next tick */
    int32_t exit_bonus; /* won in this room */
    Hint hint;
    int32_t hint_debt;  /* to come out of what is next earned in this room */
    int32_t hints_paid; /* in this room */
} Player;

typedef struct {
    Setup setup;
    RunStatus status;
    int32_t rooms_entered;
    Tick ticks;        /* in all rooms, restarts included */
    Tick peace_ticks;  /* those of them in which no clock ran */
    bool room_is_made; /* by the mode, and not read from a map */
    char exit_taken;
    int32_t rewinds; /* in this room */
    Leg companion_leg;
    Orders orders;
    Player players[MAX_PLAYERS];
    CarriedStats on_entry[PARTY_SIZE];

    char next_room[MAP_ID_SIZE];
    char fate[KIND_NAME_SIZE]; /* what took the last life that was lost */
    ModeState state;

    Map map;
    History history;
    World world;
} Run;

/* In place of a map's name: the mode makes the next room. */
#define ROOM_TO_BE_MADE ""
/* What the exits of such a mode's rooms say meanwhile, since an exit must lead somewhere. */
#define ONWARD "onward"

/* Ends the room, or the game if there is no other, and pays `id` a bonus. */
void run_finish_room(Run *run, ActorId id, int bonus, const char *next_room);

/* A fresh world from the map, with its items and creatures but nobody of the party. */
void run_build_world(Run *run, AiContext *ai);

/* Seats one of the party with what they carried in. A hero with no lives comes back with three. */
Actor *run_seat(Run *run, const AiContext *ai, ActorId seat, Point at);

/* Takes as much of a player's debt for hints as their score covers; returns how much. */
int run_pay_for_hints(Run *run, ActorId seat);

/* The player with the highest score, or NO_ACTOR for a tie. */
ActorId run_leader(const Run *run);

/* Whether a seat of the party is taken. Its hero may have fallen. */
bool run_takes_part(const Run *run, ActorId seat);

int run_count_players(const Run *run, Controller controller);

/* Who sits there, unless the mode has another in mind. */
KindId run_usual_kind(const Bestiary *bestiary, ActorId seat);

static inline Tick run_clock(const Run *run)
{
    return max_int(0, run->ticks - run->peace_ticks);
}

static inline bool run_has_hero(const Run *run)
{
    return world_hero_count(&run->world) > 0;
}

/* Not yet in the world. */
static inline Actor run_new_actor(const AiContext *ai, ModeKind kind, Point at)
{
    return actor_new(ai->bestiary, ai->kinds[kind], at);
}
