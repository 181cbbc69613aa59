#include "ai/evasion.h"

#include <string.h>

#include "ai/stalk.h"
#include "world/vent.h"

enum {
    MOST_STALKERS = 10,
    MOST_SPOTS = 320,
    BEATS_AHEAD = 110, /* each is the time of a step */
    LONGEST_MOVE = 7,  /* in beats */
    NOTICE_TILES = 34, /* all of a room that fits the screen */
    WAITS = MAX_MOVES, /* in place of a move's number */
};

typedef struct {
    Point at;
    int count;
    int16_t to[MAX_MOVES];
    uint8_t beats[MAX_MOVES];
    bool is_pull[MAX_MOVES];
} Spot;

/* The hero on a spot at a beat. Of the ways to be there, only one is kept. */
typedef struct {
    bool is_reached;
    uint8_t first; /* move */
    int16_t merit;
    uint8_t xs[MOST_STALKERS], ys[MOST_STALKERS];
} Future;

typedef struct {
    const World *world;
    const Actor *self;
    Point goal;
    int stalker_count, spot_count;
    Tick wakes[MOST_STALKERS], pace;
    int sight;
    Move first_moves[MAX_MOVES];
    Spot spots[MOST_SPOTS];
    Future futures[LONGEST_MOVE + 1][MOST_SPOTS];
} Forecast;

static bool is_stalker(const Actor *actor, Point hero)
{
    return actor->stalks && point_within(actor->at, hero, NOTICE_TILES);
}

int evasion_nearest(const World *world, Point hero)
{
    int nearest = UNREACHABLE;
    FOR_EACH_CREATURE (id, world)
        if (is_stalker(&world->actors[id], hero))
            nearest = min_int(nearest, point_steps(world->actors[id].at, hero));
    return nearest;
}

static int spot_at(Forecast *forecast, Point at)
{
    for (int i = forecast->spot_count - 1; i >= 0; i--)
        if (point_equal(forecast->spots[i].at, at))
            return i;
    if (forecast->spot_count == MOST_SPOTS)
        return -1;
    forecast->spots[forecast->spot_count].at = at;
    return forecast->spot_count++;
}

/* Nothing that changes the room; and in a puzzle no pull, which may be one way. */
static bool is_plain(const Forecast *forecast, const Move *move)
{
    const Grid *grid = &forecast->world->grid;
    if (move->type == MOVE_TRIGGER || (move->type == MOVE_PULL && grid->is_puzzle))
        return false;
    return point_equal(move->to.at, forecast->goal) ||
           (move->to.mechanisms == move->from.mechanisms &&
            grid_tile(grid, move->to.at) != TILE_EXIT && grid_item(grid, move->to.at) != ITEM_BOMB);
}

static void chart_spots(Forecast *forecast)
{
    const Grid *grid = &forecast->world->grid;
    spot_at(forecast, forecast->self->at);
    for (int index = 0; index < forecast->spot_count; index++) {
        Spot *spot = &forecast->spots[index];
        Move moves[MAX_MOVES];
        const int count = moves_from(grid, (RoomState){spot->at, grid->mechanisms}, moves);
        for (const Move *move = moves; move < moves + count; move++) {
            const int beats =
                (move_duration(move) + STEP_TICKS - 1) / STEP_TICKS + move_is_shot(move);
            const int to = is_plain(forecast, move) && beats <= LONGEST_MOVE
                               ? spot_at(forecast, move->to.at)
                               : -1;
            if (to < 0)
                continue;
            if (index == 0)
                forecast->first_moves[spot->count] = *move;
            spot->to[spot->count] = (int16_t)to;
            spot->is_pull[spot->count] = move->type != MOVE_STEP;
            spot->beats[spot->count++] = (uint8_t)beats;
        }
    }
}

static bool has_stalker(const Forecast *forecast, const Future *future, Point at)
{
    for (int i = 0; i < forecast->stalker_count; i++)
        if (future->xs[i] == at.x && future->ys[i] == at.y)
            return true;
    return false;
}

static void move_stalker(const Forecast *forecast, Future *future, int index, Point hero)
{
    const Point at = {future->xs[index], future->ys[index]};
    Direction ways[2];
    const int count = point_within(at, hero, forecast->sight) ? stalk_ways(at, hero, ways) : 0;
    for (int i = 0; i < count; i++) {
        const Point to = point_next(at, ways[i]);
        if (grid_is_firm(&forecast->world->grid, to) && !has_stalker(forecast, future, to)) {
            future->xs[index] = (uint8_t)to.x;
            future->ys[index] = (uint8_t)to.y;
            return;
        }
    }
}

/* Whether a hero who is `at` for a beat is unhurt by it. */
static bool survives(const Forecast *forecast, Future *future, Point at, int beat)
{
    const Tick start = forecast->world->tick + beat * STEP_TICKS;
    const Tick last = start + STEP_TICKS - 1;
    bool is_hurt = has_stalker(forecast, future, at) ||
                   (grid_tile(&forecast->world->grid, at) == TILE_VENT &&
                    !forecast->self->is_fireproof && (vent_burns(start) || vent_burns(last + 1)));
    for (int i = 0; i < forecast->stalker_count; i++)
        if (last >= forecast->wakes[i] && (last - forecast->wakes[i]) % forecast->pace < STEP_TICKS)
            move_stalker(forecast, future, i, at);
    is_hurt |= has_stalker(forecast, future, at);
    return !is_hurt || last < forecast->self->safe_until;
}

/* The further they have been drawn from the goal, the better. */
static void offer(Forecast *forecast, Future future, int spot, int beat)
{
    int merit = 0;
    for (int i = 0; i < forecast->stalker_count; i++)
        merit += point_steps((Point){future.xs[i], future.ys[i]}, forecast->goal);
    future.merit = (int16_t)merit;
    Future *kept = &forecast->futures[beat % (LONGEST_MOVE + 1)][spot];
    if (!kept->is_reached || future.merit > kept->merit)
        *kept = future;
}

static void branch(Forecast *forecast, int index, int beat)
{
    const Spot *spot = &forecast->spots[index];
    const Future *now = &forecast->futures[beat % (LONGEST_MOVE + 1)][index];
    for (int move = 0; move <= spot->count; move++) {
        const bool waits = move == spot->count;
        const int to = waits ? index : spot->to[move];
        const int beats = waits ? 1 : spot->beats[move];
        const Point end = forecast->spots[to].at;
        Future next = *now;
        next.first = beat > 0 ? now->first : (uint8_t)(waits ? WAITS : move);
        bool is_safe = true;
        /* One who stands in the line takes the hook, or stops the slide. */
        for (Point at = spot->at; !waits && spot->is_pull[move] && is_safe &&
                                  (at.x == end.x || at.y == end.y) && !point_equal(at, end);) {
            at = point_next(at, direction_between(at, end));
            is_safe = !has_stalker(forecast, &next, at);
        }
        for (int i = 0; i < beats && is_safe; i++)
            is_safe = survives(forecast, &next, i < beats - 1 ? spot->at : end, beat + i);
        if (is_safe)
            offer(forecast, next, to, beat + beats);
    }
}

static void place_stalkers(Forecast *forecast, const AiContext *ai)
{
    Future *now = &forecast->futures[0][0];
    now->is_reached = true;
    FOR_EACH_CREATURE (id, forecast->world) {
        const Actor *actor = &forecast->world->actors[id];
        if (!is_stalker(actor, forecast->self->at) || forecast->stalker_count == MOST_STALKERS)
            continue;
        Actor walking = *actor;
        walking.state = STATE_STALK;
        forecast->pace = max_int(ai_reaction(ai, &walking), STEP_TICKS);
        forecast->sight = ai_sight(ai, actor);
        now->xs[forecast->stalker_count] = (uint8_t)actor->at.x;
        now->ys[forecast->stalker_count] = (uint8_t)actor->at.y;
        forecast->wakes[forecast->stalker_count++] = actor->wake;
    }
}

/* NULL if it is never reached. */
static const Future *find_goal(Forecast *forecast)
{
    const int goal = spot_at(forecast, forecast->goal);
    for (int beat = 0; beat < BEATS_AHEAD && goal >= 0; beat++) {
        Future *futures = forecast->futures[beat % (LONGEST_MOVE + 1)];
        if (beat > 0 && futures[goal].is_reached)
            return &futures[goal];
        for (int spot = 0; spot < forecast->spot_count; spot++)
            if (futures[spot].is_reached)
                branch(forecast, spot, beat);
        memset(futures, 0, (size_t)forecast->spot_count * sizeof(Future));
    }
    return NULL;
}

bool evasion_command(const AiContext *ai, const Tactics *tactics, Point goal, Command *command)
{
    Forecast *forecast = allocate(1, sizeof(Forecast));
    forecast->world = tactics->world;
    forecast->self = tactics->self;
    forecast->goal = goal;
    place_stalkers(forecast, ai);
    chart_spots(forecast);
    const Future *arrival = find_goal(forecast);
    *command = command_none();
    if (arrival && arrival->first != WAITS) {
        const Move *move = &forecast->first_moves[arrival->first];
        const bool must_turn = move_is_shot(move) && tactics->self->facing != move->direction;
        *command = must_turn ? (Command){COMMAND_TURN, move->direction}
                             : move_command(tactics->world, tactics->id, move);
    }
    free(forecast);
    return arrival;
}
