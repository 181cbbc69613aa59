#include "game/levers.h"

#include <string.h>

enum { FIRST_REPEAT_TICKS = 12, DRIVE_REPEAT_TICKS = 7, LEAP_REPEAT_TICKS = 5 };

static void enqueue(Levers *levers, Command command)
{
    if (levers->count < LEVERS_QUEUE_SIZE)
        levers->queue[levers->count++] = command;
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

void levers_key(Levers *levers, Handling handling, bool holds, Control control, Stroke stroke,
                Tick now)
{
    const uint32_t bit = holds && repeats(handling, control) ? 1U << control : 0;
    /* Keys that arrive in one burst are taps held up on the way. */
    const bool is_tap = stroke != STROKE_REPEAT || (!holds && now - levers->pressed_at < 2);
    if (stroke == STROKE_RELEASE) {
        levers->held &= ~bit;
        if (holds && control == CONTROL_PUNCH && handling == HANDLING_DRIVE)
            enqueue(levers, (Command){.type = COMMAND_GRIP});
        return;
    }
    levers->held |= bit;
    if (is_tap) {
        enqueue(levers, control_command(control));
        levers->newest = bit ? (Direction)control : levers->newest;
        levers->pressed_at = now;
        if (repeats(handling, control))
            levers->next_repeat = now + (holds ? FIRST_REPEAT_TICKS : repeat_ticks(handling));
    } else if (!holds && repeats(handling, control) && now >= levers->next_repeat &&
               levers->count == 0) {
        enqueue(levers, control_command(control));
        levers->next_repeat = now + repeat_ticks(handling);
    }
}

void levers_let_go(Levers *levers, bool holds)
{
    *levers = (Levers){0};
    if (holds)
        enqueue(levers, (Command){.type = COMMAND_GRIP});
}

/* One who leaps takes a step only when the last is done. */
static bool must_wait(Command command, Handling handling, const World *world, ActorId id)
{
    return handling == HANDLING_LEAP && command.type == COMMAND_STEP &&
           direction_is_sideways(command.direction) && world->tick < world->actors[id].wake;
}

Command levers_command(Levers *levers, Handling handling, const World *world, ActorId id)
{
    if (levers->count > 0) {
        const Command command = levers->queue[0];
        if (must_wait(command, handling, world, id))
            return command_none();
        memmove(levers->queue, levers->queue + 1, (size_t)--levers->count * sizeof(Command));
        return command;
    }
    if (!levers->held || world->tick < levers->next_repeat)
        return command_none();
    while (!(levers->held >> levers->newest & 1))
        levers->newest = direction_turned(levers->newest, 1);
    if (must_wait(command_step(levers->newest), handling, world, id))
        return command_none();
    levers->next_repeat = world->tick + repeat_ticks(handling);
    return command_step(levers->newest);
}
