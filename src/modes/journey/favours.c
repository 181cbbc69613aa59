#include "modes/journey/favours.h"

#include "modes/journey/journey.h"
#include "modes/journey/visits.h"

const FavourKind favour_kinds[FAVOUR_COUNT] = {
    [FAVOUR_TWO_FREED] = {"Free two townsfolk", 2, 15},
    [FAVOUR_THREE_PARS] = {"Solve three puzzles in par", 3, 15},
    [FAVOUR_RIVET] = {"Fetch a side vault's rivet", 1, 20},
    [FAVOUR_LURES] = {"Lure three foes into traps", 3, 20},
    [FAVOUR_HIDDEN_ROOM] = {"Find a hidden room", 1, 20},
    [FAVOUR_FIVE_FREED] = {"Free five townsfolk", 5, 30},
    [FAVOUR_TWELVE_PARS] = {"Solve twelve in par", 12, 40},
    [FAVOUR_FOUR_RIVETS] = {"Fetch four rivets", 4, 50},
};

int favours_count_rivets(const JourneyState *journey)
{
    return visits_count_role(journey, ROLE_VAULT, VISIT_CLEARED);
}

int favours_count_all_rivets(void)
{
    int count = 0;
    for (int room = 1; room <= campaign_room_count(); room++)
        count += campaign_room(room)->role == ROLE_VAULT;
    return count;
}

static int tally(const JourneyState *journey, Favour favour)
{
    switch (favour) {
    case FAVOUR_TWO_FREED:
    case FAVOUR_FIVE_FREED:
        return journey_count_rescued(journey);
    case FAVOUR_THREE_PARS:
    case FAVOUR_TWELVE_PARS:
        return visits_count(journey, VISIT_IN_PAR);
    case FAVOUR_RIVET:
    case FAVOUR_FOUR_RIVETS:
        return favours_count_rivets(journey);
    case FAVOUR_HIDDEN_ROOM:
        return visits_count_role(journey, ROLE_HIDDEN, VISIT_ENTERED);
    case FAVOUR_LURES:
    case FAVOUR_COUNT:
        break;
    }
    return journey->lured;
}

int favour_progress(const JourneyState *journey, Favour favour)
{
    return min_int(tally(journey, favour), favour_kinds[favour].wanted);
}

void favours_pay(Run *run, ActorId hero)
{
    JourneyState *journey = &run->state.journey;
    const int32_t before = journey->favours_paid;
    for (Favour favour = 0; favour < FAVOUR_COUNT; favour++) {
        if (before >> favour & 1 || tally(journey, favour) < favour_kinds[favour].wanted)
            continue;
        journey->favours_paid |= 1 << favour;
        journey->coins += favour_kinds[favour].coins;
    }
    if (journey->favours_paid != before)
        world_announce(&run->world, EVENT_FAVOUR_PAID, hero);
}
