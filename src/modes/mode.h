/* The rules of a mode, as the rest of the game knows them. */
#pragma once

#include "base/field.h"
#include "modes/lap.h"
#include "modes/run.h"

/* What the keys mean. */
typedef enum {
    HANDLING_WALK,

    HANDLING_DRIVE,
    HANDLING_LEAP,
} Handling;

/* The keys besides the directions, the hook and the hint. */
enum { MODE_BUTTONS = 3 };

enum { NO_CHOICE = -1 };

/* What has been met and found in the Wilds: a bit for each page of a creature, and each of the
 * goods. */
typedef struct {
    uint64_t met, found;
} Journal;

typedef struct {
    const char *title;
    int default_players;
    int min_players, max_players; /* the computer makes up the least */
    bool has_companion;
    bool is_contest; /* the highest score wins */
    int default_room_limit;
    int default_width; /* 0 if it cannot be chosen */
    int levels; /* that a game can start from, if it makes its own rooms; with none, a level is of
                   the campaign */
    Handling handling;
    CommandType buttons[MODE_BUTTONS]; /* what the punch, kick and spin keys ask for */
    const char *kinds[MAX_MODE_KINDS]; /* the creatures its rules speak of, by ModeKind */
    bool is_race;                      /* starts on a countdown */
    bool is_timed;         /* the score is the winning time, in hundredths of a second */
    bool is_endless;       /* its rooms never run out, and are slow to make */
    bool takes_room_limit; /* though it makes its own rooms */
    bool has_no_clock;
    bool has_no_high_scores;
    bool has_daily_table; /* its daily game is too unlike the others to be ranked with them */
    /* If scores were once earned otherwise, words for the table that those are kept in. */
    const char *retired_scores;
    bool is_final; /* no room can be restarted or retried */

    bool is_drop_in;         /* players can join or leave at any time */
    const EventKind *events; /* its own, by EventType; NULL if it has none */
    const char *music;       /* NULL follows the room */
    const char *greeting;    /* the occasion of entering a room, if not "room" */
    /* Of its member of ModeState, and of its part of an actor. Each is NULL if it has none. */
    const Field *state_fields, *part_fields;

    /* For a mode that makes its own rooms. The first two set its state to say which room is wanted,
     * and may be NULL if there is no choice. `level` is 0 for a player's own map, for a cup, and
     * for a contest whose rooms the seed is to shuffle. */
    void (*choose_first_room)(ModeState *state, int level);
    void (*choose_next_room)(Run *run);
    /* The letter of an exit whose room is slow to make, so that it can be made ahead; or 0. */
    char (*slow_exit)(const Run *run);
    /* Fills in `run->map`. NULL where the mode plays the campaign. */
    bool (*make_room)(Run *run, const Bestiary *bestiary, Problem *problem);

    /* The name of a room to go to in place of the one that an exit leads to, or NULL. */
    const char *(*divert)(Run *run, const Map *next);
    /* Whether the party may go straight to that room of the campaign. */
    bool (*can_travel)(const Run *run, int room);
    /* If not by the clock. */
    int (*exit_bonus)(const Run *run);

    /* Fills `run->world` from `run->map` and `run->on_entry`. */
    void (*build_room)(Run *run, AiContext *ai);
    /* Everything between `world_begin_tick` and `world_end_tick`. */
    void (*tick)(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS]);
    /* After each tick: sets `run->status` if the room or the game is over. */
    void (*judge)(Run *run);
    /* For a mode that puts choices to the players between ticks. */
    bool (*offers)(const Run *run, int choice);
    void (*choose)(Run *run, int choice);
    /* If a choice must be made before the next tick, the computer's; otherwise NO_CHOICE. A tick
     * that comes first makes that one. */
    int (*due_choice)(const Run *run);
    /* Where it makes its own rooms: the name under which this moment counts as progress, or NULL.
     */
    const char *(*milestone)(const Run *run);
    /* What this run adds to the player's journal; NULL if it keeps none. */
    Journal (*journal)(const Run *run);
    /* Whether the players can make that creature out; NULL if they always can. */
    bool (*reveals)(const Run *run, const Actor *creature);
    /* Both or neither, where each level is a course with its own times. Level 0 is then a cup. */
    const char *(*course_name)(int course);
    Lap (*lap)(const Run *run, ActorId seat);
    /* Its computer player. */
    Command (*autoplay)(Bot *bot, AiContext *ai, const Run *run, ActorId seat);
} Mode;

#define DECLARE_MODE(id, prefix, ...) extern const Mode prefix##_mode;
MODE_LIST(DECLARE_MODE)

const Mode *mode_get(ModeId id);

/* The defaults for a mode. */
Setup mode_setup(ModeId id, uint64_t seed);
/* Never NULL. */
const Field *mode_state_fields(const Mode *mode);
const Field *mode_part_fields(const Mode *mode);

/* Its name is NULL for a type that the mode does not have. */
const EventKind *mode_event_kind(const Mode *mode, EventType type);

/* Where a game starts unless it is told. */
static inline int mode_first_level(const Mode *mode)
{
    return mode->is_contest || mode->lap ? 0 : 1;
}

static inline bool mode_walks(const Mode *mode)
{
    return mode->handling == HANDLING_WALK;
}
