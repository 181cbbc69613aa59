#include "speech/lines.h"

#include <string.h>

#include "content/json.h"

/* Like a deck of cards: the first `unheard` are still to be drawn. */
typedef struct {
    const char *voice, *occasion;
    const char **lines;
    int count, unheard;
} Set;

struct Lines {
    cJSON *json; /* owns the text */
    Set *sets;
    int set_count;
};

static void add_set(Lines *lines, const char *voice, const cJSON *json)
{
    Set set = {.voice = voice,
               .occasion = json->string,
               .lines = allocate((size_t)cJSON_GetArraySize(json), sizeof(char *))};
    const cJSON *line;
    cJSON_ArrayForEach (line, json)
        if (cJSON_IsString(line))
            set.lines[set.count++] = line->valuestring;
    set.unheard = set.count;
    lines->sets = reallocate(lines->sets, (size_t)lines->set_count + 1, sizeof(Set));
    lines->sets[lines->set_count++] = set;
}

Lines *lines_load(Problem *problem)
{
    cJSON *json = json_embedded("data/lines.json", problem);
    if (!json)
        return NULL;
    Lines *lines = allocate(1, sizeof(Lines));
    lines->json = json;
    const cJSON *voice;
    const cJSON *set;
    cJSON_ArrayForEach (voice, json)
        cJSON_ArrayForEach (set, voice)
            add_set(lines, voice->string, set);
    return lines;
}

void lines_free(Lines *lines)
{
    if (!lines)
        return;
    for (int i = 0; i < lines->set_count; i++)
        free(lines->sets[i].lines);
    free(lines->sets);
    cJSON_Delete(lines->json);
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
    for (int i = 0; i < lines->set_count; i++) {
        Set *set = &lines->sets[i];
        if (set->count > 0 && strcmp(set->voice, voice) == 0 &&
            strcmp(set->occasion, occasion) == 0)
            return draw(set, rng);
    }
    return NULL;
}
