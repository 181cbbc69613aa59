/* A game from its first room to its last. Plain data, like the world in it. */
#pragma once

#include "ai/pilot.h"
#include "level/map.h"
#include "world/world.h"

typedef enum { MODE_SOLO, MODE_VERSUS, MODE_QUEST, MODE_COUNT } ModeId;

/* Seeds the game picks itself are below this, to be short enough to pass on. */
enum { SHAREABLE_SEEDS = 1000000000 };

typedef struct {
    ModeId mode;
    uint64_t seed;
    Difficulty difficulty;
    int32_t players;    /* people at the keyboard */
    bool autoplay;      /* the computer takes their seats too */
    Skill rival_skill;  /* of the computer in a seat no person has */
    int32_t room_limit; /* 0 plays on to the end */
} Setup;

typedef enum {
    RUN_PLAYING,
    RUN_ROOM_OVER, /* waiting to be given the map named by `next_room` */
    RUN_WON,
    RUN_LOST,
} RunStatus;

/* What a member of the party carries from room to room. */
typedef struct {
    bool joined;
    int32_t lives, score;
} Purse;

/* The next use of the hook on the way out, shown until a tick of the room. */
typedef struct {
    enum { HINT_SHOT, HINT_WALK, HINT_TRAPPED } type;
    Move move;
    Tick until;
} Hint;

typedef struct {
    Setup setup;
    RunStatus status;
    int32_t rooms_entered;
    Tick ticks; /* in all rooms, restarts included */
    Purse on_entry[PARTY_SIZE];
    int32_t exit_bonus[PARTY_SIZE]; /* won in this room */
    char exit_taken;
    int32_t retries;
    Hint hints[HERO_COUNT];
    Map map;
    World world;
} Run;

/* The map's name behind the exit just taken. */
static inline const char *run_next_room(const Run *run)
{
    return run->map.exits[run->exit_taken - 'A'];
}
