#include "modes/wilds/explorer.h"

#include "modes/wilds/fighter.h"
#include "modes/wilds/goods.h"
#include "modes/wilds/lamp.h"
#include "modes/wilds/picks.h"
#include "modes/wilds/relics.h"
#include "world/blows.h"
#include "world/collision.h"

enum {
    LOOK_AGAIN_TICKS = 4,
    WAYPOINT_MOVES = 12,
    STALE_TICKS = 4 * TICKS_PER_SECOND,

    PATIENCE_TICKS = 150 * TICKS_PER_SECOND, /* where no lamp sets a limit */
    COIN_TILES = 7,                          /* that it goes out of its way above ground */
    TICKS_A_TILE = 6,                        /* at best, but for ice */
    BARRED_TICKS = 300,
    DITHERING_TICKS = 8 * TICKS_PER_SECOND, /* in one place, after which it goes straight on */
    VENT_TICKS = 12,
    MOST_SLEEPERS = 8,
};

/* What it looks for, in turn. */
typedef enum { AIM_LOOT, AIM_VAULT, AIM_EXIT, AIM_UNKNOWN, AIM_COUNT } Aim;

typedef struct {
    Bot *bot;
    const AiContext *ai;
    const Run *run;
    Tactics tactics;
    Aim aim;
    bool wants_pedlar, wants_shrine;
    int sleeper_count;
    Point sleepers[MOST_SLEEPERS]; /* in sight, who would wake to the hook */
} Trip;

static bool is_known(const Trip *trip, Point at)
{
    return lamp_has_shown(&trip->run->state.wilds, at);
}

static bool meets_sleeper(const Trip *trip, const Move *move)
{
    for (int i = 0; i < trip->sleeper_count; i++)
        if (point_steps(move->from.at, trip->sleepers[i]) +
                    point_steps(trip->sleepers[i], move->to.at) ==
                move_tiles(move) &&
            !point_equal(move->from.at, trip->sleepers[i]))
            return true;
    return false;
}

/* Creatures that move count only near by, or prices that change with them would make it dither. */
static int64_t cost_of(const void *context, const Move *move)
{
    const Trip *trip = context;
    const World *world = &trip->run->world;
    if (!fighter_knows(trip->run, move))
        return SEARCH_FORBIDDEN;
    int64_t cost = move_duration(move) + (move->type == MOVE_STEP ? 0 : 2 * LOOK_AGAIN_TICKS);
    cost += grid_tile(&world->grid, move->to.at) == TILE_VENT ? VENT_TICKS : 0;
    cost += grid_item(&world->grid, move->to.at) == ITEM_BOMB ? BARRED_TICKS : 0;
    cost += meets_sleeper(trip, move) ? 2 * BARRED_TICKS : 0;
    if (world->tick > trip->bot->settled_at + DITHERING_TICKS)
        return cost;
    cost += move->type == MOVE_PULL && trip->sleeper_count ? BARRED_TICKS : 0;
    if (!point_within(move->from.at, trip->tactics.self->at, 3))
        return cost;
    const Outcome shot = move->type == MOVE_PULL ? rulebook_shot(world, trip->tactics.id,
                                                                 move->from.at, move->direction)
                                                 : (Outcome){.after = move->to};
    const bool is_barred = shot.type != OUTCOME_FETCHES && !point_equal(shot.after.at, move->to.at);
    return cost + (is_barred || collision_threatens(world, trip->tactics.id, move->to.at)
                       ? BARRED_TICKS
                       : 0);
}

/* Standing there would show more, over a chasm if need be. */
static bool is_frontier(const Trip *trip, Point at)
{
    const Grid *grid = &trip->run->world.grid;
    if (grid_tile(grid, at) == TILE_CRACK)
        return true;
    FOR_EACH_DIRECTION (direction) {
        const bool is_brink = grid_footing(grid, point_next(at, direction)) > FOOTING_FIRM;
        for (int tiles = 1; tiles <= (is_brink ? HOOK_RANGE : 1); tiles++) {
            const Point ahead = point_toward(at, direction, tiles);
            if (tile_kinds[grid_tile(grid, ahead)].is_wall)
                break;
            if (!is_known(trip, ahead))
                return true;
        }
    }
    return false;
}

/* Whether there is a chest there, or what passes for one, or someone to trade with. */
static bool is_worth_a_knock(const Trip *trip, Point at)
{
    const World *world = &trip->run->world;
    if (!is_known(trip, at))
        return false;
    const ActorId id = world_first_at(world, at);
    const Actor *actor = id == NO_ACTOR ? NULL : &world->actors[id];
    return grid_tile(&world->grid, at) == TILE_CHEST ||
           (actor && actor_is(actor, TRAIT_DISGUISED) && actor->state == STATE_WAIT) ||
           (actor && trip->wants_pedlar && ai_is(trip->ai, actor, KIND_PEDLAR)) ||
           (actor && trip->wants_shrine && ai_is(trip->ai, actor, KIND_SHRINE));
}

static bool find_knock(const Trip *trip, Point at, Direction *direction)
{
    FOR_EACH_DIRECTION (side) {
        *direction = side;
        if (is_worth_a_knock(trip, point_next(at, side)))
            return true;
    }
    return false;
}

static bool has_loot(const Trip *trip, Point at)
{
    const WildsState *wilds = &trip->run->state.wilds;
    const Actor *self = trip->tactics.self;
    const Item item = grid_item(&trip->run->world.grid, at);
    if (item == ITEM_FRUIT)
        return self->lives < relics_most_lives(wilds) && !goods_holds(wilds, RELIC_BRAID);
    return (item == ITEM_COIN && (wilds->is_dark || point_within(at, self->at, COIN_TILES))) ||
           find_knock(trip, at, &(Direction){0});
}

/* Above ground it takes the open cave that it likes best. */
static bool is_best_mouth(const Trip *trip, char letter)
{
    int best = -1;
    int most = -1;
    for (int cave = 0; cave < CAVES; cave++) {
        const int liking = rng_noise((Point){cave, 0}, (int)(trip->run->setup.seed % INT16_MAX));
        if (!(trip->run->state.wilds.cleared >> cave & 1) && liking > most) {
            most = liking;
            best = cave;
        }
    }
    return letter == 'A' + best;
}

static bool is_goal(const void *context, Point at)
{
    const Trip *trip = context;
    const World *world = &trip->run->world;
    const Square square = grid_square(&world->grid, at);
    if (square.tile == TILE_EXIT)
        return world->bosses == 0 &&
               (trip->aim == AIM_VAULT
                    ? square.letter == VAULT_LETTER
                    : trip->aim == AIM_EXIT &&
                          (trip->run->state.wilds.is_dark || is_best_mouth(trip, square.letter)));
    if (trip->aim == AIM_UNKNOWN) {
        const ActorId id = world_find_at(world, at, LAYER_ENEMY);
        if (id != NO_ACTOR && world->actors[id].is_boss)
            return true;
    }
    return (trip->aim == AIM_LOOT && has_loot(trip, at)) ||
           ((trip->aim == AIM_LOOT || trip->aim == AIM_UNKNOWN) && trip->run->state.wilds.is_dark &&
            is_frontier(trip, at));
}

static bool is_waypoint(const void *context, Point at)
{
    return point_equal(at, ((const Trip *)context)->bot->waypoint);
}

static bool is_in_lair(const void *context, Point at)
{
    const Grid *grid = &((const Trip *)context)->run->world.grid;
    FOR_EACH_DIRECTION (direction)
        if (grid_tile(grid, point_toward(at, direction, HOOK_RANGE)) == TILE_EXIT)
            return true;
    return false;
}

static int64_t cost_to_waypoint(const void *context, RoomState state)
{
    return (int64_t)TICKS_A_TILE * point_steps(state.at, ((const Trip *)context)->bot->waypoint);
}

static bool search_for(Trip *trip, bool (*goal)(const void *context, Point at))
{
    const World *world = &trip->run->world;
    return search_run(
        trip->tactics.search, &world->grid, room_state_of(world, trip->tactics.id),
        &(SearchRules){cost_of, goal, trip,
                       .passes_exits = grid_tile(&world->grid, trip->tactics.self->at) == TILE_EXIT,
                       .estimate = goal == is_waypoint ? cost_to_waypoint : NULL});
}

/* The whole way is searched for only now and then, and a few moves of it kept to. */
static bool find_way(Trip *trip, bool is_hurried)
{
    Bot *bot = trip->bot;
    const World *world = &trip->run->world;
    if (bot->has_goal && !is_waypoint(trip, trip->tactics.self->at) &&
        world->tick < bot->waypoint_since + STALE_TICKS && search_for(trip, is_waypoint))
        return true;
    bot->has_goal = false;
    for (trip->aim = is_hurried ? AIM_VAULT : AIM_LOOT; trip->aim < AIM_COUNT && !bot->has_goal;
         trip->aim++) {
        if (trip->aim == AIM_VAULT && !*trip->run->map.exits[VAULT_LETTER - 'A'])
            continue;
        bot->has_goal = search_for(trip, is_goal);
    }
    if (!bot->has_goal && !search_for(trip, is_in_lair))
        return false;
    Move path[WAYPOINT_MOVES];
    Search *search = trip->tactics.search;
    const int length =
        min_int(search_path(search, search_last(search), path, WAYPOINT_MOVES), WAYPOINT_MOVES);
    bot->has_goal = length > 0;
    bot->waypoint = length > 0 ? path[length - 1].to.at : trip->tactics.self->at;
    bot->waypoint_since = world->tick;
    return length > 0;
}

static Command decide(Trip *trip)
{
    const Run *run = trip->run;
    const Actor *self = trip->tactics.self;
    const bool is_hurried = lamp_ticks_left(run) < GUTTERING_TICKS ||
                            (!run->state.wilds.oil && run->world.tick > PATIENCE_TICKS);
    Command command;
    if (fighter_command(trip->bot, run, &trip->tactics, is_hurried, &command)) {
        trip->bot->has_goal = false;
        return command;
    }
    Direction direction;
    if (!is_hurried && find_knock(trip, self->at, &direction))
        return command_step(direction);
    FOR_EACH_CREATURE (id, &run->world) {
        const Actor *actor = &run->world.actors[id];
        if (actor_is(actor, TRAIT_HEARS) && trip->sleeper_count < MOST_SLEEPERS &&
            lamp_reveals(run, actor))
            trip->sleepers[trip->sleeper_count++] = actor->at;
    }
    if (!find_way(trip, is_hurried))
        return command_none();
    command = tactics_follow(&trip->tactics);
    Move next;
    search_path(trip->tactics.search, search_last(trip->tactics.search), &next, 1);
    const Outcome shot = rulebook_shot(&run->world, trip->tactics.id, self->at, next.direction);
    if (move_is_shot(&next) && shot.type != OUTCOME_FETCHES &&
        !point_equal(shot.after.at, next.to.at) &&
        !blows_can_hurt(&run->world, self->at, next.direction, &shot))
        return command_none();
    return command.type == COMMAND_STEP && move_is_shot(&next)
               ? (Command){COMMAND_TURN, command.direction}
               : command;
}

/* A vault, a player's own map and a floor saved before there were lamps are played as any dungeon
 * is, with a fist for whoever comes close. */
static Command play_in_the_light(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    const Actor *hero = &world->actors[seat];
    const ActorId id = world_find_at(world, point_next(hero->at, hero->facing), LAYER_ENEMY);
    if (id != NO_ACTOR && !world->actors[id].armoured)
        return (Command){.type = COMMAND_PUNCH};
    return bot_command(
        bot, ai, world, seat,
        &(BotGoals){.escort = NO_ACTOR, .seeks_boss = true, .leads = run->setup.autoplay});
}

Command explorer_command(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    const World *world = &run->world;
    if (!run->state.wilds.is_dark && !wilds_is_on_surface(run))
        return play_in_the_light(bot, ai, run, seat);
    if (world->tick < bot->idle_until)
        return command_none();
    Trip trip = {.bot = bot,
                 .ai = ai,
                 .run = run,
                 .wants_pedlar = picks_wants(run, OFFER_PEDLAR),
                 .wants_shrine = picks_wants(run, OFFER_SHRINE)};
    tactics_begin(&trip.tactics, ai, world, seat, 0);
    Command command = decide(&trip);
    /* Some stay in the way for as long as they are looked at. */
    if (command.type == COMMAND_NONE && world->tick < bot->heedless_until)
        command =
            (Command){COMMAND_TURN, (Direction)(world->tick / TICKS_PER_SECOND % DIRECTION_COUNT)};
    if (command.type == COMMAND_NONE || command.type == COMMAND_TURN)
        bot->idle_until = world->tick + (bot->has_goal ? LOOK_AGAIN_TICKS : 2);
    return command;
}
