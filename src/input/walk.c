#include "input/walk.h"

#include <string.h>

#include "world/collision.h"
#include "world/rules.h"
#include "world/walk.h"

const char *const movement_names[MOVEMENT_COUNT] = {"auto", "hold", "glide", "step"};

enum {
    HOLD_FIRST_TILE_TICKS = 11,  /* longer than a tap lasts */
    GLIDE_FIRST_TILE_TICKS = 17, /* time enough to press go, then halt */
    REPEAT_GAP_TICKS = 6,        /* the most between two repeats of a held key */
    TAP_LIFE_TICKS = 60,
    EARLY_TURN_TILES = 2,
};

Movement movement_resolve(Movement wanted, bool reports_releases, int players)
{
    if (wanted == MOVEMENT_GLIDE || wanted == MOVEMENT_STEP)
        return wanted;
    if (reports_releases)
        return MOVEMENT_HOLD;
    return players > 1 ? MOVEMENT_GLIDE : MOVEMENT_STEP;
}

void walk_input_reset(WalkInput *input, Movement movement)
{
    *input = (WalkInput){.movement = movement};
}

void walk_input_forget_taps(WalkInput *input)
{
    input->tap_count = 0;
}

bool walk_input_is_active(const WalkInput *input)
{
    return input->tap_count > 0 || input->held_count > 0 || input->moving || input->wants_hint;
}

/* ---- Keys in ---- */

static Tap *newest_tap(WalkInput *input, Control control)
{
    Tap *tap = input->tap_count ? &input->taps[input->tap_count - 1] : NULL;
    return tap && tap->control == control && !tap->only_turns ? tap : NULL;
}

static void drop_tap(WalkInput *input, int index)
{
    input->tap_count--;
    memmove(&input->taps[index], &input->taps[index + 1],
            (size_t)(input->tap_count - index) * sizeof(Tap));
}

/* A full queue loses its oldest tap: the last thing asked for is never dropped. */
static void add_tap(WalkInput *input, Tap tap)
{
    if (input->tap_count == WALK_QUEUE_SIZE)
        drop_tap(input, 0);
    input->taps[input->tap_count++] = tap;
}

static void let_go(WalkInput *input, Direction direction)
{
    int kept = 0;
    for (int i = 0; i < input->held_count; i++)
        if (input->held[i] != direction)
            input->held[kept++] = input->held[i];
    input->held_count = kept;
}

static void key_repeats(WalkInput *input, Control control, Tick now)
{
    Tap *waiting = newest_tap(input, control);
    if (input->movement == MOVEMENT_GLIDE && waiting && waiting->not_before > now)
        input->tap_count--;
    if (input->movement != MOVEMENT_STEP && control_is_direction(control))
        return;

    if (now - input->repeated_at > REPEAT_GAP_TICKS)
        input->at_brink = false;
    input->repeated_at = now;
    /* Keys that arrive in one burst are taps held up on the way, and keep. */
    const bool is_burst = now - input->pressed_at < 2;
    const Tap tap = {control, now, now + (is_burst ? TAP_LIFE_TICKS : REPEAT_GAP_TICKS - 2), false};
    waiting = newest_tap(input, control);
    if (waiting)
        *waiting = tap;
    else
        add_tap(input, tap);
}

static void key_goes_down(WalkInput *input, Control control, Stroke stroke, Tick now)
{
    input->pressed_at = now;
    input->at_brink = false;
    input->plunged =
        input->plunged && stroke == STROKE_UNSURE && now - input->repeated_at < TICKS_PER_SECOND;
    const bool is_direction = control_is_direction(control);
    if (input->movement == MOVEMENT_HOLD && is_direction) {
        let_go(input, (Direction)control);
        input->held[input->held_count++] = (Direction)control;
    }
    const bool in_doubt =
        input->movement == MOVEMENT_GLIDE && is_direction && stroke == STROKE_UNSURE;
    if (in_doubt && input->moving)
        return;
    add_tap(input,
            (Tap){control, now + (in_doubt ? REPEAT_GAP_TICKS : 0), now + TAP_LIFE_TICKS, false});
}

/* It also halts a hero who is under way. */
void walk_input_turn_key(WalkInput *input, Stroke stroke, bool hears_releases)
{
    input->turn_is_held = hears_releases && stroke != STROKE_RELEASE;
    if (stroke == STROKE_RELEASE || (stroke == STROKE_REPEAT && hears_releases))
        return;
    input->turns_next = true;
    input->held_count = 0;
    input->moving = false;
}

void walk_input_key(WalkInput *input, Control control, Stroke stroke, Tick now)
{
    if (control == CONTROL_HINT) {
        input->wants_hint |= stroke == STROKE_PRESS || stroke == STROKE_UNSURE;
        return;
    }
    if (control_is_direction(control) && stroke != STROKE_RELEASE && walk_input_only_turns(input)) {
        input->turns_next = false;
        add_tap(input, (Tap){control, now, now + TAP_LIFE_TICKS, true});
        return;
    }
    switch (stroke) {
    case STROKE_PRESS:
    case STROKE_UNSURE:
        key_goes_down(input, control, stroke, now);
        break;
    case STROKE_REPEAT:
        /* A key that was already down when play began or resumed shows itself by repeating. */
        if (input->movement == MOVEMENT_HOLD && control_is_direction(control) && !input->held_count)
            key_goes_down(input, control, STROKE_PRESS, now);
        else
            key_repeats(input, control, now);
        break;
    case STROKE_RELEASE:
        if (control_is_direction(control))
            let_go(input, (Direction)control);
        input->at_brink = false;
        break;
    }
}

/* ---- Commands out ---- */

/* A step, or a plunge once the key has been held against the brink for long enough. */
static Command lean(WalkInput *input, const World *world, ActorId id, Direction direction)
{
    const Point ahead = point_next(world->actors[id].at, direction);
    const bool at_brink = grid_footing(&world->grid, ahead) == FOOTING_BURNS;
    if (at_brink && !input->at_brink)
        input->brink_since = world->tick;
    input->at_brink = at_brink;
    /* Facing a rival means leaning on the brink, and that must never be a jump. */
    if (!at_brink || input->plunged || world->is_contested ||
        world->tick - input->brink_since < BRINK_TICKS)
        return command_step(direction);
    input->plunged = true;
    return (Command){COMMAND_PLUNGE, direction};
}

static bool is_clear(const World *world, ActorId id, Point at)
{
    return grid_is_firm(&world->grid, at) && !collision_threatens(world, id, at);
}

/* Sets off, or turns on the spot where the way is not clear. A glide never walks into harm. */
static Command glide_toward(WalkInput *input, const World *world, ActorId id, Direction direction)
{
    const Point ahead = point_next(world->actors[id].at, direction);
    input->heading = direction;
    /* Ice takes over from a glide. */
    Direction side;
    input->moving = (is_clear(world, id, ahead) && grid_tile(&world->grid, ahead) != TILE_ICE) ||
                    walk_rounds_corner(world, id, direction, &side);
    input->turn_pending = input->turn_pending && input->moving;
    return collision_threatens(world, id, ahead) ? (Command){COMMAND_TURN, direction}
                                                 : command_step(direction);
}

static bool opens_soon(const WalkInput *input, const World *world, ActorId id, Direction turn)
{
    Point at = world->actors[id].at;
    if (grid_footing(&world->grid, point_next(at, turn)) != FOOTING_BLOCKED ||
        grid_tile(&world->grid, point_next(at, turn)) == TILE_CHEST)
        return false;
    for (int tiles = 0; tiles < EARLY_TURN_TILES; tiles++) {
        at = point_next(at, input->heading);
        if (!is_clear(world, id, at))
            return false;
        if (grid_is_firm(&world->grid, point_next(at, turn)))
            return true;
    }
    return false;
}

static Command glide_on(WalkInput *input, const World *world, ActorId id)
{
    const Point at = world->actors[id].at;
    if (!input->moving || world->tick < input->next_step)
        return command_none();
    /* A shove takes a press of its own. */
    if (world->is_contested &&
        world_find_at(world, point_next(at, input->heading), LAYER_HERO) != NO_ACTOR) {
        input->moving = input->turn_pending = false;
        return command_none();
    }
    /* Crossing vents takes a press of its own, at a moment of the player's choosing. */
    if (grid_tile(&world->grid, at) != TILE_VENT &&
        grid_tile(&world->grid, point_next(at, input->heading)) == TILE_VENT) {
        input->moving = input->turn_pending = false;
        return command_none();
    }
    if (input->turn_pending && grid_is_firm(&world->grid, point_next(at, input->turn))) {
        input->turn_pending = false;
        return glide_toward(input, world, id, input->turn);
    }
    return glide_toward(input, world, id, input->heading);
}

static Command glide_tap(WalkInput *input, const World *world, ActorId id, Direction direction)
{
    input->turn_pending = false;
    /* That only checks a throw, and sets nobody off. */
    const Actor *hero = &world->actors[id];
    if (hero->throws_at && direction_is_sideways(direction) == direction_is_sideways(hero->facing))
        return command_step(direction);
    if (input->moving && direction == direction_opposite(input->heading)) {
        input->moving = false;
        /* Among rivals, to halt must not be to turn one's back. */
        return world->is_contested ? command_none() : (Command){COMMAND_TURN, direction};
    }
    if (input->moving && direction == input->heading)
        return glide_on(input, world, id);
    if (input->moving && opens_soon(input, world, id, direction)) {
        input->turn_pending = true;
        input->turn = direction;
        return glide_on(input, world, id);
    }
    input->next_step = world->tick + GLIDE_FIRST_TILE_TICKS;
    return glide_toward(input, world, id, direction);
}

static Command take_tap(WalkInput *input, const Mode *mode, const World *world, ActorId id)
{
    const Tap tap = input->taps[0];
    const Command command = tap.only_turns ? (Command){COMMAND_TURN, (Direction)tap.control}
                                           : control_command(mode, tap.control);
    if (world->tick < tap.not_before || !walk_accepts(world, id, command.type))
        return command_none();
    drop_tap(input, 0);
    if (command.type != COMMAND_STEP) {
        input->moving = input->at_brink = false;
        return command;
    }
    if (input->movement == MOVEMENT_GLIDE)
        return glide_tap(input, world, id, (Direction)tap.control);
    input->next_step = world->tick + HOLD_FIRST_TILE_TICKS;
    return lean(input, world, id, (Direction)tap.control);
}

Command walk_input_command(WalkInput *input, const Mode *mode, const World *world, ActorId id)
{
    if (input->wants_hint) {
        input->wants_hint = false;
        return (Command){.type = COMMAND_HINT};
    }
    if (world->actors[id].activity == ACTIVITY_YANKED)
        input->moving = input->turn_pending = false;
    for (int i = input->tap_count - 1; i >= 0; i--)
        if (input->taps[i].expires < world->tick)
            drop_tap(input, i);
    if (input->tap_count > 0)
        return take_tap(input, mode, world, id);
    if (!walk_is_ready(world, id))
        return command_none();
    if (input->held_count > 0 && world->tick >= input->next_step)
        return lean(input, world, id, input->held[input->held_count - 1]);
    return glide_on(input, world, id);
}
