/* How the Wilds are stored, and their events told. */
#include "modes/wilds/wilds.h"

static const char *const source_names[] = {"chest",  "vault",  "trophy",
                                           "pedlar", "shrine", "way-out"};

/* A row at a time, so that a replay holds only those that change. */
#define SEEN_ROW(row) PLAIN_FIELD("seen" #row, WildsState, seen[row], FIELD_U64)
#define SEEN_ROWS(tens)                                                                            \
    SEEN_ROW(tens##0), SEEN_ROW(tens##1), SEEN_ROW(tens##2), SEEN_ROW(tens##3), SEEN_ROW(tens##4), \
        SEEN_ROW(tens##5), SEEN_ROW(tens##6), SEEN_ROW(tens##7), SEEN_ROW(tens##8),                \
        SEEN_ROW(tens##9)

const Field wilds_state_fields[] = {
    INT_FIELD("depth", WildsState, depth, 0, DEEPEST),
    INT_FIELD("cave", WildsState, cave, 0, CAVES),
    INT_FIELD("cleared", WildsState, cleared, 0, (1 << CAVES) - 1),
    BOOL_FIELD("in_vault", WildsState, is_in_vault),
    BOOL_FIELD("leaves_vault", WildsState, leaves_vault),
    BOOL_FIELD("dark", WildsState, is_dark),
    SEEN_ROWS(),
    SEEN_ROWS(1),
    SEEN_ROWS(2),
    SEEN_ROWS(3),
    COUNT_FIELD("oil", WildsState, oil),
    COUNT_FIELD("coins", WildsState, coins),
    PLAIN_FIELD("held", WildsState, held, FIELD_U64),
    PLAIN_FIELD("pack", WildsState, pack, FIELD_TEXT),
    PLAIN_FIELD("offered", WildsState, offered, FIELD_U64),
    CHOICE_FIELD("offered_by", WildsState, offer_source, source_names),
    PLAIN_FIELD("stock", WildsState, stock, FIELD_U64),
    PLAIN_FIELD("blessings", WildsState, blessings, FIELD_U64),
    COUNT_FIELD("fang", WildsState, fang_victories),
    BOOL_FIELD("has_cat", WildsState, has_cat),
    INT_FIELD("route", WildsState, chronicle.route, 0, 999),
    INT_FIELD("deepest", WildsState, chronicle.deepest, 0, DEEPEST),
    COUNT_FIELD("foes_beaten", WildsState, chronicle.foes_beaten),
    COUNT_FIELD("secrets", WildsState, chronicle.secrets),
    COUNT_FIELD("vaults", WildsState, chronicle.vaults),
    COUNT_FIELD("coins_spent", WildsState, chronicle.coins_spent),
    COUNT_FIELD("lives_given", WildsState, chronicle.lives_given),
    PLAIN_FIELD("met", WildsState, chronicle.met, FIELD_U64),
    PLAIN_FIELD("found", WildsState, chronicle.found, FIELD_U64),
    PLAIN_FIELD("hurts", WildsState, chronicle.hurts, FIELD_TEXT),
    {0},
};

static const char *const attack_names[ATTACK_COUNT] = {"punch", "kick",   "spin",
                                                       "swipe", "pounce", "hiss"};

const Field wilds_part_fields[] = {
    CHOICE_FIELD("attack", WildsPart, attack, attack_names),
    COUNT_FIELD("tiles_struck", WildsPart, tiles_struck),
    INT_FIELD("might", WildsPart, might, 0, 99),
    COUNT_FIELD("spin_ready_at", WildsPart, spin_ready_at),
    COUNT_FIELD("hook_ready_at", WildsPart, hook_ready_at),
    COUNT_FIELD("landed_at", WildsPart, landed_at),
    COUNT_FIELD("full_health", WildsPart, full_health),
    {0},
};

/* The name, cause, sound, occasion and animation. */
const EventKind wilds_events[EVENT_TYPE_COUNT] = {
    [EVENT_KICK] = {"kick", NULL, "kick", NULL, "sweep"},
    [EVENT_SWEEP] = {"sweep", NULL, NULL, NULL, "whirl"},
    [EVENT_SPIN] = {"spin", NULL, "spin", NULL, NULL},
    [EVENT_RELIC] = {"relic", "relic", "power", "relic", "treasure"},
    [EVENT_RELIC_LIFE] = {"fang-fed", "relic", "power", NULL, "treasure"},
    [EVENT_BEFRIENDED] = {"befriended", NULL, "meow", "cat", "treasure"},
    [EVENT_MET] = {"met", NULL, NULL, NULL, NULL},
    [EVENT_SECRET] = {"secret", "secret room", "shatter", NULL, "rubble"},
    [EVENT_ROBBED] = {"robbed", NULL, "squawk", NULL, "glint"},
    [EVENT_CHAIN_CUT] = {"chain-cut", NULL, "dent", "slip", "spark"},
    [EVENT_PRICKED] = {"pricked", NULL, "hurt", "hurt", "wound"},
    [EVENT_TRADED] = {"traded", "fruit", "buy", NULL, "treasure"},
    [EVENT_SACRIFICED] = {"sacrificed", "shrine", "bell", NULL, "runes"},
    [EVENT_REWARDED] = {"rewarded", "reward", "chest", NULL, "treasure"},
    [EVENT_USED] = {"used", "tonic", "power", NULL, "runes"},
    [EVENT_LAMP_OUT] = {"lamp-out", NULL, "alarm", NULL, NULL},
    [EVENT_LAMP_LOW] = {"lamp-low", NULL, "bell", NULL, NULL},
    [EVENT_ARC] = {"arc", NULL, NULL, NULL, "spark"},
    [EVENT_RANSOMED] = {"ransomed", NULL, "bell", NULL, "runes"},
};
