#include "modes/duel/sparring.h"

#include "world/rulebook.h"
#include "world/walk.h"

enum {
    CHECK_TICKS = 6,    /* without a guard, after a feint */
    SHOVE_TICKS = 24,   /* until the shover can act again */
    STAGGER_TICKS = 42, /* long enough for the throw that follows a parry to land */
};

ActorId sparring_rival_at(const World *world, ActorId id, Point at)
{
    FOR_EACH_HERO (other, world)
        if (other != id && actor_is_grounded(&world->actors[other]) &&
            point_equal(world->actors[other].at, at))
            return other;
    return NO_ACTOR;
}

static bool guards(const Actor *hero, Direction toward)
{
    return hero->throws_at && hero->facing == toward;
}

static void tell(World *world, EventType type, ActorId id, ActorId other, ActorId where)
{
    world_emit(world,
               (Event){.type = type, .actor = id, .other = other, .at = world->actors[where].at});
}

static void parry(World *world, ActorId id, ActorId attacker)
{
    world->actors[attacker].stunned_until = world->tick + STAGGER_TICKS;
    tell(world, EVENT_PARRIED, id, attacker, id);
}

static Command obey_in_whirl(World *world, ActorId id, Command command)
{
    Actor *hero = &world->actors[id];
    if (world->tick >= hero->throws_at) {
        hero->throws_at = 0;
        return command_fire();
    }
    if (command.type != COMMAND_STEP || command.direction == hero->facing ||
        !walk_is_ready(world, id))
        return command_none();
    hero->throws_at = 0;
    world_announce(world, EVENT_FEINT, id);
    if (command.direction != direction_opposite(hero->facing))
        return command;
    world_wake_in(world, id, CHECK_TICKS);
    return command_none();
}

static Command obey(World *world, ActorId id, Command command)
{
    Actor *hero = &world->actors[id];

    if (hero->activity != ACTIVITY_FREE)
        hero->throws_at = 0;
    if (hero->throws_at)
        return obey_in_whirl(world, id, command);
    if (command.type != COMMAND_FIRE || !walk_accepts(world, id, COMMAND_FIRE) ||
        rulebook_shot(world, id, hero->at, hero->facing).type != OUTCOME_HITS_HERO)
        return command;
    if (rival_part(hero)->has_snap) {
        rival_part(hero)->has_snap = false;
        return command;
    }
    hero->throws_at = world->tick + WHIRL_TICKS;
    world_announce(world, EVENT_WHIRL, id);
    return command_none();
}

static bool steps(const World *world, ActorId id, Command command)
{
    return command.type == COMMAND_STEP && walk_is_ready(world, id);
}

/* A step at a rival turns to face them, or else shoves them. All are decided before any is done, so
 * that the order of the seats counts for nothing. */
static void settle_steps(World *world, Command commands[MAX_PLAYERS])
{
    ActorId shoved[MAX_PLAYERS];
    bool is_barred[MAX_PLAYERS] = {false};
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        shoved[id] = NO_ACTOR;
        if (!steps(world, id, commands[id]))
            continue;
        const Point to = point_next(world->actors[id].at, commands[id].direction);
        const ActorId rival = sparring_rival_at(world, id, to);
        is_barred[id] = rival != NO_ACTOR;
        if (world->actors[id].facing == commands[id].direction)
            shoved[id] = rival;
        FOR_EACH_HERO (other, world)
            is_barred[id] |=
                other != id && steps(world, other, commands[other]) &&
                point_equal(to, point_next(world->actors[other].at, commands[other].direction));
    }
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        if (!is_barred[id])
            continue;
        world->actors[id].facing = commands[id].direction;
        world_wake_in(world, id, shoved[id] == NO_ACTOR ? STEP_TICKS : SHOVE_TICKS);
        commands[id] = command_none();
    }
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const Direction facing = world->actors[id].facing;
        if (shoved[id] == NO_ACTOR)
            continue;
        if (guards(&world->actors[shoved[id]], direction_opposite(facing))) {
            parry(world, shoved[id], id);
        } else if (world->tick >= world->actors[shoved[id]].safe_until) {
            tell(world, EVENT_SHOVED, id, shoved[id], shoved[id]);
            rivalry_yank(world, shoved[id], facing, SHOVE_TILES);
        }
    }
}

void sparring_obey(World *world, const Command commands[MAX_PLAYERS], Command left[MAX_PLAYERS])
{
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        left[id] = world->actors[id].present ? obey(world, id, commands[id]) : command_none();
    settle_steps(world, left);
}

void sparring_settle(World *world)
{
    Catch catches[MAX_PLAYERS];
    rivalry_settle_hooks(world, catches);
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const ActorId rival = catches[id].rival;
        if (rival == NO_ACTOR)
            continue;
        if (guards(&world->actors[rival], catches[id].inward)) {
            parry(world, rival, id);
        } else if (world->tick < world->actors[rival].safe_until) {
            tell(world, EVENT_HOOK_SLIPPED, id, rival, rival);
        } else {
            tell(world, EVENT_YANKED, id, rival, rival);
            rivalry_yank(world, rival, catches[id].inward,
                         sparring_fling_tiles(catches[id].distance));
        }
    }
}
