#include "modes/wilds/fighter.h"

#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/strife.h"
#include "modes/wilds/things.h"
#include "world/blows.h"
#include "world/collision.h"

enum {
    MOST_FOES = 16,
    CONCERN_TILES = 7,
    STATIONS_TRIED = 90,
    ANY_STATION = 400,
    DANGER_TICKS = 80,
    CROWD = 3,
    STALEMATE_TICKS = 12 * TICKS_PER_SECOND,
    SLOW_BLOW_TICKS = 28,
    HEEDLESS_TICKS = 2 * TICKS_PER_SECOND
};

typedef struct {
    const Run *run;
    const Tactics *tactics;
    int count;
    ActorId foes[MOST_FOES];
    ActorId boss;
    bool is_awaited; /* a foe is on its way */
    bool is_beset;   /* or already here */
} Fight;

static const Actor *foe_of(const Fight *fight, int index)
{
    return &fight->run->world.actors[fight->foes[index]];
}

static void survey(Fight *fight)
{
    const World *world = &fight->run->world;
    FOR_EACH_CREATURE (id, world) {
        const Actor *foe = &world->actors[id];
        if (!strife_is_foe(foe) || fight->count == MOST_FOES ||
            !(foe->is_boss || point_within(foe->at, fight->tactics->self->at, CONCERN_TILES)) ||
            !lamp_reveals(fight->run, foe))
            continue;
        fight->foes[fight->count++] = id;
        fight->boss = foe->is_boss ? id : fight->boss;
    }
}

/* A firebug is best left to light itself, and a sleeper to sleep. */
static bool is_best_left(const Actor *foe)
{
    return actor_is(foe, TRAIT_MEEK) || (actor_is(foe, TRAIT_HEARS) && foe->state == STATE_WAIT);
}

static bool is_worth_a_shot(const Fight *fight, Point from, Direction direction)
{
    const World *world = &fight->run->world;
    const Actor *self = fight->tactics->self;
    const Outcome shot = rulebook_shot(world, fight->tactics->id, from, direction);
    if (!blows_can_hurt(world, from, direction, &shot) ||
        world->tick < wilds_part(self)->hook_ready_at)
        return false;
    const Actor *foe = &world->actors[shot.actor];
    const bool finishes = foe->lives <= 1 + self->hook_might;

    /* One that steps aside leaves the hook to bite whatever is beyond. */
    const Outcome beyond = rulebook_bare_shot(&world->grid, from, direction);
    const bool may_miss = foe->wake <= world->tick + (shot.distance - 1) * HOOK_FLIGHT_TICKS;
    return (finishes || !actor_is(foe, TRAIT_RIDES)) &&
           !(may_miss && beyond.type == OUTCOME_BITES) &&
           (actor_is(foe, TRAIT_EXPLODES) ? fight->boss == NO_ACTOR : !is_best_left(foe)) &&
           lamp_reveals(fight->run, foe);
}

/* The best that can be done from there in that direction, and how good it is; 0 for nothing. */
static int best_attack(const Fight *fight, Point from, Direction direction, CommandType *type)
{
    const Grid *grid = &fight->run->world.grid;
    const ActorId id = fight->tactics->id;
    const int punched = melee_foresee(fight->run, id, COMMAND_PUNCH, from, direction);
    const int kicked = melee_foresee(fight->run, id, COMMAND_KICK, from, direction);
    const ActorId ahead =
        world_find_at(&fight->run->world, point_next(from, direction), LAYER_ENEMY);
    const Actor *foe = ahead == NO_ACTOR ? NULL : &fight->run->world.actors[ahead];

    const bool is_at_brink =
        foe && !foe->flies && !actor_is(foe, TRAIT_HEAVY) &&
        grid_footing(grid, point_toward(from, direction, 2)) != FOOTING_BLOCKED &&
        grid_footing(grid, point_toward(from, direction, 3)) > FOOTING_FIRM;
    *type = COMMAND_PUNCH;
    if (punched > 0 && kicked <= punched && !is_at_brink)
        return 4;
    *type = COMMAND_FIRE;
    if (!foe && is_worth_a_shot(fight, from, direction))
        return 2;
    *type = COMMAND_KICK;
    if (kicked <= 0)
        return 0;
    if (foe)
        return 4;
    /* A kick is slow, so one who is coming anyway is better met with a fist. */
    return kicked > 1 || !fight->is_awaited;
}

/* How soon the first foe who is after the hero could be upon them; but for those in that direction.
 */
static Tick time_to_spare(const Fight *fight, const Direction *but)
{
    const Point at = fight->tactics->self->at;
    Tick least = TICKS_PER_SECOND;
    for (int i = 0; i < fight->count; i++) {
        const Actor *foe = foe_of(fight, i);
        const bool is_in_line = (at.x == foe->at.x || at.y == foe->at.y) && but &&
                                direction_between(at, foe->at) == *but;
        if (foe->state == STATE_SEEK && !is_best_left(foe) && !is_in_line)
            least = min_int(least, foe->wake - fight->run->world.tick +
                                       (point_steps(at, foe->at) - 1) * (STEP_TICKS + 2));
    }
    return least;
}

static Command attack_now(const Fight *fight)
{
    const Actor *self = fight->tactics->self;
    const int swept =
        melee_foresee(fight->run, fight->tactics->id, COMMAND_SPIN, self->at, self->facing);
    if (swept > 1 || (swept > 0 && time_to_spare(fight, &self->facing) < STEP_TICKS))
        return (Command){.type = COMMAND_SPIN};
    Command best = command_none();
    for (int turn = 0, most = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = direction_turned(self->facing, turn);
        CommandType type;
        const int worth = best_attack(fight, self->at, direction, &type);
        const Tick spare = time_to_spare(fight, &direction);
        const bool is_slow = type != COMMAND_PUNCH && spare < SLOW_BLOW_TICKS;
        if (is_slow &&
            melee_foresee(fight->run, fight->tactics->id, COMMAND_PUNCH, self->at, direction) > 0)
            type = COMMAND_PUNCH;
        const int merit = worth && !(is_slow && worth < 4) ? worth * TICKS_PER_SECOND + spare : 0;
        if (merit > most) {
            most = merit;
            best = (Command){turn ? COMMAND_TURN : type, direction};
        }
    }
    return best;
}

bool fighter_knows(const Run *run, const Move *move)
{
    const WildsState *wilds = &run->state.wilds;
    if (move->type == MOVE_SLIDE)
        return lamp_has_shown(wilds, move_along(move, 1));
    return lamp_has_shown(wilds, move->to.at) &&
           (move->type != MOVE_PULL ||
            lamp_has_shown(wilds, point_next(move->to.at, move->direction)));
}

static int64_t closing_cost(const void *context, const Move *move)
{
    const Fight *fight = context;
    const Tactics *tactics = fight->tactics;
    const World *world = tactics->world;
    if (!fighter_knows(fight->run, move) || collision_threatens(world, tactics->id, move->to.at) ||
        (move->type == MOVE_PULL &&
         (world->tick < wilds_part(tactics->self)->hook_ready_at ||
          !point_equal(rulebook_shot(world, tactics->id, move->from.at, move->direction).after.at,
                       move->to.at))))
        return SEARCH_FORBIDDEN;
    return tactics_move_cost(tactics, move) +
           (danger_at(&tactics->danger, move->to.at) != NO_ACTOR ? DANGER_TICKS : 0);
}

/* One that only blasts can crack is fought by standing beside it as bait. */
static bool is_station(const void *context, Point at)
{
    const Fight *fight = context;
    const World *world = &fight->run->world;
    if (danger_at(&fight->tactics->danger, at) != NO_ACTOR ||
        grid_tile(&world->grid, at) == TILE_VENT)
        return false;
    if (fight->boss != NO_ACTOR && actor_is(&world->actors[fight->boss], TRAIT_BRITTLE))
        return point_steps(at, world->actors[fight->boss].at) == 1;
    for (int i = 0; i < fight->count; i++) {
        const Actor *foe = foe_of(fight, i);
        CommandType type;
        if ((at.x == foe->at.x || at.y == foe->at.y) && !is_best_left(foe) &&
            best_attack(fight, at, direction_between(at, foe->at), &type))
            return true;
    }
    return false;
}

static bool is_coming(const Fight *fight, const Actor *foe)
{
    const bool has_moved = fight->run->world.tick - foe->moved_at < TICKS_PER_SECOND;
    return (foe->state == STATE_SEEK || foe->state == STATE_ALERT) && has_moved && !foe->armoured &&
           !is_best_left(foe) && point_steps(foe->at, fight->tactics->self->at) <= 5;
}

static bool is_time_for(const Fight *fight, Goods thing)
{
    const Run *run = fight->run;
    if (thing == THING_TONIC)
        return fight->tactics->self->lives < STARTING_LIVES + 2;
    if (thing == THING_OIL)
        return lamp_ticks_left(run) < GUTTERING_TICKS;
    return thing != GOODS_NOTHING && fight->count >= CROWD;
}

/* A chase that was broken off, or a fight that has got nowhere, is let be for a while. */
static void lose_patience(Bot *bot, const Fight *fight)
{
    const Tick now = fight->run->world.tick;
    if (bot->closing_at && now > bot->closing_at + STEP_TICKS) {
        bot->heedless_until =
            max_int(bot->heedless_until, bot->has_goal ? now + HEEDLESS_TICKS : 0);
        bot->closing_at = 0;
    }
    const bool is_stale = now > bot->settled_at + STALEMATE_TICKS && fight->boss == NO_ACTOR;
    if (is_stale)
        bot->heedless_until = now + 2 * HEEDLESS_TICKS;
    if (is_stale || !point_within(bot->goal, fight->tactics->self->at, HOOK_RANGE)) {
        bot->goal = fight->tactics->self->at;
        bot->settled_at = now;
    }
}

bool fighter_command(Bot *bot, const Run *run, const Tactics *tactics, bool is_hurried,
                     Command *command)
{
    Fight fight = {.run = run, .tactics = tactics, .boss = NO_ACTOR};
    survey(&fight);
    for (int i = 0; i < fight.count; i++) {
        fight.is_awaited |= is_coming(&fight, foe_of(&fight, i));
        fight.is_beset |= point_steps(foe_of(&fight, i)->at, tactics->self->at) <= 1;
    }
    const Tick now = run->world.tick;
    lose_patience(bot, &fight);
    const bool is_heedless = now < bot->heedless_until || (is_hurried && fight.boss == NO_ACTOR);
    *command = tactics_dodge(tactics);

    if (command->type == COMMAND_NONE && is_time_for(&fight, things_at(&run->state.wilds, 0)))
        command->type = COMMAND_REWIND;
    if (command->type != COMMAND_NONE || fight.count == 0)
        return command->type != COMMAND_NONE;
    const bool is_bait =
        fight.boss != NO_ACTOR && actor_is(&run->world.actors[fight.boss], TRAIT_BRITTLE);
    const bool can_stand = !is_bait && grid_tile(&run->world.grid, tactics->self->at) != TILE_VENT;
    if (can_stand && (!is_heedless || fight.is_awaited || fight.is_beset || fight.boss != NO_ACTOR))
        *command = attack_now(&fight);
    if (command->type != COMMAND_NONE || (can_stand && fight.is_awaited && !is_hurried))
        return true;
    if (is_heedless)
        return false;
    const SearchRules rules = {closing_cost, is_station, &fight,
                               .most_states =
                                   fight.boss == NO_ACTOR ? STATIONS_TRIED : ANY_STATION};
    const bool has_station = search_run(tactics->search, &run->world.grid,
                                        room_state_of(&run->world, tactics->id), &rules);
    if (has_station) {
        *command = tactics_follow(tactics);
        bot->closing_at = now;
    }
    /* A boss who is after the hero will give an opening soon. */
    const Actor *boss = fight.boss == NO_ACTOR ? NULL : &run->world.actors[fight.boss];
    return has_station || (boss && boss->state != STATE_WAIT && boss->state != STATE_PATROL &&
                           point_within(boss->at, tactics->self->at, HOOK_RANGE));
}
