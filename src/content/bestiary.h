/* Every kind of creature, heroes included, as data/creatures.json describes it. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/problem.h"
#include "base/tick.h"

enum { MAX_KINDS = 64, KIND_NAME_SIZE = 32 };

/* An index into the bestiary. */
typedef int32_t KindId;
enum { NO_KIND = -1 };

/* Who can hurt whom is decided by layer. */
typedef enum { LAYER_HERO, LAYER_FRIEND, LAYER_ENEMY, LAYER_COUNT } Layer;

/* What a creature is doing. A kind uses only the states its data lists. */
typedef enum {
    STATE_NONE,
    STATE_PATROL,
    STATE_ALERT,
    STATE_SEEK,
    STATE_RETREAT,
    STATE_WAIT,
    STATE_COUNT
} State;

/* What makes a creature change state; the first that holds wins. */
typedef enum { CUE_TOUCHES, CUE_DONE, CUE_LOSES, CUE_NEAR, CUE_FAR, CUE_SEES, CUE_COUNT } Cue;

typedef struct {
    Tick reaction; /* between one beat of thought and the next */
    int32_t beats; /* until CUE_DONE */
    State on[CUE_COUNT];
} StateRule;

typedef struct {
    char id[KIND_NAME_SIZE];
    char name[KIND_NAME_SIZE];
    char letter; /* in map files; 0 for kinds no map places */
    Layer layer;
    uint32_t glyph;
    char ascii;
    uint8_t color;
    int32_t health;
    int32_t sight;
    int32_t near; /* steps at which CUE_NEAR holds */
    State first_state;
    StateRule states[STATE_COUNT];
} Kind;

typedef struct {
    Kind kinds[MAX_KINDS];
    int count;
} Bestiary;

extern const char *const state_names[STATE_COUNT];

/* Loads the built-in creatures. */
bool bestiary_load(Bestiary *bestiary, Problem *problem);
bool bestiary_read(Bestiary *bestiary, const cJSON *json, Problem *problem);

/* Each gives NO_KIND if there is none. */
KindId bestiary_find(const Bestiary *bestiary, const char *id);
KindId bestiary_by_letter(const Bestiary *bestiary, char letter);
