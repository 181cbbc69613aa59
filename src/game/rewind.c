#include "game/rewind.h"

#include <string.h>

#include "world/pieces.h"

bool rewind_is_offered(const Game *game)
{
    return game->run.world.grid.is_puzzle && mode_walks(game_mode(game)) &&
           !game_mode(game)->is_contest && !grid_is_arena(&game->run.world.grid);
}

static void cut(void *list, size_t size, int32_t *count, int first, int length)
{
    char *const start = (char *)list + (size_t)first * size;
    *count -= length;
    memmove(start, start + (size_t)length * size, (size_t)(*count - first) * size);
}

static void forget_second(History *history)
{
    const Moment *first = &history->moments[0];
    cut(history->squares, sizeof(PastSquare), &history->square_count, first->square_count,
        first[1].square_count);
    cut(history->actors, sizeof(PastActor), &history->actor_count, first->actor_count,
        first[1].actor_count);
    cut(history->moments, sizeof(Moment), &history->count, 1, 1);
}

static bool has_space(const History *history, const World *world)
{
    return history->count < MAX_MOMENTS &&
           history->square_count + grid_area(&world->grid) <= MAX_PAST_SQUARES &&
           history->actor_count + world->actor_count <= MAX_PAST_ACTORS;
}

/* As they were before this tick. Their score is before any hints, which are not paid back. */
static Actor member_before(const Run *run, ActorId id, bool has_stepped)
{
    const World *world = &run->world;
    const Actor *now = &world->actors[id];
    Actor past = {.present = true,
                  .kind = now->kind,
                  .facing = now->facing,
                  .state = now->state,
                  .lives = now->lives,
                  .at = has_stepped ? now->came_from : actor_weight_at(now),
                  .score = now->score + (id < MAX_PLAYERS ? run->players[id].hints_paid : 0)};
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++) {
        if (event->actor == id && event->score > 0)
            past.score -= event->score;
        if (event->actor == id && event->lives > 0)
            past.lives -= event->lives;
    }
    past.lives = max_int(past.lives, 1);
    return past;
}

static void remember(Run *run, int shots_this_tick, ActorId stepper)
{
    History *history = &run->history;
    const World *world = &run->world;
    while (!has_space(history, world) && history->count > 1)
        forget_second(history);
    if (!has_space(history, world))
        return;
    Moment *moment = &history->moments[history->count++];
    *moment = (Moment){world->tick, world->shots - shots_this_tick, world->grid.mechanisms, 0, 0};
    for (int i = 0; i < grid_area(&world->grid); i++) {
        const Square mapped = square_as_mapped(&run->map.grid, moment->mechanisms, i);
        if (memcmp(&mapped, &world->grid.squares[i], sizeof mapped) != 0)
            history->squares[history->square_count + moment->square_count++] =
                (PastSquare){i, world->grid.squares[i]};
    }
    for (ActorId id = world_next_present(world, 0); id != NO_ACTOR;
         id = world_next_present(world, id + 1)) {
        Actor past = actor_in_party(id) ? member_before(run, id, id == stepper) : world->actors[id];
        /* One beaten in this very tick has not yet been scored for. */
        past.lives = max_int(past.lives, past.layer == LAYER_ENEMY);
        history->actors[history->actor_count + moment->actor_count++] = (PastActor){id, past};
    }
    history->square_count += moment->square_count;
    history->actor_count += moment->actor_count;
}

/* Ice and gates can lead into a dead end before any shot is fired. */
static ActorId find_one_way_stepper(const World *world)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *actor = &world->actors[id];
        const Tile tile = grid_tile(&world->grid, actor->at);
        if (actor->present && actor->moved_at == world->tick &&
            point_steps(actor->came_from, actor->at) == 1 &&
            (tile == TILE_ICE || tile == TILE_OPEN_GATE || actor->activity == ACTIVITY_SLIDING) &&
            grid_is_firm(&world->grid, actor->came_from))
            return id;
    }
    return NO_ACTOR;
}

static void keep_life_lost(History *history, ActorId id)
{
    for (PastActor *past = history->actors; past < history->actors + history->actor_count; past++)
        if (past->id == id)
            past->actor.lives = max_int(past->actor.lives - 1, 1);
}

void rewind_note_tick(Game *game)
{
    Run *run = &game->run;
    const EventQueue *queue = &run->world.events;
    if (!rewind_is_offered(game))
        return;
    int shots = 0;
    /* A computer's shot would be made again at once, so it goes back with the one before. */
    bool is_wanted = run->history.count == 0;
    for (const Event *event = queue->events; event < queue->events + queue->count; event++) {
        if (event->lives < 0)
            keep_life_lost(&run->history, event->actor);
        if (event->type != EVENT_SHOT_COUNTED)
            continue;
        shots++;
        is_wanted |= event->actor < MAX_PLAYERS
                         ? run->players[event->actor].controller == CONTROLLER_PERSON
                         : orders_are_given(&run->orders);
    }
    const ActorId stepper = run->history.count == 0 ? find_one_way_stepper(&run->world) : NO_ACTOR;
    if (is_wanted && (shots > 0 || stepper != NO_ACTOR))
        remember(run, shots, stepper);
}

static void put_back(World *world, ActorId id, Point at)
{
    world_place(world, id, at);
    world->actors[id].last_solid = at;
}

static void restore_member(Run *run, const PastActor *past)
{
    Actor *actor = &run->world.actors[past->id];
    if (!actor->present)
        return;
    put_back(&run->world, past->id, past->actor.at);
    actor->facing = past->actor.facing;
    actor->lives = min_int(actor->lives, past->actor.lives);
    actor->score = past->actor.score;
    if (past->id == COMPANION)
        return;
    Player *player = &run->players[past->id];
    const int owed = player->hints_paid + player->hint_debt;
    player->hints_paid = min_int(owed, actor->score);
    player->hint_debt = owed - player->hints_paid;
    actor->score -= player->hints_paid;
}

static void restore_creature(World *world, const PastActor *past, Tick since)
{
    Actor actor = past->actor;
    actor.moved_at += since;
    actor.stunned_until += since;
    while (world->actor_count <= past->id)
        world->actors[world->actor_count++] = (Actor){0};
    world_remove(world, past->id);
    world_seat(world, past->id, actor);
    world_wake_in(world, past->id, max_int(actor.wake + since - world->tick, 1));
}

static void restore_grid(Run *run, const Moment *moment, const PastSquare *squares)
{
    Grid *grid = &run->world.grid;
    grid->mechanisms = run->world.next_mechanisms = moment->mechanisms;
    grid->version++;
    for (int i = 0; i < grid_area(grid); i++)
        grid->squares[i] = square_as_mapped(&run->map.grid, moment->mechanisms, i);
    for (int i = 0; i < moment->square_count; i++)
        grid->squares[squares[i].index] = squares[i].square;
}

void rewind_take_back(Game *game, ActorId seat)
{
    Run *run = &game->run;
    World *world = &run->world;
    History *history = &run->history;
    if (!rewind_is_offered(game) || history->count == 0)
        return;
    const Moment *moment = &history->moments[--history->count];
    history->square_count -= moment->square_count;
    history->actor_count -= moment->actor_count;
    restore_grid(run, moment, &history->squares[history->square_count]);
    const PastActor *actors = &history->actors[history->actor_count];
    /* Whoever has joined since stands with the first who was there. */
    for (ActorId id = world_next_present(world, 0); id != NO_ACTOR;
         id = world_next_present(world, id + 1)) {
        if (actor_in_party(id))
            put_back(world, id, actors[0].actor.at);
        else
            world_remove(world, id);
    }
    for (const PastActor *past = actors; past < actors + moment->actor_count; past++) {
        if (actor_in_party(past->id))
            restore_member(run, past);
        else
            restore_creature(world, past, world->tick - moment->tick);
    }

    world->shots = moment->shots;
    world->changed_at = world->tick;
    run->rewinds++;
    pieces_settle_gates(world);
    world_announce(world, EVENT_REWOUND, seat);
}
