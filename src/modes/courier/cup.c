#include "modes/courier/cup.h"

#include "modes/courier/course.h"
#include "modes/courier/plans.h"

enum { GRACE_TICKS = 45 * TICKS_PER_SECOND };

Tick cup_likely_time(const Run *run, const Actor *skiff)
{
    enum { USUAL_TILES_A_SECOND = 8 };
    return skiff_is_home(skiff) ? courier_part(skiff)->served_at
                                : run->world.tick + (course_tiles_left(&run->world, skiff) + 1) *
                                                        TICKS_PER_SECOND / USUAL_TILES_A_SECOND;
}

/* The higher, the better placed. */
static int64_t progress(const Run *run, const Actor *skiff)
{
    return skiff->present ? -(int64_t)cup_likely_time(run, skiff) : INT64_MIN;
}

/* Equals keep their order. */
static void insert(Order *order, int64_t merits[MAX_ENTRANTS], Entrant entrant, int64_t merit)
{
    int i = order->count++;
    for (; i > 0 && merits[i - 1] < merit; i--) {
        order->entrants[i] = order->entrants[i - 1];
        merits[i] = merits[i - 1];
    }
    order->entrants[i] = entrant;
    merits[i] = merit;
}

Order cup_race_order(const Run *run)
{
    static const int points[MAX_ENTRANTS] = {10, 7, 5, 3, 2, 1, 1};
    Order order = {0};
    int64_t merits[MAX_ENTRANTS];
    for (ActorId id = 0; id < run->world.actor_count; id++) {
        const Actor *skiff = &run->world.actors[id];
        const int number = id < MAX_PLAYERS ? id : MAX_PLAYERS - 1 + courier_part(skiff)->rival;
        const bool enters =
            id < MAX_PLAYERS ? run_takes_part(run, id) : skiff->present && skiff_is_rival(skiff);
        if (enters && order.count < MAX_ENTRANTS)
            insert(&order, merits, (Entrant){.id = id, .number = number}, progress(run, skiff));
    }
    for (int i = 0; i < order.count; i++) {
        Entrant *entrant = &order.entrants[i];
        const bool is_out =
            actor_in_party(entrant->id) && !skiff_is_home(&run->world.actors[entrant->id]);
        entrant->place = i + 1;
        entrant->points = is_out ? 0 : points[i];
    }
    return order;
}

Order cup_standings(const Run *run)
{
    const Order race = cup_race_order(run);
    Order order = {0};
    int64_t merits[MAX_ENTRANTS];
    for (const Entrant *entrant = race.entrants; entrant < race.entrants + race.count; entrant++)
        insert(&order, merits, *entrant, run->state.courier.points[entrant->number]);
    return order;
}

int cup_place_of(const Order *order, ActorId id)
{
    int place = 1;
    while (place < order->count && order->entrants[place - 1].id != id)
        place++;
    return place;
}

static void score_race(Run *run, const Order *race)
{
    CourierState *state = &run->state.courier;
    for (const Entrant *entrant = race->entrants; entrant < race->entrants + race->count;
         entrant++) {
        const Actor *skiff = &run->world.actors[entrant->id];
        state->points[entrant->number] += entrant->points;
        if (actor_in_party(entrant->id))
            state->totals[entrant->id] +=
                skiff_is_home(skiff) ? courier_part(skiff)->served_at : run->world.tick;
    }
}

static void end_race(Run *run, const Order *race)
{
    const CourierState *state = &run->state.courier;
    score_race(run, race);
    const ActorId leader = cup_standings(run).entrants[0].id;
    if (state->is_cup && state->course < COURIER_COURSES && run_has_hero(run)) {
        run_finish_room(run, world_lead(&run->world), 0, ROOM_TO_BE_MADE);
    } else if (actor_in_party(leader) && run->world.actors[leader].present) {
        run_finish_room(run, leader, 0, MAP_END);
        run->world.actors[leader].score = tick_hundredths(state->totals[leader]);
    } else {
        run->status = RUN_LOST;
    }
}

void cup_judge(Run *run)
{
    CourierState *state = &run->state.courier;
    const Order race = cup_race_order(run);
    bool heroes_are_done = true;
    bool rivals_are_home = true;
    bool anyone_is_home = false;
    for (const Entrant *entrant = race.entrants; entrant < race.entrants + race.count; entrant++) {
        const Actor *skiff = &run->world.actors[entrant->id];
        anyone_is_home |= skiff_is_home(skiff);
        if (actor_in_party(entrant->id))
            heroes_are_done &= skiff_is_home(skiff) || !skiff->present;
        else
            rivals_are_home &= skiff_is_home(skiff);
    }
    if (rivals_are_home && !state->closes_at)
        state->closes_at = run->world.tick + GRACE_TICKS;
    const bool has_closed =
        plan_of(run) ? state->closes_at && run->world.tick >= state->closes_at : anyone_is_home;
    if (heroes_are_done || has_closed)
        end_race(run, &race);
}
