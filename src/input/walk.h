/* From one player's keys to commands, in one of three ways of moving. */
#pragma once

#include "input/control.h"
#include "input/key.h"

typedef enum {
    MOVEMENT_AUTO,
    MOVEMENT_HOLD,
    MOVEMENT_GLIDE,
    MOVEMENT_STEP,
    MOVEMENT_COUNT
} Movement;

extern const char *const movement_names[MOVEMENT_COUNT];

enum { WALK_QUEUE_SIZE = 4 };

typedef struct {
    Control control;
    Tick not_before; /* a press that may yet prove to be key repeat waits to see */
    Tick expires;    /* and key repeat goes stale, so that letting go stops the hero */
    bool only_turns;
} Tap;

typedef struct {
    Movement movement;
    Tap taps[WALK_QUEUE_SIZE];
    int tap_count;

    Direction held[DIRECTION_COUNT]; /* oldest first */
    int held_count;

    bool moving; /* glide: under way */
    Direction heading;
    bool turn_pending; /* glide: take `turn` as soon as it is open */
    Direction turn;

    Tick next_step; /* carrying on waits for this, so that a single tile is easy */
    Tick pressed_at, repeated_at;
    bool at_brink;
    Tick brink_since;
    bool turns_next;   /* the next direction only turns the hero */
    bool turn_is_held; /* and so does each until its key comes up */
    bool wants_hint;
    bool plunged; /* a fresh press is needed before another */
} WalkInput;

/* What `wanted` comes to on this terminal. Never MOVEMENT_AUTO. */
Movement movement_resolve(Movement wanted, bool reports_releases, int players);

/* Lets go of everything. */
void walk_input_reset(WalkInput *input, Movement movement);

/* Drops presses not yet acted on; keys that are down stay down. */
void walk_input_forget_taps(WalkInput *input);

void walk_input_key(WalkInput *input, Control control, Stroke stroke, Tick now);

void walk_input_turn_key(WalkInput *input, Stroke stroke, bool hears_releases);

static inline bool walk_input_only_turns(const WalkInput *input)
{
    return input->turns_next || input->turn_is_held;
}

/* Call once a tick, before the tick. */
Command walk_input_command(WalkInput *input, const Mode *mode, const World *world, ActorId id);

/* Whether it may give a command without another key. */
bool walk_input_is_active(const WalkInput *input);
