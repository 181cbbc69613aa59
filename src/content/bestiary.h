/* Every kind of creature, heroes included, as data/creatures.json, data/townsfolk.json and
 * data/wild_creatures.json describe it. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/problem.h"
#include "base/tick.h"
#include "content/traits.h"

enum { MAX_KINDS = 160, MAX_GIVEN_NAMES = 64, KIND_NAME_SIZE = 32 };

/* The journal of the Wilds has a page for each creature that can be met there. */
enum { MAX_PAGES = 64, KIND_NOTE_SIZE = 128 };

/* Where in the Wilds it is found. */
typedef enum { HOME_NONE, HOME_SURFACE, HOME_EMBER, HOME_WEEPING, HOME_RIME, HOME_COUNT } Home;

/* An index into the bestiary. */
typedef int32_t KindId;
enum { NO_KIND = -1 };

/* Who can hurt whom is decided by layer. */
typedef enum {
    LAYER_HERO,
    LAYER_FRIEND,
    LAYER_ENEMY,
    LAYER_MISSILE,
    LAYER_THING,
    LAYER_COUNT
} Layer;

/* What a creature is doing. A kind uses only the states its data lists. */
typedef enum {
    STATE_NONE,
    STATE_PATROL,
    STATE_ALERT,
    STATE_SEEK,
    STATE_RETREAT,
    STATE_WAIT,
    STATE_CIRCLE,
    STATE_AIM, /* the signal before a charge */
    STATE_CHARGE,
    STATE_DAZED,
    STATE_BLINK,
    STATE_CAST, /* the signal before a throw */
    STATE_THROW,
    STATE_CHANT, /* the signal before a summoning */
    STATE_SUMMON,
    STATE_BOUNCE,
    STATE_SWELL, /* the signal before a burst */
    STATE_BURST,
    STATE_STALK, /* straight at the party, whatever lies between */
    STATE_SPIT,
    STATE_FLY,
    STATE_BRACE, /* the signal before a stomp */
    STATE_STOMP,
    STATE_HEAVE, /* the signal before a hurl or a pounce */
    STATE_HURL,
    STATE_POUNCE,
    STATE_TOSS,
    STATE_REEL,    /* casts a hook of its own */
    STATE_SURFACE, /* from the water, in line with a hero */
    STATE_DRIFT,   /* straight at the party, through walls */
    STATE_FADE,
    STATE_COUNT
} State;

/* What makes a creature change state; the first that holds wins. */
typedef enum {
    CUE_STRUCK,
    CUE_ROBS,    /* it has stolen something */
    CUE_PERCHES, /* it has come down on a swapstone */
    CUE_CRASHES,
    CUE_HALTS,
    CUE_SPENT,
    CUE_LINES_UP,
    CUE_TOUCHES,
    CUE_DONE,
    CUE_LOSES,
    CUE_NEAR,
    CUE_FAR,
    CUE_SEES,
    CUE_COUNT
} Cue;

typedef struct {
    int16_t reaction; /* ticks between one thought and the next */
    int16_t thoughts; /* until CUE_DONE */
    int16_t patience; /* thoughts before CUE_LINES_UP can hold */
    int16_t makes;    /* the KindId that it throws or summons */
    int16_t count;    /* how many it throws or keeps summoned, or the steps that its blow reaches */
    bool armoured;
    uint8_t on[CUE_COUNT]; /* State */
} StateRule;

/* A boss's health is shared evenly among the phases it has. */
enum { PHASE_COUNT = 3 };

/* How the boss of an arena is hurt, once an opening. */
typedef enum {
    WEAKNESS_NONE,
    WEAKNESS_CRASH,
    WEAKNESS_BENT_CHAIN,
    WEAKNESS_SINKING,
    WEAKNESS_STONE,
    WEAKNESS_COUNT
} Weakness;

typedef struct {
    char id[KIND_NAME_SIZE];
    char name[KIND_NAME_SIZE];
    char voice[KIND_NAME_SIZE]; /* whose lines it speaks */
    char sprite[KIND_NAME_SIZE];

    char letter;       /* in map files; 0 for most */
    bool is_placeable; /* by name in a map's legend, though it is only a thing */
    Layer layer;
    uint32_t glyph;
    char ascii;
    uint8_t color;
    bool flies, is_boss;
    Weakness weakness;
    Traits traits;
    int32_t page; /* from 1, and for good, since saves hold it; 0 for one that has none */
    Home home;
    int32_t from_floor, pack; /* where in its cave it is first met, and how many together */
    KindId young;             /* what it splits into */
    char note[KIND_NOTE_SIZE];
    int32_t health, phases;
    int32_t sight;
    int32_t near;     /* steps at which CUE_NEAR holds */
    int32_t variants; /* the kinds after it, of which a map gets one in its place */
    State first_state;
    StateRule states[PHASE_COUNT][STATE_COUNT];
} Kind;

typedef struct {
    int count, given_name_count;
    char given_names[MAX_GIVEN_NAMES][KIND_NAME_SIZE];
    Kind kinds[MAX_KINDS];
} Bestiary;

extern const char *const state_names[STATE_COUNT];

/* Loads the built-in creatures. */
bool bestiary_load(Bestiary *bestiary, Problem *problem);
bool bestiary_read(Bestiary *bestiary, const cJSON *json, Problem *problem);

/* Each gives NO_KIND if there is none. */
KindId bestiary_by_page(const Bestiary *bestiary, int page);
KindId bestiary_named(const Bestiary *bestiary, const char *id_or_name); /* in any case */
KindId bestiary_find(const Bestiary *bestiary, const char *id);
KindId bestiary_by_letter(const Bestiary *bestiary, char letter);
