#include "ai/planner.h"

enum { STATES_A_SLICE = 5000 }; /* about a millisecond */

void planner_free(Planner *planner)
{
    par_free(planner->par);
    *planner = (Planner){0};
}

Members planner_pair(const World *world)
{
    Members members = {0};
    for (ActorId id = 0; id < PARTY_SIZE && members.count < PAR_MEMBERS; id++)
        if (world->actors[id].present)
            members.ids[members.count++] = id;
    return members;
}

Members planner_members(const World *world, ActorId id)
{
    const Members pair = planner_pair(world);
    const bool is_of_pair = pair.count == PAR_MEMBERS && (pair.ids[0] == id || pair.ids[1] == id);
    return world->grid.is_for_two && is_of_pair ? pair : (Members){1, {id}};
}

Members planner_led_by(Members members, ActorId id)
{
    return members.count > 1 && members.ids[1] == id ? (Members){2, {id, members.ids[0]}} : members;
}

Party planner_party(const World *world, Members members)
{
    Party party = {.count = members.count};
    for (int i = 0; i < members.count; i++)
        party.at[i] = world->actors[members.ids[i]].at;
    return party;
}

Tick planner_last_change(const World *world, Members members)
{
    Tick last = world->changed_at;
    for (int i = 0; i < members.count; i++)
        last = max_int(last, world->actors[members.ids[i]].moved_at);
    return last;
}

bool planner_can_ask(const World *world, Members members)
{
    for (int i = 0; i < members.count; i++) {
        const Actor *actor = &world->actors[members.ids[i]];
        if (!actor->present || actor->activity != ACTIVITY_FREE)
            return false;
    }
    return members.count > 0;
}

static uint64_t question_of(const Grid *grid, const Party *party)
{
    uint64_t sum = (uint64_t)grid->width << 2 | (uint64_t)party->count;
    for (const Square *square = grid->squares; square < grid->squares + grid_area(grid); square++)
        sum = sum * UINT64_C(0x100000001b3) +
              (square->tile == TILE_OPEN_GATE ? TILE_GATE : square->tile);
    for (int i = 0; i < party->count; i++)
        sum = rng_next(&(Rng){sum + (uint64_t)grid_index(grid, party->at[i])});
    return sum;
}

ParStatus planner_think(Planner *planner, const World *world, Members members, int slices)
{
    const Party party = planner_party(world, members);
    const uint64_t question = question_of(&world->grid, &party);
    if (!planner->par || question != planner->question) {
        planner->par = planner->par ? planner->par : par_new();
        planner->question = question;
        par_begin(planner->par, &world->grid, party, PAR_PLAY_BUDGET);
    }
    const int32_t allowed = min_int(slices, PAR_PLAY_BUDGET / STATES_A_SLICE + 1) * STATES_A_SLICE;
    const ParStatus status = par_run(planner->par, allowed);
    return par_states_seen(planner->par) > allowed ? PAR_THINKING : status;
}
