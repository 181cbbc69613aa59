/* The way through the campaign, which Solo and Quest share: camps, rescues, coins and going back.
 * In a player's own map none of it applies. */
#pragma once

#include "modes/journey/wares.h"
#include "modes/mode.h"

enum {
    EVENT_RESCUED = FIRST_MODE_EVENT, /* `actor` freed `other` */
    EVENT_BOUGHT,
    EVENT_FAVOUR_PAID,
    EVENT_PAR_MADE,
};

extern const Field journey_fields[];
extern const EventKind journey_events[EVENT_TYPE_COUNT];

/* NULL unless this is a room of the campaign in Solo or Quest. */
const JourneyState *journey_of(const Run *run);

/* The room in play, which must be of the campaign. */
static inline const CampaignRoom *journey_room(const Run *run)
{
    return campaign_room(run->map.number);
}

static inline bool journey_is_in_camp(const Run *run)
{
    return journey_of(run) && run->map.number == CAMP_ROOM;
}

/* With what has been picked up in this room. */
int journey_coins(const Run *run);

static inline bool journey_has_rescued(const JourneyState *journey, DungeonId dungeon)
{
    return journey->rescued >> dungeon & 1;
}

int journey_count_rescued(const JourneyState *journey);

/* Whether the party rests on its way to that room. */
bool journey_camps_before(const Run *run, int room);

/* What leaving the room now would pay. */
int journey_exit_bonus(const Run *run);

/* For a game that was saved before there was any record: the way so far can be gone over again. */
void journey_assume_past(Run *run);

/* For a Mode's members, or to be called from them. */
const char *journey_divert(Run *run, const Map *next);
bool journey_can_travel(const Run *run, int room);
void journey_furnish_room(Run *run, const AiContext *ai);
void journey_tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS]);
void journey_keep_record(Run *run); /* after judging */

// clang-format off
#define JOURNEY_RULES                 \
    .events = journey_events,         \
    .state_fields = journey_fields,   \
    .divert = journey_divert,         \
    .can_travel = journey_can_travel, \
    .exit_bonus = journey_exit_bonus, \
    .offers = wares_can_buy,          \
    .choose = wares_buy
// clang-format on
