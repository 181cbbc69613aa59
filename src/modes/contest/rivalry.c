#include "modes/contest/rivalry.h"

#include "world/chain_path.h"
#include "world/rules.h"

enum {
    YANK_TICKS = 3 /* a tile */,
    LANDING_TICKS = 14,
    OFF_BALANCE_TICKS = 6 * TICKS_PER_SECOND,
    SCRAMBLE_TICKS = TICKS_PER_SECOND
};

const Field rival_part_fields[] = {
    CHOICE_FIELD("yanked_toward", RivalPart, yanked_toward, direction_names),
    INT_FIELD("yank_tiles", RivalPart, yank_tiles, 0, 2 * HOOK_RANGE),
    COUNT_FIELD("yanked_at", RivalPart, yanked_at),
    COUNT_FIELD("off_balance_until", RivalPart, off_balance_until),
    COUNT_FIELD("embers_until", RivalPart, embers_until),
    BOOL_FIELD("has_snap", RivalPart, has_snap),
    BOOL_FIELD("has_boots", RivalPart, has_boots),
    {0},
};

/* The name, cause, sound, occasion and animation. */
const EventKind contest_events[EVENT_TYPE_COUNT] = {
    [EVENT_YANKED] = {"yanked", NULL, "drag", "stun", "jab"},
    [EVENT_CLASH] = {"clash", NULL, "dent", "clash", "treasure"},
    [EVENT_SPILLED] = {"spilled", "spilt", "shatter", "spilled", NULL},
    [EVENT_COIN_FELL] = {"coin-fell", NULL, NULL, NULL, "glint"},
    [EVENT_RESTOCKED] = {"restocked", NULL, "bell", NULL, NULL},
    [EVENT_WHIRL] = {"whirl", NULL, "spin", NULL, NULL},
    [EVENT_FEINT] = {"feint", NULL, "slip", NULL, "dust"},
    [EVENT_PARRIED] = {"parried", NULL, "mirror", "parry", "treasure"},
    [EVENT_SHOVED] = {"shoved", NULL, "punch", NULL, "jab"},
    [EVENT_DUG_IN] = {"dug-in", NULL, "thud", "brink", "rubble"},
    [EVENT_CRUMBLED] = {"crumbled", NULL, "sink", NULL, "crumble"},
    [EVENT_PICK_UP_FELL] = {"pick-up-fell", NULL, "plate", NULL, "glint"},
    [EVENT_PICKED_UP] = {"picked-up", NULL, "power", "power", "runes"},
    [EVENT_ROUND_WON] = {"round-won", "round", "exit", "round", "treasure"},
};

void rivalry_open_room(World *world)
{
    world->hooks_stun_heroes = world->is_contested = true;
    FOR_EACH_HERO (id, world)
        world->actors[id].facing =
            2 * world->actors[id].at.x < world->grid.width ? DIRECTION_RIGHT : DIRECTION_LEFT;
}

void rivalry_yank(World *world, ActorId id, Direction toward, int tiles)
{
    Actor *hero = &world->actors[id];
    hero->activity = ACTIVITY_YANKED;
    hero->chain = hero->throws_at = 0;
    rival_part(hero)->yanked_toward = toward;
    rival_part(hero)->yank_tiles = tiles;
    rival_part(hero)->yanked_at = world->tick + 1;
    world_wake_in(world, id, YANK_TICKS);
}

static bool goes_on(const Grid *grid, Point at, Direction toward, int tiles)
{
    const Point next = point_next(at, toward);
    return (tiles > 0 || grid_tile(grid, at) == TILE_ICE) &&
           grid_footing(grid, next) != FOOTING_BLOCKED && grid_tile(grid, next) != TILE_EXIT;
}

static bool is_fatal(const Grid *grid, Point at)
{
    return !grid_is_firm(grid, at) || grid_item(grid, at) == ITEM_BOMB;
}

bool rivalry_yank_is_fatal(const Grid *grid, Point from, Direction toward, int tiles)
{
    while (goes_on(grid, from, toward, tiles--)) {
        from = point_next(from, toward);
        if (is_fatal(grid, from))
            return true;
    }
    return false;
}

void rivalry_move_yanked(World *world, bool heels_hold)
{
    FOR_EACH_HERO (id, world) {
        Actor *hero = &world->actors[id];
        RivalPart *part = rival_part(hero);
        if (hero->activity != ACTIVITY_YANKED || hero->wake != world->tick)
            continue;
        const Point next = point_next(hero->at, part->yanked_toward);
        /* Nobody comes to rest on another's tile: it is passed over, or not entered. */
        const bool is_taken = world_find_at(world, next, LAYER_HERO) != NO_ACTOR;
        const bool moves =
            goes_on(&world->grid, hero->at, part->yanked_toward, part->yank_tiles) &&
            (!is_taken || goes_on(&world->grid, next, part->yanked_toward, part->yank_tiles - 1));
        const bool digs_in =
            moves && heels_hold && rivalry_has_balance(world, hero) &&
            is_fatal(&world->grid, is_taken ? point_next(next, part->yanked_toward) : next);
        if (digs_in) {
            part->off_balance_until = world->tick + OFF_BALANCE_TICKS;
            hero->safe_until = world->tick + SCRAMBLE_TICKS;
            world_announce(world, EVENT_DUG_IN, id);
        }
        if (moves && !digs_in) {
            part->yank_tiles = max_int(part->yank_tiles - 1, 0);
            world_move(world, id, next);
            world_wake_in(world, id, YANK_TICKS);
        } else {
            hero->activity = ACTIVITY_FREE;
            hero->stunned_until = 0;
            world_wake_in(world, id, LANDING_TICKS);
        }
    }
}

static ChainLink link_of(const World *world, ActorId id, int tiles)
{
    return chain_link(&world->grid, world->actors[id].at, world->actors[id].facing, tiles);
}

static bool head_is_on_chain(const World *world, ActorId id, ActorId other)
{
    const Point head = link_of(world, id, world->actors[id].chain).at;
    for (int tiles = 0; tiles <= world->actors[other].chain; tiles++)
        if (point_equal(head, link_of(world, other, tiles).at))
            return true;
    return false;
}

static bool is_thrown_at(const World *world, const ActorId caught[MAX_PLAYERS], ActorId id,
                         ActorId other)
{
    return (world->actors[id].activity == ACTIVITY_FIRING || caught[id] == other) &&
           head_is_on_chain(world, id, other);
}

/* A clash throws both a tile back. */
void rivalry_settle_hooks(World *world, Catch catches[MAX_PLAYERS])
{
    ActorId caught[MAX_PLAYERS];
    for (ActorId id = 0; id < MAX_PLAYERS; id++)
        caught[id] = NO_ACTOR;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        if (event->type == EVENT_RIVAL_HOOKED && actor_is_grounded(&world->actors[event->other]))
            caught[event->actor] = event->other;
    bool clashes[MAX_PLAYERS] = {false};
    FOR_EACH_HERO (id, world)
        for (ActorId other = 0; other < id; other++) {
            if (!world->actors[other].present || !is_thrown_at(world, caught, id, other) ||
                !is_thrown_at(world, caught, other, id))
                continue;
            clashes[id] = clashes[other] = true;
            world_emit(world, (Event){.type = EVENT_CLASH,
                                      .actor = id,
                                      .other = other,
                                      .at = link_of(world, id, world->actors[id].chain).at});
        }
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const Actor *hero = &world->actors[id];
        catches[id] =
            (Catch){clashes[id] ? NO_ACTOR : caught[id],
                    direction_opposite(link_of(world, id, hero->chain).heading), hero->chain};
        if (clashes[id])
            rivalry_yank(world, id, direction_opposite(hero->facing), 1);
    }
}
