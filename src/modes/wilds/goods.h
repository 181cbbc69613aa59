/* All that can be had in the Wilds: relics, which are kept, and things, which are used once. None
 * changes where the hook bites or lands on the ground, so none can make a room unsolvable. */
#pragma once

#include "modes/wilds/state.h"

/* Saves hold a bit for each: add only at the end of the relics, or of the things. */
typedef enum {
    RELIC_BARB,
    RELIC_BOOTS,
    RELIC_CHARM,
    RELIC_LODESTONE,
    RELIC_KNUCKLES,
    RELIC_SASH,
    RELIC_SANDALS,
    RELIC_FANG,
    RELIC_PLUMB,
    RELIC_FROST,
    RELIC_SPARK,
    RELIC_GAFF,
    RELIC_AWL,
    RELIC_GLASS,
    RELIC_SILK,
    RELIC_SHOE,
    RELIC_GLOVES,
    RELIC_BELL,
    RELIC_BRAID,
    RELIC_ANVIL,
    RELIC_DRUM,
    RELIC_SPURS,
    RELIC_HELM,
    RELIC_CLOAK,
    RELIC_BELT,
    RELIC_TRAIL,
    RELIC_WINGS,
    RELIC_HORN,
    RELIC_APRON,
    RELIC_PURSE,
    RELIC_RING,
    RELIC_TOOTH,
    RELIC_RANSOM,
    RELIC_EYE,
    RELIC_CHART,
    RELIC_FLASK,
    RELIC_FEATHER,
    RELIC_PACT,
    RELIC_BLINDFOLD,
    RELIC_CROWN,
    RELIC_HOURGLASS,
    RELIC_FORK,
    RELIC_PALM,
    RELIC_GALE,
    RELIC_MATCH,
    RELIC_COUNT,

    FIRST_THING = 52,
    THING_FLASH = FIRST_THING,
    THING_KEG,
    THING_SMOKE,
    THING_OIL,
    THING_TONIC,
    LAST_THING = THING_TONIC,

    GOODS_WAY_OUT = 62, /* of a vault, unsolved */
    GOODS_NOTHING,
    GOODS_COUNT
} Goods;

/* The ways to play. Relics of one school do well together. */
typedef enum {
    SCHOOL_CHAIN,
    SCHOOL_FIST,
    SCHOOL_FLIGHT,
    SCHOOL_POWDER,
    SCHOOL_PURSE,
    SCHOOL_LAMP,
    SCHOOL_COUNT
} School;

extern const char *const school_names[SCHOOL_COUNT];

/* What relics simply add up to. */
typedef struct {
    int hook, blow; /* harm */
    int sight;
    int oil_seconds;
    int foe_haste; /* percent */
    int price_percent;
} Boons;

typedef struct {
    const char *name; /* NULL for a number that is not in use */
    const char *effect;
    const char *price; /* NULL if it has none */
    School school;
    bool is_rare; /* had only from a vault, a boss or a shrine */
    Boons boons;
} GoodsKind;

extern const GoodsKind goods_kinds[GOODS_COUNT];

static inline GoodsSet goods_bit(Goods goods)
{
    return UINT64_C(1) << goods;
}

static inline bool goods_is_thing(Goods goods)
{
    return goods >= FIRST_THING && goods <= LAST_THING;
}

static inline bool goods_holds(const WildsState *wilds, Goods relic)
{
    return wilds->held & goods_bit(relic);
}

Boons goods_boons(const WildsState *wilds);

/* How many of its relics are held. */
int goods_count_school(const WildsState *wilds, School school);
