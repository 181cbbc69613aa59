#include "content/bestiary.h"

#include <string.h>

#include "content/json.h"

const char *const state_names[STATE_COUNT] = {
    [STATE_PATROL] = "patrol",   [STATE_ALERT] = "alert", [STATE_SEEK] = "seek",
    [STATE_RETREAT] = "retreat", [STATE_WAIT] = "wait",
};

static const char *const cue_names[CUE_COUNT] = {
    [CUE_TOUCHES] = "touches", [CUE_DONE] = "done", [CUE_LOSES] = "loses",
    [CUE_NEAR] = "near",       [CUE_FAR] = "far",   [CUE_SEES] = "sees",
};

static const char *const layer_names[LAYER_COUNT] = {
    [LAYER_HERO] = "hero",
    [LAYER_FRIEND] = "friend",
    [LAYER_ENEMY] = "enemy",
};

static bool read_state(Kind *kind, const cJSON *states, const cJSON *json, Problem *problem)
{
    const int state = name_index(state_names, STATE_COUNT, json->string);
    if (state < 0)
        return FAIL(problem, "%s: there is no state '%s'", kind->id, json->string);
    if (kind->first_state == STATE_NONE)
        kind->first_state = (State)state;

    StateRule *rule = &kind->states[state];
    rule->reaction = json_int(json, "reaction", 0);
    rule->beats = json_int(json, "beats", 1);
    if (rule->reaction < 1)
        return FAIL(problem, "%s: state '%s' needs a reaction time", kind->id, json->string);

    const cJSON *change;
    cJSON_ArrayForEach (change, json_member(json, "on")) {
        const char *target = cJSON_IsString(change) ? change->valuestring : "";
        const int cue = name_index(cue_names, CUE_COUNT, change->string);
        if (cue < 0)
            return FAIL(problem, "%s: there is no cue '%s'", kind->id, change->string);
        if (!json_member(states, target))
            return FAIL(problem, "%s: has no state '%s' to change to", kind->id, target);
        rule->on[cue] = (State)name_index(state_names, STATE_COUNT, target);
    }
    return true;
}

static bool read_kind(Kind *kind, const cJSON *json, Problem *problem)
{
    const char *glyph = json_string(json, "glyph", "?");
    *kind = (Kind){
        .letter = json_string(json, "letter", "")[0],
        .glyph = text_next(&glyph),
        .color = (uint8_t)json_int(json, "color", 255),
        .health = json_int(json, "health", 1),
        .sight = json_int(json, "sight", 0),
        .near = json_int(json, "near", 0),
    };
    const char *ascii = json_string(json, "ascii", NULL);
    kind->ascii = text_ascii(ascii ? (uint8_t)ascii[0] : kind->glyph);
    text_format(kind->id, sizeof kind->id, "%s", json->string);
    text_format(kind->name, sizeof kind->name, "%s", json_string(json, "name", json->string));

    const int layer = name_index(layer_names, LAYER_COUNT, json_string(json, "layer", ""));
    if (layer < 0)
        return FAIL(problem, "%s: needs a known layer", kind->id);
    kind->layer = (Layer)layer;

    const cJSON *states = json_member(json, "states");
    const cJSON *state;
    cJSON_ArrayForEach (state, states)
        if (!read_state(kind, states, state, problem))
            return false;
    return true;
}

bool bestiary_read(Bestiary *bestiary, const cJSON *json, Problem *problem)
{
    bestiary->count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json) {
        if (bestiary->count == MAX_KINDS)
            return FAIL(problem, "more than %d kinds of creature", MAX_KINDS);
        Kind *kind = &bestiary->kinds[bestiary->count];
        if (!read_kind(kind, entry, problem))
            return false;
        if (bestiary_by_letter(bestiary, kind->letter) != NO_KIND)
            return FAIL(problem, "%s: the letter '%c' is taken", kind->id, kind->letter);
        bestiary->count++;
    }
    return true;
}

bool bestiary_load(Bestiary *bestiary, Problem *problem)
{
    cJSON *json = json_embedded("data/creatures.json", problem);
    const bool loaded = json && bestiary_read(bestiary, json, problem);
    cJSON_Delete(json);
    return loaded;
}

KindId bestiary_find(const Bestiary *bestiary, const char *id)
{
    for (KindId kind = 0; kind < bestiary->count; kind++)
        if (strcmp(bestiary->kinds[kind].id, id) == 0)
            return kind;
    return NO_KIND;
}

KindId bestiary_by_letter(const Bestiary *bestiary, char letter)
{
    for (KindId kind = 0; letter && kind < bestiary->count; kind++)
        if (bestiary->kinds[kind].letter == letter)
            return kind;
    return NO_KIND;
}
