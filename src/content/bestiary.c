#include "content/bestiary.h"

#include <string.h>
#include <strings.h>

#include "content/json.h"

const char *const state_names[STATE_COUNT] = {
    [STATE_NONE] = "none",     [STATE_PATROL] = "patrol",   [STATE_ALERT] = "alert",
    [STATE_SEEK] = "seek",     [STATE_RETREAT] = "retreat", [STATE_WAIT] = "wait",
    [STATE_CIRCLE] = "circle", [STATE_AIM] = "aim",         [STATE_CHARGE] = "charge",
    [STATE_DAZED] = "dazed",   [STATE_BLINK] = "blink",     [STATE_CAST] = "cast",
    [STATE_THROW] = "throw",   [STATE_CHANT] = "chant",     [STATE_SUMMON] = "summon",
    [STATE_BOUNCE] = "bounce", [STATE_SWELL] = "swell",     [STATE_BURST] = "burst",
    [STATE_STALK] = "stalk",   [STATE_SPIT] = "spit",       [STATE_FLY] = "fly",
    [STATE_BRACE] = "brace",   [STATE_STOMP] = "stomp",     [STATE_HEAVE] = "heave",
    [STATE_HURL] = "hurl",     [STATE_POUNCE] = "pounce",   [STATE_TOSS] = "toss",
    [STATE_REEL] = "reel",     [STATE_SURFACE] = "surface", [STATE_DRIFT] = "drift",
    [STATE_FADE] = "fade",
};

static const char *const cue_names[CUE_COUNT] = {
    [CUE_STRUCK] = "struck", [CUE_CRASHES] = "crashes",   [CUE_HALTS] = "halts",
    [CUE_SPENT] = "spent",   [CUE_LINES_UP] = "lines up", [CUE_TOUCHES] = "touches",
    [CUE_DONE] = "done",     [CUE_LOSES] = "loses",       [CUE_NEAR] = "near",
    [CUE_FAR] = "far",       [CUE_SEES] = "sees",         [CUE_PERCHES] = "perches",
    [CUE_ROBS] = "robs",
};

static const char *const weakness_names[WEAKNESS_COUNT] = {"none", "crash", "bent chain", "sinking",
                                                           "stone"};

const char *const trait_names[TRAIT_COUNT] = {
    "heavy",     "light",  "shield",   "slick",     "cuts",       "rides",  "swaps",  "ghostly",
    "spiny",     "steals", "explodes", "splits",    "heals",      "hears",  "shy",    "swims",
    "disguised", "meek",   "shoots",   "fireproof", "blastproof", "floats", "brittle"};

static const char *const home_names[HOME_COUNT] = {"none", "surface", "ember", "weeping", "rime"};

static const char *const layer_names[LAYER_COUNT] = {
    [LAYER_HERO] = "hero",       [LAYER_FRIEND] = "friend", [LAYER_ENEMY] = "enemy",
    [LAYER_MISSILE] = "missile", [LAYER_THING] = "thing",
};

/* Whatever `json` leaves out stays as it is in `rule`, so a later phase lists only what differs.
 */
static bool read_rule(const Bestiary *bestiary, const Kind *kind, const cJSON *json,
                      StateRule *rule, Problem *problem)
{
    rule->reaction = (int16_t)json_int(json, "reaction", rule->reaction);
    rule->thoughts = (int16_t)json_int(json, "thoughts", max_int(rule->thoughts, 1));
    rule->patience = (int16_t)json_int(json, "patience", rule->patience);
    rule->count = (int16_t)json_int(json, "count", rule->count);
    rule->armoured |= json_flag(json, "armoured");
    if (rule->reaction < 1)
        return FAIL(problem, "%s: state '%s' needs a reaction time", kind->id, json->string);
    const char *makes = json_string(json, "makes", NULL);
    if (makes)
        rule->makes = (int16_t)bestiary_find(bestiary, makes);
    if (rule->makes == NO_KIND)
        return FAIL(problem, "%s: '%s' must be listed before it", kind->id, makes);

    const cJSON *change;
    cJSON_ArrayForEach (change, json_member(json, "on")) {
        const char *target = cJSON_IsString(change) ? change->valuestring : "";
        const int cue = name_index(cue_names, CUE_COUNT, change->string);
        const int state = name_index(state_names, STATE_COUNT, target);
        if (cue < 0 || state < 0)
            return FAIL(problem, "%s: cannot change to '%s' on '%s'", kind->id, target,
                        change->string);
        rule->on[cue] = (uint8_t)state;
    }
    return true;
}

static bool read_phase(const Bestiary *bestiary, Kind *kind, const cJSON *json,
                       StateRule rules[STATE_COUNT], Problem *problem)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json) {
        const int state = name_index(state_names, STATE_COUNT, entry->string);
        if (state < 0)
            return FAIL(problem, "%s: there is no state '%s'", kind->id, entry->string);
        if (kind->first_state == STATE_NONE)
            kind->first_state = (State)state;
        if (!read_rule(bestiary, kind, entry, &rules[state], problem))
            return false;
    }
    for (const StateRule *rule = rules; rule < rules + STATE_COUNT; rule++)
        for (Cue cue = 0; rule->reaction && cue < CUE_COUNT; cue++)
            if (rule->on[cue] != STATE_NONE && !rules[rule->on[cue]].reaction)
                return FAIL(problem, "%s: has no state '%s' to change to", kind->id,
                            state_names[rule->on[cue]]);
    return true;
}

static void read_looks(Kind *kind, const cJSON *json)
{
    const char *glyph = json_string(json, "glyph", "?");
    const char *ascii = json_string(json, "ascii", NULL);
    kind->glyph = text_next(&glyph);
    kind->ascii = text_ascii(ascii ? (uint8_t)ascii[0] : kind->glyph);
    kind->color = (uint8_t)json_int(json, "color", 255);
    text_format(kind->id, sizeof kind->id, "%s", json->string);
    text_format(kind->name, sizeof kind->name, "%s", json_string(json, "name", json->string));
    text_format(kind->sprite, sizeof kind->sprite, "%s", json_string(json, "like", json->string));
}

static bool read_habits(const Bestiary *bestiary, Kind *kind, const cJSON *json, Problem *problem)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, "traits")) {
        const int trait =
            name_index(trait_names, TRAIT_COUNT, cJSON_IsString(entry) ? entry->valuestring : "");
        if (trait < 0)
            return FAIL(problem, "%s: has an unknown trait", kind->id);
        kind->traits |= trait_bit((Trait)trait);
    }
    const int home = name_index(home_names, HOME_COUNT, json_string(json, "home", "none"));
    const int page = json_int(json, "page", 0);
    if (home < 0 || page < 0 || page >= MAX_PAGES || bestiary_by_page(bestiary, page) != NO_KIND)
        return FAIL(problem, "%s: needs a known home and a page of its own", kind->id);
    kind->home = (Home)home;
    kind->page = page;
    kind->from_floor = json_int(json, "from floor", 1);
    kind->pack = json_int(json, "pack", 1);
    text_format(kind->note, sizeof kind->note, "%s", json_string(json, "note", ""));
    const char *young = json_string(json, "young", NULL);
    kind->young = young ? bestiary_find(bestiary, young) : NO_KIND;
    return kind->young != NO_KIND || !(kind->traits & trait_bit(TRAIT_SPLITS)) ||
           FAIL(problem, "%s: its young must be listed before it", kind->id);
}

static bool read_kind(const Bestiary *bestiary, Kind *kind, const cJSON *json, Problem *problem)
{
    *kind = (Kind){
        .letter = json_string(json, "letter", "")[0],
        .is_placeable = json_flag(json, "placeable"),
        .flies = json_flag(json, "flies"),
        .is_boss = json_flag(json, "boss"),
        .health = json_int(json, "health", 1),
        .sight = json_int(json, "sight", 0),
        .near = json_int(json, "near", 0),
    };
    read_looks(kind, json);
    text_format(kind->voice, sizeof kind->voice, "%s", kind->sprite);
    const int weakness =
        name_index(weakness_names, WEAKNESS_COUNT, json_string(json, "weakness", "none"));
    if (weakness < 0)
        return FAIL(problem, "%s: has an unknown weakness", kind->id);
    kind->weakness = (Weakness)weakness;
    const int layer = name_index(layer_names, LAYER_COUNT, json_string(json, "layer", ""));
    if (layer < 0)
        return FAIL(problem, "%s: needs a known layer", kind->id);
    kind->layer = (Layer)layer;
    if (!read_habits(bestiary, kind, json, problem))
        return false;

    static const char *const phase_keys[PHASE_COUNT] = {"states", "second phase", "third phase"};
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const cJSON *states = json_member(json, phase_keys[phase]);
        if (phase > 0 && !states)
            break;
        if (phase > 0)
            memcpy(kind->states[phase], kind->states[phase - 1], sizeof kind->states[0]);
        if (!read_phase(bestiary, kind, states, kind->states[kind->phases++], problem))
            return false;
    }
    return true;
}

static bool read_kinds(Bestiary *bestiary, const cJSON *json, Problem *problem)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json) {
        if (bestiary->count == MAX_KINDS)
            return FAIL(problem, "more than %d kinds of creature", MAX_KINDS);
        Kind *kind = &bestiary->kinds[bestiary->count];
        if (!read_kind(bestiary, kind, entry, problem))
            return false;
        if (bestiary_by_letter(bestiary, kind->letter) != NO_KIND)
            return FAIL(problem, "%s: the letter '%c' is taken", kind->id, kind->letter);
        bestiary->count++;
    }
    return true;
}

bool bestiary_read(Bestiary *bestiary, const cJSON *json, Problem *problem)
{
    bestiary->count = 0;
    return read_kinds(bestiary, json, problem);
}

/* Each trade is a variant of the last kind in data/creatures.json, with its own looks and pace. */
static bool read_townsfolk(Bestiary *bestiary, const cJSON *json, Problem *problem)
{
    Kind *model = &bestiary->kinds[bestiary->count - 1];
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, "trades")) {
        if (bestiary->count == MAX_KINDS)
            return FAIL(problem, "more than %d kinds of creature", MAX_KINDS);
        Kind *kind = &bestiary->kinds[bestiary->count++];
        *kind = *model;
        kind->letter = 0;
        kind->variants = 0;
        read_looks(kind, entry);
        const int pace = json_int(entry, "pace", 100);
        for (State state = 0; state < STATE_COUNT; state++)
            kind->states[0][state].reaction =
                (int16_t)(kind->states[0][state].reaction * 100 / pace);
        model->variants++;
    }
    bestiary->given_name_count = 0;
    cJSON_ArrayForEach (entry, json_member(json, "names"))
        if (cJSON_IsString(entry) && bestiary->given_name_count < MAX_GIVEN_NAMES)
            text_format(bestiary->given_names[bestiary->given_name_count++], KIND_NAME_SIZE, "%s",
                        entry->valuestring);
    return true;
}

bool bestiary_load(Bestiary *bestiary, Problem *problem)
{
    cJSON *creatures = json_embedded("data/creatures.json", problem);
    cJSON *townsfolk = json_embedded("data/townsfolk.json", problem);
    cJSON *wild = json_embedded("data/wild_creatures.json", problem);
    const bool loaded =
        creatures && townsfolk && wild && bestiary_read(bestiary, creatures, problem) &&
        read_townsfolk(bestiary, townsfolk, problem) && read_kinds(bestiary, wild, problem);
    cJSON_Delete(creatures);
    cJSON_Delete(townsfolk);
    cJSON_Delete(wild);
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

KindId bestiary_named(const Bestiary *bestiary, const char *id_or_name)
{
    for (KindId kind = 0; kind < bestiary->count; kind++)
        if (strcasecmp(bestiary->kinds[kind].id, id_or_name) == 0 ||
            strcasecmp(bestiary->kinds[kind].name, id_or_name) == 0)
            return kind;
    return NO_KIND;
}

KindId bestiary_by_page(const Bestiary *bestiary, int page)
{
    for (KindId kind = 0; page && kind < bestiary->count; kind++)
        if (bestiary->kinds[kind].page == page)
            return kind;
    return NO_KIND;
}
