#include "modes/wilds/offers.h"

#include "modes/wilds/biomes.h"
#include "modes/wilds/relics.h"
#include "modes/wilds/things.h"

enum { RELIC_COINS = 35, THING_COINS = 12, TONIC_COINS = 35, NATIVE_ODDS = 3, SCHOOLMATE_ODDS = 2 };

typedef enum { DRAW_COMMON, DRAW_UNPRICED, DRAW_RARE } Draw;

static int odds_of(const WildsState *wilds, Goods relic, Draw draw)
{
    const GoodsKind *kind = &goods_kinds[relic];
    if (goods_holds(wilds, relic) || kind->is_rare != (draw == DRAW_RARE) ||
        (draw == DRAW_UNPRICED && kind->price))
        return 0;
    /* The cave's own are likelier, and so are those that suit what is held. */
    const School *schools = biome_of(wilds)->schools;
    const bool is_native =
        wilds->depth > 0 && (kind->school == schools[0] || kind->school == schools[1]);
    return (is_native ? NATIVE_ODDS : 1) +
           SCHOOLMATE_ODDS * min_int(goods_count_school(wilds, kind->school), 2);
}

/* By the seed and the place alone, so that a world played again offers the same. */
static Rng dice_for(const Run *run, OfferSource source)
{
    const WildsState *wilds = &run->state.wilds;
    const int place =
        ((wilds->depth << CAVES | wilds->cleared) * (OFFER_WAY_OUT + 1) + (int)source) * 2 +
        grid_count(&run->world.grid, TILE_CHEST) % 2;
    return rng_stream(run->setup.seed + ((uint64_t)place << 32), STREAM_LAND);
}

/* Adds that many to `drawn`, or as many as are left. */
static GoodsSet draw_relics(const Run *run, Rng *dice, GoodsSet drawn, Draw draw, int count)
{
    for (; count > 0; count--) {
        GoodsSet pick = 0;
        int total = 0;
        for (Goods relic = 0; relic < RELIC_COUNT; relic++) {
            const int odds = drawn & goods_bit(relic) ? 0 : odds_of(&run->state.wilds, relic, draw);
            total += odds;
            if (odds && rng_below(dice, total) < odds)
                pick = goods_bit(relic);
        }
        drawn |= pick;
    }
    return drawn;
}

/* Never a tonic, since lives are scarce. */
static GoodsSet draw_thing(Rng *dice)
{
    return goods_bit((Goods)rng_between(dice, FIRST_THING, THING_TONIC - 1));
}

void offers_open_room(Run *run, const AiContext *ai)
{
    WildsState *wilds = &run->state.wilds;
    Rng *dice = (Rng[]){dice_for(run, OFFER_PEDLAR)};
    wilds->stock = wilds->blessings = 0;
    FOR_EACH_CREATURE (id, &run->world) {
        Actor *actor = &run->world.actors[id];
        if (ai_is(ai, actor, KIND_PEDLAR)) {
            wilds->stock = draw_relics(
                run, dice, wilds_is_on_surface(run) ? 0 : goods_bit(THING_TONIC), DRAW_UNPRICED, 2);
            wilds->stock |= draw_thing(dice);
            wilds->stock |= draw_thing(dice);
        }
        if (ai_is(ai, actor, KIND_SHRINE))
            wilds->blessings =
                draw_relics(run, dice, draw_relics(run, dice, 0, DRAW_RARE, 1), DRAW_UNPRICED, 2);
        actor->talks |= ai_is(ai, actor, KIND_PEDLAR) || ai_is(ai, actor, KIND_SHRINE);
    }
}

static GoodsSet goods_of(const Run *run, OfferSource source)
{
    Rng *dice = (Rng[]){dice_for(run, source)};
    const WildsState *wilds = &run->state.wilds;
    switch (source) {
    case OFFER_CHEST:
        return draw_relics(run, dice, draw_thing(dice), DRAW_COMMON, 3);
    case OFFER_VAULT:
        return draw_relics(run, dice, 0, DRAW_RARE, 3);
    case OFFER_TROPHY:
        return draw_relics(run, dice, draw_relics(run, dice, 0, DRAW_RARE, 2), DRAW_UNPRICED, 1);
    case OFFER_PEDLAR:
        return wilds->stock & ~wilds->held;
    case OFFER_SHRINE:
        return wilds->blessings & ~wilds->held;
    case OFFER_WAY_OUT:
        break;
    }
    return goods_bit(GOODS_WAY_OUT);
}

void offers_make(Run *run, OfferSource source)
{
    if (run->state.wilds.offered)
        return;
    run->state.wilds.offer_source = source;
    run->state.wilds.offered = goods_of(run, source);
}

void offers_answer_event(Run *run, const AiContext *ai, Event event)
{
    World *world = &run->world;
    if (event.type == EVENT_CHEST)
        offers_make(run, OFFER_CHEST);
    if (event.type == EVENT_TALKED && ai_is(ai, &world->actors[event.other], KIND_PEDLAR))
        offers_make(run, OFFER_PEDLAR);
    if (event.type == EVENT_TALKED && ai_is(ai, &world->actors[event.other], KIND_SHRINE))
        offers_make(run, OFFER_SHRINE);
    if (event.type != EVENT_ENEMY_BEATEN || !world->actors[event.other].is_boss)
        return;
    FOR_EACH_HERO (id, world)
        world_award(world, (Event){.type = EVENT_REWARDED,
                                   .actor = id,
                                   .at = world->actors[id].at,
                                   .lives = world->actors[id].lives > 0});
    if (wilds_caves_cleared(&run->state.wilds) < CAVES - 1)
        offers_make(run, OFFER_TROPHY);
}

int offers_price(const WildsState *wilds, Goods goods)
{
    const int thing = goods == THING_TONIC ? TONIC_COINS : THING_COINS;
    return (goods_is_thing(goods) ? thing : RELIC_COINS) *
           (100 + goods_boons(wilds).price_percent) / 100;
}

static ActorId healthiest(const World *world)
{
    ActorId best = world_lead(world);
    FOR_EACH_HERO (id, world)
        best = world->actors[id].lives > world->actors[best].lives ? id : best;
    return best;
}

bool offers_can_take(const Run *run, int choice)
{
    const WildsState *wilds = &run->state.wilds;
    if (!wilds->offered || choice < 0 || choice >= GOODS_NOTHING)
        return wilds->offered && choice == GOODS_NOTHING;
    const Goods goods = (Goods)choice;
    return wilds->offered & goods_bit(goods) && goods_kinds[goods].name &&
           (!goods_is_thing(goods) || things_has_room(wilds)) &&
           (wilds->offer_source != OFFER_PEDLAR || wilds->coins >= offers_price(wilds, goods)) &&
           (wilds->offer_source != OFFER_SHRINE ||
            run->world.actors[healthiest(&run->world)].lives > 1);
}

static void pay(Run *run, Goods goods)
{
    WildsState *wilds = &run->state.wilds;
    World *world = &run->world;
    const ActorId id = healthiest(world);
    if (wilds->offer_source == OFFER_PEDLAR) {
        wilds->coins -= offers_price(wilds, goods);
        wilds->chronicle.coins_spent += offers_price(wilds, goods);
        wilds->stock &= ~goods_bit(goods);
        wilds->offered = wilds->stock & ~wilds->held;
        world_announce(world, EVENT_TRADED, id);
    } else if (wilds->offer_source == OFFER_SHRINE) {
        wilds->blessings = 0;
        wilds->chronicle.lives_given++;
        world_award(world, (Event){.type = EVENT_SACRIFICED,
                                   .actor = id,
                                   .at = world->actors[id].at,
                                   .lives = -1});
    }
}

void offers_take(Run *run, int choice)
{
    WildsState *wilds = &run->state.wilds;
    const Goods goods = (Goods)choice;
    wilds->offered = 0;
    wilds->leaves_vault = goods == GOODS_WAY_OUT;
    if (goods >= GOODS_WAY_OUT)
        return;
    pay(run, goods);
    wilds->chronicle.found |= goods_bit(goods);
    if (goods_is_thing(goods))
        things_add(wilds, goods);
    else
        relics_take(run, goods);
}
