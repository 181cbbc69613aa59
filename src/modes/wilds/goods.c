#include "modes/wilds/goods.h"

#include <stddef.h>

const char *const school_names[SCHOOL_COUNT] = {"chain",  "fist",  "flight",
                                                "powder", "purse", "lamp"};

// clang-format off
const GoodsKind goods_kinds[GOODS_COUNT] = {
    [RELIC_BARB] = {"Piercing Barb", "The hook does one more harm, and to all who stand in line.",
        .school = SCHOOL_CHAIN, .boons.hook = 1},
    [RELIC_PLUMB] = {"Plumb Line", "From four tiles or more, the hook does two more harm.",
        .school = SCHOOL_CHAIN},
    [RELIC_FROST] = {"Hoarfrost", "What the hook hits is frozen for a second and a half.",
        .school = SCHOOL_CHAIN},
    [RELIC_SPARK] = {"Spark Link", "A hit with the hook jumps to every foe within two tiles.",
        .school = SCHOOL_CHAIN},
    [RELIC_GAFF] = {"Gaff", "The hook drags any foe that is not heavy, into lava if it lies between.",
        .school = SCHOOL_CHAIN},
    [RELIC_AWL] = {"Awl", "No shield or hide turns the hook, and nothing cuts or rides the chain.",
        .school = SCHOOL_CHAIN, .is_rare = true},
        [RELIC_FORK] = {"Forked Chain", "Every shot also strikes the first foe to your left, to your right and behind.",
        .school = SCHOOL_CHAIN, .is_rare = true},
    [RELIC_GLASS] = {"Hook of Glass", "The hook does three more harm.",
        "You can hold only three lives.", .school = SCHOOL_CHAIN, .boons.hook = 3},
    [RELIC_SILK] = {"Silk Glove", "The hook does two more harm.",
        "You cannot spin.", .school = SCHOOL_CHAIN, .boons.hook = 2},

    [RELIC_KNUCKLES] = {"Iron Knuckles", "Your blows do one more harm.",
        .school = SCHOOL_FIST, .boons.blow = 1},
    [RELIC_SASH] = {"Dervish Sash", "The spin recharges three times as fast.", .school = SCHOOL_FIST},
    [RELIC_SHOE] = {"Mule's Shoe", "You knock foes twice as far, and a wall does them two harm.",
        .school = SCHOOL_FIST},
    [RELIC_GLOVES] = {"Hide Gloves", "Spines do not hurt you, and shields do not stop your blows.",
        .school = SCHOOL_FIST},
    [RELIC_BELL] = {"Dervish Bell", "Each foe you beat recharges the spin.", .school = SCHOOL_FIST},
    [RELIC_FANG] = {"Bat's Fang", "Every thirtieth foe you beat gives a life.",
        .school = SCHOOL_FIST, .is_rare = true},
        [RELIC_PALM] = {"Thunder Palm", "A punch or a swipe carries on for four tiles, through foes and their shields.",
        .school = SCHOOL_FIST, .is_rare = true},
    [RELIC_BRAID] = {"Red Braid", "With three lives or fewer, your blows do three more harm.",
        "Fruit does you no good.", .school = SCHOOL_FIST},
    [RELIC_ANVIL] = {"Pocket Anvil", "Your blows do two more harm.",
        "The hook fires only once a second.", .school = SCHOOL_FIST, .boons.blow = 2},
    [RELIC_DRUM] = {"War Drum", "Your blows do one more harm, and stun for a second.",
        "Foes are a sixth faster.", .school = SCHOOL_FIST, .boons = {.blow = 1, .foe_haste = 16}},

    [RELIC_BOOTS] = {"Thunder Boots", "Landing from a pull stuns every foe within three tiles.",
        .school = SCHOOL_FLIGHT},
    [RELIC_SANDALS] = {"Winged Sandals", "You walk everywhere as fast as on a road.",
        .school = SCHOOL_FLIGHT},
    [RELIC_SPURS] = {"Comet Spurs", "Landing from a pull does two harm to all within two tiles.",
        .school = SCHOOL_FLIGHT},
    [RELIC_HELM] = {"Ram's Helm", "Hooking a foe pulls you to it, and that counts as a landing.",
        .school = SCHOOL_FLIGHT},
    [RELIC_CLOAK] = {"Feather Cloak", "Nothing can hurt you for half a second after you land.",
        .school = SCHOOL_FLIGHT},
    [RELIC_BELT] = {"Tumbler's Belt", "For two seconds after you land, blows do three more harm.",
        .school = SCHOOL_FLIGHT},
        [RELIC_GALE] = {"Bottled Gale", "Landing from a pull hurls every foe within three tiles away, into lava if it is there.",
        .school = SCHOOL_FLIGHT, .is_rare = true},
    [RELIC_WINGS] = {"Moth Wings", "Lava only soaks you, and vents cannot burn you.",
        "You can hold only four lives.", .school = SCHOOL_FLIGHT},

    [RELIC_TRAIL] = {"Powder Trail", "A pull with a foe near leaves a lit charge where you stood.",
        "It hurts you too.", .school = SCHOOL_POWDER},
    [RELIC_HORN] = {"Powder Horn", "Every foe that you beat blows up.", "It hurts you too.", .school = SCHOOL_POWDER},
        [RELIC_MATCH] = {"Slow Match", "A hit with the hook from three tiles or more lights a charge there.",
        "It hurts you too.", .school = SCHOOL_POWDER, .is_rare = true},
    [RELIC_APRON] = {"Sapper's Apron", "Blasts, bombs and vents cannot hurt you.", .school = SCHOOL_POWDER},
    [RELIC_PURSE] = {"Poacher's Purse", "A foe that is sunk, burnt or blown up pays three coins.",
        .school = SCHOOL_POWDER},

    [RELIC_LODESTONE] = {"Lodestone", "Coins within three tiles fly to you, and bombs there go off harmlessly.",
        .school = SCHOOL_PURSE},
    [RELIC_RING] = {"Miser's Ring", "All your harm is one more for each 20 coins you hold, up to three.",
        "Each hurt costs 15 coins too.", .school = SCHOOL_PURSE},
    [RELIC_TOOTH] = {"Gold Tooth", "Pedlars ask two fifths less, and thieves get nothing.",
        .school = SCHOOL_PURSE, .boons.price_percent = -40},
    [RELIC_RANSOM] = {"Ransom Note", "While you have 50 coins, a hurt costs those and no life.",
        .school = SCHOOL_PURSE, .is_rare = true},
    [RELIC_CROWN] = {"Lead Crown", "A life now, and all your harm is one more.",
        "Pedlars ask twice as much.", .school = SCHOOL_PURSE, .boons = {.hook = 1, .blow = 1, .price_percent = 100}},

    [RELIC_CHARM] = {"Warding Charm", "The first hurt in each lair, and on each cave's first floor, is shrugged off.",
        .school = SCHOOL_LAMP, .is_rare = true},
    [RELIC_EYE] = {"Owl's Eye", "You see three tiles further, and cracks and mimics show plainly.",
        .school = SCHOOL_LAMP, .boons.sight = 3},
    [RELIC_FLASK] = {"Deep Flask", "The lamp burns a minute longer, and a tile wider.",
        .school = SCHOOL_LAMP, .boons = {.sight = 1, .oil_seconds = 60}},
    [RELIC_FEATHER] = {"Phoenix Feather", "When you would fall, it burns instead, and you have two lives.",
        .school = SCHOOL_LAMP, .is_rare = true},
    [RELIC_CHART] = {"Old Chart", "You know the shape of every floor.",
        "The lamp burns 50 s less.", .school = SCHOOL_LAMP, .boons.oil_seconds = -50},
    [RELIC_PACT] = {"Blood Pact", "Three lives, now.", "Foes take two more harm to beat.", .school = SCHOOL_LAMP},
    [RELIC_BLINDFOLD] = {"Blindfold", "All your harm is two more.",
        "You see three tiles less.", .school = SCHOOL_LAMP, .boons = {.hook = 2, .blow = 2, .sight = -3}},
    [RELIC_HOURGLASS] = {"Hourglass", "Foes are a fifth slower.",
        "The lamp burns 50 s less.", .school = SCHOOL_LAMP, .boons = {.oil_seconds = -50, .foe_haste = -20}},

    [THING_FLASH] = {"Thunderflash", .effect = "Does two harm to every foe in sight, and stuns them for three seconds."},
    [THING_KEG] = {"Powder Keg", .effect = "Bowls a lit charge four tiles ahead."},
    [THING_SMOKE] = {"Smoke Pot", .effect = "Nothing can hurt you for six seconds."},
    [THING_OIL] = {"Lamp Oil", .effect = "Another minute of light, and the Snuffer leaves."},
    [THING_TONIC] = {"Tonic", .effect = "A life."},

    [GOODS_WAY_OUT] = {"Go on without it", .effect = "You go down to the next floor with nothing."},
};
// clang-format on

Boons goods_boons(const WildsState *wilds)
{
    Boons sum = {0};
    for (GoodsSet left = wilds->held; left; left &= left - 1) {
        const Boons *boons = &goods_kinds[__builtin_ctzll(left)].boons;
        sum.hook += boons->hook;
        sum.blow += boons->blow;
        sum.sight += boons->sight;
        sum.oil_seconds += boons->oil_seconds;
        sum.foe_haste += boons->foe_haste;
        sum.price_percent += boons->price_percent;
    }
    return sum;
}

int goods_count_school(const WildsState *wilds, School school)
{
    int count = 0;
    for (Goods relic = 0; relic < RELIC_COUNT; relic++)
        count += goods_holds(wilds, relic) && goods_kinds[relic].school == school;
    return count;
}
