/* From one player's keys to commands, in the modes where nobody walks: each press is one notch,
 * and a held key repeats. No two keys need be down at once. */
#pragma once

#include "input/control.h"
#include "input/key.h"

enum { VEHICLE_QUEUE_SIZE = 6 };

typedef struct {
    Command queue[VEHICLE_QUEUE_SIZE];
    int count;
    uint32_t held; /* a bit for each Direction */
    Direction newest;
    Tick pressed_at, next_repeat;
} VehicleInput;

/* `holds` is whether releases will be reported. */
void vehicle_input_key(VehicleInput *input, const Mode *mode, bool holds, Control control,
                       Stroke stroke, Tick now);

/* As if every key had been released. */
void vehicle_input_let_go(VehicleInput *input, bool holds);
/* Call once a tick, before the tick. */
Command vehicle_input_command(VehicleInput *input, Handling handling, const World *world,
                              ActorId id);
