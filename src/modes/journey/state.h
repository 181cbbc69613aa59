/* What Solo and Quest keep from room to room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/campaign.h"

typedef struct {
    /* A character for each room of the campaign: '0' plus its bits. See visits.h. */
    char visits[MOST_CAMPAIGN_ROOMS + 1];
    char chests[MOST_CAMPAIGN_ROOMS + 1];

    int32_t onward;       /* the room after the camp */
    bool is_new_camp;     /* reached by going on, and not by the map */
    bool is_revisit;      /* this room was cleared before */
    int32_t coins;        /* not counting this room's */
    int32_t loot;         /* the coins that this room began with */
    int32_t rescued;      /* a bit for each DungeonId */
    int32_t wares;        /* a bit for each Ware */
    int32_t favours_paid; /* a bit for each Favour */
    int32_t lured;
} JourneyState;
