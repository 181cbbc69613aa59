#include "input/vehicle.h"

#include <string.h>

enum { FIRST_REPEAT_TICKS = 12, DRIVE_REPEAT_TICKS = 7, LEAP_REPEAT_TICKS = 5 };

static void enqueue(VehicleInput *input, Command command)
{
    if (input->count < VEHICLE_QUEUE_SIZE)
        input->queue[input->count++] = command;
}

static bool repeats(Handling handling, Control control)
{
    return control_is_direction(control) &&
           (handling == HANDLING_DRIVE || direction_is_sideways((Direction)control));
}

static Tick repeat_ticks(Handling handling)
{
    return handling == HANDLING_DRIVE ? DRIVE_REPEAT_TICKS : LEAP_REPEAT_TICKS;
}

void vehicle_input_key(VehicleInput *input, const Mode *mode, bool holds, Control control,
                       Stroke stroke, Tick now)
{
    const Handling handling = mode->handling;
    const Command command = control_command(mode, control);
    const uint32_t bit = holds && repeats(handling, control) ? 1U << control : 0;
    /* Keys that arrive in one burst are taps held up on the way. */
    const bool is_tap = stroke != STROKE_REPEAT || (!holds && now - input->pressed_at < 2);
    if (stroke == STROKE_RELEASE) {
        input->held &= ~bit;
        if (holds && command.type == COMMAND_DRIFT)
            enqueue(input, (Command){.type = COMMAND_END_DRIFT});
        return;
    }
    input->held |= bit;
    if (is_tap) {
        enqueue(input, command);
        input->newest = bit ? (Direction)control : input->newest;
        input->pressed_at = now;
        if (repeats(handling, control))
            input->next_repeat = now + (holds ? FIRST_REPEAT_TICKS : repeat_ticks(handling));
    } else if (!holds && repeats(handling, control) && now >= input->next_repeat &&
               input->count == 0) {
        enqueue(input, command);
        input->next_repeat = now + repeat_ticks(handling);
    }
}

void vehicle_input_let_go(VehicleInput *input, bool holds)
{
    *input = (VehicleInput){0};
    if (holds)
        enqueue(input, (Command){.type = COMMAND_END_DRIFT});
}

/* One who leaps takes a step only when the last is done. */
static bool must_wait(Command command, Handling handling, const World *world, ActorId id)
{
    return handling == HANDLING_LEAP && command.type == COMMAND_STEP &&
           direction_is_sideways(command.direction) && world->tick < world->actors[id].wake;
}

Command vehicle_input_command(VehicleInput *input, Handling handling, const World *world,
                              ActorId id)
{
    if (input->count > 0) {
        const Command command = input->queue[0];
        if (must_wait(command, handling, world, id))
            return command_none();
        memmove(input->queue, input->queue + 1, (size_t)--input->count * sizeof(Command));
        return command;
    }
    if (!input->held || world->tick < input->next_repeat)
        return command_none();
    while (!(input->held >> input->newest & 1))
        input->newest = direction_turned(input->newest, 1);
    if (must_wait(command_step(input->newest), handling, world, id))
        return command_none();
    input->next_repeat = world->tick + repeat_ticks(handling);
    return command_step(input->newest);
}
