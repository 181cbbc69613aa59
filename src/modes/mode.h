/* The table of modes. The engine knows a mode only by its row. */
#pragma once

#include "modes/run.h"

typedef struct {
    const char *id; /* as `--mode` spells it */
    const char *title;
    int default_players;
    int default_room_limit;
    bool is_race; /* starts on a countdown, and is decided by score */

    /* Who takes part, by seat. */
    bool (*has_seat)(const Setup *setup, ActorId seat);
    /* Fills `run->world` from `run->map` and `run->on_entry`. */
    void (*build_room)(Run *run, Mind *mind);
    /* After each tick: sets `run->status` if the room or the game is over. */
    void (*judge)(Run *run);
    /* Its computer player. */
    Command (*autoplay)(Pilot *pilot, Mind *mind, const Run *run, ActorId seat);
} Mode;

const Mode *mode_get(ModeId id);

/* The defaults for a mode. */
Setup mode_setup(ModeId id, uint64_t seed);
