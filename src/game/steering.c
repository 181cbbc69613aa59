#include "game/steering.h"

#include <string.h>

#include "world/collision.h"
#include "world/rules.h"
#include "world/tick.h"

const char *const movement_names[MOVEMENT_COUNT] = {"auto", "hold", "glide", "step"};

enum {
    HOLD_FIRST_TILE_TICKS = 11,  /* longer than a tap lasts */
    GLIDE_FIRST_TILE_TICKS = 17, /* time enough to press go, then halt */
    REPEAT_GAP_TICKS = 6,        /* the most between two repeats of a held key */
    TAP_LIFE_TICKS = 60,
    EARLY_TURN_TILES = 2,
};

Command control_command(Control control)
{
    static const CommandType types[CONTROL_COUNT] = {[CONTROL_FIRE] = COMMAND_FIRE,
                                                     [CONTROL_HINT] = COMMAND_HINT,
                                                     [CONTROL_PUNCH] = COMMAND_PUNCH,
                                                     [CONTROL_KICK] = COMMAND_KICK,
                                                     [CONTROL_SPIN] = COMMAND_SPIN};
    return control_is_direction(control) ? command_step((Direction)control)
                                         : (Command){.type = types[control]};
}

Movement movement_resolve(Movement wanted, bool reports_releases, int players)
{
    if (wanted == MOVEMENT_GLIDE || wanted == MOVEMENT_STEP)
        return wanted;
    if (reports_releases)
        return MOVEMENT_HOLD;
    return players > 1 ? MOVEMENT_GLIDE : MOVEMENT_STEP;
}

void steering_reset(Steering *steering, Movement movement)
{
    *steering = (Steering){.movement = movement};
}

void steering_forget_taps(Steering *steering)
{
    steering->tap_count = 0;
}

bool steering_is_active(const Steering *steering)
{
    return steering->tap_count > 0 || steering->held_count > 0 || steering->moving ||
           steering->wants_hint;
}

/* ---- Keys in ---- */

static Tap *newest_tap(Steering *steering, Control control)
{
    Tap *tap = steering->tap_count ? &steering->taps[steering->tap_count - 1] : NULL;
    return tap && tap->control == control ? tap : NULL;
}

static void drop_tap(Steering *steering, int index)
{
    steering->tap_count--;
    memmove(&steering->taps[index], &steering->taps[index + 1],
            (size_t)(steering->tap_count - index) * sizeof(Tap));
}

/* A full queue loses its oldest tap: the last thing asked for is never dropped. */
static void add_tap(Steering *steering, Tap tap)
{
    if (steering->tap_count == STEERING_QUEUE_SIZE)
        drop_tap(steering, 0);
    steering->taps[steering->tap_count++] = tap;
}

static void let_go(Steering *steering, Direction direction)
{
    int kept = 0;
    for (int i = 0; i < steering->held_count; i++)
        if (steering->held[i] != direction)
            steering->held[kept++] = steering->held[i];
    steering->held_count = kept;
}

static void key_repeats(Steering *steering, Control control, Tick now)
{
    Tap *waiting = newest_tap(steering, control);
    if (steering->movement == MOVEMENT_GLIDE && waiting && waiting->not_before > now)
        steering->tap_count--;
    if (steering->movement != MOVEMENT_STEP && control_is_direction(control))
        return;

    if (now - steering->repeated_at > REPEAT_GAP_TICKS)
        steering->at_brink = false;
    steering->repeated_at = now;
    /* Keys that arrive in one burst are taps held up on the way, and keep. */
    const bool is_burst = now - steering->pressed_at < 2;
    const Tap tap = {control, now, now + (is_burst ? TAP_LIFE_TICKS : REPEAT_GAP_TICKS - 2)};
    waiting = newest_tap(steering, control);
    if (waiting)
        *waiting = tap;
    else
        add_tap(steering, tap);
}

static void key_goes_down(Steering *steering, Control control, Stroke stroke, Tick now)
{
    steering->pressed_at = now;
    steering->at_brink = false;
    steering->plunged = steering->plunged && stroke == STROKE_UNSURE &&
                        now - steering->repeated_at < TICKS_PER_SECOND;
    const bool is_direction = control_is_direction(control);
    if (steering->movement == MOVEMENT_HOLD && is_direction) {
        let_go(steering, (Direction)control);
        steering->held[steering->held_count++] = (Direction)control;
    }
    const bool in_doubt =
        steering->movement == MOVEMENT_GLIDE && is_direction && stroke == STROKE_UNSURE;
    if (in_doubt && steering->moving)
        return;
    add_tap(steering,
            (Tap){control, now + (in_doubt ? REPEAT_GAP_TICKS : 0), now + TAP_LIFE_TICKS});
}

void steering_key(Steering *steering, Control control, Stroke stroke, Tick now)
{
    if (control == CONTROL_HINT) {
        steering->wants_hint |= stroke == STROKE_PRESS || stroke == STROKE_UNSURE;
        return;
    }
    switch (stroke) {
    case STROKE_PRESS:
    case STROKE_UNSURE:
        key_goes_down(steering, control, stroke, now);
        break;
    case STROKE_REPEAT:
        /* A key that was already down when play began or resumed shows itself by repeating. */
        if (steering->movement == MOVEMENT_HOLD && control_is_direction(control) &&
            !steering->held_count)
            key_goes_down(steering, control, STROKE_PRESS, now);
        else
            key_repeats(steering, control, now);
        break;
    case STROKE_RELEASE:
        if (control_is_direction(control))
            let_go(steering, (Direction)control);
        steering->at_brink = false;
        break;
    }
}

/* ---- Commands out ---- */

/* A step, or a plunge once the key has been held against the brink for long enough. */
static Command lean(Steering *steering, const World *world, ActorId id, Direction direction)
{
    const Point ahead = point_next(world->actors[id].at, direction);
    const bool at_brink = grid_footing(&world->grid, ahead) == FOOTING_BURNS;
    if (at_brink && !steering->at_brink)
        steering->brink_since = world->tick;
    steering->at_brink = at_brink;
    if (!at_brink || steering->plunged || world->tick - steering->brink_since < BRINK_TICKS)
        return command_step(direction);
    steering->plunged = true;
    return (Command){COMMAND_PLUNGE, direction};
}

static bool is_clear(const World *world, ActorId id, Point at)
{
    return grid_is_firm(&world->grid, at) && !collision_threatens(world, id, at);
}

/* Sets off, or turns on the spot where the way is not clear. A glide never walks into harm. */
static Command glide_toward(Steering *steering, const World *world, ActorId id, Direction direction)
{
    const Point ahead = point_next(world->actors[id].at, direction);
    steering->heading = direction;
    /* Ice takes over from a glide. */
    Direction side;
    steering->moving = (is_clear(world, id, ahead) && grid_tile(&world->grid, ahead) != TILE_ICE) ||
                       walk_rounds_corner(world, id, direction, &side);
    steering->turn_pending = steering->turn_pending && steering->moving;
    return collision_threatens(world, id, ahead) ? (Command){COMMAND_TURN, direction}
                                                 : command_step(direction);
}

static bool opens_soon(const Steering *steering, const World *world, ActorId id, Direction turn)
{
    Point at = world->actors[id].at;
    if (grid_footing(&world->grid, point_next(at, turn)) != FOOTING_BLOCKED ||
        grid_tile(&world->grid, point_next(at, turn)) == TILE_CHEST)
        return false;
    for (int tiles = 0; tiles < EARLY_TURN_TILES; tiles++) {
        at = point_next(at, steering->heading);
        if (!is_clear(world, id, at))
            return false;
        if (grid_is_firm(&world->grid, point_next(at, turn)))
            return true;
    }
    return false;
}

static Command glide_on(Steering *steering, const World *world, ActorId id)
{
    const Point at = world->actors[id].at;
    if (!steering->moving || world->tick < steering->next_step)
        return command_none();
    /* Crossing vents takes a press of its own, at a moment of the player's choosing. */
    if (grid_tile(&world->grid, at) != TILE_VENT &&
        grid_tile(&world->grid, point_next(at, steering->heading)) == TILE_VENT) {
        steering->moving = steering->turn_pending = false;
        return command_none();
    }
    if (steering->turn_pending && grid_is_firm(&world->grid, point_next(at, steering->turn))) {
        steering->turn_pending = false;
        return glide_toward(steering, world, id, steering->turn);
    }
    return glide_toward(steering, world, id, steering->heading);
}

static Command glide_tap(Steering *steering, const World *world, ActorId id, Direction direction)
{
    steering->turn_pending = false;
    if (steering->moving && direction == direction_opposite(steering->heading)) {
        steering->moving = false;
        return (Command){COMMAND_TURN, direction};
    }
    if (steering->moving && direction == steering->heading)
        return glide_on(steering, world, id);
    if (steering->moving && opens_soon(steering, world, id, direction)) {
        steering->turn_pending = true;
        steering->turn = direction;
        return glide_on(steering, world, id);
    }
    steering->next_step = world->tick + GLIDE_FIRST_TILE_TICKS;
    return glide_toward(steering, world, id, direction);
}

static Command take_tap(Steering *steering, const World *world, ActorId id)
{
    const Tap tap = steering->taps[0];
    const Command command = control_command(tap.control);
    if (world->tick < tap.not_before || !walk_accepts(world, id, command.type))
        return command_none();
    drop_tap(steering, 0);
    if (command.type != COMMAND_STEP) {
        steering->moving = steering->at_brink = false;
        return command;
    }
    if (steering->movement == MOVEMENT_GLIDE)
        return glide_tap(steering, world, id, (Direction)tap.control);
    steering->next_step = world->tick + HOLD_FIRST_TILE_TICKS;
    return lean(steering, world, id, (Direction)tap.control);
}

Command steering_command(Steering *steering, const World *world, ActorId id)
{
    if (steering->wants_hint) {
        steering->wants_hint = false;
        return (Command){.type = COMMAND_HINT};
    }
    for (int i = steering->tap_count - 1; i >= 0; i--)
        if (steering->taps[i].expires < world->tick)
            drop_tap(steering, i);
    if (steering->tap_count > 0)
        return take_tap(steering, world, id);
    if (!walk_is_ready(world, id))
        return command_none();
    if (steering->held_count > 0 && world->tick >= steering->next_step)
        return lean(steering, world, id, steering->held[steering->held_count - 1]);
    return glide_on(steering, world, id);
}
