/* What the Wilds keep besides the room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/tick.h"

/* The largest floor. A row of it fits one word of `seen`. */
enum { FLOOR_MOST_WIDTH = 64, FLOOR_MOST_HEIGHT = 40 };

enum { PACK_SIZE = 3, HURTS_KEPT = 40 };

/* A bit for each of the Goods. */
typedef uint64_t GoodsSet;

typedef enum {
    OFFER_CHEST,
    OFFER_VAULT,
    OFFER_TROPHY,
    OFFER_PEDLAR,
    OFFER_SHRINE,
    OFFER_WAY_OUT
} OfferSource;

/* What the story of a run is told from. */
typedef struct {
    int32_t route; /* the caves entered, a decimal digit each */
    int32_t deepest;
    int32_t foes_beaten, secrets, vaults, coins_spent, lives_given;
    uint64_t met;               /* a bit for each page of the journal */
    uint64_t found;             /* a bit for each of the Goods that has been had */
    char hurts[HURTS_KEPT + 1]; /* for each life lost, '0' plus the page of what took it */
} Chronicle;

typedef struct {
    int32_t depth;   /* 0 above ground */
    int32_t cave;    /* that the party is in or has just left, from 1; 0 at the start */
    int32_t cleared; /* a bit for each cave */
    bool is_in_vault, leaves_vault;
    bool is_dark;
    uint64_t seen[FLOOR_MOST_HEIGHT];
    Tick oil; /* what the lamp holds in this room; 0 where it does not burn down */

    int32_t coins;
    GoodsSet held;
    char pack[PACK_SIZE + 1]; /* a digit for each Thing, the next to be used last */
    GoodsSet offered;         /* and waiting for an answer */
    OfferSource offer_source;
    GoodsSet stock, blessings; /* of this room's pedlar and shrine */
    int32_t fang_victories;
    bool has_cat;
    Chronicle chronicle;
} WildsState;
