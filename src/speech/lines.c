#include "speech/lines.h"

#include <string.h>

#include "content/bestiary.h"
#include "content/json.h"

/* Like a deck of cards: the first `unheard` are still to be drawn. */
typedef struct {
    const char *occasion;
    const char **lines;
    int count, unheard;
} Set;

typedef struct {
    char name[KIND_NAME_SIZE];
    cJSON *json; /* owns the text; NULL for one who has no lines */
    Set *sets;
    int set_count;
} Voice;

struct Lines {
    Voice *voices;
    int count;
};

static Set read_set(const cJSON *json)
{
    Set set = {.occasion = json->string,
               .lines = allocate((size_t)cJSON_GetArraySize(json), sizeof(char *))};
    const cJSON *line;
    cJSON_ArrayForEach (line, json)
        if (cJSON_IsString(line))
            set.lines[set.count++] = line->valuestring;
    set.unheard = set.count;
    return set;
}

static Voice read_voice(const char *name)
{
    Voice voice = {0};
    text_format(voice.name, sizeof voice.name, "%s", name);
    char path[KIND_NAME_SIZE + 16];
    text_format(path, sizeof path, "data/lines/%s.json", name);
    voice.json = json_embedded(path, &(Problem){0});
    voice.sets = allocate((size_t)cJSON_GetArraySize(voice.json), sizeof(Set));
    const cJSON *set;
    cJSON_ArrayForEach (set, voice.json)
        voice.sets[voice.set_count++] = read_set(set);
    return voice;
}

static Voice *find_voice(Lines *lines, const char *name)
{
    for (int i = 0; i < lines->count; i++)
        if (strcmp(lines->voices[i].name, name) == 0)
            return &lines->voices[i];
    lines->voices = reallocate(lines->voices, (size_t)lines->count + 1, sizeof(Voice));
    lines->voices[lines->count] = read_voice(name);
    return &lines->voices[lines->count++];
}

Lines *lines_new(void)
{
    return allocate(1, sizeof(Lines));
}

void lines_free(Lines *lines)
{
    for (int number = 0; number < lines->count; number++) {
        const Voice *voice = &lines->voices[number];
        for (int i = 0; i < voice->set_count; i++)
            free(voice->sets[i].lines);
        free(voice->sets);
        cJSON_Delete(voice->json);
    }
    free(lines->voices);
    free(lines);
}

static const char *draw(Set *set, Rng *rng)
{
    /* The line heard last lies first. It sits out the first draw of a new round. */
    const int skipped = set->unheard == 0 && set->count > 1;
    if (set->unheard == 0)
        set->unheard = set->count;
    const int pick = skipped + rng_below(rng, set->unheard - skipped);
    const char *line = set->lines[pick];
    set->lines[pick] = set->lines[--set->unheard];
    set->lines[set->unheard] = line;
    return line;
}

const char *lines_draw(Lines *lines, const char *voice, const char *occasion, Rng *rng)
{
    const Voice *speaker = find_voice(lines, voice);
    for (Set *set = speaker->sets; set < speaker->sets + speaker->set_count; set++)
        if (set->count > 0 && strcmp(set->occasion, occasion) == 0)
            return draw(set, rng);
    return NULL;
}
