#include "speech/lines.h"

#include <string.h>

#include "content/bestiary.h"
#include "content/json.h"

enum { WEIGHT_OF_A_TERM = 3 };

typedef struct {
    const char *set; /* its name */
    const char *text;
    int32_t heard_in; /* the chapter, from 1 */
} Line;

typedef struct {
    char name[KIND_NAME_SIZE];
    cJSON *json; /* owns the text; NULL for one who has no lines */
    Line *lines;
    int count;
} Voice;

struct Lines {
    Voice *voices;
    int count;
    int32_t chapter;
};

static Voice read_voice(const char *name)
{
    Voice voice = {0};
    text_format(voice.name, sizeof voice.name, "%s", name);
    char path[KIND_NAME_SIZE + 16];
    text_format(path, sizeof path, "data/lines/%s.json", name);
    voice.json = json_embedded(path, &(Problem){0});
    const cJSON *set;
    cJSON_ArrayForEach (set, voice.json) {
        voice.lines = reallocate(
            voice.lines, (size_t)voice.count + (size_t)cJSON_GetArraySize(set) + 1, sizeof(Line));
        const cJSON *line;
        cJSON_ArrayForEach (line, set)
            if (cJSON_IsString(line))
                voice.lines[voice.count++] = (Line){set->string, line->valuestring, 0};
    }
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
    Lines *lines = allocate(1, sizeof(Lines));
    lines->chapter = 1;
    return lines;
}

void lines_free(Lines *lines)
{
    for (int number = 0; number < lines->count; number++) {
        const Voice *voice = &lines->voices[number];
        free(voice->lines);
        cJSON_Delete(voice->json);
    }
    free(lines->voices);
    free(lines);
}

void lines_begin_chapter(Lines *lines)
{
    lines->chapter++;
}

/* 0 if it does not fit. */
static int weight_of(const Line *line, const char *occasion, const Facts *facts)
{
    if (strncmp(line->set, occasion, strlen(occasion)) != 0)
        return 0;
    const char *rest = line->set + strlen(occasion);
    if (strncmp(rest, " if ", strlen(" if ")) != 0)
        return !*rest;
    rest += strlen(" if ");
    return max_int(0, 1 + WEIGHT_OF_A_TERM * facts_match(facts, rest, strlen(rest)));
}

const char *lines_draw(Lines *lines, const char *voice, const char *occasion, const Facts *facts,
                       Rng *rng)
{
    const Voice *speaker = find_voice(lines, voice);
    Line *chosen = NULL;
    int total = 0;
    for (int i = 0; i < speaker->count; i++) {
        Line *line = &speaker->lines[i];
        const int weight = weight_of(line, occasion, facts);
        if (!weight || line->heard_in == lines->chapter ||
            (chosen && line->heard_in > chosen->heard_in))
            continue;
        total = weight + (chosen && line->heard_in == chosen->heard_in ? total : 0);
        if (rng_below(rng, total) < weight)
            chosen = line;
    }
    if (!chosen)
        return NULL;
    chosen->heard_in = lines->chapter;
    return chosen->text;
}
