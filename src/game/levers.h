/* From one player's keys to commands, in the modes where nobody walks: each press is one notch,
 * and a held key repeats. No two keys need be down at once. */
#pragma once

#include "game/steering.h"
#include "modes/mode.h"

enum { LEVERS_QUEUE_SIZE = 6 };

typedef struct {
    Command queue[LEVERS_QUEUE_SIZE];
    int count;
    uint32_t held; /* a bit for each Direction */
    Direction newest;
    Tick pressed_at, next_repeat;
} Levers;

/* `holds` is whether releases will be reported. */
void levers_key(Levers *levers, Handling handling, bool holds, Control control, Stroke stroke,
                Tick now);

/* As if every key had been released. */
void levers_let_go(Levers *levers, bool holds);
/* Call once a tick, before the tick. */
Command levers_command(Levers *levers, Handling handling, const World *world, ActorId id);
