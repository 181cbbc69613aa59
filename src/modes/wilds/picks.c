#include "modes/wilds/picks.h"

#include "modes/wilds/offers.h"
#include "modes/wilds/relics.h"
#include "modes/wilds/things.h"

enum { TASTE = 60, SCHOOLMATE = 12, RARITY = 35, PRICE = 15, SPARE_LIVES = 6 };

/* Its tastes differ from seed to seed, and it builds on what it holds. */
static int worth_of_relic(const Run *run, Goods relic)
{
    const WildsState *wilds = &run->state.wilds;
    const GoodsKind *kind = &goods_kinds[relic];

    return TASTE / 2 +
           rng_noise((Point){(int)relic, 0}, (int)(run->setup.seed % INT16_MAX)) % TASTE +
           SCHOOLMATE * goods_count_school(wilds, kind->school) + (kind->is_rare ? RARITY : 0) -
           (kind->price ? PRICE : 0);
}

static int worth_of(const Run *run, Goods goods, OfferSource source)
{
    const WildsState *wilds = &run->state.wilds;
    const int lives = run->world.actors[world_lead(&run->world)].lives;
    if (goods >= GOODS_WAY_OUT || (source == OFFER_SHRINE && lives < SPARE_LIVES))
        return 0;
    if (goods == THING_TONIC)
        return lives < relics_most_lives(wilds) ? TASTE * (MAX_LIVES - lives) : 0;
    if (goods_is_thing(goods))
        return source == OFFER_CHEST;
    const bool needs_lives =
        lives < STARTING_LIVES && (goods == RELIC_PACT || goods == RELIC_CROWN);
    return worth_of_relic(run, goods) + (needs_lives ? TASTE : 0);
}

Goods picks_choose(const Run *run)
{
    Goods best = GOODS_NOTHING;
    int most = 0;
    for (Goods goods = 0; goods < GOODS_NOTHING; goods++) {
        const int worth = offers_can_take(run, (int)goods)
                              ? worth_of(run, goods, run->state.wilds.offer_source)
                              : 0;
        if (worth > most) {
            most = worth;
            best = goods;
        }
    }
    return best;
}

bool picks_wants(const Run *run, OfferSource source)
{
    const WildsState *wilds = &run->state.wilds;
    const GoodsSet goods =
        (source == OFFER_PEDLAR ? wilds->stock : wilds->blessings) & ~wilds->held;
    for (GoodsSet left = goods; left; left &= left - 1) {
        const Goods one = (Goods)__builtin_ctzll(left);
        if (goods_kinds[one].name &&
            (source == OFFER_SHRINE || wilds->coins >= offers_price(wilds, one)) &&
            (!goods_is_thing(one) || things_has_room(wilds)) && worth_of(run, one, source) > 0)
            return true;
    }
    return false;
}
